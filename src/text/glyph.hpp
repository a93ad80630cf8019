#pragma once

#include <cstdint>

#include <frusta/core/rect.hpp>
#include <frusta/draw/texture.hpp>

namespace frusta::text {

/// The size at which every glyph's field is made.
inline constexpr double texels_per_em = 48;

/// The texels around a glyph that its ink keeps out of: the field's spread, less what a sharp corner adds.
inline constexpr int glyph_margin = 6;

/// Where a glyph's field is kept. It stays put for as long as its face lives.
struct GlyphPicture {
  const Texture* page;
  PixelRect source;
  glm::vec2 corner;  ///< From the glyph's origin to the top left of `source`, in ems with y down.
};

/// Whether a line may end at a place.
enum class Break : std::uint8_t { never, last_resort, allowed };

/// An embedding level of the bidirectional algorithm. Odd levels run from right to left.
using Level = std::uint8_t;

/// A glyph in a run of shaped text. Lengths are in ems, with y down.
struct Glyph {
  const GlyphPicture* picture = nullptr;  ///< Null if it has no ink.
  glm::vec2 offset{};                     ///< From the pen to the top left of the picture.
  float advance = 0;
  Break before = Break::never;
  Level level = 0;
  bool is_space = false;
};
static_assert(sizeof(Glyph) <= 24);

}  // namespace frusta::text
