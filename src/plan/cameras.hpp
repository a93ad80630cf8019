#pragma once

#include "plan/plan.hpp"

// The cameras that a plan derives from a view.
namespace frusta::plan {

/// GL limits a viewport's size, so one that leaves the target is cut down to `visible`, and its projection with it.
Camera camera_for(const View& view, PixelRect visible, std::optional<Fog> fog);

/// For a layer with that parallax.
Camera with_parallax(Camera camera, const Parallax& parallax);

/// For items that go through `transform` first. None if that is flat or not finite.
std::optional<Camera> through(Camera camera, const glm::dmat4& transform);

/// Takes an item's position minus the eye to clip space, with room for smooth edges, snapping and `margin` more points.
glm::dmat4 clip_from_eye(const Camera& camera, double margin);
/// What that shows, in the items' coordinates.
Frustum frustum_of(const Camera& camera, double margin);
/// The box around that.
Box box_seen_by(const Camera& camera, double margin);

/// The most copies of a layer that one camera draws along an axis, if it repeats along one and along both.
/// Those nearest to the camera are the ones drawn.
inline constexpr double max_copies_in_row = 4096, max_copies_across = 128;

/// Appends the offset of each copy of a layer with these bounds that the camera may show.
void find_copies(const Camera& camera, const Box& bounds, glm::dvec2 repeat, double margin,
                 std::vector<glm::dvec3>& offsets);

}  // namespace frusta::plan
