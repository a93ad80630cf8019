#include <algorithm>
#include <cctype>

#include <frusta/draw/shader.hpp>

#include "core/channels.hpp"
#include "core/check.hpp"

namespace frusta {
namespace {

bool mentions(std::string_view source, std::string_view name) {
  const auto in_word = [&](std::size_t at) {
    return at < source.size() && (std::isalnum(static_cast<unsigned char>(source[at])) != 0 || source[at] == '_');
  };
  for (auto at = source.find(name); at != std::string_view::npos; at = source.find(name, at + 1)) {
    if (!in_word(at - 1) && !in_word(at + name.size())) return !name.empty();
  }
  return false;
}

ShaderSource checked(ShaderSource source) {
  detail::require_amount("ShaderSource::max_displacement", source.max_displacement);
  for (std::string* stage : {&source.fragment, &source.vertex}) {
    if (stage->starts_with("\xEF\xBB\xBF")) stage->erase(0, 3);  // The byte-order mark that some editors save.
  }
  return source;
}

}  // namespace

detail::ShaderCode::ShaderCode(ShaderSource source) : Handle{std::make_shared<ShaderSource>(std::move(source))} {}

Shader::Shader(const detail::ShaderData& data) : Handle{std::make_shared<detail::ShaderData>(data)} {}

Shader::Shader(ShaderSource source) : Shader{detail::ShaderData{detail::ShaderCode{checked(std::move(source))}}} {}

Shader Shader::clone() const {
  return Shader{data()};
}

void Shader::set(std::string_view name, int value) {
  store(name, value);
}

void Shader::set(std::string_view name, double value) {
  store(name, static_cast<float>(value));
}

void Shader::set(std::string_view name, glm::dvec2 value) {
  store(name, glm::vec2{value});
}

void Shader::set(std::string_view name, glm::dvec3 value) {
  store(name, glm::vec3{value});
}

void Shader::set(std::string_view name, glm::dvec4 value) {
  store(name, glm::vec4{value});
}

void Shader::set(std::string_view name, const glm::dmat4& value) {
  store(name, glm::mat4{value});
}

void Shader::set(std::string_view name, const Texture& value) {
  store(name, detail::Sampler{value});
}

void Shader::set_depth(std::string_view name, const RenderTarget& target) {
  store(name, detail::Sampler{target.texture(), detail::Sampler::Of::depth});
}

void Shader::set(std::string_view name, Color value) {
  set(name, detail::premultiplied_channels(value));
}

void Shader::store(std::string_view name, decltype(detail::Uniform::value) value) {
  auto& uniforms = mutable_data().uniforms;
  const auto is_other_sampler = [&](const detail::Uniform& uniform) {
    return uniform.name != name && std::holds_alternative<detail::Sampler>(uniform.value);
  };
  if (std::holds_alternative<detail::Sampler>(value) &&
      std::ranges::count_if(uniforms, is_other_sampler) >= std::ptrdiff_t{max_shader_textures}) {
    detail::fail("Shader \"", source().name, "\" has ", max_shader_textures, " textures already, and no room for \"",
                 name, '"');
  }
  if (const auto known = std::ranges::find(uniforms, name, &detail::Uniform::name); known != uniforms.end()) {
    known->value = std::move(value);
  } else if (mentions(source().fragment, name) || mentions(source().vertex, name)) {
    uniforms.push_back({std::string{name}, std::move(value)});
  } else {
    detail::fail("Shader \"", source().name, "\" has no uniform \"", name, '"');
  }
}

}  // namespace frusta
