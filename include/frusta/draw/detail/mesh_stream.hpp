#pragma once

#include <cmath>
#include <optional>
#include <span>

#include <glm/geometric.hpp>
#include <glm/mat3x3.hpp>
#include <glm/mat4x4.hpp>

#include <frusta/camera/layer_mask.hpp>
#include <frusta/draw/detail/buffer.hpp>
#include <frusta/draw/detail/interner.hpp>
#include <frusta/draw/detail/runs.hpp>
#include <frusta/draw/items.hpp>
#include <frusta/draw/material.hpp>
#include <frusta/draw/mesh.hpp>

namespace frusta::detail {

template <class T>
const T* pointer_to(const std::optional<T>& value) {
  return value ? &*value : nullptr;
}

/// Which pixels of a mesh may be less than opaque.
enum class Opacity : std::uint8_t { opaque, mixed, translucent };

/// Who decides which way a mesh is turned.
enum class Turning : std::uint8_t { by_transform, to_camera, about_up };

/// The settings of a draw.
struct MeshStyle {
  Shading shading;
  Opacity opacity;
  Sides sides;
  Blend blend;
  Turning turning;
  bool mirrored;         ///< By the transform, which swaps front and back.
  std::uint16_t cutoff;  ///< The least alpha that shows, plus one; 0 if there is no cut-out.
};

/// All in one word. Reading them from memory as one would stall the processor.
inline std::uint64_t packed(MeshStyle style) {
  // Unpacked whole, so that a setting which is added there and not here does not compile.
  const auto [shading, opacity, sides, blend, turning, mirrored, cutoff] = style;
  const auto bits = [](auto setting) { return static_cast<std::uint64_t>(setting); };
  return bits(shading) | bits(opacity) << 8U | bits(sides) << 16U | bits(blend) << 24U | bits(turning) << 32U |
         bits(mirrored) << 40U | bits(cutoff) << 48U;
}

inline Opacity opacity_of(const Mesh& mesh, const Material& material) {
  if (material.blend != Blend::normal) return Opacity::translucent;
  if (material.alpha_cutoff) return Opacity::opaque;
  if (material.color.a < 255 && !material.shader) return Opacity::translucent;
  const bool opaque = mesh.data().opaque && !material.shader && (!material.texture || material.texture->data().opaque);
  return opaque ? Opacity::opaque : Opacity::mixed;
}

/// No less than the most that `basis` lengthens any vector, and exactly that unless it shears (Gershgorin's bound).
[[gnu::always_inline]] inline double greatest_stretch(const glm::dmat3& basis) {
  const double xy = std::abs(glm::dot(basis[0], basis[1]));
  const double yz = std::abs(glm::dot(basis[1], basis[2]));
  const double zx = std::abs(glm::dot(basis[2], basis[0]));
  return std::sqrt(
      (std::max)((std::max)(glm::dot(basis[0], basis[0]) + xy + zx, glm::dot(basis[1], basis[1]) + xy + yz),
                 glm::dot(basis[2], basis[2]) + yz + zx));
}

[[gnu::always_inline]] inline bool mirrors(const glm::dmat3& basis) {
  return glm::dot(glm::cross(basis[0], basis[1]), basis[2]) < 0;
}

/// Meshes that one instanced call can draw. Their colours may differ.
struct MeshGroup {
  struct Key {
    const MeshData* mesh;
    const TextureData* texture;
    const ShaderData* shader;
    Source source;
    std::uint64_t style;  ///< Packed.

