#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include <glm/vec2.hpp>

// What a list stores for its 2D items. These go to the GPU as they are; shaders/records.glsl reads them.
namespace frusta::detail {

enum class Kind : std::uint32_t { sprite, line, triangle, field, box, outline, segment, facet };

/// Kinds from this one on have smooth edges, which take a longer shader.
inline constexpr Kind first_smooth_kind = Kind::field;

/// The kinds in a list, from which the renderer chooses the least shader that draws them.
struct KindSet {
  std::uint32_t bits = 0;

  void add(Kind kind) { bits |= 1U << static_cast<std::uint32_t>(kind); }
  [[nodiscard]] bool has(Kind kind) const { return (bits >> static_cast<std::uint32_t>(kind) & 1U) != 0; }
  [[nodiscard]] KindSet hard_ones() const {
    return {bits & ((1U << static_cast<std::uint32_t>(first_smooth_kind)) - 1)};
  }
  [[nodiscard]] bool has_smooth() const { return bits != hard_ones().bits; }
};

/// Two floats in one word, which is stored, compared and range-checked at once.
enum class FloatPair : std::uint64_t {};

inline FloatPair pair(glm::dvec2 value) {
  return std::bit_cast<FloatPair>(std::array{static_cast<float>(value.x), static_cast<float>(value.y)});
}

inline glm::vec2 unpair(FloatPair value) {
  const auto [x, y] = std::bit_cast<std::array<float, 2>>(value);
  return {x, y};
}

/// Two integers where a record has room for two floats.
inline FloatPair words(std::uint32_t first, std::uint32_t second) {
  return std::bit_cast<FloatPair>(std::array{first, second});
}

inline std::array<std::uint32_t, 2> unwords(FloatPair value) {
  return std::bit_cast<std::array<std::uint32_t, 2>>(value);
}

/// Whether both are smaller in magnitude than `limit`, which is not negative. False for NaN.
/// Magnitudes order as their bits do, so one addition carries into the sign bit of each that is too large.
inline bool both_below(FloatPair value, float limit) {
  constexpr std::uint64_t signs = 0x8000'0000'8000'0000;
  const std::uint64_t headroom = signs - std::bit_cast<std::uint32_t>(limit) * std::uint64_t{0x1'0000'0001};
  return (((static_cast<std::uint64_t>(value) & ~signs) + headroom) & signs) == 0;
}

/// One 2D item. Rectangles are sprites with no texture.
///
///             a                  b                  c        color    space
///   sprite    position           scale              angle    tint     space
///   field     position           scale              grow     colour   space
///   line      from               to                 width    colour   space
///   triangle  colour 0, space 0  colour 1, space 1  corners  colour 2 space 2
///   box       centre             half size          radius   colour   space
///   outline   centre             half size          corner   colour   space
///   segment   corners, style     width, 0           0        colour   space
///   facet     corner 0, corner 1 corner 2, corner 3 0        colour   space
///
/// A tag is kind:4 y_up:1 added:1 look:26. A field's grow has the margin in its lowest bits.
/// An outline's corner holds its radius, its width and the unit. A segment has four corners: the point before, its two
/// ends, and the point after. Its style is in_space:1 unit:1 cap:2 join:2 joined_at_end:1 joined_at_start:1.
/// A facet is part of a polygon: a triangle inside it, or the strip along a side over which it fades out.
struct Record {
  FloatPair a, b;
  std::uint32_t c, color, space, tag;
};
static_assert(sizeof(Record) == 32);

/// In the tag of a sprite or a field, it negates the y scale.
inline constexpr std::uint32_t y_up_bit = 1U << 27U;

/// In a tag, it marks an item whose blend mode is `add`. It is set on the way to the GPU.
inline constexpr std::uint32_t added_bit = 1U << 26U;

/// The bits of a field's grow that hold its margin.
inline constexpr std::uint32_t max_margin = 15;

/// The bits of a segment's style which say that its width is in points, and that it faces the camera.
inline constexpr std::uint32_t segment_in_points = 64, segment_in_space = 128;

/// Marks a facet's corner as the one half a pixel outside the polygon, not inside it.
inline constexpr std::uint32_t outer_corner = 1U << 31U;

/// How many widths from its path a stroke's miter can reach.
inline constexpr float miter_reach = 2.1F;

/// A triangle's corner, or a point of a path, which has its space in place of u.
struct Corner {
  FloatPair position, uv;
};
static_assert(sizeof(Corner) == 16);

/// The plane that records' float coordinates lie in, and the world point near them that they are measured from.
/// That point is the sum of two floats, which holds 48 bits.
struct Space {
  std::array<float, 3> origin_high, origin_low, x_axis, y_axis;
};
static_assert(sizeof(Space) == 48);

template <class T>
std::uint32_t word(T value) {
  return std::bit_cast<std::uint32_t>(value);
}

inline std::uint32_t word(double value) {
  return word(static_cast<float>(value));
}

inline Kind kind_of(const Record& record) {
  return Kind{record.tag >> 28U};
}

inline std::uint32_t look_index(const Record& record) {
  return record.tag & (added_bit - 1);
}

inline Record as_added(Record record) {
  record.tag |= added_bit;
  return record;
}

inline std::uint32_t tag(Kind kind, std::uint32_t look) {
  return word(kind) << 28U | look;
}

}  // namespace frusta::detail
