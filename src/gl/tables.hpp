#pragma once

#include <cstring>
#include <span>

#include <frusta/draw/detail/runs.hpp>

#include "gl/texture_store.hpp"

// A list's looks, spaces and corners as texels. Where a buffer texture cannot reach them, they are the rows of a 2D
// texture, which GL promises 16 times as many.
namespace frusta::gl {

inline constexpr std::size_t texel_bytes = 16;
/// log2 of the width of a table that has more than one row. It is no wider than it takes for a gigabyte to fit.
inline int table_width_bits(const Api& gl) {
  return gl.max_texture_side >= 4096 ? 12 : 10;
}

template <class T>
std::byte* put(std::span<const T> items, std::byte* at) {
  if (!items.empty()) std::memcpy(at, items.data(), items.size_bytes());
  return at + items.size_bytes();
}

template <class T>
std::byte* put_one(const T& item, std::byte* at) {
  return put<T>({&item, 1}, at);
}

/// The texels at which the looks, spaces and corners start, if they are put at `texels`, which moves past them.
glm::ivec3 place_tables(const detail::QuadView& quads, std::size_t& texels);

/// The size of a texture that holds that many texels. Throws if the GPU has none so large.
glm::ivec2 table_size(const Api& gl, std::size_t texels);

/// Gives the bound texture storage for tables of that size. `texels` may be null. Throws if the GPU has no room.
void allocate_tables(const Api& gl, glm::ivec2 size, const std::byte* texels);

/// Writes the tables, whose textures have been prepared, and returns their end.
std::byte* put_tables(const detail::QuadView& quads, TextureStore& textures, std::byte* at);

}  // namespace frusta::gl
