#pragma once

#include <concepts>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <frusta/draw/draw_list.hpp>

namespace frusta {

class Scene;

namespace detail {
class NodeTree;
class SnapshotKeeper;
struct NodeBlock;
}  // namespace detail

/// The layer that nodes and cameras are on until they are given another.
inline constexpr LayerMask default_layer = LayerMask::bit(0);
/// For a HUD and the camera that draws it. It is the last layer, to leave the low ones to the game.
inline constexpr LayerMask ui_layer = LayerMask::bit(63);

/// `DrawList` state for a node and its descendants. What is not given is the parent's.
struct NodeStyle {
  std::optional<double> z{};
  std::optional<bool> y_sort{}, y_up{};
  std::optional<Blend> blend{};
  std::optional<Shader> shader{};
  std::optional<Parallax> parallax{};
};

/// Which of a node's transforms stays as it is when the node gets a new parent.
enum class Keep { local, global };

/// The ready-made class that a node is, or derives from.
enum class NodeKind : std::uint8_t { plain, sprite, mesh, anchor, camera };

/// A thing in a scene: a transform, a mask, and children that it owns. Derive from it and override the hooks.
///
/// Any hook may add, re-parent and destroy any node. A tree may be of any depth. One thread uses a scene at a time.
class Node {
public:
  explicit Node(std::string name = {}) : Node{NodeKind::plain, std::move(name)} {}
  Node(const Node&) = delete;
  Node& operator=(const Node&) = delete;
  virtual ~Node();

  [[nodiscard]] const std::string& name() const { return name_; }
  void set_name(std::string name) { name_ = std::move(name); }
  [[nodiscard]] NodeKind kind() const { return kind_; }

  // The tree

  /// Makes `child` the last child. In a scene, it and its descendants get `on_add`; if one throws, all are destroyed.
  /// Throws, and leaves `child` as it is, if it is null or an ancestor of this node.
  template <std::derived_from<Node> T>
  T& add(std::unique_ptr<T>&& child) {
    check_new_child(child.get());
    return static_cast<T&>(adopt(std::move(child)));
  }
  /// Makes a child from `arguments`.
  template <std::derived_from<Node> T = Node, class... Arguments>
  T& emplace(Arguments&&... arguments) {
    return add(std::make_unique<T>(std::forward<Arguments>(arguments)...));
  }

  /// Makes this the last child of `parent`. With `Keep::global`, any shear that it would need is left out.
  /// Throws if `parent` is this node or a descendant, or is outside this node's scene, or if this node has no parent.
  void reparent(Node& parent, Keep keep = Keep::local);

  /// Takes this node and its descendants out of the scene at once, with `on_destroy` and no further hook. References to
  /// them hold until the scene's next `update` or `render` ends; outside a scene, they end here.
  /// Throws if the node has no parent and has not been destroyed.
  void destroy();

  /// Null before the node is added to a scene, and after it is destroyed.
  [[nodiscard]] Scene* scene() const { return scene_; }
  [[nodiscard]] Node* parent() const { return parent_; }
  [[nodiscard]] Node* first_child() const { return first_child_.get(); }
  [[nodiscard]] Node* next_sibling() const { return next_.get(); }
  /// A copy, so that a loop over it may change the tree.
  [[nodiscard]] std::vector<Node*> children() const;
  /// The first descendant of that name, in drawing order, or null.
  [[nodiscard]] Node* find(std::string_view name) const;

  // Transforms. The 2D setters are templates only so that a `glm::vec3` means the 3D one.

  /// Relative to the parent. It starts with Z as its axis, so a rotation is a 2D one until another axis is given.
  [[nodiscard]] const Transform3D& transform() const { return local_; }
  void set_transform(const Transform3D& transform) { change() = transform; }
  template <class = void>
  void set_transform(const Transform2D& transform) {
    change() = {{transform.position, 0}, transform.rotation, {0, 0, 1}, {transform.scale, 1}};
  }

  [[nodiscard]] glm::dvec3 position() const { return local_.position; }
  void set_position(glm::dvec3 position) { change().position = position; }
  /// Leaves z as it is.
  template <class = void>
  void set_position(glm::dvec2 position) {
    set_position(glm::dvec3{position, local_.position.z});
  }
  void move(glm::dvec3 by) { change().position += by; }
  template <class = void>
  void move(glm::dvec2 by) {
    move(glm::dvec3{by, 0});
  }
  void set_rotation(double radians) { change().rotation = radians; }
  void set_rotation(double radians, glm::dvec3 axis) { change() = {local_.position, radians, axis, local_.scale}; }
  void set_scale(glm::dvec3 scale) { change().scale = scale; }
  template <class = void>
  void set_scale(glm::dvec2 scale) {
    set_scale(glm::dvec3{scale, local_.scale.z});
  }

