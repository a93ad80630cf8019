#pragma once

#include <map>
#include <optional>
#include <span>

#include "gl/program.hpp"
#include "gl/resource_cache.hpp"
#include "plan/plan.hpp"

namespace frusta::gl {

/// A framebuffer, and how Frusta lays a picture in it.
struct Canvas {
  GLuint framebuffer = 0;
  glm::ivec2 size{};
  const RenderTarget* target = nullptr;  ///< Null for the host's, which has its bottom row first.

  /// The same pixels, counted in GL's rows.
  [[nodiscard]] PixelRect in_rows(PixelRect rect) const {
    return {{rect.position.x, target != nullptr ? rect.position.y : size.y - rect.end().y}, rect.size};
  }
};

/// The state that changes from command to command: framebuffer, camera, clip, program, depth and blending.
class Pipeline {
public:
  explicit Pipeline(const Api& gl) : gl_{gl} {}

  /// Until `start`, it only follows the commands, so that programs can be linked before anything is drawn.
  void rehearse() { live_ = false; }
  void start() { live_ = true; }

  void use_canvas(const Canvas& canvas);
  void use_camera(const plan::Camera& camera);
  void use_clip(PixelRect scissor, std::span<const glm::vec3> edges);
  /// Sets all that it has been given again, after other code has had the context.
  void reapply();
  /// Draws go to `area` until the next `reapply`.
  void use_area(PixelRect area) const;

  /// Links the variant, with what the camera and clip add, on first use. Throws if that fails.
  Program& program(Variant variant, const Shader* shader);
  /// Also puts it in use, with the camera, the clip and the shader's values.
  const Program& use_program(Variant variant, const Shader* shader);
  void use_depth(plan::Depth depth) const;
  void use_blend(const Program& program, Blend blend);

  [[nodiscard]] const Canvas& canvas() const { return canvas_; }
  [[nodiscard]] const plan::Camera& camera() const { return *camera_; }
  [[nodiscard]] bool has_edges() const { return !edges_.empty(); }
  /// Depth runs from 1 at the near plane to 0, which spends a float's precision evenly over the distance.
  [[nodiscard]] bool reversed() const { return canvas_.target != nullptr && gl_.reverses_depth(); }
  /// The camera's projection for the canvas.
  [[nodiscard]] const glm::dmat4& projection() const { return projection_; }
  /// Whether the camera shows an anticlockwise triangle as clockwise in GL's rows.
  [[nodiscard]] bool mirrored() const { return mirrored_; }

  /// Changes whenever the program that a draw needs, or what that has been sent, may have.
  [[nodiscard]] std::uint64_t revision() const { return revision_; }

  void sweep() { users_.sweep(); }

private:
  using Programs = std::map<Variant, Program>;

  void apply_canvas() const;
  void use_scissor(PixelRect area) const;
  void send_camera(const Program& program) const;
  void send_edges(const Program& program) const;

  const Api& gl_;
  Programs built_in_;
  ResourceCache<Programs> users_;
  bool live_ = false;

  Canvas canvas_;
  const plan::Camera* camera_ = nullptr;
  glm::dmat4 projection_{1};
  std::uint64_t camera_number_ = 0, revision_ = 0;
  bool mirrored_ = false;
  std::optional<float> added_alpha_;  ///< What the program in use has been sent.
  PixelRect scissor_{};
  std::span<const glm::vec3> edges_;
};

}  // namespace frusta::gl
