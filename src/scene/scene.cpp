#include <algorithm>
#include <array>
#include <climits>

#include <frusta/scene/anchor_node.hpp>
#include <frusta/scene/scene.hpp>

#include "core/check.hpp"
#include "scene/node_recorder.hpp"
#include "scene/picker.hpp"

namespace frusta {

std::string_view describe(Blank reason) {
  constexpr auto phrases = std::to_array<std::string_view>({"the scene has no camera", "the scene has no active camera",
                                                            "the scene's cameras are disabled",
                                                            "the viewports of the scene's cameras are empty"});
  return phrases.at(static_cast<std::size_t>(reason));
}

Scene::Scene() : root_{std::make_unique<Node>("root")}, tree_{std::make_unique<detail::NodeTree>(*this, *root_)} {}

Scene::~Scene() {  // NOLINT(bugprone-exception-escape): as documented
  tree_->destroy_all();
}

void Scene::update(double dt) {
  detail::require_amount("Scene::update: dt", dt);
  tree_->update(dt);
  tree_->free_dead();
}

void Scene::place_anchors() {
  for (const auto blocks = tree_->snapshot(); const auto& block : *blocks) {
    for (auto left = block->anchors; left != 0;) static_cast<AnchorNode&>(block->take_node(left)).place();
  }
}

void Scene::draw(DrawList& list) {
  place_anchors();
  record_nodes(list);
}

void Scene::record_nodes(DrawList& list) {
  const detail::NodeTree::HookScope hooks{*tree_};
  const auto nodes = tree_->snapshot();
  detail::NodeRecorder{list, *root_}.record_all(*nodes);
}

const SceneStats& Scene::render(Frame& frame, const RenderTarget* target) {
  surface_ = target != nullptr ? target->surface() : frame.surface();
  stats_ = {.nodes = tree_->node_count()};
  place_anchors();  // A camera may hang from one.

  if (target != nullptr) {
    const Output clearing{.order = INT_MIN, .layers = {}, .clear = frame.background().value_or(colors::transparent)};
    frame.add_camera(Camera2D{.output = clearing}, *target);
  }
  const CameraId first{frame.cameras().size()};
  for (const CameraNode* const camera : cameras_.all()) add_camera(frame, *camera, target);

  if (stats_.cameras == 0) {
    stats_.blank = why_blank();
  } else {
    record_nodes(frame.add_list(CameraRange{first, frame.last_camera()}));
  }
  tree_->free_dead();
  return stats_;
}

void Scene::add_camera(Frame& frame, const CameraNode& camera, const RenderTarget* target) {
  if (!cameras_.is_shown(camera) || !camera.output().enabled) return;
  const View view = camera.view();
  if (view.area().empty()) return;

  Pass pass{.output = camera.output(), .target = camera.target, .effects = camera.effects};
  if (target != nullptr && camera.target) pass.output.order = INT_MIN;  // Its picture may be shown by the others.
  if (target != nullptr && !camera.target) pass.target = *target;
  frame.add_view(view, pass);
  ++stats_.cameras;
}

Blank Scene::why_blank() {
  Blank reason = Blank::no_camera;
  for (const CameraNode* const camera : cameras_.all()) {
    const Blank if_shown = camera->output().enabled ? Blank::empty_viewports : Blank::cameras_disabled;
    reason = std::max(reason, cameras_.is_shown(*camera) ? if_shown : Blank::no_active_camera);
  }
  return reason;
}

}  // namespace frusta
