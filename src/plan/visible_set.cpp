#include "plan/visible_set.hpp"

#include <glm/matrix.hpp>

#include "draw/baked_data.hpp"
#include "draw/radix_sort.hpp"
#include "plan/cameras.hpp"

namespace frusta::plan {
namespace {

/// The share of the searched volume that the view spans along each axis, at first and at the least.
constexpr double first_share = 0.93, least_share = 0.8;

}  // namespace

std::span<const std::uint32_t> VisibleSet::find(const BakedList& baked, const Camera& camera) {
  const detail::BakedData& data = baked.data();
  const glm::dmat4 wanted = clip_from_eye(camera, data.quads.reach_in_points);
  const bool orthographic = camera.is_orthographic();
  if (orthographic && baked_.lock().get() == &data && still_fits(wanted, camera.eye)) return found_;

  baked_.reset();
  clip_from_eye_ = Transform3D{.scale = glm::dvec3{orthographic ? first_share : 1}}.matrix() * wanted;
  eye_ = camera.eye;
  found_.clear();
  const Frustum searched{clip_from_eye_ * Transform3D{.position = -eye_}.matrix()};
  data.quad_tree.find(searched, [&](std::span<const std::uint32_t> group, detail::Overlap /*overlap*/) {
    found_.insert(found_.end(), group.begin(), group.end());
  });
  detail::radix_sort(found_, spare_, [](std::uint32_t index) { return index; });
  if (orthographic) baked_ = baked.lifetime();
  return found_;
}

bool VisibleSet::still_fits(const glm::dmat4& clip_from_eye, glm::dvec3 eye) const {
  const glm::dmat4 searched_from_clip =
      clip_from_eye_ * Transform3D{.position = eye - eye_}.matrix() * glm::inverse(clip_from_eye);
  glm::dvec3 reach{0};
  for (int axis = 0; axis < 3; ++axis) reach += glm::abs(glm::dvec3{searched_from_clip[axis]});
  const glm::dvec3 farthest = glm::abs(glm::dvec3{searched_from_clip[3]}) + reach;
  return glm::all(glm::lessThanEqual(farthest, glm::dvec3{searched_from_clip[3].w})) &&
         std::min(reach.x, reach.y) >= least_share * searched_from_clip[3].w;
}

}  // namespace frusta::plan
