#include <algorithm>

#include <frusta/draw/detail/look_table.hpp>

#include "core/check.hpp"

namespace frusta::detail {

PixelRect unpack_source(Source source, const Texture& texture) {
  if (source == Source::whole) return {{}, texture.size()};
  const auto part = [&](unsigned index) { return static_cast<std::uint64_t>(source) >> 16 * index & 0x7FFFU; };
  const PixelRect rect{{part(0), part(1)}, {part(2), part(3)}};
  const bool wraps = texture.data().options.wrap != Wrap::clamp && !is_field(source);
  const glm::ivec2 reach = wraps ? rect.position + 1 : rect.end();
  if (reach.x > texture.size().x || reach.y > texture.size().y) refuse_source(rect, texture.size());
  return rect;
}

void refuse_source(PixelRect source, glm::ivec2 texture_size) {
  const bool too_long = std::max(source.size.x, source.size.y) >= 2 * max_image_side;
  fail("DrawList: the source at ", source.position, " of size ", source.size, " is not inside a texture of size ",
       texture_size, too_long ? "; even if that wraps, the limit is 32767 texels a side" : "");
}

std::uint32_t Look::Key::hash() const {
  const auto mix = [](std::uint64_t bits) { return (bits ^ bits >> 29U) * 0xD6E8FEB86659FD93; };
  return serial() + static_cast<std::uint32_t>(
                        mix(mix(static_cast<std::uint64_t>(pivot)) ^ static_cast<std::uint64_t>(source)) >> 32U);
}

void LookTable::remember(const Look::Key& key, std::uint32_t look) {
  if (is_centred_whole(key)) {
    wholes_.put(key.data->serial, {key.data, look});
  } else {
    parts_.put(hash_of(key), {key, look});
  }
}

void LookTable::forget() {
  wholes_.clear();
  parts_.clear();
}

std::uint32_t LookTable::intern(const Texture* texture, const Look::Key& key) {
  return looks_.number(key, [&]() -> Look {
    needs_.plain = needs_.plain || texture == nullptr;
    if (texture == nullptr) return {key, {{0, 0}, {1, 1}}, no_slot, no_slot};

    const PixelRect source = unpack_source(key.source, *texture);
    if (!is_field(key.source)) (key.data->options.filter == Filter::nearest ? needs_.nearest : needs_.linear) = true;
    const Slot held = textures_.number({key.data}, [&] { return HeldTexture{{key.data}, *texture}; });
    return {key, source, held, key.data->storage == Storage::atlas ? no_slot : held};
  });
}

void LookTable::clear() {
  looks_.clear();
  textures_.clear();
  forget();
  needs_ = {};
}

}  // namespace frusta::detail
