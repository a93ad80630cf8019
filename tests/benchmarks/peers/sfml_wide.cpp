#include <algorithm>

#include <glm/geometric.hpp>

#include "sfml.hpp"

namespace bench {
namespace sfml {
namespace {

/// Draws an upright dot for each of `things_of(game)`, with the states that `states_of(thing)` gives.
Drawer dots(const Game& game, auto things_of, auto states_of) {
  return [=, &game, dot = texture(disc(dot_side))](sf::RenderWindow& window) {
    sf::Sprite sprite = centered(*dot);
    for (const Thing& thing : things_of(game)) {
      sprite.setPosition(point(thing.position));
      sprite.setColor(color(thing.tint));
      window.draw(sprite, states_of(thing));
    }
  };
}

constexpr auto all_things = std::mem_fn(&Game::things);
constexpr auto plain = [](const Thing&) { return sf::RenderStates::Default; };

Make sorted_by(auto key_of) {
  const auto sorted = [=](const Game& game) {
    std::vector<Thing> things = game.things;
    std::ranges::stable_sort(things, {}, key_of);
    return things;
  };
  return [=](const Game& game) { return dots(game, sorted, plain); };
}

Drawer masks(const Game& game) {
  const auto unmasked = [](const Game& masked) {
    std::vector<Thing> things = masked.things;
    std::erase_if(things, [](const Thing& thing) { return thing.kind % 2 != 0; });
    return things;
  };
  return dots(game, unmasked, plain);
}

Make alternating_with(sf::BlendMode other) {
  const auto blend_of = [=](const Thing& thing) { return thing.kind % 2 == 0 ? sf::BlendAlpha : other; };
  return [=](const Game& game) { return dots(game, all_things, blend_of); };
}

std::shared_ptr<sf::Shader> negative_shader() {
  auto shader = std::make_shared<sf::Shader>();
  constexpr const char* source = R"(uniform sampler2D art;
    void main() { vec4 c = texture2D(art, gl_TexCoord[0].xy) * gl_Color; gl_FragColor = vec4(1.0 - c.rgb * 0.9, c.a); })";
  if (!shader->loadFromMemory(source, sf::Shader::Fragment)) throw std::runtime_error{"SFML cannot compile a shader"};
  shader->setUniform("art", sf::Shader::CurrentTexture);
  return shader;
}

Drawer shaded(const Game& game) {
  return dots(game, all_things, [shader = negative_shader()](const Thing&) { return shader.get(); });
}

Drawer effects(const Game& game) {
  const auto targets = std::make_shared<std::array<sf::RenderTexture, 2>>();
  for (sf::RenderTexture& target : *targets) {
    if (!target.create(screen.x, screen.y)) throw std::runtime_error{"SFML cannot make a render texture"};
  }
  return [&game, targets, shader = negative_shader()](sf::RenderWindow& window) {
    (*targets)[0].clear(color(background));
    for (std::size_t pass = 1; pass <= game.count; ++pass) {
      sf::RenderTexture& from = (*targets)[(pass - 1) % 2];
      sf::RenderTarget& to = pass == game.count ? static_cast<sf::RenderTarget&>(window) : (*targets)[pass % 2];
      from.display();
      to.draw(sf::Sprite{from.getTexture()}, {sf::BlendNone, {}, nullptr, shader.get()});
    }
  };
}

constexpr auto rect_of = [](const Thing& thing) { return quad_at(thing.position, rect_size); };
constexpr auto triangle_of = [](const Thing& thing) { return triangle_at(thing.position); };
constexpr auto line_of = [](const Thing& thing) {
  const glm::vec2 side = glm::normalize(glm::vec2{-thing.velocity.y, thing.velocity.x}) * (line_width / 2);
  return Quad{thing.position + side, line_end(thing) + side, line_end(thing) - side, thing.position - side};
};

Drawer usual_lines(const Game& game) {
  return [&game](sf::RenderWindow& window) {
    sf::RectangleShape line{{1, line_width}};
    line.setOrigin(0, line_width / 2);
    for (const Thing& thing : game.things) {
      const glm::vec2 along = line_end(thing) - thing.position;
      line.setPosition(point(thing.position));
      line.setScale(glm::length(along), 1);
      line.setRotation(glm::degrees(std::atan2(along.y, along.x)));
      line.setFillColor(color(thing.tint));
      window.draw(line);
    }
  };
}

/// `corners_of` gives a thing's three or four corners as an array.
Make batched_shapes(auto corners_of) {
  constexpr std::size_t corners = std::tuple_size_v<decltype(corners_of(Thing{}))>;
  return [=](const Game& game) {
    return [=, &game, vertices = std::vector<sf::Vertex>(game.count * corners)](sf::RenderWindow& window) mutable {
      sf::Vertex* vertex = vertices.data();
      for (const Thing& thing : game.things) {
        for (const glm::vec2 corner : corners_of(thing)) {
          vertex->position = point(corner);
          vertex++->color = color(thing.tint);
        }
      }
      window.draw(vertices.data(), vertices.size(), corners == 3 ? sf::Triangles : sf::Quads);
    };
  };
}

/// One shape, which is moved and tinted for each thing.
Make stamped(auto shape) {
  return [=](const Game& game) {
    return [&game, stamp = shape](sf::RenderWindow& window) mutable {
      for (const Thing& thing : game.things) {
        stamp.setPosition(point(thing.position));
        stamp.setFillColor(color(thing.tint));
        window.draw(stamp);
      }
    };
  };
}

sf::ConvexShape polygon(std::span<const glm::vec2> corners) {
  sf::ConvexShape shape{corners.size()};
  for (std::size_t i = 0; i < corners.size(); ++i) shape.setPoint(i, point(corners[i]));
  return shape;
}

sf::CircleShape circle() {
  sf::CircleShape shape{circle_radius};
  shape.setOrigin(circle_radius, circle_radius);
  return shape;
}

/// An `sf::Text` is kept for each label.
template <bool changing>
Drawer labels(const Game& game) {
  const auto font = std::make_shared<sf::Font>();
  if (!font->loadFromFile(DEFAULT_FONT)) throw std::runtime_error{"SFML cannot load " DEFAULT_FONT};
  std::vector<sf::Text> texts;
  for (const Thing& thing : game.things) {
    texts.emplace_back(game.captions[texts.size()], *font, text_size).setFillColor(color(thing.tint));
  }
  return [&game, texts, font](sf::RenderWindow& window) mutable {
    for (std::size_t i = 0; i < texts.size(); ++i) {
      if (changing) texts[i].setString(game.captions[i]);
      texts[i].setPosition(point(game.things[i].position));
      window.draw(texts[i]);
    }
  };
}

/// Each tile is a quad in a buffer on the GPU, row by row. The columns in view of each row in view are one draw.
template <bool edited>
Drawer tiles(const Game& game) {
  const int side = side_of(game.count);
  const auto first_vertex = [side](glm::ivec2 cell) { return static_cast<unsigned>(4 * (cell.y * side + cell.x)); };
  const auto map = std::make_shared<Chunk>();
  const auto add_tile = [map](glm::ivec2 cell, std::uint16_t kind) {
    add_quad(map->vertices, quad_at(cell * art_side, {art_side, art_side}),
             quad_at(place_in_sheet(kind), {art_side, art_side}));
  };
  lay_tiles(game, add_tile);
  map->upload();
  return [=, &game, sheet = texture(art_sheet(game.kinds))](sf::RenderWindow& window) {
    if (edited) {
      edit_tiles(game, [&](glm::ivec2 cell, std::uint16_t kind) {
        map->vertices.clear();
        add_tile(cell, kind);
        map->buffer.update(map->vertices.data(), 4, first_vertex(cell));
      });
    }
    const Sight sight{game.shots[0], 0};
    const glm::ivec2 from = glm::clamp(glm::ivec2{sight.least} / art_side, 0, side);
    const glm::ivec2 to = glm::clamp(glm::ivec2{sight.most} / art_side + 1, 0, side);
    for (int y = from.y; y < to.y; ++y) {
      window.draw(map->buffer, first_vertex({from.x, y}), first_vertex({to.x - from.x, 0}), sheet.get());
    }
  };
}

Drawer baking(const Game& game) {
  return [&game](sf::RenderWindow& window) { chunked_world(game)(window); };
}

Drawer texture_upload(const Game& game) {
  return [image = patch_of(game.count)](sf::RenderWindow& window) { window.draw(sf::Sprite{*texture(image)}); };
}

Drawer texture_update(const Game& game) {
  const frusta::Image patch = patch_of(game.count);
  return [patch, canvas = texture(blank_around(patch))](sf::RenderWindow& window) {
    const glm::uvec2 size = patch.size;
    canvas->update(texels(patch), size.x, size.y, 0, 0);
    window.draw(sf::Sprite{*canvas, {0, 0, patch.size.x, patch.size.y}});
  };
}

}  // namespace
}  // namespace sfml

