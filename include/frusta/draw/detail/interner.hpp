#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace frusta::detail {

/// Numbers distinct entries in the order added. An entry has a `key`, which has `hash()` and `==`.
/// Open addressing keeps a look-up small enough to inline, and lets a cleared table refill without allocating.
template <class Entry>
class Interner {
public:
  using Key = decltype(Entry::key);

  /// The key's number. If it is new, `make` returns its entry; that may throw, but must not change this table.
  template <class Make>
  [[gnu::always_inline]] std::uint32_t number(const Key& key, Make make) {
    const std::uint32_t place = place_of(key);
    if (buckets_[place] != vacant) [[likely]]
      return buckets_[place];
    return add(place, make());
  }

  /// Those that are left get new numbers.
  template <class Unwanted>
  void erase_if(Unwanted unwanted) {
    if (std::erase_if(entries_, unwanted) > 0) relink();
  }

  void clear() {
    if (!entries_.empty()) std::ranges::fill(buckets_, vacant);
    entries_.clear();
  }

  [[nodiscard]] std::span<const Entry> entries() const { return entries_; }

private:
  static constexpr std::size_t buckets_per_entry = 4;
  static constexpr std::uint32_t vacant = UINT32_MAX;

  [[nodiscard, gnu::always_inline]] std::uint32_t place_of(const Key& key) const {
    constexpr std::uint32_t golden_ratio = 0x9E3779B9;  // Spreads consecutive hashes evenly over the top bits.
    std::uint32_t place = (key.hash() * golden_ratio) >> shift_;
    while (buckets_[place] != vacant && !(entries_[buckets_[place]].key == key)) [[unlikely]] {
        place = (place + 1) & (UINT32_MAX >> shift_);
      }
    return place;
  }

  std::uint32_t add(std::uint32_t place, Entry&& entry) {
    const auto added = static_cast<std::uint32_t>(entries_.size());
    if (added == buckets_.size() / buckets_per_entry) [[unlikely]] {
      buckets_.resize(buckets_.size() * 2);
      --shift_;
      relink();
      place = place_of(entry.key);
    }
    entries_.push_back(std::move(entry));
    return buckets_[place] = added;
  }

  [[gnu::noinline]] void relink() {
    std::ranges::fill(buckets_, vacant);
    for (std::uint32_t index = 0; index < entries_.size(); ++index) buckets_[place_of(entries_[index].key)] = index;
  }

  std::vector<Entry> entries_;
  std::vector<std::uint32_t> buckets_ = std::vector<std::uint32_t>(2, vacant);
  int shift_ = 31;
};

}  // namespace frusta::detail
