#include "scene/snapshot.hpp"

#include <algorithm>

#include "draw/record_bounds.hpp"
#include "scene/node_tree.hpp"
#include "scene/walk.hpp"
#include "support/scripted_node.hpp"

namespace frusta::test {
namespace {

/// A sprite as it is drawn: its tint, which no other has, its x in the world, and its z.
using Drawn = std::tuple<std::uint32_t, double, double>;

std::vector<Drawn> drawn_by(Scene& scene) {
  DrawList list;
  scene.draw(list);
  const detail::QuadView quads = list.data().quads.view();
  std::vector<Drawn> drawn;
  for (std::size_t run = 0; run < quads.runs.size(); ++run) {
    for (std::uint32_t index = quads.runs[run].first; index < quads.end_of(run); ++index) {
      const detail::Record& record = quads.records[index];
      const double x = detail::in_world(quads.spaces[record.space], detail::unpair(record.a)).x;
      drawn.emplace_back(record.color, x, quads.runs[run].z);
    }
  }
  return drawn;
}

// NOLINTNEXTLINE(misc-no-recursion): the plainest walk
void add_sprites_under(const Node& parent, double x, double z, std::vector<Drawn>& sprites) {
  for (const Node* node = parent.first_child(); node != nullptr; node = node->next_sibling()) {
    if (!node->visible()) continue;
    const double own_x = x + node->position().x;
    const double own_z = node->style().z.value_or(z);
    if (node->kind() == NodeKind::sprite)
      sprites.emplace_back(detail::word(static_cast<const SpriteNode*>(node)->tint()), own_x, own_z);
    add_sprites_under(*node, own_x, own_z, sprites);
  }
}

/// A scene that is changed at random, from outside and by its hooks.
struct Churned : Staged {
  ~Churned() {
    changes_left = 0;
    for (Node* const child : root.children()) child->destroy();  // Their hooks read this.
  }

  Node& any_node() {
    for (;;) {
      const auto place = known.begin() + random.below(static_cast<int>(known.size()));
      if (*place) return **place;
      known.erase(place);
    }
  }

  Node& spawn(Node& parent) {
    const int number = ++spawned;
    const int kind = random.below(8);
    std::unique_ptr<Node> node;
    if (kind == 0) {
      auto scripted = std::make_unique<ScriptedNode>(std::to_string(number), log);
      scripted->added = scripted->updated = scripted->drawn = scripted->destroyed = [this] { meddle(); };
      node = std::move(scripted);
    } else if (kind == 1) {
      node = std::make_unique<Node>();
    } else {
      auto sprite = std::make_unique<SpriteNode>(texture);
      sprite->set_tint(std::bit_cast<Color>(number));
      node = std::move(sprite);
    }
    node->set_position({random.below(9), 0});
    known.emplace_back(node.get());
    return parent.add(std::move(node));
  }

  void change() {
    Node& node = any_node();
    Node& other = random.below(4) == 0 ? root : any_node();
    const int choice = &node == &root ? 0 : random.below(12);
    if (choice < 2) spawn(other);
    if (choice == 2 && known.size() < 600) spawn_family(other);
    if (choice == 3 || choice == 4) node.destroy();
    if (choice >= 5 && choice <= 8) static_cast<void>(error_of([&] { node.reparent(other); }));
    if (choice == 9) node.move({1, 0});
    if (choice == 10) node.set_visible(!node.visible() || random.below(3) != 0);
    if (choice == 11) node.set_style({.z = random.below(5)});
  }

  /// Wide or deep, and often more than a block holds.
  void spawn_family(Node& parent) {
    Node* at = &spawn(parent);
    const int deeper_one_in = 2 + random.below(100);
    for (int left = random.below(150); left > 0 && at->scene() != nullptr; --left) {
      Node& child = spawn(*at);
      if (random.below(deeper_one_in) == 0) at = &child;
    }
  }

