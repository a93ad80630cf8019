#include "plan/whole_texels.hpp"

#include <algorithm>
#include <cmath>

#include "draw/record_bounds.hpp"

namespace frusta::plan {
namespace {

/// To within less than a sampler can tell.
bool is_whole(glm::dvec2 point) {
  return std::abs(point.x - std::rint(point.x)) + std::abs(point.y - std::rint(point.y)) < 1e-4;
}

/// Whether they are the x and y axes, either way round, closely enough for any screen.
bool are_unit_steps(glm::dvec2 x, glm::dvec2 y) {
  return std::abs(std::abs(x.x) - 1) + std::abs(x.y) + std::abs(y.x) + std::abs(std::abs(y.y) - 1) < 1e-9;
}

}  // namespace

bool has_texels_on_units(const detail::QuadView& quads) {
  const auto keeps_units = [](const detail::Space& space) {
    return are_unit_steps(detail::widened(space.x_axis), detail::widened(space.y_axis)) &&
           is_whole(detail::in_world(space, {0, 0}));
  };
  const auto fits_units = [&](const detail::Record& record) {
    const detail::Look& look = quads.looks[look_index(record)];
    if (look.texture == detail::no_slot) return true;
    const glm::dvec2 scale = detail::unpair(record.b);
    const glm::dvec2 arm = glm::dvec2{detail::unpair(look.key.pivot)} * size_of_sprite(look, record);
    return kind_of(record) == detail::Kind::sprite && record.c == 0 && are_unit_steps({scale.x, 0}, {0, scale.y}) &&
           is_whole(glm::dvec2{detail::unpair(record.a)} - arm);
  };
  return std::ranges::all_of(quads.spaces, keeps_units) && std::ranges::all_of(quads.records, fits_units);
}

bool has_units_on_pixels(const Camera& camera) {
  const glm::dvec2 half = glm::dvec2{camera.viewport.size} / 2.0;
  const glm::dmat4 to_pixels =
      Transform2D{.position = half, .scale = half}.matrix() * camera.projection * camera.turn();
  const glm::dvec2 eye{camera.eye};
  return camera.is_orthographic() && are_unit_steps(to_pixels[0], to_pixels[1]) &&
         glm::dvec2{to_pixels[2]} == glm::dvec2{0} && is_whole(to_pixels * glm::dvec4{glm::floor(eye) - eye, 0, 1});
}

}  // namespace frusta::plan
