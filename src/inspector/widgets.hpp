#pragma once

#include <array>
#include <string>
#include <string_view>

#include <imgui.h>

#include <frusta/camera/layer_mask.hpp>
#include <frusta/scene/node.hpp>

#include "io/camera_fields.hpp"

// Small controls that the panels share. Each that edits returns whether it changed its value.
namespace frusta::inspector {

inline ImVec2 to_imgui(glm::dvec2 value) {
  return {static_cast<float>(value.x), static_cast<float>(value.y)};
}

inline glm::dvec2 from_imgui(ImVec2 value) {
  return {value.x, value.y};
}

/// Shows any text as it is: neither '%' nor "##" means anything.
void text(std::string_view words);
/// A row of a list, with any text. `id` tells it from the others.
bool row(const void* id, std::string_view words, bool selected);
[[nodiscard]] std::string_view name_of(const Node& node);

bool drag(const char* label, double* values, int count, double step);
inline bool drag(const char* label, double& value, double step) {
  return drag(label, &value, 1, step);
}
template <glm::length_t N>
bool drag(const char* label, glm::vec<N, double>& value, double step) {
  return drag(label, &value.x, N, step);
}
/// Moves by a share of the value, so that it feels the same at any scale.
inline bool drag_scaled(const char* label, double& value) {
  return drag(label, value, std::isfinite(value) ? std::max(std::abs(value) / 100, 1e-9) : 1);
}
/// Shows radians as degrees.
bool drag_angle(const char* label, double& radians);

/// Offers an enum's values by the words that a camera file has for them.
template <class Enum>
bool choose(const char* label, Enum& value) {
  std::string names;
  for (const std::string_view word : io::words_for(value)) names.append(word).push_back('\0');
  int index = static_cast<int>(value);
  const bool changed = ImGui::Combo(label, &index, names.c_str());
  value = static_cast<Enum>(index);
  return changed;
}

/// A grid of the 64 layers.
bool edit_mask(const char* id, LayerMask& mask);

}  // namespace frusta::inspector
