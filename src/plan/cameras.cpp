#include "plan/cameras.hpp"

#include <glm/matrix.hpp>

#include "camera/projection.hpp"
#include "core/check.hpp"
#include "draw/record_bounds.hpp"

namespace frusta::plan {

glm::dmat4 clip_from_eye(const Camera& camera, double margin) {
  const glm::dvec2 pixels{camera.viewport.size};
  double extra = margin * camera.view.surface().pixel_ratio + 2;
  if (camera.view.pixel_snap() == PixelSnap::art)
    extra += camera.view.snap_grid().x * std::abs(camera.projection[0].x) * pixels.x;
  return Transform2D{.scale = pixels / (pixels + 2 * extra)}.matrix() * camera.projection * camera.turn();
}

Camera camera_for(const View& view, PixelRect visible, std::optional<Fog> fog) {
  const glm::dmat4 crop = detail::crop(view.viewport(), visible);
  return {
      .view = view, .viewport = visible, .projection = crop * view.projection_matrix(), .eye = view.eye(), .fog = fog};
}

Camera with_parallax(Camera camera, const Parallax& parallax) {
  camera.view = camera.view.with_parallax(parallax);
  camera.eye = camera.view.eye();
  return camera;
}

std::optional<Camera> through(Camera camera, const glm::dmat4& transform) {
  const glm::dmat3 basis{transform};
  camera.eye = glm::inverse(basis) * (camera.eye - glm::dvec3{transform[3]});
  camera.to_world *= basis;
  if (!detail::is_finite(glm::vec3{camera.eye})) return std::nullopt;
  return camera;
}

Frustum frustum_of(const Camera& camera, double margin) {
  return Frustum{clip_from_eye(camera, margin) * Transform3D{.position = -camera.eye}.matrix()};
}

Box box_seen_by(const Camera& camera, double margin) {
  const glm::dmat4 eye_from_clip = glm::inverse(clip_from_eye(camera, margin));
  Box seen = detail::no_box;
  for (int corner = 0; corner < 8; ++corner) {
    constexpr double nearly_far = 1 - 1e-9;  // The far plane may be at infinity.
    const glm::dvec4 at =
        eye_from_clip * glm::dvec4{corner % 2 * 2 - 1, corner / 2 % 2 * 2 - 1, corner < 4 ? -1 : nearly_far, 1};
    // An edge of the frustum that never meets an oblique plane has a w of zero or less there, and goes on for ever.
    const glm::dvec3 point = camera.eye + glm::dvec3{at} / std::max(at.w, 1e-12);
    seen = detail::joined(seen, {point, point});
  }
  return seen;
}

void find_copies(const Camera& camera, const Box& bounds, glm::dvec2 repeat, double margin,
                 std::vector<glm::dvec3>& offsets) {
  if (detail::is_empty(bounds)) return;
  const Box seen = box_seen_by(camera, margin);

  glm::dvec2 first{0};
  glm::ivec2 count{1};
  for (int axis = 0; axis < 2; ++axis) {
    if (repeat[axis] == 0) continue;
    const double nearest = std::floor((camera.eye[axis] - (bounds.min[axis] + bounds.max[axis]) / 2) / repeat[axis]);
    const double half = (repeat[1 - axis] == 0 ? max_copies_in_row : max_copies_across) / 2;
    first[axis] = std::max(std::ceil((seen.min[axis] - bounds.max[axis]) / repeat[axis]), nearest - half + 1);
    const double last = std::min(std::floor((seen.max[axis] - bounds.min[axis]) / repeat[axis]), nearest + half);
    count[axis] = last >= first[axis] ? static_cast<int>(std::min(last - first[axis] + 1, 2 * half)) : 0;
  }

  const Frustum frustum = frustum_of(camera, margin);
  for (int y = 0; y < count.y; ++y) {
    for (int x = 0; x < count.x; ++x) {
      const glm::dvec3 offset{(first + glm::dvec2{x, y}) * repeat, 0};
      if (frustum.intersects(Box{bounds.min + offset, bounds.max + offset})) offsets.push_back(offset);
    }
  }
}

}  // namespace frusta::plan
