#include "gl/target_store.hpp"

#include <algorithm>

#include <glm/common.hpp>

#include "gl/alpha.hpp"
#include "gl/annotations.hpp"
#include "gl/failures.hpp"
#include "gl/samplers.hpp"

namespace frusta::gl {

Object make_storage(const Api& gl, std::string_view name, GLenum format, glm::ivec2 size,
                    const TextureOptions& options) {
  if (std::max(size.x, size.y) > gl.max_texture_side) {
    detail::fail("Renderer: a texture or target of size ", size, " is over this GPU's limit of ", gl.max_texture_side,
                 " pixels a side");
  }
  const bool is_depth = format == GL_DEPTH_COMPONENT24 || format == GL_DEPTH_COMPONENT32F;
  Object texture = make_texture(gl);
  gl.BindTexture(GL_TEXTURE_2D, texture.name());
  label(gl, GL_TEXTURE, texture, name);
  set_sampling(options, [&](GLenum parameter, GLint value) { gl.TexParameteri(GL_TEXTURE_2D, parameter, value); });
  const auto make = [&] {
    const GLenum channels = format == GL_BGRA ? GL_BGRA : GL_RGBA;
    gl.TexImage2D(GL_TEXTURE_2D, 0, format == GL_BGRA ? GL_RGBA : static_cast<GLint>(format), size.x, size.y, 0,
                  is_depth ? GL_DEPTH_COMPONENT : channels, is_depth ? GL_FLOAT : GL_UNSIGNED_BYTE, nullptr);
  };
  allocate(gl, make, "a texture or target of size ", size);
  return texture;
}

const TargetStore::Copy& TargetStore::get(const Texture& texture) {
  return copies_.get(texture, [&] { return make_copy(texture.data()); });
}

TargetStore::Copy TargetStore::make_copy(const detail::TextureData& data) {
  const glm::ivec2 size = glm::max(data.image.size, 1);
  const GLenum depth_storage = gl_.reverses_depth() ? GL_DEPTH_COMPONENT32F : GL_DEPTH_COMPONENT24;
  Copy copy{make_storage(gl_, "target colour", color_format(data.target.format), size, data.options),
            make_storage(gl_, "target depth", depth_storage, size, {Filter::nearest}), make_framebuffer(gl_)};
  gl_.BindFramebuffer(GL_DRAW_FRAMEBUFFER, copy.resolved.name());
  label(gl_, GL_FRAMEBUFFER, copy.resolved, "target");
  gl_.FramebufferTexture2D(GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, copy.color.name(), 0);
  gl_.FramebufferTexture2D(GL_DRAW_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, copy.depth.name(), 0);
  finish_framebuffer(size);

  const int samples = std::min(data.target.samples, gl_.integer(GL_MAX_SAMPLES));
  if (samples <= 1) return copy;
  const auto attach = [&](GLenum attachment, GLenum format) {
    Object buffer = make_renderbuffer(gl_);
    gl_.BindRenderbuffer(GL_RENDERBUFFER, buffer.name());
    label(gl_, GL_RENDERBUFFER, buffer, "target samples");
    const auto make = [&] { gl_.RenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, size.x, size.y); };
    allocate(gl_, make, "a target of size ", size, " and ", samples, " samples");
    gl_.FramebufferRenderbuffer(GL_DRAW_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer.name());
    return buffer;
  };
  copy.multisampled = make_framebuffer(gl_);
  gl_.BindFramebuffer(GL_DRAW_FRAMEBUFFER, copy.multisampled.name());
  label(gl_, GL_FRAMEBUFFER, copy.multisampled, "multisampled target");
  copy.color_samples = attach(GL_COLOR_ATTACHMENT0, color_format(data.target.format));
  copy.depth_samples = attach(GL_DEPTH_ATTACHMENT, depth_storage);
  finish_framebuffer(size);
  return copy;
}

// Checks and clears the one that is bound.
void TargetStore::finish_framebuffer(glm::ivec2 size) const {
  check_framebuffer(gl_, GL_DRAW_FRAMEBUFFER, size);
  const std::array<float, 4> transparent{};
  const float farthest = gl_.reverses_depth() ? 0 : 1;
  gl_.Scissor(0, 0, size.x, size.y);
  gl_.DepthMask(GL_TRUE);
  gl_.ClearBufferfv(GL_COLOR, 0, transparent.data());
  gl_.ClearBufferfv(GL_DEPTH, 0, &farthest);
}

void TargetStore::resolve(const RenderTarget& target) {
  const Copy& copy = get(target.texture());
  if (copy.multisampled.name() == 0) return;
  const glm::ivec2 size = target.surface().pixels;
  gl_.BindFramebuffer(GL_READ_FRAMEBUFFER, copy.multisampled.name());
  gl_.BindFramebuffer(GL_DRAW_FRAMEBUFFER, copy.resolved.name());
  gl_.Scissor(0, 0, size.x, size.y);
  gl_.BlitFramebuffer(0, 0, size.x, size.y, 0, 0, size.x, size.y, GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT,
                      GL_NEAREST);
}

Image TargetStore::read(const RenderTarget& target) {
  const glm::ivec2 size = target.surface().pixels;
  if (size.x == 0 || size.y == 0) return {size};
  gl_.BindFramebuffer(GL_READ_FRAMEBUFFER, get(target.texture()).resolved.name());  // It may refuse the size.
  Image image = Image::filled(size, colors::transparent);
  gl_.ReadPixels(0, 0, image.size.x, image.size.y, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());
  std::ranges::transform(image.pixels, image.pixels.begin(), straight);
  return image;
}

}  // namespace frusta::gl
