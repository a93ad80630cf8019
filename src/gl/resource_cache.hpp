#pragma once

#include <bit>
#include <memory>

#include <frusta/draw/detail/interner.hpp>

namespace frusta::gl {

/// A renderer's copies of shared resources, each kept until its resource's last handle is gone.
template <class Copy>
class ResourceCache {
public:
  /// The copy of `resource`, which stays where it is. `make` is called if there is none yet.
  template <class Handle, class Make>
  Copy& get(const Handle& resource, Make make) {
    // The weak pointer holds on to the resource's memory, so no other resource can come to have this address.
    const Address key{std::bit_cast<std::uintptr_t>(&resource.data())};
    const std::uint32_t number = entries_.number(key, [&] {
      return Entry{key, resource.lifetime(), std::make_unique<Copy>(make())};
    });
    return *entries_.entries()[number].copy;
  }

  void sweep() {
    entries_.erase_if([](const Entry& entry) { return entry.lifetime.expired(); });
  }

  [[nodiscard]] std::size_t size() const { return entries_.entries().size(); }

private:
  struct Address {
    std::uintptr_t bits;
    [[nodiscard]] std::uint32_t hash() const { return static_cast<std::uint32_t>(bits >> 4U ^ bits >> 16U); }
    friend bool operator==(Address, Address) = default;
  };
  struct Entry {
    Address key;
    std::weak_ptr<const void> lifetime;
    std::unique_ptr<Copy> copy;
  };

  detail::Interner<Entry> entries_;
};

}  // namespace frusta::gl
