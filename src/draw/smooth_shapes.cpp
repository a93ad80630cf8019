// The part of QuadStream that records shapes with smooth edges. shaders/shapes.vert and shapes.frag draw them.

#include <glm/geometric.hpp>

#include <frusta/draw/detail/quad_stream.hpp>

#include "core/check.hpp"
#include "draw/triangulate.hpp"

namespace frusta::detail {
namespace {

/// Copies the points without repeats, which have no direction. False if one is not finite.
template <class Point>
bool copy_distinct(std::span<const Point> points, Path path, std::vector<Point>& distinct) {
  distinct.clear();
  for (const Point& point : points) {
    if (!is_finite(point)) return false;
    if (distinct.empty() || distinct.back() != point) distinct.push_back(point);
  }
  if (path == Path::closed && distinct.size() > 1 && distinct.front() == distinct.back()) distinct.pop_back();
  return true;
}

/// Has `add` take the last point, all in order, and the first two, so that each has its neighbours beside it.
template <class Point, class Add>
bool add_ring(const std::vector<Point>& points, Add add) {
  return add(points.back()) && std::ranges::all_of(points, add) && add(points[0]) && add(points[1]);
}

}  // namespace

bool QuadStream::takes(const Stroke& stroke) {
  if (!(stroke.width > 0 && stroke.width < max_extent)) return false;
  if (stroke.unit == WidthUnit::points)
    reach_in_points_ = std::max(reach_in_points_, static_cast<float>(stroke.width) * miter_reach);
  return true;
}

void QuadStream::box(glm::dvec2 center, glm::dvec2 half_size, double radius, const Stroke& stroke) {
  if (!takes(stroke)) return;
  const std::uint32_t before = records_.size();
  box(center, half_size, radius, stroke.color);
  if (records_.size() == before) return;
  Record& record = records_.back();
  corners_.append() = {pair({std::bit_cast<float>(record.c), stroke.width}), words(word(stroke.unit), 0)};
  record.c = corners_.size() - 1;
  record.tag = tag(Kind::outline, look_index(record));
}

[[gnu::always_inline]] inline bool QuadStream::add_path_point(glm::dvec2 point, float reach) {
  FloatPair at{};
  if (!place(point, reach, at)) return false;
  corners_.append() = {at, words(space_, 0)};
  return true;
}

bool QuadStream::add_path_point(glm::dvec3 point, float /*reach*/) {
  origin_ = glm::dvec2{nowhere};
  if (!add_space(point.x, point.y, point.z)) return false;
  corners_.append() = {pair({0, 0}), words(space_, 0)};
  return true;
}

template <class Point>
void QuadStream::add_segments(const std::vector<Point>& points, const Stroke& stroke, Path path) {
  if (points.size() < 2 || !takes(stroke)) return;
  const bool closed = path == Path::closed && points.size() > 2;
  const float reach = reach_for(static_cast<float>(glm::distance(points[0], points[1])));
  const std::uint32_t first = corners_.size();
  if (!add_ring(points, [&](Point point) { return add_path_point(point, reach); })) return;

  constexpr bool in_space = Point::length() == 3;
  const double width =
      stroke.width * (in_space && stroke.unit == WidthUnit::world ? glm::length(glm::dvec3{(*transform_)[0]}) : 1);
  const std::uint32_t style = word(stroke.join) << 2U | word(stroke.cap) << 4U |
                              (stroke.unit == WidthUnit::points ? segment_in_points : 0) |
                              (in_space ? segment_in_space : 0);
  const auto count = static_cast<std::uint32_t>(points.size() - (closed ? 0 : 1));
  const std::uint32_t look = plain_look();
  for (std::uint32_t i = 0; i < count; ++i) {
    const std::uint32_t joined = (closed || i > 0 ? 1U : 0U) | (closed || i + 1 < count ? 2U : 0U);
    records_.append() = {words(first + i, style | joined), pair({width, 0}), 0, word(stroke.color), space_,
                         tag(Kind::segment, look)};
  }
  note_smooth(Kind::segment, records_.size() - count);
}

void QuadStream::polyline(std::span<const glm::dvec2> points, const Stroke& stroke, Path path) {
  if (copy_distinct(points, path, flat_points_)) add_segments(flat_points_, stroke, path);
}

void QuadStream::polyline(std::span<const glm::dvec3> points, const Stroke& stroke, Path path) {
  if (copy_distinct(points, path, deep_points_)) add_segments(deep_points_, stroke, path);
}

void QuadStream::polygon(std::span<const glm::dvec2> points, Color color) {
  if (!copy_distinct(points, Path::closed, flat_points_)) return;
  const double area = twice_signed_area(flat_points_);
  if (area == 0) return;
  if (area < 0) std::ranges::reverse(flat_points_);
  const auto triangles = triangulate(flat_points_, triangulation_);

  const float reach = reach_for(static_cast<float>(std::sqrt(std::abs(area))));
  const std::uint32_t first = corners_.size() + 1;
  if (!add_ring(flat_points_, [&](glm::dvec2 point) { return add_path_point(point, reach); })) return;

  const std::uint32_t look = plain_look();
  const std::uint32_t first_record = records_.size();
  const auto add = [&](std::uint32_t a, std::uint32_t b, std::uint32_t c, std::uint32_t d) {
    records_.append() = {words(first + a, first + b), words(first + c, first + d), 0, word(color), space_,
                         tag(Kind::facet, look)};
  };
  for (std::size_t i = 0; i < triangles.size(); i += 3)
    add(triangles[i], triangles[i + 1], triangles[i + 2], triangles[i + 2]);
  for (std::uint32_t i = 0; i < flat_points_.size(); ++i) add(i, i + 1, i | outer_corner, (i + 1) | outer_corner);
  note_smooth(Kind::facet, first_record);
}

}  // namespace frusta::detail
