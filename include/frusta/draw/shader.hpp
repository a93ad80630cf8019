#pragma once

#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include <glm/mat4x4.hpp>

#include <frusta/draw/texture.hpp>

namespace frusta {

/// GLSL 3.30 with no `#version` line; docs/shaders.md lists what it can use. Either stage may be empty.
struct ShaderSource {
  std::string name = "unnamed";  ///< For errors.
  std::string fragment{};        ///< Defines `vec4 shade(Fragment f)`.
  std::string vertex{};          ///< For meshes: defines `vec3 displace(vec3 position, vec3 normal, vec2 uv)`.
  double max_displacement = 0;   ///< The farthest that `displace` moves a vertex, so that culling allows for it.
};

/// The most textures that one shader can be given.
inline constexpr std::size_t max_shader_textures = 4;

namespace detail {

/// A shader's text. A renderer links it once for all the shaders that share it.
struct ShaderCode : Handle<ShaderSource> {
  explicit ShaderCode(ShaderSource source);
};

struct Sampler {
  enum class Of { color, depth };
  Texture texture;
  Of of = Of::color;
};

struct Uniform {
  std::string name;
  std::variant<int, float, glm::vec2, glm::vec3, glm::vec4, glm::mat4, Sampler> value;
};

struct ShaderData {
  ShaderCode code;
  std::vector<Uniform> uniforms{};
};

}  // namespace detail

/// A shared handle to the user's GLSL and the values of its uniforms. It serves 2D items, meshes and effects alike.
/// A renderer compiles it on first use, and throws, with the user's own line numbers, if that fails.
class Shader : public detail::Handle<detail::ShaderData> {
public:
  explicit Shader(ShaderSource source);

  /// A shader with its own values, which start as these. It is not compiled again.
  [[nodiscard]] Shader clone() const;

  /// Values are read when a frame is rendered, so all items with this shader see the last one set: `clone` it to vary
  /// them. Do not set one while another thread renders with it. Throws if the source does not mention `name`.
  void set(std::string_view name, int value);
  void set(std::string_view name, double value);
  void set(std::string_view name, glm::dvec2 value);
  void set(std::string_view name, glm::dvec3 value);
  void set(std::string_view name, glm::dvec4 value);
  void set(std::string_view name, const glm::dmat4& value);
  /// A `vec4`, premultiplied as all colours in a shader are.
  void set(std::string_view name, Color value);
  /// A `sampler2D`, whose uv runs from 0 to 1 over the whole texture. Throws past `max_shader_textures`.
  void set(std::string_view name, const Texture& value);
  /// A `sampler2D` of the target's depth, to be read with `frusta_depth`.
  void set_depth(std::string_view name, const RenderTarget& target);

  [[nodiscard]] const ShaderSource& source() const { return data().code.data(); }

private:
  explicit Shader(const detail::ShaderData& data);
  void store(std::string_view name, decltype(detail::Uniform::value) value);
};

}  // namespace frusta
