#include "gl/variant.hpp"

#include <array>

#include "shaders.hpp"

namespace frusta::gl {
namespace {

constexpr std::array feature_names{
    "ATLAS",        "WRAPS",      "MIPMAPS",      "BOTTOM_FIRST", "STRAIGHT_ALPHA", "IGNORED_ALPHA",
    "SRGB",         "UNTEXTURED", "ALL_TEXTURED", "ALL_LINEAR",   "TABLE_TEXTURE",  "LINES",
    "FIELDS",       "BOXES",      "SEGMENTS",     "FACETS",       "ONE_SPACE",      "BAKED",
    "TEXTURED",     "LIT",        "FACETED",      "CUT_OUT",      "KEEP_OPAQUE",    "KEEP_TRANSLUCENT",
    "ORTHOGRAPHIC", "CLIPPED",    "FOG",          "SNAP",         "SNAP_TO_ART",    "REVERSED_DEPTH"};
static_assert(feature_names.size() == static_cast<std::size_t>(Feature::reversed_depth) + 1);

std::string as_users(const std::string& code) {
  return "#line 1 0\n" + code + "\n#line 1 1\n";
}

/// The name of each of its features, between `before` and `after`.
std::string list_features(Variant variant, const char* before, const char* after) {
  std::string text;
  for (std::size_t bit = 0; bit < feature_names.size(); ++bit) {
    if ((variant.features >> bit & 1U) != 0) text.append(before).append(feature_names[bit]).append(after);
  }
  return text;
}

}  // namespace

std::string name_of(Variant variant) {
  constexpr std::array families{"2D", "mesh", "fill"};
  return families.at(static_cast<std::size_t>(variant.family)) + list_features(variant, " ", "");
}

Stages source_of(Variant variant, const ShaderSource* user) {
  const bool shades = user != nullptr && !user->fragment.empty();
  const bool displaces = user != nullptr && !user->vertex.empty() && variant.family == Family::mesh;
  std::string shared = "#line 1 1\n" + list_features(variant, "#define ", "\n");
  if (shades) shared += "#define USER\n";
  if (displaces) shared += "#define DISPLACED\n";
  shared.append(shaders::camera_glsl).append(shaders::light_glsl);

  const std::string fragment =
      shared + shaders::sample_glsl + shaders::finish_glsl + (shades ? as_users(user->fragment) : "");
  switch (variant.family) {
    case Family::quad:
      return {shared + shaders::place_glsl + shaders::records_glsl + shaders::shapes_vert + shaders::quad_vert,
              fragment + shaders::shapes_frag + shaders::quad_frag};
    case Family::mesh:
      return {shared + shaders::place_glsl + (displaces ? as_users(user->vertex) : "") + shaders::mesh_vert,
              fragment + shaders::mesh_frag};
    default:
      return {shared + shaders::fill_vert, fragment + shaders::fill_frag};
  }
}

}  // namespace frusta::gl
