#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include <frusta/camera/frustum.hpp>

#include "core/fetch_ahead.hpp"
#include "draw/record_bounds.hpp"

namespace frusta::detail {

enum class Overlap { none, part, whole };

Overlap overlap(const Frustum& frustum, const Box& box);

/// A bounding-volume hierarchy over numbered boxes. Unlike a grid, it needs no cell size, so it suits any mix of
/// sizes and any spread.
class BoxTree {
public:
  BoxTree() = default;
  /// Groups the boxes by `place_of(number)`, a point at or near each. It asks for each `box_of(number)` once, in order:
  /// the leaves that they go to stay in the cache far better than an array of them would.
  template <class PlaceOf, class BoxOf>
  BoxTree(std::size_t count, PlaceOf place_of, BoxOf box_of) {
    std::vector<glm::dvec3> places(count);
    for (std::size_t item = 0; item < count; ++item) places[item] = place_of(item);
    const std::vector<std::uint32_t> leaves = group(places);
    constexpr std::size_t fetch_distance = 16;
    for (std::size_t item = 0; item < count; ++item) {
      if (item + fetch_distance < count) fetch_ahead(&nodes_[leaves[item + fetch_distance]].box, sizeof(Box));
      Box& leaf = nodes_[leaves[item]].box;
      leaf = joined(leaf, box_of(item));
    }
    fit_branches();
  }

  /// Calls `take(numbers, overlap)` for groups that hold all the boxes in the frustum. A group that is only partly in
  /// it is small.
  template <class Take>
  void find(const Frustum& frustum, Take take) const {
    for (std::uint32_t index = 0; index < nodes_.size();) {
      const Node& node = nodes_[index];
      const Overlap seen = overlap(frustum, node.box);
      if (seen == Overlap::part && node.after != index + 1) {
        ++index;
        continue;
      }
      if (seen != Overlap::none) take(std::span{items_}.subspan(node.begin, node.end - node.begin), seen);
      index = node.after;
    }
  }

  /// Gives the boxes new numbers, such that those near each other are consecutive, and returns the old one of each.
  [[nodiscard]] std::vector<std::uint32_t> renumber();

  [[nodiscard]] Box bounds() const;
  [[nodiscard]] std::size_t bytes() const {
    return nodes_.capacity() * sizeof(Node) + items_.capacity() * sizeof(items_[0]);
  }

private:
  /// Nodes are in depth-first order, so a node's first child follows it.
  struct Node {
    Box box;
    std::uint32_t begin, end;  ///< In `items_`.
    std::uint32_t after;       ///< The node that follows all its descendants.
  };
  struct Keyed {
    std::uint32_t key, item;
  };

  using Places = std::span<const glm::dvec3>;

  std::vector<std::uint32_t> group(Places places);
  static void sort_by_place(Places places, std::vector<Keyed>& part);
  void build(Places places, std::span<const Keyed> part, std::uint32_t begin);
  void fit_branches();

  std::vector<Node> nodes_;
  std::vector<std::uint32_t> items_;
};

}  // namespace frusta::detail
