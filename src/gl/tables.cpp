#include "gl/tables.hpp"

#include "gl/failures.hpp"

namespace frusta::gl {
namespace {

using Texel = std::array<std::uint32_t, 4>;

///   word 0        word 1                          words 2, 3
///   y:18 x:14     sampling:2 height:15 width:15   pivot
Texel encode(const detail::Look& look, Region region) {
  const glm::vec2 pivot = detail::unpair(look.key.pivot);
  if (!detail::is_finite(pivot)) return {};
  const glm::uvec2 corner{region.rect.position + look.source.position};
  const glm::uvec2 size{look.source.size};
  return {corner.y << 14U | corner.x, detail::word(region.sampling) << 30U | size.y << 15U | size.x,
          detail::word(pivot.x), detail::word(pivot.y)};
}

}  // namespace

glm::ivec3 place_tables(const detail::QuadView& quads, std::size_t& texels) {
  const auto take = [&](std::size_t count) { return std::exchange(texels, texels + count); };
  return {take(quads.looks.size()), take(quads.spaces.size_bytes() / texel_bytes), take(quads.corners.size())};
}

glm::ivec2 table_size(const Api& gl, std::size_t texels) {
  const std::size_t table_width = std::size_t{1} << table_width_bits(gl);
  const std::size_t most = table_width * static_cast<std::size_t>(gl.max_texture_side);
  if (texels > most) {
    detail::fail("Renderer: this GPU takes ", most * texel_bytes,
                 " bytes of triangles, paths and transforms in a frame, or of",
                 " items in a baked list, but there are ", texels * texel_bytes);
  }
  return {std::min(texels, table_width), (texels + table_width - 1) / table_width};
}

void allocate_tables(const Api& gl, glm::ivec2 size, const std::byte* texels) {
  const auto make = [&] {
    gl.TexImage2D(GL_TEXTURE_2D, 0, GL_RGBA32UI, size.x, size.y, 0, GL_RGBA_INTEGER, GL_UNSIGNED_INT, texels);
  };
  allocate(gl, make, "a table of size ", size);
}

std::byte* put_tables(const detail::QuadView& quads, TextureStore& textures, std::byte* at) {
  detail::Slot known = detail::no_slot;
  Region region;
  for (const detail::Look& look : quads.looks) {
    if (std::exchange(known, look.texture) != look.texture) {
      region = known == detail::no_slot ? Region{} : textures.region(quads.textures[known].texture);
    }
    at = put_one(encode(look, region), at);
  }
  return put(quads.corners, put(quads.spaces, at));
}

}  // namespace frusta::gl
