#include <algorithm>

#include "sfml.hpp"

namespace bench {
namespace sfml {
namespace {

Drawer usual_sprites(const Game& game) {
  return [&game, dot = texture(disc(dot_side))](sf::RenderWindow& window) {
    sf::Sprite sprite = centered(*dot);
    for (const Shot& shot : game.shots) {
      window.setView(view(shot));
      const Sight sight{shot, dot_side};
      for (const Thing& thing : game.things) {
        if (!sight.has(thing.position)) continue;
        sprite.setPosition(point(thing.position));
        sprite.setRotation(glm::degrees(thing.angle));
        sprite.setColor(color(thing.tint));
        window.draw(sprite);
      }
    }
  };
}

template <bool picks>
Drawer kept_sprites(const Game& game) {
  const auto dot = texture(disc(dot_side));
  std::vector<sf::Sprite> sprites(game.count, centered(*dot));
  const auto place = [&game](sf::Sprite& sprite, std::size_t index) {
    sprite.setPosition(point(game.things[index].position));
    sprite.setRotation(glm::degrees(game.things[index].angle));
  };
  for (std::size_t i = 0; i < game.count; ++i) {
    place(sprites[i], i);
    sprites[i].setColor(color(game.things[i].tint));
  }
  return [&game, dot, sprites, place](sf::RenderWindow& window) mutable {
    for (std::size_t i = 0; i < sprites.size(); i += restless_one_in) place(sprites[i], i);
    for (const sf::Sprite& sprite : sprites) window.draw(sprite);
    if (!picks) return;
    const auto is_hit = [at = point(game.cursor())](const sf::Sprite& sprite) {
      return sprite.getGlobalBounds().contains(at);
    };
    static_cast<void>(std::find_if(sprites.rbegin(), sprites.rend(), is_hit));
  };
}

// Texture coordinates are set once, so that a frame writes only what moves.
Drawer batched_sprites(const Game& game) {
  std::vector<sf::Vertex> quads;
  for (std::size_t i = 0; i < game.count; ++i) add_quad(quads, {}, quad_at({0, 0}, {dot_side, dot_side}));
  return [&game, quads, dot = texture(disc(dot_side))](sf::RenderWindow& window) mutable {
    sf::Vertex* quad = quads.data();
    for (const Thing& thing : game.things) {
      const auto [a, b, c, d] = turned_dot(thing);
      quad[0].position = point(a), quad[1].position = point(b), quad[2].position = point(c),
      quad[3].position = point(d);
      quad[0].color = quad[1].color = quad[2].color = quad[3].color = color(thing.tint);
      quad += 4;
    }
    for (const Shot& shot : game.shots) {
      window.setView(view(shot));
      window.draw(quads.data(), quads.size(), sf::Quads, dot.get());
    }
  };
}

template <frusta::Filter filter = frusta::Filter::linear>
Drawer usual_textures(const Game& game) {
  std::vector<std::shared_ptr<sf::Texture>> art;
  for (std::uint32_t kind = 0; kind < game.kinds; ++kind) art.push_back(texture(art_of(kind), filter));
  return [&game, art](sf::RenderWindow& window) {
    sf::Sprite sprite = centered(*art[0]);
    for (const Thing& thing : game.things) {
      sprite.setTexture(*art[thing.kind]);
      sprite.setPosition(point(thing.position));
      window.draw(sprite);
    }
  };
}

Drawer usual_sheet(const Game& game) {
  return [&game, sheet = texture(art_sheet(game.kinds))](sf::RenderWindow& window) {
    sf::Sprite sprite{*sheet};
    for (const Thing& thing : game.things) {
      const glm::ivec2 source = place_in_sheet(thing.kind);
      sprite.setTextureRect({source.x, source.y, art_side, art_side});
      sprite.setPosition(point(thing.position - art_side / 2.0F));
      window.draw(sprite);
    }
  };
}

template <frusta::Filter filter = frusta::Filter::linear>
Drawer atlas_textures(const Game& game) {
  std::vector<sf::Vertex> quads;
  for (const Thing& thing : game.things) add_quad(quads, {}, quad_at(place_in_sheet(thing.kind), {art_side, art_side}));
  return [&game, quads, sheet = texture(art_sheet(game.kinds), filter)](sf::RenderWindow& window) mutable {
    sf::Vertex* vertex = quads.data();
    for (const Thing& thing : game.things) {
      for (const glm::vec2 corner : square_about(thing.position, art_side)) vertex++->position = point(corner);
    }
    window.draw(quads.data(), quads.size(), sf::Quads, sheet.get());
  };
}

Drawer usual_world(const Game& game) {
  return [&game, positions = positions_in(game), art = texture(art_of(0))](sf::RenderWindow& window) {
    sf::Sprite sprite = centered(*art);
    const Sight sight{game.shots[0], art_side / 2.0F};
    for (const glm::vec2 position : positions) {
      if (!sight.has(position)) continue;
      sprite.setPosition(point(position));
      window.draw(sprite);
    }
  };
}

}  // namespace

Drawer chunked_world(const Game& game) {
  const auto chunks = std::make_shared<Grid<Chunk>>(game.area, chunk_side);
  for (const Thing& thing : game.things) {
    add_quad(chunks->at(thing.position).vertices, square_about(thing.position, art_side),
             quad_at({0, 0}, {art_side, art_side}));
  }
  for (Chunk& chunk : chunks->cells()) chunk.upload();
  return [&game, chunks, art = texture(art_of(0))](sf::RenderWindow& window) {
    chunks->each_in({game.shots[0], art_side / 2.0F},
                    [&](const Chunk& chunk) { window.draw(chunk.buffer, art.get()); });
  };
}

}  // namespace sfml

Entrants sfml_core_entrants() {
  using namespace sfml;
  return {
      entrant("sprites", Style::usual, usual_sprites),
      entrant("sprites", Style::tuned, batched_sprites),
      entrant("textures", Style::usual, usual_textures<>),
      entrant("textures", Style::tuned, atlas_textures<>),
      entrant("nearest", Style::usual, usual_textures<frusta::Filter::nearest>),
      entrant("nearest", Style::tuned, atlas_textures<frusta::Filter::nearest>),
      entrant("world", Style::usual, usual_world),
      entrant("world", Style::tuned, chunked_world),
      entrant("sheet", Style::usual, usual_sheet),
      entrant("sheet", Style::tuned, atlas_textures<>),
      entrant("nodes", Style::usual, kept_sprites<false>),
      entrant("picking", Style::usual, kept_sprites<true>),
  };
}

}  // namespace bench
