#include "scene/node_tree.hpp"

#include <frusta/scene/scene.hpp>

#include "core/fetch_ahead.hpp"
#include "scene/walk.hpp"

namespace frusta::detail {
namespace {

/// Runs `step`, and returns false if it throws. `failure` keeps the first exception.
template <class Step>
bool attempt(std::exception_ptr& failure, Step step) {
  try {
    step();
    return true;
  } catch (...) {
    if (!failure) failure = std::current_exception();
    return false;
  }
}

}  // namespace

NodeTree::NodeTree(Scene& scene, Node& root) : scene_{scene}, root_{root} {
  root.scene_ = &scene;
  root.life_ = Life::live;
}

void NodeTree::join(Node& top) {
  const HookScope hooks{*this};
  const std::size_t first = joining_.size();  // Those before it belong to a join whose hook is running.
  for (Node* node = &top; node != nullptr; node = next_node(*node, top)) {
    node->scene_ = &scene_;
    node->life_ = Life::joining;
    if (node->kind_ == NodeKind::camera) scene_.cameras().join(static_cast<CameraNode&>(*node));
    joining_.push_back(node);
    ++node_count_;
  }

  std::exception_ptr failure;
  for (std::size_t index = first; index < joining_.size(); ++index) {
    Node& node = *joining_[index];
    if (node.life_ != Life::joining) continue;
    node.life_ = Life::live;
    if (attempt(failure, [&] { node.on_add(); })) continue;
    if (node.life_ == Life::live) node.life_ = Life::joining;
    attempt(failure, [&] { top.destroy(); });
    attempt(failure, [&] { node.destroy(); });  // A hook may have moved it out from under `top`.
  }
  joining_.resize(first);
  if (failure) std::rethrow_exception(failure);
}

void NodeTree::doom(Node& node) {
  doomed_.push_back({&node, node.life_ == Life::live});
  node.life_ = Life::dying;
  node.touch();
}

// A call from an `on_destroy` only adds to the work of the outer one, so a chain of them uses no stack.
void NodeTree::destroy(Node& top) {
  doom(top);
  doomed_tops_.push_back(&top);
  if (doomed_tops_.size() > 1) return;

  const std::exception_ptr failure = run_destroy_hooks();
  for (Node* const doomed : doomed_tops_) remove(*doomed);
  doomed_tops_.clear();
  if (failure) std::rethrow_exception(failure);
}

std::exception_ptr NodeTree::run_destroy_hooks() {
  const HookScope hooks{*this};
  std::exception_ptr failure;
  while (!doomed_.empty()) {
    const Doomed doomed = doomed_.back();
    doomed_.pop_back();
    if (doomed.was_added) attempt(failure, [&] { doomed.node->on_destroy(); });
    for (Node* child = doomed.node->last_child_; child != nullptr; child = child->previous_) {
      if (child->life_ < Life::dying) doom(*child);
    }
  }
  return failure;
}

void NodeTree::remove(Node& top) {
  for (Node* node = &top; node != nullptr;) {
    if (node->life_ == Life::dead) {
      node = after_descendants(*node, top);
      continue;
    }
    if (node->kind_ == NodeKind::camera) scene_.cameras().leave(static_cast<CameraNode&>(*node));
    node_count_ -= node->scene_ != nullptr && node != &root_ ? 1 : 0;
    node->life_ = Life::dead;
    node->scene_ = nullptr;
    node->existence_.reset();
    note_change(*node);
    node->block_ = nullptr;
    node = next_node(*node, top);
  }
  if (&top != &root_) dead_.push_back(top.unlink());
}

void NodeTree::destroy_all() {
  destroy(root_);
  free_dead();
}

void NodeTree::note_link(const Node& child) {
  note_change(child);
  note_change(*child.parent_);
}

void NodeTree::note_change(const Node& node) {
  keeper_.note_change(node);
  ++changes_;
}

void NodeTree::list_due(Due& due) {
  due.nodes.clear();
  for (const auto blocks = snapshot(); const auto& block : *blocks) {
    for (auto left = block->updating; left != 0;) due.nodes.push_back(&block->take_node(left));
  }
  due.changes = changes_;
}

void NodeTree::update(double dt) {
  const HookScope hooks{*this};
  Due due = std::exchange(due_, {});  // Taken, since a hook may update the scene again.
  if (due.changes != changes_) list_due(due);

  const std::span nodes{due.nodes};
  constexpr std::size_t fetch_distance = 24;
  for (std::size_t index = 0; index < nodes.size(); ++index) {
    if (index + fetch_distance < nodes.size()) {
      const Node* const ahead = nodes[index + fetch_distance];
      fetch_ahead(ahead, 1);
      fetch_ahead(&ahead->local_, 2 * sizeof(Transform3D));  // The links and flags follow it.
    }
    Node& node = *nodes[index];
    if (node.life_ != Life::live) continue;
    node.on_update(dt);
    if (node.updates_) continue;  // Otherwise the hook is not overridden, and the next update leaves it out.
    node.block_->updating &= ~NodeBlock::only(node.place_);
    ++changes_;
  }
  due_ = std::move(due);
}

void NodeTree::free_dead() {
  if (hook_scopes_ > 0) return;
  const HookScope destructors{*this};
  while (!dead_.empty()) {
    const std::unique_ptr<Node> node = std::move(dead_.back());  // Its destructor may destroy others.
    dead_.pop_back();
  }
}

}  // namespace frusta::detail
