#include <frusta/text/font.hpp>

#include "art.hpp"
#include "workloads.hpp"

namespace bench {
namespace {

using frusta::DrawList;

Recorder rects(const Game& game) {
  return each_thing(game, [](DrawList& list, const Thing& thing) {
    list.rect({thing.position, rect_size}, thing.tint);
  });
}

Recorder lines(const Game& game) {
  return each_thing(game, [](DrawList& list, const Thing& thing) {
    list.line(thing.position, line_end(thing), line_width, thing.tint);
  });
}

Recorder triangles(const Game& game) {
  return each_thing(game, [](DrawList& list, const Thing& thing) {
    const auto [a, b, c] = triangle_at(thing.position);
    list.triangle({a, thing.tint}, {b, thing.tint}, {c, thing.tint});
  });
}

Recorder circles(const Game& game) {
  return each_thing(game,
                    [](DrawList& list, const Thing& thing) { list.circle(thing.position, circle_radius, thing.tint); });
}

Recorder polygons(const Game& game) {
  return each_thing(
      game, [](DrawList& list, const Thing& thing) { list.polygon(arrow_at<glm::dvec2>(thing.position), thing.tint); });
}

Recorder polylines(const Game& game) {
  return each_thing(game, [](DrawList& list, const Thing& thing) {
    list.polyline(arrow_at<glm::dvec2>(thing.position), {thing.tint, line_width, frusta::WidthUnit::points});
  });
}

Recorder labels(const Game& game) {
  return [&game, font = frusta::Font{}](frusta::Frame& frame) {
    DrawList& list = begin_2d(frame, game);
    auto caption = game.captions.begin();
    for (const Thing& thing : game.things) {
      font.draw(list, *caption++, thing.position, {.size = text_size, .color = thing.tint});
    }
  };
}

// Sprites, in a list that also has a smooth shape and a label.
Recorder mixed(const Game& game) {
  return [&game, dot = frusta::Texture{disc(dot_side)}, font = frusta::Font{}](frusta::Frame& frame) {
    DrawList& list = begin_2d(frame, game);
    list.circle({9, 9}, circle_radius, frusta::colors::white);
    for (const Thing& thing : game.things) list.sprite(dot, turned_sprite(thing));
    font.draw(list, "Hi", {20, 2}, {.size = text_size});
  };
}

}  // namespace

Workloads shape_workloads() {
  return {
      {.name = "mixed", .make = mixed, .counts = {10'000, 1'000'000}, .peers = "sprites"},
      {"rects", rects},
      {"lines", lines},
      {"triangles", triangles},
      {"circles", circles},
      {"polygons", polygons, swarm, heavy_counts},
      {"polylines", polylines, swarm, heavy_counts},
      {"labels", labels, captioned_swarm, heavy_counts},
      {"changing_labels", labels, counting_swarm, heavy_counts},
  };
}

}  // namespace bench
