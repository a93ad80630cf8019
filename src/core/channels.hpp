#pragma once

#include <cstring>

#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include <frusta/core/color.hpp>

namespace frusta::detail {

/// Red, green, blue and alpha, each from 0 to 1.
inline glm::dvec4 channels(Color color) {
  return glm::dvec4{color.r, color.g, color.b, color.a} / 255.0;
}

inline glm::dvec4 premultiplied_channels(Color color) {
  const glm::dvec4 straight = channels(color);
  return {glm::dvec3{straight} * straight.a, straight.a};
}

/// Its four bytes. Unlike `std::bit_cast`, this lets GCC vectorise a loop over colours.
inline std::uint32_t bits_of(const Color& color) {
  std::uint32_t bits = 0;
  std::memcpy(&bits, &color, sizeof bits);
  return bits;
}

}  // namespace frusta::detail
