#pragma once

#include <string_view>

#include <frusta/draw/texture.hpp>

#include "gl/objects.hpp"
#include "gl/resource_cache.hpp"

namespace frusta::gl {

/// The GPU's storage for targets.
class TargetStore {
public:
  struct Copy {
    Object color{}, depth{}, resolved{};  ///< Two textures, and the framebuffer that has them.
    Object color_samples{}, depth_samples{}, multisampled{};

    [[nodiscard]] GLuint framebuffer() const {
      return multisampled.name() != 0 ? multisampled.name() : resolved.name();
    }
  };

  explicit TargetStore(const Api& gl) : gl_{gl} {}

  /// `texture` is a target's. Throws if the GPU refuses it.
  const Copy& get(const Texture& texture);
  /// Brings a multisampled target's textures up to date. It changes the framebuffers that are bound.
  void resolve(const RenderTarget& target);
  Image read(const RenderTarget& target);

  void sweep() { copies_.sweep(); }
  [[nodiscard]] std::size_t size() const { return copies_.size(); }

private:
  Copy make_copy(const detail::TextureData& data);
  void finish_framebuffer(glm::ivec2 size) const;

  const Api& gl_;
  ResourceCache<Copy> copies_;
};

inline GLenum color_format(TargetFormat format) {
  return format == TargetFormat::rgba16f ? GL_RGBA16F : GL_RGBA8;
}

/// A new texture with storage and no texels, bound to the active unit. Throws if the GPU has no room for it.
/// `format` is an internal one, or `GL_BGRA` to ask for colour that is stored in that order.
Object make_storage(const Api& gl, std::string_view name, GLenum format, glm::ivec2 size,
                    const TextureOptions& options);

}  // namespace frusta::gl
