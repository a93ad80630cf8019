#pragma once

#include <optional>

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <frusta/core/color.hpp>
#include <frusta/draw/blend.hpp>

namespace frusta {

/// Where a texture is drawn. It is scaled and then rotated, both about `pivot`, which is put at `position`.
struct Sprite {
  glm::dvec2 position{}, scale{1, 1};  ///< One texel is one unit at scale 1; negative mirrors.
  double rotation = 0;                 ///< Radians, +X toward +Y.
  glm::dvec2 pivot{0.5, 0.5};          ///< (0, 0) is the picture's top left and (1, 1) its bottom right.
  Color tint = colors::white;          ///< Multiplies the texels.
};

/// Where a picture that faces each camera is drawn.
struct Billboard {
  glm::dvec3 position{};
  glm::dvec2 size{1, 1};       ///< In world units; negative mirrors.
  glm::dvec2 pivot{0.5, 0.5};  ///< As for a `Sprite`.
  Color tint = colors::white;
  std::optional<glm::dvec3> up{};  ///< If given, it turns only about this axis, as a tree should.
  Blend blend = Blend::normal;
};

/// The distance in texels, to each side of its edge, that a distance field holds.
inline constexpr double field_spread = 8;

/// Where a distance field is drawn. The field is in opaque texels: the median of red, green and blue runs from 0,
/// `field_spread` texels outside the shape, to 255, as far inside it.
struct FieldSprite {
  glm::dvec2 position{};
  double scale = 1;    ///< Units to a texel.
  glm::dvec2 pivot{};  ///< As for a `Sprite`.
  double grow = 0;     ///< Moves the edge outward by this many texels.
  Color color = colors::white;
  int margin = 0;  ///< Texels along each side that the shape keeps out of. They are drawn only as the edge needs them.
};

/// A corner of a triangle.
struct Vertex {
  glm::dvec2 position{};
  Color color = colors::white;
  glm::dvec2 uv{};  ///< (0, 0) is the texture's top left and (1, 1) its bottom right.
};

}  // namespace frusta
