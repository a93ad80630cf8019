#include "gl/mesh_drawer.hpp"

#include <cstddef>

#include <glm/gtc/color_space.hpp>

#include "core/channels.hpp"
#include "core/direction.hpp"
#include "gl/annotations.hpp"
#include "gl/failures.hpp"

namespace frusta::gl {
namespace {

using plan::Instance;

/// Locations are those in shaders/mesh.vert.
struct Attribute {
  GLuint location;
  GLint components;
  GLenum type;
  std::size_t offset;
};

constexpr auto vertex_attributes = std::to_array<Attribute>({
    {0, 3, GL_FLOAT, offsetof(MeshVertex, position)},
    {1, 3, GL_FLOAT, offsetof(MeshVertex, normal)},
    {2, 2, GL_FLOAT, offsetof(MeshVertex, uv)},
    {3, 4, GL_UNSIGNED_BYTE, offsetof(MeshVertex, color)},
});

constexpr auto instance_attributes = std::to_array<Attribute>({
    {4, 3, GL_FLOAT, offsetof(Instance, basis)},
    {5, 3, GL_FLOAT, offsetof(Instance, basis) + sizeof(glm::vec3)},
    {6, 3, GL_FLOAT, offsetof(Instance, basis) + 2 * sizeof(glm::vec3)},
    {7, 3, GL_FLOAT, offsetof(Instance, from_eye)},
    {8, 4, GL_UNSIGNED_BYTE, offsetof(Instance, color)},
});

void point_at(const Api& gl, std::span<const Attribute> attributes, GLsizei stride, std::size_t start) {
  for (const auto& [location, components, type, offset] : attributes) {
    gl.VertexAttribPointer(location, components, type, type == GL_FLOAT ? GL_FALSE : GL_TRUE, stride,
                           buffer_offset(start + offset));
  }
}

/// The buffer always gets new storage, so that a frame in flight is not waited for. Errors are read only if that is
/// more than the `most_bytes` that it has held.
template <class T>
std::size_t fill(const Api& gl, GLenum target, const Object& buffer, std::size_t& most_bytes,
                 const std::vector<T>& items, GLenum usage) {
  const std::size_t bytes = items.size() * sizeof(T);
  gl.BindBuffer(target, buffer.name());
  if (bytes > most_bytes) {
    allocate_buffer(gl, target, bytes, items.data(), usage);
    most_bytes = bytes;
  } else {
    gl.BufferData(target, static_cast<GLsizeiptr>(bytes), items.data(), usage);
  }
  return bytes;
}

glm::vec3 linear(const Light& light) {
  return glm::convertSRGBToLinear(glm::dvec3{detail::channels(light.color)}) * light.intensity;
}

Variant variant_of(const plan::DrawMeshes& draw) {
  const detail::MeshGroup& group = *draw.group;
  const detail::MeshStyle style = group.style;
  Variant variant{Family::mesh};
  TextureStore::describe(detail::pointer_to(group.texture), variant);
  variant.add_if(group.texture.has_value(), Feature::textured);
  variant.add_if(style.shading == Shading::lit, Feature::lit);
  variant.add_if(
      group.mesh.data().faceted && !group.texture && !group.shader && style.sides == Sides::front && style.cutoff == 0,
      Feature::faceted);
  variant.add_if(style.cutoff != 0, Feature::cut_out);
  variant.add_if(style.opacity == detail::Opacity::mixed,
                 draw.depth == plan::Depth::write ? Feature::keep_opaque : Feature::keep_translucent);
  return variant;
}

}  // namespace

MeshDrawer::Copy& MeshDrawer::copy_of(const Mesh& mesh) {
  return copies_.get(mesh, [&] {
    Copy copy{make_vertex_array(gl_), make_buffer(gl_), make_buffer(gl_)};
    gl_.BindVertexArray(copy.vertex_array.name());
    gl_.BindBuffer(GL_ARRAY_BUFFER, copy.vertices.name());
    gl_.BindBuffer(GL_ELEMENT_ARRAY_BUFFER, copy.indices.name());
    label(gl_, GL_VERTEX_ARRAY, copy.vertex_array, "mesh");
    label(gl_, GL_BUFFER, copy.vertices, "mesh vertices");
    label(gl_, GL_BUFFER, copy.indices, "mesh indices");
    point_at(gl_, vertex_attributes, sizeof(MeshVertex), 0);
    for (const Attribute& attribute : vertex_attributes) gl_.EnableVertexAttribArray(attribute.location);
    for (const Attribute& attribute : instance_attributes) {
      gl_.EnableVertexAttribArray(attribute.location);
      gl_.VertexAttribDivisor(attribute.location, 1);
    }
    return copy;
  });
}

void MeshDrawer::prepare(const Mesh& mesh) {
  Copy& copy = copy_of(mesh);
  if (copy.version == mesh.data().version) return;
  const GLenum usage = copy.version ? GL_STREAM_DRAW : GL_STATIC_DRAW;
  gl_.BindVertexArray(copy.vertex_array.name());
  drawing_.stats.uploaded_bytes +=
      fill(gl_, GL_ARRAY_BUFFER, copy.vertices, copy.most_vertex_bytes, mesh.geometry().vertices, usage);
  drawing_.stats.uploaded_bytes +=
      fill(gl_, GL_ELEMENT_ARRAY_BUFFER, copy.indices, copy.most_index_bytes, mesh.geometry().indices, usage);
  ++drawing_.stats.resource_uploads;
  copy.version = mesh.data().version;
}

void MeshDrawer::prepare(const plan::DrawMeshes& draw) {
  prepare(draw.group->mesh);
  if (draw.group->texture) drawing_.textures.prepare(*draw.group->texture);
  drawing_.prepare(variant_of(draw), detail::pointer_to(draw.group->shader));
}

void MeshDrawer::set_lighting(const Lighting& lighting) {
  to_sun_ = -detail::direction_of(lighting.direction).value();
  sun_ = linear(lighting.sun);
  ambient_ = linear(lighting.ambient);
}

void MeshDrawer::use_material(const plan::DrawMeshes& draw) {
  const detail::MeshGroup& group = *draw.group;
  const Program& program =
      drawing_.use(variant_of(draw), detail::pointer_to(group.shader), draw.depth, group.style.blend);
  program.set(Uniform::to_sun, to_sun_);
  program.set(Uniform::sun, sun_);
  program.set(Uniform::ambient, ambient_);
  program.set(Uniform::cutoff, (static_cast<float>(group.style.cutoff) - 1.5F) / 255);
  if (!program.has(Uniform::region)) return;

  Region region;
  if (group.texture) {
    region = drawing_.textures.region(*group.texture);
    region.rect = {region.rect.position + group.source.position, group.source.size};
  }
  const auto [rect, sampling] = region;
  const Filter sampler = sampling == Sampling::nearest ? Filter::nearest : Filter::linear;
  const int page_rows = 1 << drawing_.textures.bind(detail::pointer_to(group.texture), program, sampler);
  program.set(Uniform::region, glm::vec4{rect.position.x, rect.position.y % page_rows, rect.size});
  program.set(Uniform::how, glm::vec2{rect.position.y / page_rows, detail::word(sampling)});
}

void MeshDrawer::draw(const plan::DrawMeshes& draw) {
  const Mesh& mesh = draw.group->mesh;
  const detail::MeshStyle style = draw.group->style;
  use_material(draw);
  gl_.FrontFace(draw.mirrored != drawing_.pipeline.mirrored() ? GL_CW : GL_CCW);
  gl_.BindVertexArray(copy_of(mesh).vertex_array.name());
  gl_.BindBuffer(GL_ARRAY_BUFFER, drawing_.upload.slot().buffer.name());
  point_at(gl_, instance_attributes, sizeof(Instance),
           drawing_.upload.instances_offset() + draw.first * sizeof(Instance));

  const auto draw_without = [&](GLenum faces) {
    gl_.set_enabled(GL_CULL_FACE, faces != GL_NONE);
    if (faces != GL_NONE) gl_.CullFace(faces);
    gl_.DrawElementsInstanced(GL_TRIANGLES, static_cast<GLsizei>(mesh.geometry().indices.size()), GL_UNSIGNED_INT,
                              nullptr, static_cast<GLsizei>(draw.count));
    ++drawing_.stats.draw_calls;
  };
  const bool in_turn = draw.depth != plan::Depth::write && plan::blends_sides_in_turn(style);
  if (in_turn) draw_without(GL_FRONT);
  draw_without(in_turn || style.sides == Sides::front ? GL_BACK : GL_NONE);
}

}  // namespace frusta::gl
