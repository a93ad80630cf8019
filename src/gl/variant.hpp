#pragma once

#include <string>
#include <utility>

#include <frusta/draw/shader.hpp>

namespace frusta::gl {

/// Each is a `#define` of the same name in capitals, which shapes the shaders.
enum class Feature : unsigned {
  // The texture
  atlas,
  wraps,
  mipmaps,
  bottom_first,
  straight_alpha,
  ignored_alpha,
  srgb,
  // The 2D items
  untextured,
  all_textured,
  all_linear,
  table_texture,
  lines,
  fields,
  boxes,
  segments,
  facets,
  one_space,
  baked,
  // The material
  textured,
  lit,
  faceted,
  cut_out,
  keep_opaque,
  keep_translucent,
  // The camera
  orthographic,  ///< Added only where it helps.
  clipped,
  fog,
  snap,
  snap_to_art,
  reversed_depth,
};

enum class Family { quad, mesh, fill };

/// One way to compile a family of shaders.
struct Variant {
  Family family;
  unsigned features = 0;

  void add_if(bool wanted, Feature feature) { features |= (wanted ? 1U : 0U) << static_cast<unsigned>(feature); }
  friend bool operator<(Variant a, Variant b) {
    return std::pair{a.family, a.features} < std::pair{b.family, b.features};
  }
};

/// Its family and features, for a person.
std::string name_of(Variant variant);

struct Stages {
  std::string vertex, fragment;
};

/// The variant's GLSL, and then the user's if there is any. The user's is source 0 and keeps its own line numbers.
Stages source_of(Variant variant, const ShaderSource* user);

}  // namespace frusta::gl
