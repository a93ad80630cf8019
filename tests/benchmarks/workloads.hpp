#pragma once

#include <functional>
#include <string_view>

#include <frusta/draw/frame.hpp>

#include "game.hpp"
#include "results.hpp"

namespace bench {

/// Adds cameras and lists to a frame that has been begun. It may refer to the game that it was made for.
using Recorder = std::function<void(frusta::Frame&)>;

/// Frusta is to be `ratio` times as fast as the fastest peer of `style`. A ratio of 1 allows 10% of noise.
struct Target {
  Measure measure;
  Style style;
  double ratio = 1;

  [[nodiscard]] bool met_by(double measured) const { return measured >= (ratio == 1 ? 1 / 1.1 : ratio); }
};

enum class Suite { core, wide };

struct Workload {
  std::string_view name;
  std::function<Recorder(const Game&)> make;
  Game (*start)(std::size_t count) = swarm;
  std::vector<std::size_t> counts{100, 10'000, 1'000'000};
  std::string_view peers = name;  ///< The workload whose peers draw the same picture.
  Suite suite = Suite::wide;
  std::vector<Target> targets{};  ///< For the first count. With none, Frusta is to be no slower than any peer.
};

/// For items that are each as much work as ten plain ones.
inline const std::vector<std::size_t> heavy_counts{100, 10'000, 100'000};

using Workloads = std::vector<Workload>;

/// All of the tables below.
const Workloads& workloads();
/// Null if there is none.
const Workload* find_workload(std::string_view name);

Workloads core_workloads();
Workloads scene_workloads();
Workloads sprite_workloads();
Workloads shape_workloads();
Workloads mesh_workloads();
Workloads resource_workloads();

/// Adds a camera for each of the game's shots, and a list.
frusta::DrawList& begin_2d(frusta::Frame& frame, const Game& game);

/// Calls `record(list, thing)` for each thing, under the game's 2D cameras.
Recorder each_thing(const Game& game, auto record) {
  return [&game, record](frusta::Frame& frame) {
    frusta::DrawList& list = begin_2d(frame, game);
    for (const Thing& thing : game.things) record(list, thing);
  };
}

inline frusta::Sprite turned_sprite(const Thing& thing) {
  return {.position = thing.position, .rotation = thing.angle, .tint = thing.tint};
}

/// Turns colours over.
frusta::Shader negative();

/// Updates and draws a scene with a sprite node for each thing.
Recorder nodes(const Game& game);

/// A sprite of art for each thing, in a list that does not change.
frusta::DrawList still_sprites(const Game& game);

}  // namespace bench
