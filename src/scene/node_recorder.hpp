#pragma once

#include <array>
#include <vector>

#include <frusta/scene/sprite_node.hpp>

#include "scene/node_tree.hpp"

namespace frusta::detail {

/// A node, and where its items end in a list's records, meshes and inserts.
struct Owner {
  Node* node;
  std::array<std::uint32_t, 3> ends;
};

/// Records nodes into a list, each under the masks and styles of its ancestors. It leaves the list's state as it was.
class NodeRecorder {
public:
  NodeRecorder(DrawList& list, const Node& root);
  NodeRecorder(const NodeRecorder&) = delete;
  NodeRecorder& operator=(const NodeRecorder&) = delete;
  ~NodeRecorder() { list_.restore(outside_); }

  /// Records all that are visible, and adds each to `owners`, if that is not null.
  void record_all(const Snapshot& blocks, Buffer<Owner>* owners = nullptr);
  /// Records one, visible or not, and none of its ancestors.
  void record_only(Node& node);

private:
  /// The state to go back to at the next node that is no deeper.
  struct Opened {
    std::uint32_t depth;
    DrawList::State before;
  };

  std::uint32_t record_block(NodeBlock& block, const NodeBlock& next);
  std::size_t record_copies(const NodeBlock& block, std::size_t place, const NodeBlock& next);
  void record_and_copy(NodeBlock& block, std::size_t place);
  void note_owner(Node* node);
  void apply_state(const Node& node, bool is_top_level);
  void apply_style(const NodeStyle& style);
  void record(Node& node);
  void record_sheared(const SpriteNode& node);
  void run_hook(Node& node);

  DrawList& list_;
  const Node& root_;
  DrawList::State outside_;
  std::vector<Opened> opened_;
  Buffer<Owner>* owners_ = nullptr;
};

}  // namespace frusta::detail
