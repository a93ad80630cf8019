#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include <frusta/draw/frame.hpp>

namespace frusta {

/// Why items could not join the batch before them.
enum class BatchBreak {
  camera,   ///< They are the first that their camera draws.
  list,     ///< They are in another list, or a baked one.
  kind,     ///< 2D items follow meshes, or meshes follow 2D items.
  texture,  ///< One of the two textures is not in the atlas; or, for meshes, they differ.
  shader,
  blend,
  clip,
  parallax,  ///< Each copy of a repeating layer is a batch too.
  masked,    ///< Items that this camera does not draw lie between two long stretches.
  edges,     ///< Thousands of items with no text or smooth shape among them take a shorter shader.
  mesh,
  material,  ///< Shading, sides, opacity or mirroring differs.
  sorting,   ///< A transparent mesh with two sides is drawn alone.
  callback,  ///< A callback or an effect runs between.
};

/// A few words for a person, such as "another texture".
[[nodiscard]] std::string_view describe(BatchBreak reason);

/// Items that are drawn together: in one call, unless they pass a limit of the GPU's or are transparent and two-sided.
struct Batch {
  BatchBreak reason = BatchBreak::camera;
  std::size_t items = 0;
  std::optional<CameraId> camera{};   ///< None for a screen list.
  std::optional<std::size_t> list{};  ///< In `Frame::lists`. None for meshes.
};

}  // namespace frusta