Entrants sfml_wide_entrants() {
  using namespace sfml;
  constexpr Style usual = Style::usual, tuned = Style::tuned;
  // SFML's edges are not smooth, its glyphs are hinted, and its multiplying ignores alpha.
  constexpr Picture similar = Picture::similar;
  return {
      entrant("z_order", usual, sorted_by(&Thing::angle)),
      entrant("y_sorted", usual, sorted_by([](const Thing& thing) { return thing.position.y; })),
      entrant("masks", usual, masks),
      entrant("blends", usual, alternating_with(sf::BlendAdd)),
      entrant("multiplies", usual, alternating_with(sf::BlendMultiply), similar),
      entrant("shaded", usual, shaded),
      entrant("effects", usual, effects),
      entrant("rects", usual, stamped(sf::RectangleShape{point(rect_size)})),
      entrant("rects", tuned, batched_shapes(rect_of)),
      entrant("lines", usual, usual_lines),
      entrant("lines", tuned, batched_shapes(line_of)),
      entrant("triangles", usual, stamped(polygon(triangle_at({0, 0})))),
      entrant("triangles", tuned, batched_shapes(triangle_of)),
      entrant("circles", usual, stamped(circle()), similar),
      entrant("polygons", usual, stamped(polygon(arrow_at(glm::vec2{0}))), similar),
      entrant("labels", usual, labels<false>, similar),
      entrant("changing_labels", usual, labels<true>, similar),
      entrant("tiles", tuned, tiles<false>),
      entrant("tile_edits", tuned, tiles<true>),
      entrant("baking", tuned, baking),
      entrant("texture_upload", usual, texture_upload),
      entrant("texture_update", usual, texture_update),
  };
}

}  // namespace bench