    [[nodiscard]] std::uint32_t hash() const {
      const auto rest = static_cast<std::uint64_t>(source) + std::bit_cast<std::uintptr_t>(shader);
      return mesh->serial + (texture != nullptr ? texture->serial << 12U : 0) + static_cast<std::uint32_t>(rest);
    }
    friend bool operator==(const Key&, const Key&) = default;
  } key;
  MeshStyle style;
  Mesh mesh;
  std::optional<Texture> texture;
  std::optional<Shader> shader;
  PixelRect source;
};

/// For a billboard, the columns of `basis` are its size, its pivot and its up direction.
struct MeshItem {
  glm::dvec3 position;
  LayerMask layers;
  glm::mat3 basis;
  Color color;
  std::uint32_t group;
  Slot mask;
};

/// The meshes of a list or a baked list, to be read. Their bounding spheres are four arrays, so that culling
/// vectorises.
struct MeshView {
  std::span<const MeshItem> items;
  std::span<const MeshGroup> groups;
  std::span<const double> x, y, z, radius;

  [[nodiscard]] Sphere sphere(std::size_t index) const { return {{x[index], y[index], z[index]}, radius[index]}; }
};

/// The meshes and billboards of a list.
class MeshStream {
public:
  void clear();

  [[gnu::always_inline]] void add(const Mesh& mesh, const Material& material, const glm::dmat4& transform,
                                  const RunState& state) {
    const glm::dmat3 basis{transform};
    const glm::dvec3 position{transform[3]};
    const Texture* texture = pointer_to(material.texture);
    const Shader* shader = pointer_to(material.shader);
    const double radius = mesh.data().sphere.radius + (shader != nullptr ? shader->source().max_displacement : 0);
    // Any part of the transform that is not finite reaches the centre.
    const Sphere sphere{position + basis * mesh.data().sphere.center, radius * greatest_stretch(basis)};
    if (!is_drawable(sphere)) return;

    const MeshStyle style{material.shading,
                          opacity_of(mesh, material),
                          material.sides,
                          material.blend,
                          Turning::by_transform,
                          mirrors(basis),
                          static_cast<std::uint16_t>(material.alpha_cutoff ? *material.alpha_cutoff + 1 : 0)};
    append(group_of(mesh, texture, shader, Source::whole, style), sphere, position, basis, material.color, state);
  }

  void add(const Texture& texture, Source source, const Billboard& billboard, const glm::dmat4& transform,
           const RunState& state);

  [[nodiscard]] MeshView view() const {
    return {items_.items(), groups_.entries(), x_.items(), y_.items(), z_.items(), radius_.items()};
  }

private:
  static bool is_drawable(const Sphere& sphere) {
    const double sum = sphere.center.x + sphere.center.y + sphere.center.z + sphere.radius;
    return sphere.radius > 0 && std::isfinite(static_cast<float>(sum));
  }

  [[gnu::always_inline]] std::uint32_t group_of(const Mesh& mesh, const Texture* texture, const Shader* shader,
                                                Source source, MeshStyle style) {
    const MeshGroup::Key key{&mesh.data(), texture != nullptr ? &texture->data() : nullptr,
                             shader != nullptr ? &shader->data() : nullptr, source, packed(style)};
    return groups_.number(key, [=, &mesh] { return make_group(key, style, mesh, texture, shader); });
  }

  // The item is filled in where it lies, since one that is built and then copied stalls the processor.
  [[gnu::always_inline]] void append(std::uint32_t group, const Sphere& sphere, glm::dvec3 position,
                                     const glm::dmat3& basis, Color color, const RunState& state) {
    x_.append() = sphere.center.x;
    y_.append() = sphere.center.y;
    z_.append() = sphere.center.z;
    radius_.append() = sphere.radius;
    MeshItem& item = items_.append();
    item.position = position;
    item.layers = state.layers;
    for (glm::length_t column = 0; column < 3; ++column) item.basis[column] = glm::vec3{basis[column]};
    item.color = color;
    item.group = group;
    item.mask = state.mask;
  }

  static MeshGroup make_group(MeshGroup::Key key, MeshStyle style, const Mesh& mesh, const Texture* texture,
                              const Shader* shader);

  Buffer<MeshItem> items_;
  Buffer<double> x_, y_, z_, radius_;
  Interner<MeshGroup> groups_;
  std::optional<Mesh> billboard_square_;
};

}  // namespace frusta::detail