  void meddle() {
    if (changes_left == 0 || random.below(10) != 0) return;
    --changes_left;
    change();
    // The hooks of a nested pass are left out of the log.
    const std::string outer_log = take_log();
    if (random.below(4) == 0) scene.update(0);
    if (random.below(4) == 0) drawn_by(scene);
    log = outer_log;
  }

  /// Those that log their hooks, in drawing order.
  [[nodiscard]] std::vector<const Node*> scripted_nodes() const {
    std::vector<const Node*> nodes;
    for (const Node* node = root.first_child(); node != nullptr; node = detail::next_node(*node, root)) {
      if (!node->name().empty()) nodes.push_back(node);
    }
    return nodes;
  }

  Random random;
  Texture texture = solid(red);
  std::vector<NodeRef<>> known{&root};
  int spawned = 0;
  int changes_left = 0;  ///< For hooks to make.
};

}  // namespace

TEST_CASE_METHOD(Churned, "after any changes, a scene updates and draws as a plain walk of its tree does") {
  random = Random{GENERATE(1U, 2U, 3U)};
  for (int round = 0; round < 600; ++round) {
    changes_left = random.below(4);
    for (int left = random.below(4); left > 0; --left) change();
    if (random.below(2) == 0) scene.update(0);
    if (random.below(2) == 0) drawn_by(scene);
    changes_left = 0;

    std::string updates;
    for (const Node* node : scripted_nodes()) updates += 'u' + node->name() + ' ';
    log.clear();
    scene.update(0);
    REQUIRE(log == updates);

    std::vector<Drawn> sprites;
    add_sprites_under(root, 0, 0, sprites);
    REQUIRE(drawn_by(scene) == sprites);
  }
}

TEST_CASE_METHOD(Staged, "a sprite at rest is not drawn once it is being destroyed") {
  Node& sprite = root.emplace<SpriteNode>(solid(red));
  ScriptedNode& child = add(sprite, "child");
  for (int round = 0; round < 3; ++round) CHECK(drawn_by(scene).size() == 1);
  child.destroyed = [&] { CHECK(drawn_by(scene).empty()); };
  sprite.destroy();
}

TEST_CASE_METHOD(Staged, "a pass draws a sprite as it is, after passes within it have relisted the tree") {
  ScriptedNode& first = add(root, "first");
  auto& sprite = root.emplace<SpriteNode>(solid(red));
  int passes = 0;
  first.drawn = [&] {
    const int pass = ++passes;
    if (pass == 2) root.emplace();
    if (pass < 3) drawn_by(scene);
    if (pass == 1) sprite.set_tint(blue);
  };
  CHECK(drawn_by(scene) == std::vector{Drawn{detail::word(blue), 0, 0}});
}

TEST_CASE_METHOD(Staged, "a change leaves the rest of a scene's snapshot as it is") {
  const Texture texture = solid(red);
  for (int group = 0; group < 50; ++group) {
    Node& parent = root.emplace();
    for (int i = 0; i < 100; ++i) parent.emplace<SpriteNode>(texture);
  }
  for (int round = 0; round < 3; ++round) drawn_by(scene);
  const std::vector<Node*> groups = root.children();
  groups[10]->emplace<SpriteNode>(texture);
  groups[20]->first_child()->destroy();
  groups[30]->first_child()->reparent(root);

  std::size_t uncopied = 0;
  for (const auto blocks = scene.tree().snapshot(); const auto& block : *blocks)
    uncopied += block->size - static_cast<std::size_t>(std::popcount(block->copied));
  CHECK(uncopied <= 6 * detail::NodeBlock::capacity);
}

TEST_CASE_METHOD(Staged, "endless changes leave a scene's blocks at least half full") {
  Random random;
  std::vector<Node*> nodes(1000);
  for (Node*& node : nodes) node = &root.emplace();
  for (int round = 0; round < 5000; ++round) {
    std::exchange(nodes[static_cast<std::size_t>(random.below(1000))], &root.emplace())->destroy();
    scene.update(0);
  }
  CHECK(scene.tree().snapshot()->size() <= 2 * nodes.size() / detail::NodeBlock::capacity + 1);
}

}  // namespace frusta::test
