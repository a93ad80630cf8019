#include "plan/sieve.hpp"

#include <algorithm>
#include <bit>
#include <functional>
#include <numeric>

#include <glm/geometric.hpp>

#include "draw/record_bounds.hpp"

namespace frusta::plan {
namespace {

using CameraBits = std::uint64_t;

bool overlap_in_plane(const Box& a, const Box& b) {
  return a.min.x <= b.max.x && b.min.x <= a.max.x && a.min.y <= b.max.y && b.min.y <= a.max.y;
}

constexpr std::size_t cells = 256, block_size = 128;

/// The least x and y of a rectangle and then the greatest, measured in a grid's cells; and the cells that they are in.
using CellRect = std::array<float, 4>;
using Cells = std::array<std::uint32_t, 4>;

CellRect edges_of(glm::dvec2 least, glm::dvec2 most) {
  return {static_cast<float>(least.x), static_cast<float>(least.y), static_cast<float>(most.x),
          static_cast<float>(most.y)};
}

/// The cells at the ends reach to infinity. With no branch, this vectorises.
Cells cells_at(const CellRect& edges) {
  Cells found{};
  std::ranges::transform(edges, found.begin(), [](float edge) {
    const float above = edge > 0 ? edge : 0;  // Also for NaN.
    return static_cast<std::int32_t>(above < cells - 1 ? above : cells - 1);
  });
  return found;
}

/// Which cameras overlap a rectangle, from four look-ups: on each axis, those that begin before its end and end after
/// its beginning. The area that the grid covers affects only how much is culled.
class CameraGrid {
public:
  CameraGrid(std::span<const Box> sights, CameraBits cameras, const Box& area)
      : corner_{area.min}, scale_{double{cells} / glm::max(glm::dvec2{area.max - area.min}, 1e-30)} {
    for (std::size_t camera = 0; camera < sights.size(); ++camera) {
      const Cells at = cells_at(edges_around(sights[camera]));
      for (std::size_t axis = 0; axis < 2; ++axis) {
        begun_[axis][at[axis]] |= cameras & CameraBits{1} << camera;
        unfinished_[axis][at[axis + 2]] |= cameras & CameraBits{1} << camera;
      }
    }
    for (Row& row : begun_) std::partial_sum(row.begin(), row.end(), row.begin(), std::bit_or{});
    for (Row& row : unfinished_) std::partial_sum(row.rbegin(), row.rend(), row.rbegin(), std::bit_or{});
  }

  [[nodiscard]] glm::dvec2 in_cells(glm::dvec2 point) const { return (point - corner_) * scale_; }
  [[nodiscard]] glm::dvec2 scale() const { return scale_; }
  [[nodiscard]] CellRect edges_around(const Box& box) const { return edges_of(in_cells(box.min), in_cells(box.max)); }
  [[nodiscard]] CameraBits over(const Cells& at) const {
    return unfinished_[0][at[0]] & unfinished_[1][at[1]] & begun_[0][at[2]] & begun_[1][at[3]];
  }

private:
  using Row = std::array<CameraBits, cells>;

  glm::dvec2 corner_, scale_;
  std::array<Row, 2> begun_{}, unfinished_{};
};

/// Finds where a list's records are in a grid.
class Placer {
public:
  Placer(const detail::QuadView& quads, std::span<const double> look_reaches, const CameraGrid& grid)
      : quads_{quads}, look_reaches_{look_reaches}, grid_{grid} {}

  /// A sprite is taken for a disc about its pivot, which needs no sine.
  CellRect edges_around(const detail::Record& record) {
    if (kind_of(record) != detail::Kind::sprite && kind_of(record) != detail::Kind::field)
      return grid_.edges_around(bounds_of(quads_, record));
    if (record.space != space_) enter(record.space);
    const glm::vec2 scale = detail::unpair(record.b);
    const double radius = look_reaches_[look_index(record)] * std::max(std::abs(scale.x), std::abs(scale.y));
    const glm::dvec2 center = origin_ + axes_ * glm::dvec2{detail::unpair(record.a)};
    return edges_of(center - stretch_ * radius, center + stretch_ * radius);
  }

private:
  void enter(detail::Slot slot) {
    const detail::Space& space = quads_.spaces[space_ = slot];
    origin_ = grid_.in_cells(detail::in_world(space, {0, 0}));
    axes_ = {glm::dvec2{detail::widened(space.x_axis)} * grid_.scale(),
             glm::dvec2{detail::widened(space.y_axis)} * grid_.scale()};
    stretch_ = glm::sqrt(axes_[0] * axes_[0] + axes_[1] * axes_[1]);
  }

