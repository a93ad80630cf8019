#include <frusta/draw/frame.hpp>

#include "camera/check_surface.hpp"
#include "draw/triangulate.hpp"

namespace frusta {
namespace {

/// Whether `point_for(i)` is on the same side of every side i of the polygon, or on it.
template <class PointFor>
bool on_one_side(std::span<const glm::dvec2> polygon, PointFor point_for) {
  constexpr double slack = 1e-6;
  bool left = false;
  bool right = false;
  for (std::size_t i = 0; i < polygon.size(); ++i) {
    const double side =
        detail::twice_signed_area(std::array{polygon[i], polygon[(i + 1) % polygon.size()], point_for(i)});
    left = left || side > slack;
    right = right || side < -slack;
  }
  return !(left && right);
}

void check_clip(std::span<const glm::dvec2> polygon) {
  if (polygon.empty()) return;
  detail::require(polygon.size() >= 3 && polygon.size() <= Frame::max_clip_points,
                  "The number of points in a camera's clip", "from 3 to 16", polygon.size());
  for (const glm::dvec2 point : polygon) detail::require_finite("A point of a camera's clip", point);
  if (!on_one_side(polygon, [&](std::size_t i) { return polygon[(i + 2) % polygon.size()]; }))
    detail::fail("A camera's clip must be convex");
}

}  // namespace

Frame::Frame() = default;
Frame::Frame(Frame&& other) noexcept = default;
Frame& Frame::operator=(Frame&& other) noexcept = default;
Frame::~Frame() = default;

void Frame::begin(Surface surface, std::optional<Color> background) {
  detail::check(surface);
  surface_ = surface;
  background_ = background;
  lighting_ = {};
  cameras_.clear();
  effects_.clear();
  clip_points_.clear();
  for (const auto& list : lists()) list->items.clear();
  list_count_ = 0;
}

void Frame::add_view(const View& view, const Pass& pass) {
  if (const auto& fog = pass.output.fog) {
    detail::require(detail::is_finite(fog->end - fog->start) && fog->end > fog->start, "Fog: (start, end)",
                    "finite and rising", glm::dvec2{fog->start, fog->end});
  }
  check_clip(pass.clip);
  if (pass.stands_in_for) static_cast<void>(index_of(*pass.stands_in_for));
  cameras_.push_back({view, pass.output, pass.target, pass.stands_in_for});
  set_clip(last_camera(), pass.clip);
  for (const Shader& effect : pass.effects) add_effect(effect, last_camera());
}

void Frame::set_clip(CameraId camera, std::span<const glm::dvec2> polygon) {
  Camera& clipped = cameras_[index_of(camera)];
  check_clip(polygon);
  clipped.first_clip_point = clip_points_.size();
  clipped.clip_points = polygon.size();
  clip_points_.insert(clip_points_.end(), polygon.begin(), polygon.end());
}

void Frame::add_effect(const Shader& shader, std::optional<CameraId> camera) {
  if (camera) static_cast<void>(index_of(*camera));
  effects_.push_back({shader, camera});
}

View2D Frame::add_camera(const Camera2D& camera) {
  add_view(camera.view(surface_), {camera.output});
  return View2D{cameras_.back().view};
}

View2D Frame::add_camera(const Camera2D& camera, const RenderTarget& target) {
  add_view(camera.view(target.surface()), {camera.output, target});
  return View2D{cameras_.back().view};
}

View Frame::add_camera(const Camera3D& camera) {
  add_view(camera.view(surface_), {camera.output});
  return cameras_.back().view;
}

View Frame::add_camera(const Camera3D& camera, const RenderTarget& target) {
  add_view(camera.view(target.surface()), {camera.output, target});
  return cameras_.back().view;
}

CameraId Frame::last_camera() const {
  if (cameras_.empty()) detail::fail("Frame::last_camera: no camera has been added since begin");
  return CameraId{cameras_.size() - 1};
}

View Frame::view(CameraId camera) const {
  return cameras_[index_of(camera)].view;
}

std::size_t Frame::index_of(CameraId camera) const {
  const auto index = static_cast<std::size_t>(camera);
  if (index >= cameras_.size()) {
    detail::fail("Frame: there is no camera ", index, "; ", cameras_.size(), " have been added since begin");
  }
  return index;
}

std::optional<CameraId> Frame::camera_at(glm::dvec2 screen) const {
  const Camera* top = nullptr;
  for (const Camera& camera : cameras_) {
    const View& view = camera.view;
    if (!camera.output.enabled || camera.target) continue;
    if (!on_one_side(clip_of(camera), [&](std::size_t) { return screen; })) continue;
    const PixelRect covered = camera.output.clear ? view.area() : view.viewport();
    if (!Rect{covered.position, covered.size}.contains(screen * view.surface().pixel_ratio)) continue;
    if (top == nullptr || camera.output.order >= top->output.order) top = &camera;
  }
  if (top == nullptr || !top->view.contains(screen)) return std::nullopt;
  return CameraId{static_cast<std::size_t>(top - cameras_.data())};
}

DrawList& Frame::add_list(std::optional<CameraRange> only) {
  return add(overlay_scopes_ > 0 ? Tier::overlay : Tier::world, only);
}

DrawList& Frame::add_overlay_list(std::optional<CameraRange> only) {
  return add(Tier::overlay, only);
}

DrawList& Frame::add_screen_list() {
  return add(Tier::screen, std::nullopt);
}

DrawList& Frame::add(Tier tier, std::optional<CameraRange> only) {
  if (only) static_cast<void>(index_of(std::max(only->first, only->last)));
  if (list_count_ == lists_.size()) lists_.push_back(std::make_unique<List>());
  List& list = *lists_[list_count_++];
  list.tier = tier;
  list.cameras = only;
  return list.items;
}

bool Frame::shows(CameraId camera, const List& list) const {
  if (list.tier == Tier::screen) return false;
  const auto other = cameras_[index_of(camera)].stands_in_for;
  return !list.cameras || list.cameras->contains(camera) || (other && list.cameras->contains(*other));
}

void Frame::set_lighting(const Lighting& lighting) {
  detail::require(detail::is_finite(lighting.direction) && lighting.direction != glm::dvec3{0}, "Lighting::direction",
                  "finite and not zero", lighting.direction);
  detail::require_size("Lighting: the intensities of sun and ambient",
                       {lighting.sun.intensity, lighting.ambient.intensity});
  lighting_ = lighting;
}

}  // namespace frusta
