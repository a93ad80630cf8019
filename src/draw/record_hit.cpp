#include "draw/record_hit.hpp"

#include <algorithm>

#include <glm/geometric.hpp>
#include <glm/matrix.hpp>

#include <frusta/draw/shapes.hpp>

#include "draw/record_bounds.hpp"

namespace frusta::detail {
namespace {

double point_size(const Probe& probe, double distance) {
  return glm::distance(probe.ray.at(distance), probe.beside.at(distance));
}

double unit_size(const Space& space) {
  return glm::length(widened(space.x_axis));
}

/// Where the ray's line crosses the plane of a space, measured from `point` in it, and then how far along the ray.
glm::dvec3 crossing_from(glm::dvec2 point, const Ray& ray, const Space& space) {
  const glm::dmat3 axes{widened(space.x_axis), widened(space.y_axis), -ray.direction};
  return glm::inverse(axes) * (ray.origin - in_world(space, point));
}

/// A stroke's width is so many world units plus so many points.
struct StrokeWidth {
  double world = 0, points = 0;

  [[nodiscard]] double half_at(const Probe& probe, double distance) const {
    return (world + points * point_size(probe, distance)) / 2;
  }
};

std::optional<double> distance_to_stroke(const Probe& probe, glm::dvec3 from, glm::dvec3 to, StrokeWidth width) {
  const Ray& ray = probe.ray;
  const auto across = [&](glm::dvec3 vector) { return vector - ray.direction * glm::dot(vector, ray.direction); };
  const glm::dvec3 start = across(from - ray.origin);
  const glm::dvec3 along = across(to - from);
  const double length = glm::dot(along, along);
  const double share = length > 0 ? std::clamp(-glm::dot(start, along) / length, 0.0, 1.0) : 0;
  const double distance = glm::dot(glm::mix(from, to, share) - ray.origin, ray.direction);
  const bool hit = distance >= 0 && glm::length(start + along * share) <= width.half_at(probe, distance);
  return hit ? std::optional{distance} : std::nullopt;
}

std::optional<double> distance_to_segment(const QuadView& quads, const Record& record, const Probe& probe) {
  const auto [first, style] = unwords(record.a);
  const double width = unpair(record.b).x;
  const double unit = (style & segment_in_space) != 0 ? 1 : unit_size(quads.spaces[record.space]);
  return distance_to_stroke(probe, path_point(quads, first + 1), path_point(quads, first + 2),
                            (style & segment_in_points) != 0 ? StrokeWidth{0, width} : StrokeWidth{width * unit, 0});
}

std::optional<double> distance_to_box(const QuadView& quads, const Record& record, const Probe& probe) {
  const Space& space = quads.spaces[record.space];
  const glm::dvec3 hit = crossing_from(unpair(record.a), probe.ray, space);

  const bool filled = kind_of(record) == Kind::box;
  const glm::dvec2 stroke =
      filled ? glm::vec2{std::bit_cast<float>(record.c), 0} : unpair(quads.corners[record.c].position);
  const glm::dvec2 past = glm::abs(glm::dvec2{hit}) - glm::dvec2{unpair(record.b)} + stroke.x;
  const double outside =
      (glm::length(glm::max(past, 0.0)) + std::min(std::max(past.x, past.y), 0.0) - stroke.x) * unit_size(space);
  const bool in_points = !filled && unwords(quads.corners[record.c].uv)[0] == word(WidthUnit::points);
  const StrokeWidth width = in_points ? StrokeWidth{0, stroke.y} : StrokeWidth{stroke.y * unit_size(space), 0};
  const bool inside = filled ? outside <= 0 : std::abs(outside) <= width.half_at(probe, hit.z);
  return inside && hit.z >= 0 ? std::optional{hit.z} : std::nullopt;
}

}  // namespace

std::optional<double> distance_to_quad(const Ray& ray, const std::array<glm::dvec3, 4>& corners) {
  return nearer(intersect(ray, Triangle{corners[0], corners[1], corners[2]}),
                intersect(ray, Triangle{corners[0], corners[2], corners[3]}));
}

std::optional<double> distance_to_record(const QuadView& quads, const Record& record, const Probe& probe) {
  const Space& space = quads.spaces[record.space];
  switch (kind_of(record)) {
    case Kind::sprite:
    case Kind::field:
      return distance_to_quad(probe.ray, corners_of_sprite(quads, record));
    case Kind::line:
      return distance_to_stroke(probe, in_world(space, unpair(record.a)), in_world(space, unpair(record.b)),
                                {std::bit_cast<float>(record.c) * unit_size(space)});
    case Kind::segment:
      return distance_to_segment(quads, record, probe);
    case Kind::box:
    case Kind::outline:
      return distance_to_box(quads, record, probe);
    default:
      return intersect(probe.ray, triangle_of(quads, record));
  }
}

glm::dvec2 crossing(const Ray& ray, const Space& space) {
  return crossing_from({}, ray, space);
}

}  // namespace frusta::detail
