#include "draw/record_bounds.hpp"

#include <cmath>

#include <frusta/draw/shapes.hpp>

#include "core/check.hpp"

namespace frusta::detail {
namespace {

[[gnu::always_inline]] inline Box around(const Space& space, glm::dvec2 center, glm::dvec2 half_size) {
  const glm::dvec3 middle = in_world(space, center);
  const glm::dvec3 reach =
      magnitudes(widened(space.x_axis) * half_size.x) + magnitudes(widened(space.y_axis) * half_size.y);
  return {middle - reach, middle + reach};
}

Box around_path_point(const QuadView& quads, std::uint32_t index, double reach) {
  const Corner& point = quads.corners[index];
  return around(quads.spaces[unwords(point.uv)[0]], unpair(point.position), glm::dvec2{reach});
}

/// A sprite in the plane of its space: its centre, and the ways from there to the middles of two sides.
struct FlatSprite {
  glm::dvec2 center, x_reach, y_reach;
};

[[gnu::always_inline]] inline FlatSprite flat_sprite(const QuadView& quads, const Record& record) {
  const Look& look = quads.looks[look_index(record)];
  const glm::dvec2 size = size_of_sprite(look, record);
  const glm::dvec2 to_center = (0.5 - glm::dvec2{unpair(look.key.pivot)}) * size;
  const double angle = kind_of(record) == Kind::sprite ? std::bit_cast<float>(record.c) : 0;
  const glm::dvec2 x_axis = angle == 0 ? glm::dvec2{1, 0} : glm::dvec2{std::cos(angle), std::sin(angle)};
  const glm::dvec2 y_axis{-x_axis.y, x_axis.x};
  return {glm::dvec2{unpair(record.a)} + x_axis * to_center.x + y_axis * to_center.y, x_axis * size.x / 2.0,
          y_axis * size.y / 2.0};
}

Box sprite_bounds(const QuadView& quads, const Record& record) {
  const auto [center, x_reach, y_reach] = flat_sprite(quads, record);
  if (!is_finite(center)) return no_box;
  return around(quads.spaces[record.space], center, magnitudes(x_reach) + magnitudes(y_reach));
}

Box segment_bounds(const QuadView& quads, const Record& record) {
  const auto [first, style] = unwords(record.a);
  const double reach = (style & segment_in_points) != 0 ? 0 : unpair(record.b).x * miter_reach;
  const bool in_space = (style & segment_in_space) != 0;
  const double in_plane = in_space ? 0 : reach;
  const Box box = joined(around_path_point(quads, first + 1, in_plane), around_path_point(quads, first + 2, in_plane));
  return {box.min - (reach - in_plane), box.max + (reach - in_plane)};
}

}  // namespace

Box transformed(const Box& box, const glm::dmat4& transform) {
  if (is_empty(box)) return box;
  const glm::dvec3 center{transform * glm::dvec4{center_of(box), 1}};
  glm::dvec3 reach{0};
  for (int axis = 0; axis < 3; ++axis)
    reach += glm::abs(glm::dvec3{transform[axis]}) * (box.max[axis] - box.min[axis]) / 2.0;
  return {center - reach, center + reach};
}

glm::dvec3 path_point(const QuadView& quads, std::uint32_t index) {
  const Corner& point = quads.corners[index];
  return in_world(quads.spaces[unwords(point.uv)[0]], unpair(point.position));
}

Triangle triangle_of(const QuadView& quads, const Record& record) {
  const auto [a, b] = std::pair{unwords(record.a), unwords(record.b)};
  if (kind_of(record) == Kind::facet) {
    return {path_point(quads, a[0] & ~outer_corner), path_point(quads, a[1] & ~outer_corner),
            path_point(quads, b[0] & ~outer_corner)};
  }
  const auto corner = [&](std::uint32_t index, std::uint32_t space) {
    return in_world(quads.spaces[space], unpair(quads.corners[record.c + index].position));
  };
  return {corner(0, a[1]), corner(1, b[1]), corner(2, record.space)};
}

std::array<glm::dvec3, 4> corners_of_sprite(const QuadView& quads, const Record& record) {
  const auto [center, x_reach, y_reach] = flat_sprite(quads, record);
  const Space& space = quads.spaces[record.space];
  return {in_world(space, center - x_reach - y_reach), in_world(space, center + x_reach - y_reach),
          in_world(space, center + x_reach + y_reach), in_world(space, center - x_reach + y_reach)};
}

Box bounds_of(const QuadView& quads, const Record& record) {
  const Space& space = quads.spaces[record.space];
  const auto c = std::bit_cast<float>(record.c);
  switch (kind_of(record)) {
    case Kind::sprite:
    case Kind::field:
      return sprite_bounds(quads, record);
    case Kind::line:
      return joined(around(space, unpair(record.a), glm::dvec2{c / 2}),
                    around(space, unpair(record.b), glm::dvec2{c / 2}));
    case Kind::box:
      return around(space, unpair(record.a), unpair(record.b));
    case Kind::outline: {
      const Corner& stroke = quads.corners[record.c];
      const float width = unwords(stroke.uv)[0] == word(WidthUnit::world) ? unpair(stroke.position).y : 0;
      return around(space, unpair(record.a), unpair(record.b) + width / 2);
    }
    case Kind::segment:
      return segment_bounds(quads, record);
    default: {
      const auto [first, second, third] = triangle_of(quads, record);
      return {glm::min(glm::min(first, second), third), glm::max(glm::max(first, second), third)};
    }
  }
}

}  // namespace frusta::detail
