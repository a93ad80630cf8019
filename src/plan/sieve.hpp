#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "plan/plan.hpp"

namespace frusta::plan {

/// Of items in a list's drawing order, ascending.
using Places = std::span<const std::uint32_t>;

/// Culls a list's 2D items for many cameras in one pass, at a cost that does not grow with their number.
///
/// A GPU clips several items in the time that this takes for one, so it works only for cameras that each show a small
/// part of the list, and only if there are enough of those.
class Sieve {
public:
  static constexpr std::size_t most_cameras = 64, least_cameras = 12, least_items = 256;

  /// `pieces` are the list's in drawing order. `sights` hold all that each camera shows; only x and y count.
  void sift(const detail::QuadView& quads, std::span<const detail::Piece> pieces, std::span<const Box> sights);

  /// The items that a camera may show. None if it is to draw them all.
  [[nodiscard]] std::optional<Places> seen_by(std::size_t camera) const {
    return (sifted_ >> camera & 1U) != 0 ? std::optional{std::span{seen_[camera]}} : std::nullopt;
  }

private:
  std::uint64_t sifted_ = 0;  ///< A bit for each camera.
  std::array<std::vector<std::uint32_t>, most_cameras> seen_;
  std::vector<double> look_reaches_;
};

}  // namespace frusta::plan
