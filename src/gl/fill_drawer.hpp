#pragma once

#include "gl/drawing.hpp"

namespace frusta::gl {

/// Draws what covers a whole area: clears and effects.
class FillDrawer {
public:
  explicit FillDrawer(Drawing& drawing) : drawing_{drawing}, gl_{drawing.gl} {}

  /// Call before a plan is prepared, since the last may have thrown partway through its effects.
  void begin() { fed_.reset(); }
  void prepare(const plan::Clear& clear);
  /// Throws if the effect reads depth that cannot be read.
  void prepare(const plan::ApplyEffect& effect);
  void clear(const plan::Clear& clear);
  void apply(const plan::ApplyEffect& effect);
  void trim() { scratches_.clear(); }

private:
  /// A texture that effects read, at least as large as any canvas that has needed it.
  struct Scratch {
    Object texture{}, framebuffer{};
    glm::ivec2 size{0};
  };

  void cover();
  /// Effects in a row draw from one of a pair to the other.
  enum class Half { first, second };
  Scratch& scratch(GLenum format, Half half = Half::first);
  [[nodiscard]] GLenum canvas_format() const;
  /// llvmpipe copies a window 25 times faster into a texture that is laid out as it is: BGRA, with the top row first.
  [[nodiscard]] bool copies_as_stored() const { return gl_.is_llvmpipe && drawing_.pipeline.canvas().framebuffer == 0; }
  [[nodiscard]] Variant next_effect() const;
  void follow(const plan::ApplyEffect& effect);

  Drawing& drawing_;
  const Api& gl_;
  Object vertex_array_ = make_vertex_array(gl_);
  std::map<std::pair<GLenum, Half>, Scratch> scratches_;
  std::optional<Half> fed_;  ///< Where the last effect left its picture for the next.
};

}  // namespace frusta::gl
