#include "draw/box_tree.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>

#include <glm/geometric.hpp>

#include "draw/radix_sort.hpp"

namespace frusta::detail {
namespace {

/// A leaf holds from this many items to twice as many, so the nodes take under 8 bytes an item.
constexpr std::size_t least_leaf = 17;

/// A grid of cubes that just covers a box, and the Morton code of each cube.
class MortonGrid {
public:
  /// It has about a cube for each of `items`. A byte of code is a pass of the sort, so a flat one spends no bits on z.
  MortonGrid(const Box& covered, std::size_t items) : corner_{covered.min} {
    const glm::dvec3 spread = covered.max - covered.min;
    const unsigned axes = spread.z == 0 ? 2 : 3;
    const auto bytes = static_cast<unsigned>(std::bit_width(items) + 7) / 8;
    spaced_.resize(std::size_t{1} << std::min(4 * bytes, 32 / axes));
    for (std::uint32_t cell = 1; cell < spaced_.size(); ++cell) spaced_[cell] = spaced_[cell / 2] << axes | cell % 2;
    last_cell_ = static_cast<double>(spaced_.size() - 1);
    scale_ = (last_cell_ + 1) / std::max({spread.x, spread.y, spread.z});
  }

  [[nodiscard]] std::uint32_t code_at(glm::dvec3 point) const {
    const glm::dvec3 cell = (point - corner_) * scale_;
    return bits_of(cell.x) | bits_of(cell.y) << 1U | bits_of(cell.z) << 2U;
  }

private:
  [[nodiscard]] std::uint32_t bits_of(double cell) const {
    return spaced_[static_cast<std::uint32_t>(std::min(last_cell_, cell))];  // NaN goes last.
  }

  glm::dvec3 corner_;
  double scale_ = 0, last_cell_ = 0;
  std::vector<std::uint32_t> spaced_;  ///< Each cell's number along one axis, with room for the others' bits.
};

}  // namespace

Overlap overlap(const Frustum& frustum, const Box& box) {
  const glm::dvec3 center = center_of(box);
  const glm::dvec3 half_size = box.max - center;
  Overlap result = Overlap::whole;
  for (const auto& [normal, offset] : frustum.planes()) {
    const double inside = glm::dot(normal, center) - offset;
    const double reach = glm::dot(magnitudes(normal), half_size);
    if (!(inside >= -reach)) return Overlap::none;
    if (inside < reach) result = Overlap::part;
  }
  return result;
}

/// Makes the nodes, with empty boxes, and returns the leaf of each item.
std::vector<std::uint32_t> BoxTree::group(Places places) {
  if (places.empty()) return {};
  std::vector<Keyed> keyed(places.size());
  for (std::uint32_t item = 0; item < keyed.size(); ++item) keyed[item].item = item;
  sort_by_place(places, keyed);
  items_.resize(places.size());
  nodes_.reserve(2 * places.size() / least_leaf);
  build(places, keyed, 0);
  nodes_.shrink_to_fit();

  std::vector<std::uint32_t> leaves(places.size());
  for (std::uint32_t index = 0; index < nodes_.size(); ++index) {
    const Node& node = nodes_[index];
    if (node.after != index + 1) continue;
    for (std::uint32_t at = node.begin; at < node.end; ++at) leaves[items_[at]] = index;
  }
  return leaves;
}

void BoxTree::sort_by_place(Places places, std::vector<Keyed>& part) {
  Box covered = no_box;
  for (const Keyed& entry : part) covered = joined(covered, {places[entry.item], places[entry.item]});
  const MortonGrid grid{covered, part.size()};
  for (Keyed& entry : part) entry.key = grid.code_at(places[entry.item]);
  std::vector<Keyed> spare;
  radix_sort(part, spare, [](const Keyed& entry) { return entry.key; });
}

/// `part` is sorted by key, so the highest bit in which its ends differ is a plane that splits it. After Lauterbach and
/// others, "Fast BVH Construction on GPUs" (2009).
// NOLINTNEXTLINE(misc-no-recursion): each call uses up a bit of the keys, or halves the part
void BoxTree::build(Places places, std::span<const Keyed> part, std::uint32_t begin) {
  const std::size_t index = nodes_.size();
  nodes_.push_back({no_box, begin, begin + static_cast<std::uint32_t>(part.size()), 0});
  if (part.size() < 2 * least_leaf) {
    std::ranges::transform(part, &items_[begin], &Keyed::item);
  } else {
    // A crowd in one cell gets a finer grid of its own, so a far island is split as well as the whole.
    std::vector<Keyed> finer;
    if (part.front().key == part.back().key) {
      finer.assign(part.begin(), part.end());
      sort_by_place(places, finer);
      part = finer;
    }
    std::size_t lower = part.size() / 2;
    if (const std::uint32_t plane = std::bit_floor(part.front().key ^ part.back().key); plane != 0) {
      const auto upper = std::ranges::partition_point(part, [&](Keyed entry) { return (entry.key & plane) == 0; });
      lower = std::clamp(static_cast<std::size_t>(upper - part.begin()), least_leaf, part.size() - least_leaf);
    }
    build(places, part.first(lower), begin);
    build(places, part.subspan(lower), begin + static_cast<std::uint32_t>(lower));
  }
  nodes_[index].after = static_cast<std::uint32_t>(nodes_.size());
}

void BoxTree::fit_branches() {
  for (std::size_t index = nodes_.size(); index-- > 0;) {
    Node& node = nodes_[index];
    if (node.after != index + 1) node.box = joined(nodes_[index + 1].box, nodes_[nodes_[index + 1].after].box);
  }
}

std::vector<std::uint32_t> BoxTree::renumber() {
  std::vector<std::uint32_t> old_numbers = items_;
  std::iota(items_.begin(), items_.end(), 0U);
  return old_numbers;
}

Box BoxTree::bounds() const {
  return nodes_.empty() ? no_box : nodes_.front().box;
}

}  // namespace frusta::detail
