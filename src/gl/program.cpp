#include "gl/program.hpp"

#include <algorithm>

#include <glm/gtc/type_ptr.hpp>

#include "core/check.hpp"
#include "gl/annotations.hpp"
#include "gl/link.hpp"

namespace frusta::gl {
namespace {

// clang-format off
constexpr std::array uniform_names{
  "camera.clip_from_eye", "camera.eye", "camera.forward", "camera.viewport", "camera.pixel_ratio",
  "clip_from_items", "to_world", "down", "eye_high", "eye_low", "near_plane", "snap", "fog_color", "fog_range", "edges", "edge_count",
  "texel_size", "page_bits", "region", "how", "first_record", "table_starts", "table_bits", "space", "added_alpha",
  "to_sun", "sun", "ambient", "cutoff", "fill", "fill_depth", "part", "eye_from_window", "depths",
  "texture", "records", "tables",
};
// clang-format on

struct Type {
  GLenum code;
  const char* name;
};

/// In the order of a user's uniform's variant.
constexpr auto value_types = std::to_array<Type>({{GL_INT, "int"},
                                                  {GL_FLOAT, "float"},
                                                  {GL_FLOAT_VEC2, "vec2"},
                                                  {GL_FLOAT_VEC3, "vec3"},
                                                  {GL_FLOAT_VEC4, "vec4"},
                                                  {GL_FLOAT_MAT4, "mat4"},
                                                  {GL_SAMPLER_2D, "sampler2D"}});

Object link(const Api& gl, Variant variant, const ShaderSource* user) {
  const Stages stages = source_of(variant, user);
  const std::string name = user != nullptr ? user->name : "built-in";
  Object program = link_program(gl, name, stages.vertex, stages.fragment);
  label(gl, GL_PROGRAM, program, name + ' ' + name_of(variant));
  return program;
}

}  // namespace

Program::Program(const Api& gl, Variant variant, const ShaderSource* user) : gl_{gl}, object_{link(gl, variant, user)} {
  static_assert(uniform_names.size() == std::tuple_size_v<decltype(locations_)>);
  std::ranges::transform(uniform_names, locations_.begin(), [&](const std::string& uniform) {
    return gl.GetUniformLocation(name(), ("frusta_" + uniform).c_str());
  });
  gl.UseProgram(name());
  set(Uniform::texture, int{image_unit});
  set(Uniform::records, int{records_unit});
  set(Uniform::tables, int{tables_unit});
  set(Uniform::depths, int{tables_unit});
  if (user != nullptr) find_users();
}

void Program::find_users() {
  GLint count = 0;
  gl_.GetProgramiv(name(), GL_ACTIVE_UNIFORMS, &count);
  for (GLuint index = 0; index < static_cast<GLuint>(count); ++index) {
    std::array<char, 1024> text{};
    GLint size = 0;
    Users uniform{};
    gl_.GetActiveUniform(name(), index, text.size(), nullptr, &size, &uniform.type, text.data());
    uniform.name = text.data();
    uniform.location = gl_.GetUniformLocation(name(), text.data());
    if (uniform.name.starts_with("frusta_") || uniform.location < 0) continue;
    if (uniform.type == GL_BOOL) uniform.type = GL_INT;
    gl_.GetUniformfv(name(), uniform.location, uniform.initial.data());
    users_.push_back(std::move(uniform));
  }
}

void Program::check_values(const Shader& shader) const {
  const auto& values = shader.data().uniforms;
  for (const Users& uniform : users_) {
    const auto value = std::ranges::find(values, uniform.name, &detail::Uniform::name);
    if (value == values.end() && uniform.type == GL_SAMPLER_2D) {
      detail::fail("Shader \"", shader.source().name, "\": the sampler \"", uniform.name,
                   "\" has not been given a texture");
    }
    if (value != values.end() && value_types[value->value.index()].code != uniform.type) {
      detail::fail("Shader \"", shader.source().name, "\": \"", uniform.name, "\" was given a value of type ",
                   value_types[value->value.index()].name, ", which is not the type that it is declared with");
    }
  }
}

void Program::set_values(const Shader& shader) const {
  const auto& values = shader.data().uniforms;
  const auto is_sampler = [](const detail::Uniform& value) {
    return std::holds_alternative<detail::Sampler>(value.value);
  };
  for (const Users& uniform : users_) {
    const auto found = std::ranges::find(values, uniform.name, &detail::Uniform::name);
    if (found == values.end()) {
      reset(uniform);
      continue;
    }
    std::visit(
        [&]<class T>(const T& value) {
          if constexpr (std::is_same_v<T, detail::Sampler>) {
            send(uniform.location,
                 int{first_extra_unit} + static_cast<int>(std::count_if(values.begin(), found, is_sampler)));
          } else {
            send(uniform.location, value);
          }
        },
        found->value);
  }
}

// Clones share the program, and one may have set a uniform that another leaves alone.
void Program::reset(const Users& uniform) const {
  const float* initial = uniform.initial.data();
  if (uniform.type == GL_INT) send(uniform.location, static_cast<int>(*initial));
  if (uniform.type == GL_FLOAT) send(uniform.location, *initial);
  if (uniform.type == GL_FLOAT_VEC2) send(uniform.location, glm::make_vec2(initial));
  if (uniform.type == GL_FLOAT_VEC3) send(uniform.location, glm::make_vec3(initial));
  if (uniform.type == GL_FLOAT_VEC4) send(uniform.location, glm::make_vec4(initial));
  if (uniform.type == GL_FLOAT_MAT4) send(uniform.location, glm::make_mat4(initial));
}

}  // namespace frusta::gl
