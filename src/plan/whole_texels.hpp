#pragma once

#include "plan/plan.hpp"

// Where both of these hold, every pixel's centre is a texel's, so filtering changes nothing.
namespace frusta::plan {

/// Whether the items are all upright sprites whose texels are the squares between whole coordinates.
bool has_texels_on_units(const detail::QuadView& quads);

/// Whether the camera shows each of those squares as one pixel.
bool has_units_on_pixels(const Camera& camera);

}  // namespace frusta::plan
