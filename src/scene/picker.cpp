#include "scene/picker.hpp"

#include <algorithm>

#include <frusta/scene/scene.hpp>

namespace frusta::detail {

Node* Picker::pick(Scene& scene, const CameraNode& camera, glm::dvec2 screen) {
  scene.place_anchors();
  const View view = camera.view();
  const NodeTree::HookScope hooks{scene.tree()};
  const auto blocks = scene.tree().snapshot();
  owners_.clear();
  NodeRecorder{list_, scene.root()}.record_all(*blocks, &owners_);
  const auto top = finder_.top_at(list_, view, camera.output().layers, screen);
  list_.clear();  // It would keep resources alive.

  if (!top) return nullptr;
  const auto end_of = [&](const Owner& owner) { return owner.ends.at(static_cast<std::size_t>(top->table)); };
  return std::ranges::upper_bound(owners_.items(), top->index, {}, end_of)->node;
}

}  // namespace frusta::detail
