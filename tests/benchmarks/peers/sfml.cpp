#include "sfml.hpp"

#include "in_sfml_window.hpp"

namespace bench::sfml {
namespace {

class SfmlContender final : public InSfmlWindow<sf::RenderWindow> {
public:
  explicit SfmlContender(Make make) : InSfmlWindow{0}, make_{std::move(make)} {}

  void load(const Game& game) override {
    game_ = &game;
    draw_ = make_(game);
  }
  void draw() override {
    window_.setView(view(game_->shots[0]));
    window_.clear(color(background));
    draw_(window_);
  }

private:
  Make make_;
  const Game* game_ = nullptr;
  Drawer draw_;
};

}  // namespace

Entrant entrant(std::string_view workload, Style style, const Make& make, Picture picture) {
  return {workload, "SFML", style, [make] { return std::make_unique<SfmlContender>(make); }, picture};
}

std::shared_ptr<sf::Texture> texture(const frusta::Image& image, frusta::Filter filter) {
  auto made = std::make_shared<sf::Texture>();
  const glm::uvec2 size = image.size;
  if (!made->create(size.x, size.y)) throw std::runtime_error{"SFML cannot make a texture"};
  made->update(texels(image));
  made->setSmooth(filter == frusta::Filter::linear);
  return made;
}

sf::View view(const Shot& shot) {
  sf::View made{point(shot.center), point(shot.size())};
  made.setViewport({point(shot.fractions().position), point(shot.fractions().size)});
  return made;
}

sf::Sprite centered(const sf::Texture& texture) {
  sf::Sprite sprite{texture};
  sprite.setOrigin(sf::Vector2f{texture.getSize()} / 2.0F);
  return sprite;
}

void add_quad(std::vector<sf::Vertex>& vertices, const Quad& corners, const Quad& source) {
  for (std::size_t i = 0; i < corners.size(); ++i) vertices.emplace_back(point(corners[i]), point(source[i]));
}

void Chunk::upload() {
  if (vertices.empty()) return;
  if (!buffer.create(vertices.size()) || !buffer.update(vertices.data())) {
    throw std::runtime_error{"SFML cannot make a vertex buffer"};
  }
  vertices = std::vector<sf::Vertex>{};
}

}  // namespace bench::sfml
