#include <frusta/scene/scene.hpp>

#include "camera/check_parallax.hpp"
#include "scene/decompose.hpp"
#include "scene/node_tree.hpp"
#include "scene/walk.hpp"

namespace frusta {
namespace {

void refuse_cycle(const Node& child, const Node& parent) {
  // A node with no children is nobody's ancestor, which keeps the building of a deep tree linear.
  for (const Node* at = &parent; at != nullptr; at = child.first_child() != nullptr ? at->parent() : nullptr) {
    if (at == &child) detail::fail("Node: ", detail::quoted_name(child), " cannot be its own ancestor");
  }
}

}  // namespace

// Each node's children are put ahead of its siblings in one chain, so that no destructor runs another.
Node::~Node() {
  for (std::unique_ptr<Node> chain = std::move(first_child_); chain;) {
    const std::unique_ptr<Node> node = std::move(chain);
    (node->first_child_ ? node->last_child_->next_ : node->first_child_) = std::move(node->next_);
    chain = std::move(node->first_child_);
    node->parent_ = nullptr;
  }
}

void Node::check_new_child(const Node* child) const {
  if (child == nullptr) detail::fail("Node::add: the child is null");
  if (scene_ == nullptr) refuse_cycle(*child, *this);
}

Node& Node::adopt(std::unique_ptr<Node> child) {
  Node& added = *child;
  link(std::move(child));
  if (scene_ != nullptr && life_ != Life::dying) scene_->tree().join(added);
  return added;
}

void Node::link(std::unique_ptr<Node> child) {
  child->parent_ = this;
  child->previous_ = std::exchange(last_child_, child.get());
  child->change();
  if (scene_ != nullptr) scene_->tree().note_link(*child);
  std::unique_ptr<Node>& owner = child->previous_ != nullptr ? child->previous_->next_ : first_child_;
  owner = std::move(child);
}

std::unique_ptr<Node> Node::unlink() {
  std::unique_ptr<Node>& owner = previous_ != nullptr ? previous_->next_ : parent_->first_child_;
  std::unique_ptr<Node> self = std::move(owner);
  (next_ ? next_->previous_ : parent_->last_child_) = previous_;
  owner = std::move(next_);
  parent_ = previous_ = nullptr;
  return self;
}

void Node::reparent(Node& parent, Keep keep) {
  if (life_ >= Life::dying) return;
  refuse_cycle(*this, parent);
  if (parent_ == nullptr) detail::fail("Node::reparent: ", detail::quoted_name(*this), " has no parent to leave");
  if (parent.life_ >= Life::dying) return destroy();
  if (scene_ != nullptr && parent.scene_ != scene_)
    detail::fail("Node::reparent: ", detail::quoted_name(parent), " is not in the scene of ",
                 detail::quoted_name(*this));

  if (keep == Keep::global) {
    const glm::dmat4 local = glm::inverse(parent.global_transform()) * global_transform();
    if (detail::is_finite(local)) set_transform(detail::decompose(local, local_.axis));
  }
  if (scene_ != nullptr) {
    parent.link(unlink());
  } else {
    parent.adopt(unlink());
  }
}

void Node::destroy() {
  if (life_ >= Life::dying) return;
  if (parent_ == nullptr) detail::fail("Node::destroy: ", detail::quoted_name(*this), " has no parent to leave");
  if (scene_ != nullptr) {
    scene_->tree().destroy(*this);
  } else {
    unlink();
  }
}

std::vector<Node*> Node::children() const {
  std::vector<Node*> children;
  for (Node* child = first_child(); child != nullptr; child = child->next_sibling()) children.push_back(child);
  return children;
}

Node* Node::find(std::string_view name) const {
  Node* node = first_child();
  while (node != nullptr && node->name_ != name) node = detail::next_node(*node, *this);
  return node;
}

std::shared_ptr<const bool> Node::existence() {
  if (!existence_ && life_ != Life::dead) existence_ = std::make_shared<const bool>();
  return existence_;
}

void Node::touch() {
  if (block_ != nullptr) block_->copied &= ~detail::NodeBlock::only(place_);
}

void Node::make_stale() {
  for (Node* node = this; node != nullptr;) {
    const bool was_stale = node->stale_;
    node->stale_ = node->moved_ = true;
    node->touch();
    node = was_stale ? detail::after_descendants(*node, *this) : detail::next_node(*node, *this);
  }
}

void Node::refresh() const {
  const Node* node = this;
  for (way_down_ = nullptr; node->parent_ != nullptr && node->parent_->stale_; node = node->parent_)
    node->parent_->way_down_ = node;
  for (; node != nullptr; node = node->way_down_) {
    const glm::dmat4 local = node->local_.matrix();
    node->global_ = node->parent_ != nullptr ? node->parent_->global_ * local : local;
    node->stale_ = false;
  }
}

void Node::set_global_position(glm::dvec3 position) {
  const glm::dmat4 outer = parent_ != nullptr ? parent_->global_transform() : glm::dmat4{1};
  const glm::dmat3 inward = glm::inverse(glm::dmat3{outer});
  if (detail::is_finite(inward)) set_position(inward * (position - glm::dvec3{outer[3]}));
}

void Node::set_layers(std::optional<LayerMask> layers) {
  layers_ = layers;
  sets_state_ = layers_ || style_;
  touch();
}

LayerMask Node::layers() const {
  const Node* node = this;
  while (!node->layers_ && node->parent_ != nullptr) node = node->parent_;
  return node->layers_.value_or(default_layer);
}

void Node::set_visible(bool visible) {
  visible_ = visible;
  touch();
}

void Node::set_style(NodeStyle style) {
  if (style.z) detail::require(!std::isnan(*style.z), "NodeStyle::z", "a number", *style.z);
  if (style.parallax) detail::check(*style.parallax);
  if (!style_) style_ = std::make_unique<NodeStyle>();
  *style_ = std::move(style);
  sets_state_ = true;
  touch();
}

}  // namespace frusta
