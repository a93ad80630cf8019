#include <frusta/draw/detail/mesh_stream.hpp>

namespace frusta::detail {
namespace {

/// Spans x from 0 to 1 and y from 0 down to -1, as a picture does from its top left.
Mesh hanging_square() {
  MeshGeometry geometry{.indices = {0, 2, 1, 1, 2, 3}};
  for (const glm::vec2 uv : {glm::vec2{0, 0}, {1, 0}, {0, 1}, {1, 1}}) {
    geometry.vertices.push_back({.position = {uv.x, -uv.y, 0}, .uv = uv});
  }
  return Mesh{geometry};
}

template <class T>
std::optional<T> copy_of(const T* value) {
  return value != nullptr ? std::optional{*value} : std::nullopt;
}

}  // namespace

void MeshStream::clear() {
  items_.clear();
  for (Buffer<double>* array : {&x_, &y_, &z_, &radius_}) array->clear();
  groups_.clear();
}

void MeshStream::add(const Texture& texture, Source source, const Billboard& billboard, const glm::dmat4& transform,
                     const RunState& state) {
  const glm::dvec3 position{transform * glm::dvec4{billboard.position, 1}};
  const glm::dvec2 size = billboard.size * glm::length(glm::dvec3{transform[0]});
  const Sphere sphere{position, glm::length(size * (glm::abs(billboard.pivot - 0.5) + 0.5))};
  const glm::dvec3 up = glm::dmat3{transform} * billboard.up.value_or(glm::dvec3{0});
  if (!is_drawable(sphere) || !std::isfinite(up.x + up.y + up.z)) return;

  if (!billboard_square_) billboard_square_ = hanging_square();
  const bool fades = billboard.tint.a < 255 || billboard.blend != Blend::normal;
  const Opacity of_texture = texture.data().opaque ? Opacity::opaque : Opacity::mixed;
  const MeshStyle style{Shading::unlit,
                        fades ? Opacity::translucent : of_texture,
                        Sides::both,
                        billboard.blend,
                        billboard.up ? Turning::about_up : Turning::to_camera,
                        false,
                        0};
  append(group_of(*billboard_square_, &texture, nullptr, source, style), sphere, position,
         {glm::dvec3{size, 0}, glm::dvec3{billboard.pivot, 0}, up}, billboard.tint, state);
}

MeshGroup MeshStream::make_group(MeshGroup::Key key, MeshStyle style, const Mesh& mesh, const Texture* texture,
                                 const Shader* shader) {
  const PixelRect source = texture != nullptr ? unpack_source(key.source, *texture) : PixelRect{};
  return {key, style, mesh, copy_of(texture), copy_of(shader), source};
}

}  // namespace frusta::detail
