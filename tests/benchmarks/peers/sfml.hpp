#pragma once

#include <bit>

#include <SFML/Graphics.hpp>

#include "contender.hpp"
#include "culling.hpp"

namespace bench::sfml {

/// Draws into a window that has been cleared and shows the game's first shot.
using Drawer = std::function<void(sf::RenderWindow&)>;
using Make = std::function<Drawer(const Game&)>;

Entrant entrant(std::string_view workload, Style style, const Make& make, Picture picture = Picture::same);

inline sf::Vector2f point(glm::vec2 at) {
  return {at.x, at.y};
}

inline sf::Color color(frusta::Color from) {
  return std::bit_cast<sf::Color>(from);
}

inline const sf::Uint8* texels(const frusta::Image& image) {
  return reinterpret_cast<const sf::Uint8*>(image.pixels.data());
}

/// Filtered linearly, as Frusta's are by default. It is shared since copying one copies its texels.
std::shared_ptr<sf::Texture> texture(const frusta::Image& image, frusta::Filter filter = frusta::Filter::linear);

sf::View view(const Shot& shot);

/// One that shows all of `texture`, and is placed by its middle.
sf::Sprite centered(const sf::Texture& texture);

/// Adds four vertices that show `source`, in texels, at `corners`.
void add_quad(std::vector<sf::Vertex>& vertices, const Quad& corners, const Quad& source);

/// Quads that are kept on the GPU.
struct Chunk {
  std::vector<sf::Vertex> vertices;
  sf::VertexBuffer buffer{sf::Quads, sf::VertexBuffer::Static};

  void upload();
};

inline constexpr float chunk_side = 512;

/// Builds chunks of the game's things, and returns what draws those in view. Painter's order is lost.
Drawer chunked_world(const Game& game);

}  // namespace bench::sfml
