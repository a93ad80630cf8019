#pragma once

#include "random_frames/script.hpp"
#include "support/checks.hpp"

namespace frusta::test {

/// Makes up scripts from a seed.
class Author {
public:
  explicit Author(unsigned seed);

  /// Several cameras and lists of each kind, with a little of everything.
  [[nodiscard]] Script busy_frame();
  /// Mostly baked lists that reach far past what the cameras see.
  [[nodiscard]] Script baked_world();
  /// Enough cameras, each on a small part of a long list, for its items to be culled.
  Script watched_world();
  /// Moves the cameras on, usually a little, and at times changes something else that a baked list's look depends on.
  void next_frame(Script& script);

private:
  enum class Content { flat, all };
  enum class Use { recorded, baked };
  /// A driver compiles a program for each mix of these, which takes far longer than drawing, so a seed has only two.
  enum class Extra { blend, clips, shaders, odd_textures, fog, snap, inset, count };

  [[nodiscard]] bool has(Extra extra) const { return extra == extras_[0] || extra == extras_[1]; }
  bool one_in(int count) { return random_.below(count) == 0; }
  std::size_t index_below(std::size_t count);
  double either_sign(double low, double high) { return random_.between(low, high) * (one_in(5) ? -1 : 1); }
  Color color();
  LayerMask mask();
  LayerMask camera_layers();
  glm::dmat4 transform();
  Stroke stroke();

  Script stage();
  ScriptCamera camera(bool draws_inset);
  void move_on(ScriptCamera& moved);
  void change(ItemState& state, Use use, double reach);
  Items items(int count, double reach, Content content, Use use);
  ScriptList list(Tier tier, int count);
  Item baked(int count, double reach);
  Item sprite(glm::dvec2 at);
  Item hard_shape(glm::dvec2 at);
  Item field(glm::dvec2 at);
  Item smooth_shape(glm::dvec2 at);
  Item mesh(glm::dvec2 at);
  Item billboard(glm::dvec2 at);

  Random random_;
  std::array<Extra, 2> extras_;
  Blend blend_;  ///< Besides `normal`.
  glm::dvec2 origin_;
  /// Whether an overlay wipes the depth depends on what is culled, so it has no meshes if a later camera keeps that.
  bool cameras_keep_depth_;
  /// One in how many items change the state: long runs and short ones take different paths.
  int calm_;
};

}  // namespace frusta::test
