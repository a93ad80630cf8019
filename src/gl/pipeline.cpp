#include "gl/pipeline.hpp"

#include <glm/matrix.hpp>

#include "core/channels.hpp"
#include "core/split.hpp"

namespace frusta::gl {

void Pipeline::use_canvas(const Canvas& canvas) {
  canvas_ = canvas;
  camera_ = nullptr;
  use_clip(plan::UseClip{}.scissor, {});
  if (live_) apply_canvas();
}

void Pipeline::apply_canvas() const {
  gl_.BindFramebuffer(GL_DRAW_FRAMEBUFFER, canvas_.framebuffer);
  gl_.DepthFunc(reversed() ? GL_GEQUAL : GL_LEQUAL);
  if (gl_.reverses_depth()) gl_.ClipControl(GL_LOWER_LEFT, reversed() ? GL_ZERO_TO_ONE : GL_NEGATIVE_ONE_TO_ONE);
}

void Pipeline::use_camera(const plan::Camera& camera) {
  camera_ = &camera;
  ++revision_;
  if (!live_) return;
  ++camera_number_;
  projection_ = camera.projection;
  if (canvas_.target != nullptr) projection_ = Transform2D{.scale = {1, -1}}.matrix() * projection_;
  // An ordinary projection turns a right-handed eye space into a left-handed clip space.
  mirrored_ = glm::determinant(projection_) > 0;
  if (reversed()) {
    for (int column = 0; column < 4; ++column)
      projection_[column].z = (projection_[column].w - projection_[column].z) / 2;
  }
  use_area(camera.viewport);
}

void Pipeline::use_clip(PixelRect scissor, std::span<const glm::vec3> edges) {
  if (has_edges() || !edges.empty()) ++revision_;
  scissor_ = scissor;
  edges_ = edges;
  if (live_ && camera_ != nullptr) use_scissor(camera_->viewport);
}

void Pipeline::reapply() {
  ++revision_;
  apply_canvas();
  if (camera_ != nullptr) use_area(camera_->viewport);
}

void Pipeline::use_area(PixelRect area) const {
  const PixelRect viewport = canvas_.in_rows(area);
  gl_.Viewport(viewport.position.x, viewport.position.y, viewport.size.x, viewport.size.y);
  use_scissor(area);
}

void Pipeline::use_scissor(PixelRect area) const {
  const PixelRect scissor = canvas_.in_rows(intersection(area, scissor_));
  gl_.Scissor(scissor.position.x, scissor.position.y, scissor.size.x, scissor.size.y);
}

Program& Pipeline::program(Variant variant, const Shader* shader) {
  ++revision_;
  variant.add_if(has_edges(), Feature::clipped);
  variant.add_if(shader != nullptr && gl_.reverses_depth(), Feature::reversed_depth);
  if (variant.family != Family::fill) {
    const PixelSnap snap = variant.family == Family::quad ? camera_->view.pixel_snap() : PixelSnap::none;
    variant.add_if(camera_->fog.has_value(), Feature::fog);
    variant.add_if(snap != PixelSnap::none, Feature::snap);
    variant.add_if(snap == PixelSnap::art, Feature::snap_to_art);
  }
  Programs& programs = shader != nullptr ? users_.get(shader->data().code, [] { return Programs{}; }) : built_in_;
  return programs.try_emplace(variant, gl_, variant, shader != nullptr ? &shader->source() : nullptr).first->second;
}

const Program& Pipeline::use_program(Variant variant, const Shader* shader) {
  Program& used = program(variant, shader);
  gl_.UseProgram(used.name());
  added_alpha_.reset();
  if (camera_ != nullptr && std::exchange(used.camera_number, camera_number_) != camera_number_) send_camera(used);
  if (has_edges()) send_edges(used);
  if (shader != nullptr) used.set_values(*shader);
  return used;
}

void Pipeline::send_camera(const Program& program) const {
  const plan::Camera& camera = *camera_;
  const View& view = camera.view;
  const glm::dmat4 turn = camera.turn();
  program.set(Uniform::clip_from_items, glm::mat4{projection_ * turn});
  program.set(Uniform::to_world, glm::mat3{camera.to_world});
  program.set(Uniform::down, canvas_.target != nullptr ? 1.0F : -1.0F);
  program.set(Uniform::camera_eye, glm::vec3{view.eye()});
  program.set(Uniform::camera_forward, glm::vec3{view.axes().forward});
  program.set(Uniform::camera_viewport, glm::vec2{camera.viewport.size});
  program.set(Uniform::camera_pixel_ratio, static_cast<float>(view.surface().pixel_ratio));
  if (program.has(Uniform::camera_clip_from_eye)) {
    program.set(Uniform::camera_clip_from_eye,
                glm::mat4{camera.projection * glm::dmat4{glm::dmat3{view.view_matrix()}}});
  }

  // On a grid, the high part subtracts exactly from a nearby origin; see shaders/records.glsl.
  constexpr double grid = 256;
  glm::dvec3 high = glm::round(camera.eye * grid) / grid;
  for (int axis = 0; axis < 3; ++axis) high[axis] = detail::float_part(high[axis]);
  program.set(Uniform::eye_high, glm::vec3{high});
  program.set(Uniform::eye_low, glm::vec3{camera.eye - high});

  if (program.has(Uniform::near_plane)) {
    const glm::dmat4 rows = glm::transpose(camera.projection * turn);
    program.set(Uniform::near_plane, glm::vec4{rows[3] + rows[2]});
  }
  if (program.has(Uniform::snap)) {
    const glm::dvec2 spacing = view.snap_grid();
    program.set(Uniform::snap, glm::vec4{spacing, glm::mod(glm::dvec2{view.eye()}, spacing)});
  }
  if (camera.fog) program.set(Uniform::fog_range, glm::vec2{camera.fog->start, camera.fog->end});
}

void Pipeline::send_edges(const Program& program) const {
  std::array<glm::vec3, plan::max_clip_edges> in_rows{};
  const auto height = static_cast<float>(canvas_.size.y);
  std::ranges::transform(edges_, in_rows.begin(), [&](glm::vec3 edge) {
    return canvas_.target != nullptr ? edge : glm::vec3{edge.x, -edge.y, edge.z + edge.y * height};
  });
  gl_.Uniform3fv(program.location(Uniform::edges), static_cast<GLsizei>(edges_.size()), &in_rows[0].x);
  program.set(Uniform::edge_count, static_cast<int>(edges_.size()));
}

void Pipeline::use_depth(plan::Depth depth) const {
  gl_.set_enabled(GL_DEPTH_TEST, depth != plan::Depth::ignore);
  gl_.DepthMask(depth == plan::Depth::write ? GL_TRUE : GL_FALSE);
}

void Pipeline::use_blend(const Program& program, Blend blend) {
  constexpr auto factors = std::to_array<std::array<GLenum, 2>>({
      {GL_ONE, GL_ONE_MINUS_SRC_ALPHA},
      {GL_ONE, GL_ONE},
      {GL_DST_COLOR, GL_ONE_MINUS_SRC_ALPHA},
      {GL_ONE, GL_ONE_MINUS_SRC_COLOR},
      {GL_ONE, GL_ZERO},
  });
  const auto [source, destination] = factors.at(static_cast<std::size_t>(blend));
  gl_.BlendFuncSeparate(source, destination, GL_ONE, blend == Blend::replace ? GL_ZERO : GL_ONE_MINUS_SRC_ALPHA);
  if (const float alpha = blend == Blend::add ? 1 : 0; std::exchange(added_alpha_, alpha) != alpha)
    program.set(Uniform::added_alpha, alpha);

  if (!program.has(Uniform::fog_color)) return;
  // An item that lightens or darkens what is behind it fades to the colour that changes nothing.
  Color fog = camera_->fog->color;
  if (blend == Blend::add || blend == Blend::screen) fog = colors::black.with_alpha(fog.a);
  if (blend == Blend::multiply) fog = colors::white.with_alpha(fog.a);
  program.set(Uniform::fog_color, glm::vec4{detail::channels(fog)});
}

}  // namespace frusta::gl
