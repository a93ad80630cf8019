#include <frusta/scene/queries.hpp>
#include <frusta/scene/scene.hpp>
#include <frusta/scene/sprite_node.hpp>

#include "art.hpp"
#include "workloads.hpp"

namespace bench {
namespace {

void move_to(frusta::Node& node, const Thing& thing) {
  node.set_transform(frusta::Transform2D{thing.position, thing.angle});
}

class RestlessNode : public frusta::SpriteNode {
public:
  RestlessNode(const frusta::Texture& texture, const Thing& thing) : SpriteNode{texture}, thing_{thing} {}

private:
  void on_update(double /*dt*/) override { move_to(*this, thing_); }

  const Thing& thing_;
};

/// A sprite node for each thing, in groups.
class GameScene {
public:
  explicit GameScene(const Game& game) : game_{game}, last_sprites_((game.count + group_size - 1) / group_size) {
    frusta::Node* group = nullptr;
    for (std::size_t index = 0; index < game.count; ++index) {
      if (index % group_size == 0) group = &scene_.root().emplace();
      last_sprites_[index / group_size] = &add_sprite(*group, index);
    }
  }

  /// Replaces the last sprite of a group with one like it, which leaves the picture as it is.
  void respawn(std::size_t number) {
    const std::size_t group = number % last_sprites_.size();
    frusta::Node& parent = *last_sprites_[group]->parent();
    last_sprites_[group]->destroy();
    last_sprites_[group] = &add_sprite(parent, std::min((group + 1) * group_size, game_.count) - 1);
  }

  void pick() { static_cast<void>(frusta::pick(camera_, game_.cursor())); }

  void update_and_render(frusta::Frame& frame) {
    scene_.update(1.0 / 60);
    scene_.render(frame);
  }

private:
  static constexpr std::size_t group_size = 100;

  frusta::Node& add_sprite(frusta::Node& group, std::size_t index) {
    const Thing& thing = game_.things[index];
    frusta::SpriteNode& node = index % restless_one_in == 0 ? group.emplace<RestlessNode>(dot_, thing)
                                                            : group.emplace<frusta::SpriteNode>(dot_);
    move_to(node, thing);
    node.set_tint(thing.tint);
    return node;
  }

  const Game& game_;
  frusta::Texture dot_{disc(dot_side)};
  frusta::Scene scene_;
  frusta::CameraNode& camera_ =
      scene_.root().emplace<frusta::CameraNode>(frusta::Camera2D{.center = game_.shots[0].center});
  std::vector<frusta::Node*> last_sprites_;  ///< Of each group.
};

Recorder spawning(const Game& game) {
  return [&game, scene = std::make_shared<GameScene>(game)](frusta::Frame& frame) {
    constexpr std::size_t per_frame = 4, stride = 7919;  // A prime, so that they are all over the tree.
    for (std::size_t i = 0; i < per_frame; ++i) scene->respawn((game.ticks * per_frame + i) * stride);
    scene->update_and_render(frame);
  };
}

Recorder picking(const Game& game) {
  return [scene = std::make_shared<GameScene>(game)](frusta::Frame& frame) {
    scene->update_and_render(frame);
    scene->pick();
  };
}

}  // namespace

Recorder nodes(const Game& game) {
  return [scene = std::make_shared<GameScene>(game)](frusta::Frame& frame) { scene->update_and_render(frame); };
}

Workloads scene_workloads() {
  return {
      {"scene", nodes, resting_swarm, {100, 10'000, 1'000'000}, "nodes"},
      {"spawning", spawning, resting_swarm, {100, 10'000, 1'000'000}, "nodes"},
      {"picking", picking, resting_swarm},
  };
}

}  // namespace bench
