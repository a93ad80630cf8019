#include "gl/texture_store.hpp"

#include <algorithm>
#include <bit>

#include <glm/common.hpp>

#include "core/channels.hpp"
#include "draw/check_image.hpp"
#include "gl/alpha.hpp"
#include "gl/failures.hpp"

namespace frusta::gl {
namespace {

using detail::Sampler;
using detail::Storage;

bool samples_atlas(const Texture* texture) {
  return texture == nullptr || texture->data().storage == Storage::atlas;
}

}  // namespace

void TextureStore::prepare(const Texture& texture) {
  if (samples_atlas(&texture)) {
    refresh(in_atlas(texture), texture.data());
  } else {
    prepare_alone(texture);
  }
}

void TextureStore::prepare(const Shader& shader) {
  for (const detail::Uniform& uniform : shader.data().uniforms) {
    if (const auto* sampler = std::get_if<Sampler>(&uniform.value)) prepare_alone(sampler->texture);
  }
}

GLuint TextureStore::prepare_alone(const Texture& texture) {
  const Storage storage = texture.data().storage;
  if (storage == Storage::borrowed) borrowed_.check(texture);
  if (storage == Storage::borrowed || storage == Storage::target) return name_alone(texture);
  Copy& copy = alone(texture);
  refresh(copy, texture.data());
  return copy.texture.name();
}

GLuint TextureStore::name_alone(const Texture& texture) {
  const Storage storage = texture.data().storage;
  if (storage == Storage::borrowed) return borrowed_.name(texture);
  return (storage == Storage::target ? targets_.get(texture).color : alone(texture).texture).name();
}

TextureStore::Copy& TextureStore::in_atlas(const Texture& texture) {
  return in_atlas_.get(texture, [&] { return Copy{atlas_.reserve(texture.size())}; });
}

TextureStore::Copy& TextureStore::alone(const Texture& texture) {
  return alone_.get(texture, [&] {
    return Copy{.texture = make_storage(gl_, "texture", GL_RGBA8, texture.size(), texture.data().options)};
  });
}

void TextureStore::refresh(Copy& copy, const detail::TextureData& data) {
  if (copy.version == data.version) return;
  const std::scoped_lock lock{data.mutex};
  if (copy.version) {
    send_changes(copy, data);
  } else {  // Mipmaps are allocated now, and a driver may put off the rest until now too.
    allocate(
        gl_, [&] { send_changes(copy, data); }, "a texture of size ", data.image.size);
  }
  copy.version = data.version;
}

void TextureStore::send_changes(const Copy& copy, const detail::TextureData& data) {
  const auto change = [&](std::uint64_t version) { return data.changes[version % data.changes.size()]; };
  bool in_parts = copy.version && data.version - *copy.version <= data.changes.size();
  std::size_t texels = 0;
  for (auto version = copy.version.value_or(0); in_parts && version < data.version; ++version) {
    texels += detail::area_of(change(version).size);
    in_parts = texels < data.image.pixels.size();
  }
  if (in_parts) {
    for (auto version = *copy.version; version < data.version; ++version) write(copy, data, change(version));
  } else {
    write(copy, data, {{}, data.image.size});
  }
  if (data.options.mipmaps) gl_.GenerateMipmap(GL_TEXTURE_2D);
}

// Goes a band of rows at a time, so that a large texture is not held twice.
void TextureStore::write(const Copy& copy, const detail::TextureData& data, PixelRect part) {
  constexpr int band_texels = 1 << 16;
  const int band_rows = band_texels / part.size.x;
  if (!copy.place) gl_.BindTexture(GL_TEXTURE_2D, copy.texture.name());
  for (int top = part.position.y; top < part.end().y; top += band_rows) {
    const PixelRect band{{part.position.x, top}, {part.size.x, std::min(band_rows, part.end().y - top)}};
    const void* const texels = premultiplied_part(data, band);
    if (copy.place) {
      atlas_.write({copy.place->position + band.position, band.size}, texels);
    } else {
      gl_.TexSubImage2D(GL_TEXTURE_2D, 0, band.position.x, top, band.size.x, band.size.y, GL_RGBA, GL_UNSIGNED_BYTE,
                        texels);
    }
  }
  ++stats_.resource_uploads;
  stats_.uploaded_bytes += detail::area_of(part.size) * sizeof(Color);
}

/// Its rows, with no gaps. They hold until the next call.
const void* TextureStore::premultiplied_part(const detail::TextureData& data, PixelRect part) {
  const Image& image = data.image;
  const auto start_of = [&](int row) {
    return &image.pixels[detail::area_of({image.size.x, part.position.y + row})] + part.position.x;
  };
  if (data.opaque && part.size.x == image.size.x) return start_of(0);
  // Shrinking it for a short band would have the next long one clear it.
  texels_.resize(std::max(texels_.size(), detail::area_of(part.size)));
  for (int row = 0; row < part.size.y; ++row) {
    std::transform(start_of(row), start_of(row) + part.size.x, &texels_[detail::area_of({part.size.x, row})],
                   [](const Color& texel) { return premultiplied(detail::bits_of(texel)); });
  }
  return texels_.data();
}

Region TextureStore::region(const Texture& texture) {
  return {samples_atlas(&texture) ? *in_atlas(texture).place : PixelRect{{}, texture.size()},
          texture.data().options.filter == Filter::nearest ? Sampling::nearest : Sampling::linear};
}

void TextureStore::describe(const Texture* texture, Variant& variant) {
  variant.add_if(samples_atlas(texture), Feature::atlas);
  if (texture == nullptr) return;
  const detail::TextureData& data = texture->data();
  variant.add_if(data.options.wrap != Wrap::clamp, Feature::wraps);
  variant.add_if(data.options.mipmaps, Feature::mipmaps);
  variant.add_if(data.encoding.bottom_first, Feature::bottom_first);
  variant.add_if(data.encoding.straight_alpha, Feature::straight_alpha);
  variant.add_if(data.encoding.ignored_alpha, Feature::ignored_alpha);
  variant.add_if(data.encoding.srgb, Feature::srgb);
}

int TextureStore::bind(const Texture* texture, const Program& program, Filter sampler) {
  const bool shared = samples_atlas(texture);
  TextureOptions options = shared ? TextureOptions{} : texture->data().options;
  options.filter = options.mipmaps ? Filter::linear : sampler;
  samplers_.bind(image_unit, options);
  if (!shared) gl_.BindTexture(GL_TEXTURE_2D, name_alone(*texture));
  program.set(Uniform::texel_size, 1.0F / glm::vec2{shared ? atlas_.bind() : glm::max(texture->size(), 1)});
  return std::countr_zero(static_cast<unsigned>(shared ? atlas_.page_side() : max_image_side));
}

void TextureStore::bind(const Shader& shader) {
  GLenum unit = first_extra_unit;
  for (const detail::Uniform& uniform : shader.data().uniforms) {
    const auto* sampler = std::get_if<Sampler>(&uniform.value);
    if (sampler == nullptr) continue;
    const Texture& texture = sampler->texture;
    const bool of_depth = sampler->of == Sampler::Of::depth;
    gl_.ActiveTexture(GL_TEXTURE0 + unit);
    gl_.BindTexture(GL_TEXTURE_2D, of_depth ? targets_.get(texture).depth.name() : name_alone(texture));
    samplers_.bind(unit++, of_depth ? TextureOptions{Filter::nearest} : texture.data().options);
  }
  gl_.ActiveTexture(GL_TEXTURE0 + image_unit);
}

void TextureStore::sweep() {
  in_atlas_.sweep();
  alone_.sweep();
}

}  // namespace frusta::gl
