#pragma once

#include <optional>
#include <variant>
#include <vector>

#include <frusta/draw/frame.hpp>
#include <frusta/plan/batch.hpp>
#include <frusta/plan/frame_stats.hpp>

#include "draw/draw_order.hpp"

// A frame as a flat list of commands, with every decision made and no GL in it. It points into its frame.
// Pixel positions count from the top left of their target.
namespace frusta::plan {

/// Later commands draw into `target`, or into the host's framebuffer if that is null.
struct UseTarget {
  const RenderTarget* target;
  glm::ivec2 size;
};

struct Clear {
  PixelRect area;
  std::optional<Color> color;
  bool depth;
};

/// A view as one set of items is seen through it. Baked items have coordinates of their own, which `to_world` undoes.
struct Camera {
  View view;
  PixelRect viewport;     ///< The view's, cut down to the target.
  glm::dmat4 projection;  ///< The view's, for that viewport.
  glm::dvec3 eye;         ///< In the items' coordinates.
  glm::dmat3 to_world{1};
  std::optional<Fog> fog{};

  /// Takes an item's position minus `eye` to eye space.
  [[nodiscard]] glm::dmat4 turn() const { return glm::dmat4{glm::dmat3{view.view_matrix()} * to_world}; }
  [[nodiscard]] bool is_orthographic() const {
    return projection[0].w == 0 && projection[1].w == 0 && projection[2].w == 0;
  }
};

/// Later draws are seen through one of `Plan::cameras`.
struct UseCamera {
  std::uint32_t index;
};

/// The most edges of a clip that are not level or upright on the screen.
inline constexpr std::uint32_t max_clip_edges = 32;

/// Later clears and draws touch only pixels that are in `scissor` and inside some of `Plan::edges`.
struct UseClip {
  PixelRect scissor{{0, 0}, {INT32_MAX, INT32_MAX}};
  std::uint32_t first_edge = 0, edge_count = 0;

  friend bool operator==(const UseClip&, const UseClip&) = default;
};

/// How a draw treats the depth buffer.
enum class Depth { ignore, test, write };

/// What one call's 2D items share.
struct QuadStyle {
  const Texture* texture;  ///< Null for the atlas.
  const Shader* shader;
  Blend blend;
  Depth depth;

  friend bool operator==(const QuadStyle&, const QuadStyle&) = default;
};

/// The vertex numbers of an item's two triangles.
using QuadCorners = std::array<std::uint32_t, 6>;

inline QuadCorners corners_of_quad(std::uint32_t item) {
  const std::uint32_t first = item * 4;
  return {first, first + 1, first + 2, first + 2, first + 1, first + 3};
}

/// Consecutive `Plan::elements`: the items to draw of a range that has gaps, counted from its first.
struct Gathered {
  std::uint32_t first, count;
};

/// The most items in such a range. It is what GL promises that one call can reach.
inline constexpr std::uint32_t max_gathered_span = 32768;

/// Consecutive 2D items of one of `Plan::streams`; or, if `baked` is set, the items of it named by consecutive
/// `Plan::indices`.
struct DrawQuads {
  std::uint32_t stream, first, count;
  const BakedList* baked;
  QuadStyle style;
  std::optional<Gathered> gathered{};

  [[nodiscard]] std::uint32_t drawn() const { return gathered ? gathered->count : count; }
};

/// Whether the blended pixels of a mesh take two calls. The far side first is the right order for any convex mesh.
inline bool blends_sides_in_turn(detail::MeshStyle style) {
  return style.sides == Sides::both && style.turning == detail::Turning::by_transform;
}

/// Consecutive `Plan::instances`. With `Depth::write` it draws their opaque pixels, and otherwise the rest.
struct DrawMeshes {
  const detail::MeshGroup* group;
  std::uint32_t first, count;
  Depth depth;
  bool mirrored;
};

/// Redraws the camera's viewport through a shader.
struct ApplyEffect {
  const Shader* shader;
  PixelRect whole;          ///< What its uv spans, of which the target may hold only a part.
  bool feeds_next = false;  ///< The next draw is an effect over the same pixels, so the target need not see these.
};

struct RunCallback {
  const Callback* callback;
};

using Command = std::variant<UseTarget, Clear, UseCamera, DrawQuads, DrawMeshes, UseClip, ApplyEffect, RunCallback>;

/// A mesh as one camera sees it. It goes to the GPU as it is.
struct Instance {
  glm::mat3 basis;
  glm::vec3 from_eye;
  Color color;
};
static_assert(sizeof(Instance) == 52);

/// A list's 2D items. They are uploaded piece by piece, and draws count them in that order.
struct Stream {
  detail::QuadView quads;
  std::size_t first_piece, piece_count;
};

struct Plan {
  std::vector<Command> commands;
  std::vector<Camera> cameras;
  std::vector<glm::vec3> edges;  ///< A pixel (x, y) is inside if dot(edge, (x, y, 1)) is not negative.
  std::vector<Stream> streams;   ///< Those that some camera draws, each once.
  std::vector<detail::Piece> pieces;
  std::vector<std::uint32_t> indices;
  std::vector<QuadCorners> elements;
  std::vector<Instance> instances;
  std::vector<Batch> batches;
  FrameStats stats;  ///< The counts of items; the renderer adds the rest.
};

}  // namespace frusta::plan
