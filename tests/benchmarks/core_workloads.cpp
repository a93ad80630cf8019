#include "art.hpp"
#include "workloads.hpp"

namespace bench {
namespace {

using frusta::DrawList;

Recorder sprites(const Game& game) {
  return each_thing(game, [dot = frusta::Texture{disc(dot_side)}](DrawList& list, const Thing& thing) {
    list.sprite(dot, turned_sprite(thing));
  });
}

template <frusta::Filter filter = frusta::Filter::linear>
Recorder textures(const Game& game) {
  std::vector<frusta::Texture> art;
  for (std::uint32_t kind = 0; kind < game.kinds; ++kind)
    art.emplace_back(art_of(kind), frusta::TextureOptions{filter});
  return each_thing(
      game, [art](DrawList& list, const Thing& thing) { list.sprite(art[thing.kind], {.position = thing.position}); });
}

Recorder world(const Game& game) {
  return [&game, baked = frusta::BakedList{still_sprites(game)}](frusta::Frame& frame) {
    begin_2d(frame, game).baked(baked);
  };
}

Recorder meshes(const Game& game) {
  const frusta::Mesh cube = frusta::Mesh::box(glm::dvec3{cube_side});
  DrawList list;
  for (const Thing& thing : game.things) list.mesh(cube, {.color = color_of(thing.kind)}, {.position = thing.place()});
  return [&game, baked = frusta::BakedList{list}](frusta::Frame& frame) {
    frame.add_camera(game.camera);
    frame.add_list().baked(baked);
  };
}

}  // namespace

DrawList still_sprites(const Game& game) {
  const frusta::Texture art{art_of(0)};
  DrawList list;
  for (const Thing& thing : game.things) list.sprite(art, {.position = thing.position});
  return list;
}

Workloads core_workloads() {
  constexpr Measure cpu = Measure::cpu, frame = Measure::frame;
  constexpr Style usual = Style::usual, tuned = Style::tuned;
  constexpr Suite core = Suite::core;
  // clang-format off
  return {
      {"sprites", sprites, swarm, {100'000}, "sprites", core, {{cpu, tuned, 4}, {frame, tuned}}},
      {"textures", textures<>, swarm, {20'000}, "textures", core, {{cpu, usual, 50}, {cpu, tuned}, {frame, usual, 1.8}}},
      {"world", world, scenery, {1'000'000}, "world", core, {{cpu, usual, 40}, {cpu, tuned}, {frame, usual, 1.25}}},
      {"cameras", sprites, split_swarm, {50'000}, "sprites", core, {{cpu, tuned, 4}, {frame, tuned, 1.15}}},
      {"meshes", meshes, scenery, {50'000}, "meshes", core, {{cpu, tuned, 25}, {frame, tuned, 1.3}}},
      {"small", sprites, swarm, {200}, "sprites", core, {{cpu, tuned}, {frame, tuned}}},
      {"nodes", nodes, resting_swarm, {100'000}, "nodes", core, {{cpu, usual, 4}}},
      {"nearest", textures<frusta::Filter::nearest>},
      {"many_textures", textures<>, varied_swarm, {100, 10'000, 1'000'000}, "textures"},
      {"many_cameras", sprites, watched_swarm, {100, 10'000, 100'000}, "sprites"},
  };
  // clang-format on
}

}  // namespace bench
