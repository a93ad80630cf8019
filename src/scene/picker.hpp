#pragma once

#include <frusta/scene/camera_node.hpp>

#include "draw/item_finder.hpp"
#include "scene/node_recorder.hpp"

namespace frusta::detail {

/// Records a scene, and finds the node that drew what is on top. A scene keeps one, so that a pick allocates nothing.
class Picker {
public:
  /// `camera` is in `scene`.
  Node* pick(Scene& scene, const CameraNode& camera, glm::dvec2 screen);

private:
  DrawList list_;
  Buffer<Owner> owners_;
  ItemFinder finder_;
};

}  // namespace frusta::detail
