#pragma once

#include <algorithm>
#include <bit>

#include <frusta/core/color.hpp>

namespace frusta::gl {

/// Takes the bytes of a `Color`, and rounds each channel times alpha over 255. It works in halves of 16 bits, so that a
/// loop over texels vectorises with eight to a register.
inline std::uint32_t premultiplied(std::uint32_t bits) {
  static_assert(std::endian::native == std::endian::little);
  const auto half = [](unsigned value) { return static_cast<std::uint16_t>(value); };
  const std::uint16_t red_green = half(bits);
  const std::uint16_t blue_alpha = half(bits >> 16U);
  const auto scaled = [&](unsigned channel) { return half(half(channel * (blue_alpha >> 8U) + 127U) / 255U); };
  return half(scaled(red_green & 255U) | unsigned{scaled(red_green >> 8U)} << 8U) |
         std::uint32_t{half(scaled(blue_alpha & 255U) | (blue_alpha & 0xFF00U))} << 16U;
}

inline Color straight(Color color) {
  if (color.a == 255) return color;
  if (color.a == 0) return colors::transparent;
  const auto scaled = [&](unsigned channel) {
    return static_cast<std::uint8_t>(std::min((channel * 255 + color.a / 2U) / color.a, 255U));
  };
  return {scaled(color.r), scaled(color.g), scaled(color.b), color.a};
}

}  // namespace frusta::gl
