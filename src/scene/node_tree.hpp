#pragma once

#include <exception>
#include <memory>
#include <vector>

#include "scene/snapshot.hpp"

namespace frusta::detail {

/// The lives of a scene's nodes: it runs their hooks, and frees the dead only when no hook can still be using them.
class NodeTree {
public:
  /// While one lives, hooks may be running.
  class [[nodiscard]] HookScope {
  public:
    explicit HookScope(NodeTree& tree) : tree_{tree} { ++tree_.hook_scopes_; }
    HookScope(const HookScope&) = delete;
    HookScope& operator=(const HookScope&) = delete;
    ~HookScope() { --tree_.hook_scopes_; }

  private:
    NodeTree& tree_;
  };

  NodeTree(Scene& scene, Node& root);

  /// `top` has been linked to a node of the scene.
  void join(Node& top);
  void destroy(Node& top);
  /// Destroys all, the root too.
  void destroy_all();
  /// `child` has been made the last child of a node of the scene.
  void note_link(const Node& child);

  [[nodiscard]] std::shared_ptr<const Snapshot> snapshot() { return keeper_.snapshot(); }
  /// Without the root.
  [[nodiscard]] std::size_t node_count() const { return node_count_; }
  void update(double dt);
  /// Does nothing while hooks may be running.
  void free_dead();

private:
  using Life = Node::Life;

  struct Doomed {
    Node* node;
    bool was_added;
  };

  /// The nodes that an update calls.
  struct Due {
    std::vector<Node*> nodes;
    std::uint64_t changes = 0;  ///< What `changes_` was when they were listed.
  };

  void note_change(const Node& node);
  void list_due(Due& due);
  void doom(Node& node);
  std::exception_ptr run_destroy_hooks();
  void remove(Node& top);

  Scene& scene_;
  Node& root_;
  SnapshotKeeper keeper_{root_};
  Due due_;
  std::uint64_t changes_ = 0;  ///< Counts whatever may alter `due_`.
  std::size_t node_count_ = 0;
  int hook_scopes_ = 0;
  std::vector<Node*> joining_;
  std::vector<Doomed> doomed_;      ///< A stack of those that await `on_destroy`.
  std::vector<Node*> doomed_tops_;  ///< Not empty while `destroy` runs.
  std::vector<std::unique_ptr<Node>> dead_;
};

}  // namespace frusta::detail
