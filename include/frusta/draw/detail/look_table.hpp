#pragma once

#include <array>
#include <span>

#include <frusta/core/rect.hpp>
#include <frusta/draw/detail/interner.hpp>
#include <frusta/draw/detail/records.hpp>
#include <frusta/draw/texture.hpp>

namespace frusta::detail {

/// A texture that a list keeps alive.
struct HeldTexture {
  struct Key {
    const TextureData* data;
    [[nodiscard]] std::uint32_t hash() const { return data->serial; }
    friend bool operator==(Key, Key) = default;
  } key;
  Texture texture;
};

/// An index into one of a list's tables, or `no_slot`.
using Slot = std::uint32_t;
inline constexpr Slot no_slot = UINT32_MAX;

/// Part of a texture, packed so that it compares in one instruction.
enum class Source : std::uint64_t { whole = UINT64_MAX >> 1U };

/// The same texels, read as a distance field.
inline Source as_field(Source source) {
  return Source{static_cast<std::uint64_t>(source) | std::uint64_t{1} << 63U};
}
inline bool is_field(Source source) {
  return source == as_field(source);
}

[[noreturn]] void refuse_source(PixelRect source, glm::ivec2 texture_size);

/// Throws if a number is too far out of range to pack. The rest is checked when a look is made of it.
inline Source pack_source(PixelRect source, const Texture& texture) {
  const auto [x, y, width, height] =
      std::array{word(source.position.x), word(source.position.y), word(source.size.x), word(source.size.y)};
  if ((x | y | width | height) >= 2 * max_image_side) [[unlikely]]
    refuse_source(source, texture.size());
  return Source{std::uint64_t{width | height << 16U} << 32U | (x | y << 16U)};
}

/// Throws unless the source is inside the texture, or is a picture and starts inside one that wraps.
PixelRect unpack_source(Source source, const Texture& texture);

/// What records share: part of a texture, and a pivot.
struct Look {
  struct Key {
    const TextureData* data;  ///< Null for plain colour.
    Source source;
    FloatPair pivot;

    [[nodiscard]] std::uint32_t serial() const { return data != nullptr ? data->serial : 0; }
    [[nodiscard]] std::uint32_t hash() const;
    friend bool operator==(const Key&, const Key&) = default;
  } key;
  PixelRect source;
  Slot texture;
  Slot binding;  ///< The same, or `no_slot` if it is in the atlas.
};

/// What a list's looks need of a shader: plain colour, and pictures with each filter.
struct LookNeeds {
  bool plain = false, nearest = false, linear = false;
};

/// Answers with no search, from the one place where a key can be. A key of all zeros marks a free place.
template <class Key, std::size_t places>
class LookCache {
public:
  struct Entry {
    Key key;
    std::uint32_t look;
  };

  [[nodiscard]] const Entry& at(std::uint32_t hash) const { return entries_[hash % places]; }

  void put(std::uint32_t hash, const Entry& entry) {
    if (at(hash).key == Key{}) used_[used_count_++] = static_cast<std::uint16_t>(hash % places);
    entries_[hash % places] = entry;
  }

  void clear() {
    while (used_count_ > 0) entries_[used_[--used_count_]] = {};
  }

private:
  std::array<Entry, places> entries_{};
  std::array<std::uint16_t, places> used_{};
  std::size_t used_count_ = 0;
};

/// A list's distinct looks and textures, with caches in front that answer most sprites.
class LookTable {
public:
  /// Sets `look` to the key's index, if that has been remembered. The commonest kind of key has a cache of its own, in
  /// which it takes one comparison; which kind it is, is nearly always known when this is compiled.
  [[gnu::always_inline]] bool recall(const Look::Key& key, std::uint32_t& look) const {
    const auto read = [&](const auto& entry, const auto& wanted) {
      look = entry.look;
      return entry.key == wanted;
    };
    return is_centred_whole(key) ? read(wholes_.at(key.data->serial), key.data) : read(parts_.at(hash_of(key)), key);
  }
  void remember(const Look::Key& key, std::uint32_t look);
  void forget();

  /// The look's index. `texture` is the one in `key`. Throws unless the look's source is inside it.
  std::uint32_t intern(const Texture* texture, const Look::Key& key);
  void clear();

  [[nodiscard]] std::span<const Look> looks() const { return looks_.entries(); }
  [[nodiscard]] std::span<const HeldTexture> textures() const { return textures_.entries(); }
  [[nodiscard]] LookNeeds needs() const { return needs_; }

private:
  /// Plain colour has its pivot in the corner, so such a key has a texture.
  static bool is_centred_whole(const Look::Key& key) {
    return key.source == Source::whole && key.pivot == pair({0.5, 0.5});
  }

  static std::uint32_t hash_of(const Look::Key& key) {
    const auto pivot = static_cast<std::uint64_t>(key.pivot);
    const std::uint64_t mixed = (static_cast<std::uint64_t>(key.source) + pivot + (pivot >> 21U)) * 0x9E3779B97F4A7C15;
    return key.serial() + static_cast<std::uint32_t>(mixed >> 55U);
  }

  LookCache<const TextureData*, 1024> wholes_;
  LookCache<Look::Key, 512> parts_;
  Interner<Look> looks_;
  Interner<HeldTexture> textures_;
  LookNeeds needs_;
};

}  // namespace frusta::detail
