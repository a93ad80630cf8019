#include <algorithm>
#include <array>

#include <frusta/scene/queries.hpp>
#include <frusta/scene/scene.hpp>

#include "draw/list_items.hpp"
#include "draw/mask_filter.hpp"
#include "draw/record_bounds.hpp"
#include "scene/node_recorder.hpp"
#include "scene/picker.hpp"
#include "scene/walk.hpp"

namespace frusta {
namespace {

using detail::ListItem;

DrawList list_of(Node& node) {
  DrawList list;
  Scene* const scene = node.scene();
  if (scene == nullptr) return list;
  scene->place_anchors();
  const detail::NodeTree::HookScope hooks{scene->tree()};
  detail::NodeRecorder{list, scene->root()}.record_only(node);
  return list;
}

std::optional<Verdict> fault_of(const CameraNode& camera) {
  if (!camera.output().enabled) return Verdict::camera_disabled;
  if (!camera.scene()->cameras().is_shown(camera)) return Verdict::camera_inactive;
  if (camera.view().viewport().empty()) return Verdict::empty_viewport;
  return std::nullopt;
}

std::optional<Visibility> fault_of_path(Node& node, LayerMask camera) {
  Node* hidden = nullptr;
  Node* masked = nullptr;
  for (Node* at = &node; at != nullptr; at = at->parent()) {
    if (!at->visible()) hidden = at;
    if (at->parent() == nullptr) break;
    const bool has_mask = at->own_layers() || at->parent()->parent() == nullptr;
    if (has_mask && !at->layers().overlaps(camera)) masked = at;
  }
  if (hidden != nullptr) return Visibility{Verdict::hidden, hidden};
  if (masked != nullptr) return Visibility{Verdict::masked_out, masked};
  return std::nullopt;
}

Verdict verdict_on(const detail::Sighting& seen) {
  const Frustum frustum = seen.view.frustum();
  if (frustum.intersects(seen.box)) return Verdict::drawn;
  const glm::dvec3 forward = seen.view.axes().forward;
  const glm::dvec3 foremost = glm::mix(seen.box.min, seen.box.max, glm::greaterThan(forward, glm::dvec3{0}));
  return seen.view.project(foremost) ? Verdict::outside_view : Verdict::behind_camera;
}

}  // namespace

Visibility visibility(Node& node, const CameraNode& camera) {
  if (node.scene() == nullptr || node.scene() != camera.scene()) return {Verdict::other_scene};
  if (const auto fault = fault_of(camera)) return {*fault};
  if (const auto fault = fault_of_path(node, camera.output().layers)) return *fault;

  const DrawList list = list_of(node);
  const View view = camera.view();
  detail::MaskFilter masks;
  masks.settle(list.data().tables, camera.output().layers);
  std::optional<Verdict> best;
  const std::vector<ListItem> items = detail::items_of(list);
  for (const ListItem& item : items) {
    if (!masks.passes(item.state.layers, item.state.mask)) continue;
    const Verdict verdict = verdict_on(detail::sighting_of(list, item, view, view.screen_rect().center()));
    best = std::max(best.value_or(verdict), verdict);
  }
  if (best) return {*best};
  return items.empty() ? Visibility{Verdict::nothing_to_draw} : Visibility{Verdict::masked_out, &node};
}

std::string describe(const Visibility& visibility) {
  constexpr auto phrases = std::to_array<std::string_view>(
      {"not in the camera's scene", "the camera is disabled", "the camera is not the active one",
       "the camera's viewport is empty", "hidden", "masked out", "it draws nothing itself", "behind the camera",
       "outside the view", "drawn"});
  static_assert(phrases.size() == static_cast<std::size_t>(Verdict::drawn) + 1);
  const std::string phrase{phrases.at(static_cast<std::size_t>(visibility.verdict))};
  return visibility.by != nullptr ? phrase + " by " + detail::quoted_name(*visibility.by) : phrase;
}

Node* pick(const CameraNode& camera, glm::dvec2 screen) {
  Scene* const scene = camera.scene();
  if (scene == nullptr || !camera.view().contains(screen)) return nullptr;
  // Taken, since a hook may pick too.
  auto picker = scene->picker_ ? std::move(scene->picker_) : std::make_unique<detail::Picker>();
  Node* const top = picker->pick(*scene, camera, screen);
  scene->picker_ = std::move(picker);
  return top;
}

std::optional<Box> bounds(Node& node) {
  Box box = detail::no_box;
  for (const ListItem& item : detail::items_of(list_of(node))) box = detail::joined(box, item.box);
  return detail::is_empty(box) ? std::nullopt : std::optional{box};
}

}  // namespace frusta
