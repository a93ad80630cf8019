#pragma once

#include <array>
#include <bit>
#include <memory>
#include <utility>
#include <vector>

#include <frusta/scene/node.hpp>

namespace frusta::detail {

/// Nodes that follow each other in drawing order, and are all descendants of the first one's parent. So only the block
/// that holds a node can be spoiled when that node moves, dies or gets a new last child.
struct NodeBlock {
  static constexpr std::size_t capacity = 64;

  /// A set of its nodes, with a bit for each.
  using Places = std::uint64_t;
  static Places only(std::size_t place) { return Places{1} << place; }
  [[nodiscard]] Places all() const { return ~Places{0} >> (capacity - size); }
  /// The first of `places`, which is not empty and loses it.
  Node& take_node(Places& places) const {
    return *nodes[static_cast<std::size_t>(std::countr_zero(std::exchange(places, places & (places - 1))))];
  }

  /// The next place that is no deeper, or `size`.
  [[nodiscard]] std::size_t after_descendants(std::size_t place) const {
    std::size_t after = place + 1;
    while (after < size && depths[after] > depths[place]) ++after;
    return after;
  }

  void outdate() {
    outdated = true;
    copied = 0;
  }

  std::uint32_t index = 0;  ///< In its snapshot.
  std::size_t size = 0;
  bool outdated = false;  ///< It no longer matches the tree, and its nodes may not tell it of changes.
  Places updating = 0;    ///< Leaves out those known not to override `on_update`.
  Places anchors = 0;
  /// A node with no state or drawing hook of its own is drawn from its copy until it changes. Read in a row, the copies
  /// come from memory several times faster than nodes do. That of a node which draws nothing has no texture.
  Places copied = 0;
  std::vector<QuadStream::Packed> copies{};      ///< Sized when it is drawn.
  std::array<std::uint32_t, capacity> depths{};  ///< 1 for a child of the root. The first is the least.
  std::array<Node*, capacity> nodes{};
};

/// A tree at one moment, less its root, in drawing order. A pass walks this, so its hooks may change the tree.
using Snapshot = std::vector<std::unique_ptr<NodeBlock>>;

/// Keeps a snapshot of a tree, and after changes lists afresh only the blocks that they spoiled.
class SnapshotKeeper {
public:
  explicit SnapshotKeeper(Node& root) : root_{root} {}

  /// `node` has a new parent or a new last child, or is leaving the scene.
  void note_change(const Node& node);
  /// Its nodes and their order stay as they are for as long as it is held.
  [[nodiscard]] std::shared_ptr<const Snapshot> snapshot();

private:
  void relist();
  [[nodiscard]] bool has_room(std::uint32_t depth, std::size_t nodes) const;
  [[nodiscard]] bool starts_block_to_keep(const Node& node, std::uint32_t depth) const;
  void keep_blocks(const NodeBlock& first);
  void append(Node& node, std::uint32_t depth);

  Node& root_;
  std::shared_ptr<Snapshot> blocks_ = std::make_shared<Snapshot>();
  Snapshot old_blocks_;  ///< Empty outside `relist`.
  bool outdated_ = false;
};

}  // namespace frusta::detail
