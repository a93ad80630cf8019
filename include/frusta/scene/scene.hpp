#pragma once

#include <memory>
#include <optional>
#include <string_view>

#include <frusta/draw/frame.hpp>
#include <frusta/scene/camera_manager.hpp>

namespace frusta {

namespace detail {
class Picker;
}  // namespace detail

/// Why a scene drew nothing.
enum class Blank { no_camera, no_active_camera, cameras_disabled, empty_viewports };

/// A few words for a person, such as "the scene has no camera".
[[nodiscard]] std::string_view describe(Blank reason);

struct SceneStats {
  std::size_t nodes = 0;    ///< Without the root.
  std::size_t cameras = 0;  ///< Those that draw.
  std::optional<Blank> blank{};
};

/// A tree of nodes, some of them cameras. It only records into a `Frame`, and needs no GL.
class Scene {
public:
  Scene();
  Scene(const Scene&) = delete;
  Scene& operator=(const Scene&) = delete;
  /// Destroys the nodes. An `on_destroy` that throws here ends the program, as in any destructor.
  ~Scene();

  [[nodiscard]] Node& root() { return *root_; }
  [[nodiscard]] CameraManager& cameras() { return cameras_; }

  /// Runs each node's `on_update`. Throws unless `dt` is finite and not negative.
  void update(double dt);

  /// Adds the cameras that draw, and one list of all the nodes that is limited to them.
  const SceneStats& render(Frame& frame) { return render(frame, nullptr); }
  /// The same, with `target` in place of the frame's destination. It is first cleared to the frame's background.
  const SceneStats& render(Frame& frame, const RenderTarget& target) { return render(frame, &target); }
  /// Only records the nodes, for cameras of the caller's own. The list's state applies to them.
  void draw(DrawList& list);

  /// These are as of the last `render`.
  [[nodiscard]] const SceneStats& stats() const { return stats_; }
  [[nodiscard]] Surface surface() const { return surface_; }

  /// For Frusta's own use.
  [[nodiscard]] detail::NodeTree& tree() { return *tree_; }
  void place_anchors();

private:
  friend Node* pick(const CameraNode& camera, glm::dvec2 screen);

  const SceneStats& render(Frame& frame, const RenderTarget* target);
  void add_camera(Frame& frame, const CameraNode& camera, const RenderTarget* target);
  void record_nodes(DrawList& list);
  [[nodiscard]] Blank why_blank();

  CameraManager cameras_;
  std::unique_ptr<Node> root_;
  std::unique_ptr<detail::NodeTree> tree_;
  std::unique_ptr<detail::Picker> picker_;  ///< Null until the first pick.
  SceneStats stats_;
  Surface surface_;
};

}  // namespace frusta
