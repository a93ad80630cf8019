#include "gl/fill_drawer.hpp"

#include <glm/matrix.hpp>

#include "core/channels.hpp"
#include "gl/failures.hpp"

namespace frusta::gl {
namespace {

constexpr GLenum depth_format = GL_DEPTH_COMPONENT32F;

/// Whether the host's framebuffer, which is bound for drawing, has depth that GL can copy.
bool has_plain_depth(const Api& gl, GLuint framebuffer) {
  GLint type = GL_NONE;
  gl.GetFramebufferAttachmentParameteriv(GL_DRAW_FRAMEBUFFER, framebuffer == 0 ? GL_DEPTH : GL_DEPTH_ATTACHMENT,
                                         GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE, &type);
  return type != GL_NONE && gl.integer(GL_SAMPLE_BUFFERS) == 0;
}

}  // namespace

void FillDrawer::prepare(const plan::Clear& /*clear*/) {
  if (drawing_.pipeline.has_edges()) drawing_.prepare({Family::fill}, nullptr);
}

void FillDrawer::clear(const plan::Clear& clear) {
  Pipeline& pipeline = drawing_.pipeline;
  const glm::vec4 color{detail::premultiplied_channels(clear.color.value_or(colors::transparent))};
  const float farthest = pipeline.reversed() ? 0 : 1;
  pipeline.use_area(clear.area);
  if (pipeline.has_edges()) {
    const Program& program =
        drawing_.use({Family::fill}, nullptr, clear.depth ? plan::Depth::write : plan::Depth::ignore,
                     clear.color ? Blend::replace : Blend::normal);
    program.set(Uniform::fill, color);
    program.set(Uniform::fill_depth, farthest);
    gl_.DepthFunc(GL_ALWAYS);
    cover();
  } else {
    gl_.DepthMask(GL_TRUE);
    if (clear.color) gl_.ClearBufferfv(GL_COLOR, 0, &color.x);
    if (clear.depth) gl_.ClearBufferfv(GL_DEPTH, 0, &farthest);
  }
  pipeline.reapply();
}

void FillDrawer::cover() {
  gl_.Disable(GL_CULL_FACE);
  gl_.BindVertexArray(vertex_array_.name());
  gl_.DrawArrays(GL_TRIANGLES, 0, 3);
  ++drawing_.stats.draw_calls;
}

Variant FillDrawer::next_effect() const {
  Variant variant{Family::fill};
  variant.add_if(!fed_ && copies_as_stored(), Feature::bottom_first);
  return variant;
}

GLenum FillDrawer::canvas_format() const {
  if (copies_as_stored()) return GL_BGRA;
  const RenderTarget* target = drawing_.pipeline.canvas().target;
  return color_format(target != nullptr ? target->texture().data().target.format : TargetFormat::rgba8);
}

FillDrawer::Scratch& FillDrawer::scratch(GLenum format, Half half) {
  Scratch& held = scratches_[{format, half}];
  const glm::ivec2 size = glm::max(held.size, drawing_.pipeline.canvas().size);
  if (size == held.size) return held;
  const Filter filter = format == depth_format ? Filter::nearest : Filter::linear;
  Scratch grown{make_storage(gl_, "effect source", format, size, {filter}), make_framebuffer(gl_), size};
  if (format != depth_format) {
    gl_.BindFramebuffer(GL_READ_FRAMEBUFFER, grown.framebuffer.name());
    gl_.FramebufferTexture2D(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, grown.texture.name(), 0);
    check_framebuffer(gl_, GL_READ_FRAMEBUFFER, size);
  }
  held = std::move(grown);
  return held;
}

void FillDrawer::follow(const plan::ApplyEffect& effect) {
  const Half other = fed_ == Half::second ? Half::first : Half::second;
  fed_ = effect.feeds_next ? std::optional{other} : std::nullopt;
}

void FillDrawer::prepare(const plan::ApplyEffect& effect) {
  const ShaderSource& source = effect.shader->source();
  if (source.fragment.empty())
    detail::fail("Shader \"", source.name, "\" has no fragment stage, so it cannot be an effect");
  const Variant variant = next_effect();
  drawing_.prepare(variant, effect.shader);
  scratch(canvas_format());
  if (effect.feeds_next) scratch(canvas_format(), Half::second);
  follow(effect);
  if (!drawing_.pipeline.program(variant, effect.shader).has(Uniform::depths)) return;
  scratch(depth_format);

  const Canvas& canvas = drawing_.pipeline.canvas();
  if (canvas.target != nullptr) return;
  gl_.BindFramebuffer(GL_DRAW_FRAMEBUFFER, canvas.framebuffer);
  if (!has_plain_depth(gl_, canvas.framebuffer)) {
    detail::fail("Shader \"", source.name,
                 "\" reads depth, but the framebuffer has none or is multisampled; render into a RenderTarget");
  }
}

void FillDrawer::apply(const plan::ApplyEffect& effect) {
  Pipeline& pipeline = drawing_.pipeline;
  const Canvas& canvas = pipeline.canvas();
  const PixelRect area = canvas.in_rows(pipeline.camera().viewport);
  const glm::ivec2 first = area.position;
  const glm::ivec2 last = area.end();
  const Scratch& colors = scratch(canvas_format(), fed_.value_or(Half::first));
  const Program& program = drawing_.use(next_effect(), effect.shader, plan::Depth::ignore, Blend::replace);

  if (canvas.target != nullptr && !fed_) drawing_.targets.resolve(*canvas.target);
  gl_.BindFramebuffer(GL_READ_FRAMEBUFFER, canvas.target != nullptr
                                               ? drawing_.targets.get(canvas.target->texture()).resolved.name()
                                               : canvas.framebuffer);
  if (!fed_) {
    gl_.BindFramebuffer(GL_DRAW_FRAMEBUFFER, colors.framebuffer.name());
    const auto row = [&](int y) { return copies_as_stored() ? colors.size.y - y : y; };
    gl_.Scissor(0, 0, colors.size.x, colors.size.y);
    gl_.BlitFramebuffer(first.x, first.y, last.x, last.y, first.x, row(first.y), last.x, row(last.y),
                        GL_COLOR_BUFFER_BIT, GL_NEAREST);
  }
  if (program.has(Uniform::depths)) {
    const GLuint depths = scratch(depth_format).texture.name();
    gl_.BindTexture(GL_TEXTURE_2D, depths);
    gl_.CopyTexSubImage2D(GL_TEXTURE_2D, 0, first.x, first.y, first.x, first.y, area.size.x, area.size.y);
    bind_texture(gl_, tables_unit, GL_TEXTURE_2D, depths);
    const glm::dmat4 clip_from_window =
        pipeline.reversed() ? glm::dmat4{1} : Transform3D{.position = {0, 0, -1}, .scale = {1, 1, 2}}.matrix();
    program.set(Uniform::eye_from_window, glm::mat4{glm::inverse(pipeline.projection()) * clip_from_window});
  }

  pipeline.reapply();
  gl_.BindTexture(GL_TEXTURE_2D, colors.texture.name());
  drawing_.samplers.unbind(image_unit);
  program.set(Uniform::texel_size, 1.0F / glm::vec2{colors.size});
  program.set(Uniform::region, glm::vec4{area.position, area.size});
  const glm::dvec2 whole{effect.whole.size};
  const glm::dvec2 start = glm::dvec2{pipeline.camera().viewport.position} - glm::dvec2{effect.whole.position};
  program.set(Uniform::part, glm::vec4{start / whole, glm::dvec2{area.size} / whole});

  follow(effect);
  if (fed_) gl_.BindFramebuffer(GL_DRAW_FRAMEBUFFER, scratch(canvas_format(), *fed_).framebuffer.name());
  cover();
}

}  // namespace frusta::gl
