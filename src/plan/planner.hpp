#pragma once

#include <vector>

#include "plan/mesh_planner.hpp"
#include "plan/quad_planner.hpp"

namespace frusta::plan {

/// For a destination that holds only some of the frame's pixels.
struct Tiling {
  std::optional<PixelRect> part{};
  bool draws_own_targets = true;
};

/// Turns frames into plans. It keeps its memory from one to the next.
class Planner {
public:
  /// `destination` is null for the host's framebuffer. The plan holds until the next call.
  const Plan& plan(const Frame& frame, const RenderTarget* destination, const Tiling& tiling = {});

private:
  void order_cameras();
  void use_target(const RenderTarget* target);
  void clear(PixelRect area, std::optional<Color> color, bool depth);
  void add_camera(CameraId id);
  void add_screen();
  [[nodiscard]] std::optional<std::uint32_t> camera_for(const View& view, std::optional<Fog> fog);
  void add_tier(const View& view, const Output& output, Tier tier, std::optional<CameraId> camera);
  void add_effects(const View& view, PixelRect whole, std::optional<CameraId> camera);

  PlanWriter writer_;
  MeshPlanner meshes_{writer_};
  QuadPlanner quads_{writer_};
  std::vector<std::size_t> camera_order_;

  const Frame* frame_ = nullptr;
  std::optional<PixelRect> part_;
  std::size_t turn_ = 0;     ///< The current camera's place in `camera_order_`.
  UseClip clip_;             ///< The current camera's.
  PixelRect clean_depth_{};  ///< An area whose depth is known to be clear.
};

}  // namespace frusta::plan
