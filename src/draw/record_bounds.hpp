#pragma once

#include <cmath>
#include <limits>

#include <glm/common.hpp>

#include <frusta/core/geometry.hpp>
#include <frusta/draw/detail/runs.hpp>

namespace frusta::detail {

/// Unlike `glm::abs`, it does not branch.
template <glm::length_t size>
glm::vec<size, double> magnitudes(glm::vec<size, double> value) {
  for (glm::length_t axis = 0; axis < size; ++axis) value[axis] = std::abs(value[axis]);
  return value;
}

/// In the units of its space, and negative where it is mirrored.
inline glm::dvec2 size_of_sprite(const Look& look, const Record& record) {
  return glm::dvec2{look.source.size} * glm::dvec2{unpair(record.b)} *
         glm::dvec2{1, (record.tag & y_up_bit) != 0 ? -1 : 1};
}

/// How far from its pivot a look reaches along each of its axes, in texels.
inline glm::vec2 reach_of(const Look& look) {
  const glm::vec2 pivot = unpair(look.key.pivot);
  return glm::vec2{std::abs(pivot.x - 0.5F) + 0.5F, std::abs(pivot.y - 0.5F) + 0.5F} * glm::vec2{look.source.size};
}

inline glm::dvec3 widened(const std::array<float, 3>& value) {
  return {value[0], value[1], value[2]};
}

inline glm::dvec3 in_world(const Space& space, glm::dvec2 position) {
  return widened(space.origin_high) + widened(space.origin_low) + widened(space.x_axis) * position.x +
         widened(space.y_axis) * position.y;
}

/// Holds nothing, and so changes nothing in `joined`.
inline const Box no_box{glm::dvec3{std::numeric_limits<double>::max()},
                        glm::dvec3{std::numeric_limits<double>::lowest()}};

inline bool is_empty(const Box& box) {
  return box.min.x > box.max.x;
}

inline glm::dvec3 center_of(const Box& box) {
  return (box.min + box.max) / 2.0;
}

inline Box joined(const Box& a, const Box& b) {
  return {glm::min(a.min, b.min), glm::max(a.max, b.max)};
}

/// The least box that holds `box` after `transform`.
Box transformed(const Box& box, const glm::dmat4& transform);

// These are in the world.
glm::dvec3 path_point(const QuadView& quads, std::uint32_t index);
/// Of a triangle or a facet.
Triangle triangle_of(const QuadView& quads, const Record& record);
/// In order around it.
std::array<glm::dvec3, 4> corners_of_sprite(const QuadView& quads, const Record& record);

/// A world box that holds the record, but for what is sized on the screen; see `QuadView::reach_in_points`.
Box bounds_of(const QuadView& quads, const Record& record);
/// A point in the world at or near the record. For a sprite it is the pivot, which is quick to find.
inline glm::dvec3 place_of(const QuadView& quads, const Record& record) {
  const Kind kind = kind_of(record);
  if (kind == Kind::triangle || kind == Kind::segment || kind == Kind::facet)
    return center_of(bounds_of(quads, record));
  return in_world(quads.spaces[record.space], unpair(record.a));
}

}  // namespace frusta::detail