  /// From this node's space to the world. It is always up to date.
  [[nodiscard]] const glm::dmat4& global_transform() const {
    if (stale_) refresh();
    return global_;
  }
  [[nodiscard]] glm::dvec3 global_position() const { return glm::dvec3{global_transform()[3]}; }
  /// Does nothing while an ancestor has a scale of zero.
  void set_global_position(glm::dvec3 position);
  template <class = void>
  void set_global_position(glm::dvec2 position) {
    set_global_position(glm::dvec3{position, global_position().z});
  }

  // What is drawn

  /// A camera that shares no layer with the mask skips this node and all its descendants. None takes the parent's.
  /// The root's mask is handed down, but hides nothing.
  void set_layers(std::optional<LayerMask> layers);
  [[nodiscard]] std::optional<LayerMask> own_layers() const { return layers_; }
  /// Its own mask, or that of its nearest ancestor with one, or `default_layer`.
  [[nodiscard]] LayerMask layers() const;

  /// No camera draws a node that is not visible, or its descendants. They still update.
  void set_visible(bool visible);
  [[nodiscard]] bool visible() const { return visible_; }

  /// Throws if `z` is NaN or the parallax is not valid.
  void set_style(NodeStyle style);
  [[nodiscard]] NodeStyle style() const { return style_ ? *style_ : NodeStyle{}; }

private:
  // The hooks run on parents before children. They are private so that an override has no base to call: a scene stops
  // calling a hook once it finds that it is not overridden.

  /// It has joined a scene, with all its descendants.
  virtual void on_add() {}
  /// `dt` is in seconds. A node added during an update joins the next.
  virtual void on_update(double /*dt*/) { updates_ = false; }
  /// Records in the node's own space, over what a ready-made node draws. Changes to the list's state end with the call.
  virtual void on_draw(DrawList& /*list*/) { draws_ = false; }
  /// It is still in place, and may re-parent its children to save them.
  virtual void on_destroy() {}

  friend class AnchorNode;
  friend class CameraNode;
  friend class MeshNode;
  friend class SpriteNode;
  friend class Scene;
  friend class detail::NodeRecorder;
  friend class detail::NodeTree;
  friend class detail::SnapshotKeeper;
  template <class T>
  friend class NodeRef;

  /// `joining` awaits `on_add`, and `dying` is in a call to `destroy`.
  enum class Life : std::uint8_t { loose, joining, live, dying, dead };

  Node(NodeKind kind, std::string name) : name_{std::move(name)}, kind_{kind} {}

  Transform3D& change() {
    if (!stale_ || !moved_) make_stale();
    return local_;
  }
  /// Has the scene look at the node itself when it next draws it.
  void touch();
  void make_stale();
  void refresh() const;
  void check_new_child(const Node* child) const;
  Node& adopt(std::unique_ptr<Node> child);
  void link(std::unique_ptr<Node> child);
  std::unique_ptr<Node> unlink();
  [[nodiscard]] std::shared_ptr<const bool> existence();

  std::string name_;
  std::shared_ptr<const bool> existence_;  ///< What each `NodeRef` watches.
  std::unique_ptr<NodeStyle> style_;
  std::optional<LayerMask> layers_;
  Scene* scene_ = nullptr;
  Node* last_child_ = nullptr;
  Node* previous_ = nullptr;
  mutable const Node* way_down_ = nullptr;  ///< The child by which `refresh` came up.
  mutable glm::dmat4 global_{1};
  Transform3D local_{.axis = {0, 0, 1}};
  std::unique_ptr<Node> first_child_, next_;
  Node* parent_ = nullptr;
  detail::NodeBlock* block_ = nullptr;  ///< Of the scene's snapshot, which keeps a copy of a plain sprite.
  std::uint8_t place_ = 0;              ///< In that block.

  // A large scene's time goes on fetching nodes, so what moving and drawing read comes last.
  NodeKind kind_;
  Life life_ = Life::loose;
  bool visible_ = true;
  bool updates_ = true, draws_ = true;
  bool sets_state_ = false;    ///< It has a mask or a style.
  mutable bool stale_ = true;  ///< `global_` is out of date, and so is each descendant's.
  bool moved_ = true;          ///< Set with `stale_`, for a derived class to clear once its parent is up to date.
};

/// Refers to a node without owning it, and turns null when the node is destroyed.
template <class T = Node>
class NodeRef {
public:
  NodeRef() = default;
  NodeRef(T* node) : node_{node} {  // NOLINT(google-explicit-constructor): it stands in for a pointer
    if (node != nullptr) existence_ = static_cast<Node*>(node)->existence();
  }

  [[nodiscard]] T* get() const { return existence_.expired() ? nullptr : node_; }
  [[nodiscard]] T* operator->() const { return get(); }
  [[nodiscard]] T& operator*() const { return *get(); }
  explicit operator bool() const { return get() != nullptr; }

private:
  T* node_ = nullptr;
  std::weak_ptr<const bool> existence_;
};

}  // namespace frusta
