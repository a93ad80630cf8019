#include "scene/snapshot.hpp"

namespace frusta::detail {
namespace {

/// As `next_node` for the whole tree, and keeps `depth` that of the result.
Node* step(const Node& node, std::uint32_t& depth) {
  if (node.first_child() != nullptr) {
    ++depth;
    return node.first_child();
  }
  const Node* at = &node;
  for (; at->next_sibling() == nullptr && depth > 0; --depth) at = at->parent();
  return at->next_sibling();
}

}  // namespace

void SnapshotKeeper::note_change(const Node& node) {
  outdated_ = true;
  if (node.block_ != nullptr) node.block_->outdate();
}

std::shared_ptr<const Snapshot> SnapshotKeeper::snapshot() {
  if (!outdated_) return blocks_;
  if (blocks_.use_count() != 1) {  // An outer pass is walking the blocks, so none can be taken from it.
    for (const auto& block : *blocks_) block->outdate();
    blocks_ = std::make_shared<Snapshot>();
  }
  relist();
  outdated_ = false;
  return blocks_;
}

void SnapshotKeeper::relist() {
  old_blocks_.swap(*blocks_);
  std::uint32_t depth = 0;
  for (Node* node = step(root_, depth); node != nullptr; node = step(*node, depth)) {
    if (starts_block_to_keep(*node, depth)) {
      keep_blocks(*node->block_);
      const NodeBlock& last = *blocks_->back();
      node = last.nodes[last.size - 1];
      depth = last.depths[last.size - 1];
    } else if (node->life_ == Node::Life::live || node->scene_ != nullptr) {
      // Any other was added to a dying node. It never joined, so it may be freed at any time.
      append(*node, depth);
    }
  }
  old_blocks_.clear();
}

/// Whether the last block can take that many more, of which the first is at `depth`.
bool SnapshotKeeper::has_room(std::uint32_t depth, std::size_t nodes) const {
  if (blocks_->empty()) return false;
  const NodeBlock& last = *blocks_->back();
  return depth >= last.depths[0] && last.size + nodes <= NodeBlock::capacity;
}

// One that fits in the last block is not kept, so that endless changes do not leave the blocks nearly empty.
bool SnapshotKeeper::starts_block_to_keep(const Node& node, std::uint32_t depth) const {
  const NodeBlock* const block = node.block_;
  return block != nullptr && node.place_ == 0 && !block->outdated && block->depths[0] == depth &&
         !has_room(depth, block->size);
}

// The unspoiled blocks that followed `first` under the same parent still do, so none of their nodes need be read.
void SnapshotKeeper::keep_blocks(const NodeBlock& first) {
  for (std::unique_ptr<NodeBlock>& block : std::span{old_blocks_}.subspan(first.index)) {
    if (!block || block->outdated || block->depths[0] < first.depths[0]) break;
    block->index = static_cast<std::uint32_t>(blocks_->size());
    blocks_->push_back(std::move(block));
  }
}

void SnapshotKeeper::append(Node& node, std::uint32_t depth) {
  if (!has_room(depth, 1)) blocks_->push_back(std::make_unique<NodeBlock>());
  NodeBlock& block = *blocks_->back();
  block.index = static_cast<std::uint32_t>(blocks_->size() - 1);
  node.block_ = &block;
  node.place_ = static_cast<std::uint8_t>(block.size++);
  block.depths[node.place_] = depth;
  block.nodes[node.place_] = &node;
  if (node.updates_) block.updating |= NodeBlock::only(node.place_);
  if (node.kind_ == NodeKind::anchor) block.anchors |= NodeBlock::only(node.place_);
}

}  // namespace frusta::detail
