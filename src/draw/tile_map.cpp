#include <frusta/draw/tile_map.hpp>

#include "core/check.hpp"
#include "draw/check_image.hpp"
#include "shaders.hpp"

namespace frusta {
namespace {

// A cell is an opaque texel: red and green are its tile's index, and blue holds these.
enum Flag : std::uint8_t { filled = 1, flipped_x = 2, flipped_y = 4 };

glm::ivec2 grid_of(const TileSheet& sheet) {
  detail::require_positive("TileSheet::tile_size", sheet.tile_size);
  detail::require_size("TileSheet::margin and spacing", {sheet.margin, sheet.spacing});
  const glm::dvec2 room = glm::dvec2{sheet.texture.size()} - 2.0 * sheet.margin + static_cast<double>(sheet.spacing);
  const glm::dvec2 grid = glm::floor(room / (glm::dvec2{sheet.tile_size} + static_cast<double>(sheet.spacing)));
  if (grid.x < 1 || grid.y < 1) {
    detail::fail("TileMap: a sheet of size ", sheet.texture.size(), " holds no tile of size ", sheet.tile_size);
  }
  return grid;
}

Shader shader_for(const TileSheet& sheet) {
  const std::string nearest = sheet.texture.data().options.filter == Filter::nearest ? "true" : "false";
  Shader shader{{.name = "tile map", .fragment = "const bool nearest = " + nearest + ";\n" + shaders::tile_map_glsl}};
  shader.set("sheet", sheet.texture);
  shader.set("tile_size", sheet.tile_size);
  shader.set("layout_of_sheet", glm::dvec3{sheet.margin, sheet.spacing, grid_of(sheet).x});
  return shader;
}

Image clear_cells(glm::ivec2 size) {
  detail::check_image_size("TileMap", size);
  return Image::filled(size, colors::black);
}

bool holds(glm::ivec2 size, glm::dvec2 cell) {
  return Rect{{0, 0}, size}.contains(cell);
}

}  // namespace

TileMap::TileMap(const TileSheet& sheet, glm::ivec2 size)
    : tile_size_{sheet.tile_size},
      tile_count_{grid_of(sheet).x * grid_of(sheet).y},
      cells_{clear_cells(size)},
      shader_{shader_for(sheet)},
      upright_shader_{shader_.clone()} {
  upright_shader_.set("y_up", 1);
}

void TileMap::set(glm::ivec2 cell, std::optional<Tile> tile) {
  if (!holds(size(), cell)) detail::fail("TileMap::set: cell ", cell, " is outside a map of size ", size());
  if (tile && tile->index >= tile_count_)
    detail::fail("TileMap::set: there is no tile ", tile->index, " in a sheet of ", tile_count_);
  const auto byte = [](int value) { return static_cast<std::uint8_t>(value); };
  one_cell_.pixels[0] = colors::black;
  if (tile) {
    one_cell_.pixels[0] = {byte(tile->index), byte(tile->index >> 8U),
                           byte(filled | (tile->flip_x ? flipped_x : 0) | (tile->flip_y ? flipped_y : 0))};
  }
  cells_.update(cell, one_cell_);
}

std::optional<Tile> TileMap::at(glm::ivec2 cell) const {
  if (!holds(size(), cell)) return std::nullopt;
  const Color texel = cells_.data().image.at(cell);
  if ((texel.b & filled) == 0) return std::nullopt;
  return Tile{static_cast<std::uint16_t>(texel.r | texel.g << 8U), (texel.b & flipped_x) != 0,
              (texel.b & flipped_y) != 0};
}

std::optional<glm::ivec2> TileMap::cell_at(glm::dvec2 position) const {
  const glm::dvec2 cell = glm::floor(position / glm::dvec2{tile_size_});
  return holds(size(), cell) ? std::optional{glm::ivec2{cell}} : std::nullopt;
}

void TileMap::draw(DrawList& list, Color tint) const {
  // A quad's own coordinates must resolve a fraction of a texel, so a large map is several.
  constexpr int block = 128;
  const std::optional<Shader> outer = list.shader();
  list.set_shader(list.y_up() ? upright_shader_ : shader_);
  const glm::dvec2 scale{tile_size_.x, list.y_up() ? -tile_size_.y : tile_size_.y};  // Undoes the list's own flip.
  for (int y = 0; y < size().y; y += block) {
    for (int x = 0; x < size().x; x += block) {
      const glm::ivec2 first{x, y};
      list.sprite(
          cells_, {first, glm::min(size() - first, block)},
          {.position = glm::dvec2{first} * glm::dvec2{tile_size_}, .scale = scale, .pivot = {0, 0}, .tint = tint});
    }
  }
  list.set_shader(outer);
}

}  // namespace frusta
