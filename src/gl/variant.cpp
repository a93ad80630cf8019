#include "gl/variant.hpp"

#include <array>
#include <string_view>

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

/// The user's code comes last, and after the built-in macros are gone, so that neither side's names disturb the other.
std::string followed_by(const std::string& built_in, const std::string& users) {
  if (users.empty()) return built_in;
  constexpr std::string_view define = "\n#define ";
  std::string text = built_in;
  for (auto at = built_in.find(define); at != std::string::npos; at = built_in.find(define, at)) {
    at += define.size();
    text.append("#undef ").append(built_in, at, built_in.find_first_of(" (\r\n", at) - at).append("\n");
  }
  return text + "#line 1 0\n" + users + "\n";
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
  const std::string shade = user != nullptr ? user->fragment : "";
  const std::string displace = user != nullptr && variant.family == Family::mesh ? user->vertex : "";
  std::string shared = "#line 1 1\n" + list_features(variant, "#define ", "\n");
  if (!shade.empty()) shared += "#define USER\n";
  if (!displace.empty()) shared += "#define DISPLACED\n";
  shared.append(shaders::camera_glsl).append(shaders::light_glsl);

  const auto stages = [&](const std::string& vertex, const std::string& fragment) {
    return Stages{followed_by(shared + vertex, displace),
                  followed_by(shared + shaders::sample_glsl + shaders::finish_glsl + fragment, shade)};
  };
  const std::string place = shaders::place_glsl;
  switch (variant.family) {
    case Family::quad:
      return stages(place + shaders::records_glsl + shaders::shapes_vert + shaders::quad_vert,
                    std::string{shaders::shapes_frag} + shaders::quad_frag);
    case Family::mesh:
      return stages(place + shaders::mesh_vert, shaders::mesh_frag);
    default:
      return stages(shaders::fill_vert, shaders::fill_frag);
  }
}

}  // namespace frusta::gl
