#include <algorithm>
#include <bit>
#include <span>

#include <frusta/draw/texture.hpp>

#include "camera/check_surface.hpp"
#include "core/channels.hpp"
#include "draw/check_image.hpp"

namespace frusta {
namespace {

using detail::Storage;
using detail::TextureData;

// It stops only between rows, so that the loop over one vectorises.
bool is_opaque(const Image& image) {
  const auto width = static_cast<std::size_t>(image.size.x);
  for (std::span rest{image.pixels}; !rest.empty(); rest = rest.subspan(width)) {
    std::uint32_t shared_bits = UINT32_MAX;
    for (const Color& texel : rest.first(width)) shared_bits &= detail::bits_of(texel);
    if (std::bit_cast<Color>(shared_bits).a != 255) return false;
  }
  return true;
}

std::shared_ptr<TextureData> image_data(Image image, const TextureOptions& options) {
  detail::check_image("Texture", image);
  const bool shares =
      std::max(image.size.x, image.size.y) <= detail::max_atlas_side && options.wrap == Wrap::clamp && !options.mipmaps;
  auto data = std::make_shared<TextureData>();
  data->opaque = is_opaque(image);
  data->image = std::move(image);
  data->options = options;
  data->storage = shares ? Storage::atlas : Storage::own;
  return data;
}

std::shared_ptr<TextureData> target_data(Surface surface, const TargetOptions& options) {
  detail::check_image_size("RenderTarget", surface.pixels);
  detail::check(surface);
  detail::require(options.samples >= 1, "TargetOptions::samples", "at least 1", options.samples);
  auto data = std::make_shared<TextureData>();
  data->image.size = surface.pixels;
  data->options.filter = options.filter;
  data->target = options;
  data->storage = Storage::target;
  return data;
}

}  // namespace

Texture::Texture(Image image, const TextureOptions& options) : Handle{image_data(std::move(image), options)} {}

Texture::Texture(Surface surface, const TargetOptions& options) : Handle{target_data(surface, options)} {}

Texture::Texture(glm::ivec2 size, const TextureOptions& options, detail::Encoding encoding)
    : Handle{std::make_shared<TextureData>()} {
  detail::check_image_size("Renderer::borrow", size);
  TextureData& data = mutable_data();
  data.image.size = size;
  data.options = options;
  data.encoding = encoding;
  data.storage = Storage::borrowed;
  data.opaque = encoding.ignored_alpha;
}

Texture detail::borrowed_texture(glm::ivec2 size, const TextureOptions& options, Encoding encoding) {
  return {size, options, encoding};
}

void Texture::update(glm::ivec2 position, const Image& part) {
  TextureData& data = mutable_data();
  detail::check_image("Texture::update", part);
  if (data.storage == Storage::target) detail::fail("Texture::update: a target's texture is changed by drawing to it");
  if (data.storage == Storage::borrowed) detail::fail("Texture::update: a borrowed texture is changed by its owner");
  if (std::min(position.x, position.y) < 0 || position.x > size().x - part.size.x ||
      position.y > size().y - part.size.y) {
    detail::fail("Texture::update: a part of size ", part.size, " at ", position, " is not inside a texture of size ",
                 size());
  }
  if (data.opaque && !is_opaque(part)) data.opaque = false;

  const std::scoped_lock lock{data.mutex};
  for (int row = 0; row < part.size.y; ++row) {
    std::copy_n(&part.pixels[detail::area_of({part.size.x, row})], part.size.x,
                &data.image.at(position + glm::ivec2{0, row}));
  }
  // An upload costs about as much as this many texels, so a longer log would be slower to replay than to start afresh.
  constexpr std::size_t texels_per_upload = 256;
  if (data.changes.empty()) data.changes.resize(data.image.pixels.size() / texels_per_upload + 1);
  data.changes[data.version % data.changes.size()] = {position, part.size};
  ++data.version;
}

}  // namespace frusta
