#pragma once

#include <algorithm>
#include <cmath>
#include <optional>

#include <frusta/core/geometry.hpp>
#include <frusta/draw/detail/runs.hpp>

#include "draw/record_bounds.hpp"

namespace frusta::detail {

/// The ray through a place on the screen, and the one a point beside it, which tells how large a point is.
struct Probe {
  Ray ray, beside;
};

inline std::optional<double> nearer(std::optional<double> a, std::optional<double> b) {
  return a && (!b || *a < *b) ? a : b;
}

/// How far the ray goes before it meets the quadrilateral, if it does. The corners are in order around it.
std::optional<double> distance_to_quad(const Ray& ray, const std::array<glm::dvec3, 4>& corners);

/// The same for a record's outline. All lines count as having round ends.
std::optional<double> distance_to_record(const QuadView& quads, const Record& record, const Probe& probe);

/// Where the ray's line crosses the plane of a space, in its coordinates. It is not finite if they are parallel.
glm::dvec2 crossing(const Ray& ray, const Space& space);

/// A quick test that rules out most sprites and boxes, given the `crossing` of their space. It takes no sine.
inline bool is_far_from(const QuadView& quads, const Record& record, glm::dvec2 point) {
  const Kind kind = kind_of(record);
  if (kind != Kind::sprite && kind != Kind::field && kind != Kind::box) return false;
  const glm::vec2 reach =
      unpair(record.b) * (kind == Kind::box ? glm::vec2{1} : reach_of(quads.looks[look_index(record)]));
  // However it is turned, no corner is farther from its position than the sum of its two reaches.
  constexpr double room_for_rounding = 1.01;
  const glm::dvec2 away = point - glm::dvec2{unpair(record.a)};
  return std::max(std::abs(away.x), std::abs(away.y)) > (std::abs(reach.x) + std::abs(reach.y)) * room_for_rounding;
}

}  // namespace frusta::detail
