#pragma once

#include <cstddef>

namespace frusta {

/// What rendering a frame took.
struct FrameStats {
  std::size_t items = 0;  ///< Recorded in the frame's lists.

  // Each camera that meets an item counts it under one of these four.
  std::size_t drawn = 0;    ///< Sent to the GPU, which clips 2D items that are out of view.
  std::size_t culled = 0;   ///< Outside the frustum: meshes, baked items and, under many cameras, 2D items.
  std::size_t masked = 0;   ///< On none of the camera's layers.
  std::size_t skipped = 0;  ///< Left out because they sample the target being drawn.

  std::size_t draw_calls = 0;
  std::size_t uploads = 0;           ///< Of the frame's items: one for all lists and cameras, or none.
  std::size_t resource_uploads = 0;  ///< Of textures, meshes and baked lists; none in a steady frame.
  std::size_t uploaded_bytes = 0;    ///< Both kinds together.
  std::size_t resources = 0;         ///< Textures, targets, meshes and baked lists that the renderer holds on the GPU.
};

}  // namespace frusta