  const detail::QuadView& quads_;
  std::span<const double> look_reaches_;
  const CameraGrid& grid_;
  detail::Slot space_ = detail::no_slot;
  glm::dvec2 origin_{}, stretch_{};  ///< That is the half size of the box around a unit circle.
  glm::dmat2 axes_{1};
};

/// What a few items, spread through the list, suggest about all.
struct Survey {
  CameraBits sparse = 0;  ///< The cameras that show a small part.
  Box area;               ///< Where there are both such cameras and items.
};

Survey survey(const detail::QuadView& quads, std::span<const Box> sights) {
  std::array<Box, 32> samples;
  Box items = detail::no_box;
  for (std::size_t i = 0; i < samples.size(); ++i) {
    // Steps of the golden ratio fall in with no pattern in the list.
    const std::uint64_t share = static_cast<std::uint32_t>(i * 0x9E3779B9U);
    samples[i] = bounds_of(quads, quads.records[share * quads.records.size() >> 32U]);
    items = detail::joined(items, samples[i]);
  }
  CameraBits sparse = 0;
  Box seen = detail::no_box;
  for (std::size_t camera = 0; camera < sights.size(); ++camera) {
    const auto shows = [&](const Box& sample) { return overlap_in_plane(sample, sights[camera]); };
    if (detail::is_empty(sights[camera]) || std::ranges::count_if(samples, shows) > std::ssize(samples) / 4) continue;
    sparse |= CameraBits{1} << camera;
    seen = detail::joined(seen, sights[camera]);
  }
  const glm::dvec3 missed = (items.max - items.min) / 4.0;
  // All that is off a grid counts as in its outer cells, so those are kept clear of cameras.
  const glm::dvec3 rim = (seen.max - seen.min) * (2.0 / cells);
  return {sparse, {glm::max(items.min - missed, seen.min - rim), glm::min(items.max + missed, seen.max + rim)}};
}

}  // namespace

void Sieve::sift(const detail::QuadView& quads, std::span<const detail::Piece> pieces, std::span<const Box> sights) {
  const auto [sparse, area] = survey(quads, sights);
  sifted_ = std::popcount(sparse) >= int{least_cameras} ? sparse : 0;
  if (sifted_ == 0) return;
  for (auto& places : seen_) places.clear();
  look_reaches_.resize(quads.looks.size());
  std::ranges::transform(quads.looks, look_reaches_.begin(),
                         [](const detail::Look& look) { return glm::length(glm::dvec2{reach_of(look)}); });

  const CameraGrid grid{sights, sifted_, area};
  Placer placer{quads, look_reaches_, grid};

  // A block at a time, in loops that each do one thing: a wrong guess in the last would throw away work on the others.
  std::array<CellRect, block_size> edges;
  std::array<Cells, block_size> at;
  std::array<CameraBits, block_size> cameras;
  std::uint32_t place = 0;
  for (const detail::Piece& piece : pieces) {
    for (auto left = quads.records.subspan(piece.first, piece.count); !left.empty();) {
      const std::size_t count = std::min(left.size(), block_size);
      for (std::size_t i = 0; i < count; ++i) edges[i] = placer.edges_around(left[i]);
      for (std::size_t i = 0; i < count; ++i) at[i] = cells_at(edges[i]);
      for (std::size_t i = 0; i < count; ++i) cameras[i] = grid.over(at[i]);
      for (std::size_t i = 0; i < count; ++i, ++place) {
        for (CameraBits bits = cameras[i]; bits != 0; bits &= bits - 1)
          seen_[static_cast<std::size_t>(std::countr_zero(bits))].push_back(place);
      }
      left = left.subspan(count);
    }
  }
}

}  // namespace frusta::plan
