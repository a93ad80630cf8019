#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "gl/objects.hpp"
#include "gl/variant.hpp"

namespace frusta::gl {

/// Frusta's own uniforms. Each is named `frusta_` and the same in the shaders, with a dot after `camera`.
// clang-format off
enum class Uniform : std::size_t {
  camera_clip_from_eye, camera_eye, camera_forward, camera_viewport, camera_pixel_ratio,
  clip_from_items, to_world, down, eye_high, eye_low, near_plane, snap, fog_color, fog_range, edges, edge_count,
  texel_size, page_bits, region, how, first_record, table_starts, table_bits, space, added_alpha,
  to_sun, sun, ambient, cutoff, fill, fill_depth, part, eye_from_window, depths, texture, records, tables,
};
// clang-format on

/// A linked variant. Its setters are for while it is in use, and ignore uniforms that it does not have.
class Program {
public:
  /// Leaves it in use. Throws if it does not compile or link.
  Program(const Api& gl, Variant variant, const ShaderSource* user);

  [[nodiscard]] GLuint name() const { return object_.name(); }
  [[nodiscard]] bool has(Uniform uniform) const { return location(uniform) >= 0; }
  [[nodiscard]] GLint location(Uniform uniform) const { return locations_[static_cast<std::size_t>(uniform)]; }

  template <class T>
  void set(Uniform uniform, const T& value) const {
    if (has(uniform)) send(location(uniform), value);
  }

  /// Throws if a value's type is not its uniform's, or a sampler has no texture.
  void check_values(const Shader& shader) const;
  /// Gives the user's uniforms the shader's values, or else those that they started with. Textures take the extra
  /// units, in the order of the shader's values.
  void set_values(const Shader& shader) const;

  std::uint64_t camera_number = 0;  ///< Of the camera whose uniforms it has.

private:
  struct Users {
    std::string name;
    GLint location;
    GLenum type;
    std::array<float, 16> initial;
  };

  void find_users();
  void send(GLint location, int value) const { gl_.Uniform1i(location, value); }
  void send(GLint location, float value) const { gl_.Uniform1f(location, value); }
  void send(GLint location, const glm::vec2& value) const { gl_.Uniform2fv(location, 1, &value.x); }
  void send(GLint location, const glm::vec3& value) const { gl_.Uniform3fv(location, 1, &value.x); }
  void send(GLint location, const glm::vec4& value) const { gl_.Uniform4fv(location, 1, &value.x); }
  void send(GLint location, const glm::ivec3& value) const { gl_.Uniform3iv(location, 1, &value.x); }
  void send(GLint location, const glm::mat3& value) const { gl_.UniformMatrix3fv(location, 1, GL_FALSE, &value[0].x); }
  void send(GLint location, const glm::mat4& value) const { gl_.UniformMatrix4fv(location, 1, GL_FALSE, &value[0].x); }
  void reset(const Users& uniform) const;

  const Api& gl_;
  Object object_;
  std::array<GLint, static_cast<std::size_t>(Uniform::tables) + 1> locations_{};
  std::vector<Users> users_;
};

}  // namespace frusta::gl
