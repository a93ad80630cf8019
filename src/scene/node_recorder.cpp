#include "scene/node_recorder.hpp"

#include <frusta/scene/mesh_node.hpp>
#include <frusta/scene/sprite_node.hpp>

#include "core/fetch_ahead.hpp"

namespace frusta::detail {
namespace {

constexpr std::uint32_t any_depth = UINT32_MAX;

}  // namespace

// Top-level nodes with no mask of their own share one, so that they stay in one run.
NodeRecorder::NodeRecorder(DrawList& list, const Node& root) : list_{list}, root_{root}, outside_{list.state()} {
  list.push_mask(root.layers());
  list.set_layers(root.layers());
  if (root.style_) apply_style(*root.style_);
}

void NodeRecorder::record_all(const Snapshot& blocks, Buffer<Owner>* owners) {
  // Kept, so that a steady frame does not allocate. Taken, since a hook may draw another scene.
  thread_local std::vector<Opened> spare_opened;
  opened_ = std::move(spare_opened);
  opened_.assign(1, {0, {}});
  owners_ = owners;
  std::uint32_t deepest = root_.visible_ ? any_depth : 0;  // A block that starts deeper is hidden.
  for (std::size_t index = 0; index < blocks.size(); ++index) {
    const auto ahead = [&](std::size_t by) { return blocks[std::min(index + by, blocks.size() - 1)].get(); };
    if (blocks[index]->depths[0] > deepest) continue;
    fetch_ahead(ahead(2), sizeof(NodeBlock));
    deepest = record_block(*blocks[index], *ahead(1));
  }
  spare_opened = std::move(opened_);
}

/// Returns the depth of a hidden node whose descendants may go on past the block, or else `any_depth`.
std::uint32_t NodeRecorder::record_block(NodeBlock& block, const NodeBlock& next) {
  // For each node that is read, one of the next block's is fetched, which spreads the requests out.
  NodeBlock::Places unfetched = next.all() & ~next.copied;
  const auto fetch_one = [&] {
    fetch_ahead(&next.take_node(unfetched).local_, 2 * sizeof(Transform3D) + sizeof(QuadStream::Packed));
  };

  block.copies.resize(block.size);
  for (std::size_t place = 0; place < block.size;) {
    const std::uint32_t depth = block.depths[place];
    for (; opened_.back().depth >= depth; opened_.pop_back()) list_.restore(opened_.back().before);
    if ((block.copied & NodeBlock::only(place)) != 0) {
      place = record_copies(block, place, next);
    } else if (block.nodes[place]->visible_) {
      if (unfetched != 0) fetch_one();
      record_and_copy(block, place++);
    } else {
      place = block.after_descendants(place);
      if (place == block.size) return depth;
    }
  }
  while (unfetched != 0) fetch_one();
  return any_depth;
}

/// Goes on from `place` for as long as there are copies under the same state, and returns where it stopped.
inline std::size_t NodeRecorder::record_copies(const NodeBlock& block, std::size_t place, const NodeBlock& next) {
  const std::uint32_t open_depth = opened_.back().depth;
  const std::span copies{block.copies};
  const std::span next_copies{next.copies};
  for (auto left = block.copied >> place; (left & 1U) != 0 && block.depths[place] > open_depth; left >>= 1U, ++place) {
    if (const std::size_t ahead = place + NodeBlock::capacity / 2; ahead < copies.size()) {
      fetch_ahead(&copies[ahead], 1);
    } else if (ahead - copies.size() < next_copies.size()) {
      fetch_ahead(&next_copies[ahead - copies.size()], 1);
    }
    if (copies[place].look.data == nullptr) continue;
    list_.data_.quads.sprite(static_cast<const SpriteNode*>(block.nodes[place])->texture_, copies[place]);
    if (owners_ != nullptr) note_owner(block.nodes[place]);
  }
  return place;
}

[[gnu::always_inline]] inline void NodeRecorder::record_and_copy(NodeBlock& block, std::size_t place) {
  Node& node = *block.nodes[place];
  if (node.sets_state_) {
    opened_.push_back({block.depths[place], list_.state()});
    apply_state(node, block.depths[place] == 1);
  }
  if (node.life_ != Node::Life::live) return;
  // A sprite that has moved will probably do so again. It gets no copy, and its parent, which it reads, is fetched.
  const bool moving = node.kind_ == NodeKind::sprite && node.moved_;
  if (moving) node.parent_->touch();
  record(node);
  if (owners_ != nullptr) note_owner(&node);

  if (moving || node.draws_ || node.sets_state_ || node.kind_ == NodeKind::mesh || block.outdated) return;
  if (node.kind_ == NodeKind::sprite) {
    const auto& sprite = static_cast<const SpriteNode&>(node);
    if (!sprite.flat_) return;
    block.copies[place] = sprite.sprite_;
  }
  block.copied |= NodeBlock::only(place);
}

// Inlined, it would crowd the registers of the loop that draws copies.
[[gnu::noinline]] void NodeRecorder::note_owner(Node* node) {
  const ListData& data = list_.data_;
  owners_->append() = {node,
                       {static_cast<std::uint32_t>(data.quads.view().records.size()),
                        static_cast<std::uint32_t>(data.meshes.view().items.size()),
                        static_cast<std::uint32_t>(data.tables.inserts.size())}};
}

void NodeRecorder::record_only(Node& node) {
  std::vector<const Node*> path;
  for (const Node* at = &node; at->parent_ != nullptr; at = at->parent_) path.push_back(at);
  for (auto at = path.rbegin(); at != path.rend(); ++at) apply_state(**at, at == path.rbegin());
  record(node);
}

void NodeRecorder::apply_state(const Node& node, bool is_top_level) {
  if (node.layers_) {
    if (is_top_level) list_.pop_mask();
    list_.push_mask(*node.layers_);
    list_.set_layers(*node.layers_);
  }
  if (node.style_) apply_style(*node.style_);
}

void NodeRecorder::apply_style(const NodeStyle& style) {
  if (style.z) list_.set_z(*style.z);
  if (style.y_up) list_.set_y_up(*style.y_up);
  if (style.y_sort) list_.set_y_sort(*style.y_sort);
  if (style.blend) list_.set_blend(*style.blend);
  if (style.shader) list_.set_shader(style.shader);
  if (style.parallax) list_.set_parallax(*style.parallax);
}

[[gnu::always_inline]] inline void NodeRecorder::record(Node& node) {
  if (node.kind_ == NodeKind::sprite) {
    auto& sprite = static_cast<SpriteNode&>(node);
    if (node.moved_) sprite.take_global_transform();
    if (sprite.flat_) [[likely]] {
      list_.data_.quads.sprite(sprite.texture_, sprite.sprite_);
    } else {
      record_sheared(sprite);
    }
  } else if (node.kind_ == NodeKind::mesh) {
    const auto& shown = static_cast<const MeshNode&>(node);
    list_.mesh(shown.mesh, shown.material, node.global_transform());
  }
  if (node.draws_) run_hook(node);
}

void NodeRecorder::record_sheared(const SpriteNode& node) {
  const auto placed = list_.scoped_transform(node.global_transform());
  list_.data_.quads.sprite(node.texture_, node.sprite_.look.source, {.pivot = node.pivot(), .tint = node.tint()});
}

void NodeRecorder::run_hook(Node& node) {
  const DrawList::State before = list_.state();
  list_.push_transform(node.global_transform());
  node.on_draw(list_);
  list_.restore(before);
}

}  // namespace frusta::detail
