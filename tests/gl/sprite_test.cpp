#include "support/canvas.hpp"

namespace frusta::test {
namespace {

const Surface sprite_surface{{64, 48}};
constexpr Color yellow{255, 255, 0};

/// Red and green above blue and yellow.
Texture quarters() {
  return Texture{{{2, 2}, {red, green, blue, yellow}}, {.filter = Filter::nearest}};
}

}  // namespace

TEST_CASE_METHOD(Canvas, "a sprite at scale 1 shows its texels exactly, also with odd rows and in a large texture") {
  const glm::ivec2 size = GENERATE(glm::ivec2{3, 2}, glm::ivec2{5, 2}, glm::ivec2{wide_side() - 1, 9});
  const Image image = noise(size);
  begin({size});
  frame.add_list().sprite(Texture{image, {GENERATE(Filter::linear, Filter::nearest)}}, {.pivot = {0, 0}});
  CHECK(differences(picture(), image, 0) == 0);
  CHECK(differences(host_picture(), image, 0) == 0);
}

TEST_CASE_METHOD(Canvas, "a linear sprite is filtered whatever puts its texels between pixels") {
  // A black and a white texel: half a pixel to the right, the second pixel is halfway between them.
  const Texture pair{{{2, 1}, {colors::black, colors::white}}};
  enum class Cause { position, pivot, transform, camera, parallax, scale, zoom };
  const Cause cause = GENERATE(Cause::position, Cause::pivot, Cause::transform, Cause::camera, Cause::parallax,
                               Cause::scale, Cause::zoom);
  const auto if_by = [&](Cause wanted, double then, double otherwise = 0) {
    return cause == wanted ? then : otherwise;
  };
  DrawList items;
  const auto record = [&](DrawList& list) {
    list.sprite(pair, {.position = {9, 9}, .pivot = {0, 0}});
    const auto moved = list.scoped_transform({.position = {if_by(Cause::transform, 0.5), 0}});
    list.sprite(pair, {.position = {if_by(Cause::position, 0.5), 0},
                       .scale = {if_by(Cause::scale, 1.5, 1), 1},
                       .pivot = {if_by(Cause::pivot, -0.25), 0}});
  };
  record(items);
  frame.begin({{4, 2}}, red);
  const double stretch = if_by(Cause::zoom, 1.5, 1);
  frame.add_camera(Camera2D{.center = {2 / stretch - if_by(Cause::camera, 0.5), 1}, .scale = {stretch, 1}});
  DrawList& list = frame.add_list();
  list.set_parallax({.factor = {if_by(Cause::parallax, 0.75, 1), 1}});
  if (GENERATE(false, true)) {
    list.baked(BakedList{items});
  } else {
    record(list);
  }
  CHECK(difference(picture().at({1, 0}), Color{128, 128, 128}) <= 1);
}

TEST_CASE_METHOD(Canvas, "every level is premultiplied exactly by every alpha") {
  Image image = Image::filled({256, 256}, {});
  for (int i = 0; i < 65536; ++i)
    image.at({i % 256, i / 256}) = {std::uint8_t(i), std::uint8_t(~i), std::uint8_t(i + 9), std::uint8_t(i / 256)};
  begin({image.size}, colors::transparent);
  frame.add_list().sprite(Texture{image, {Filter::nearest}}, {.pivot = {0, 0}});
  CHECK(count_pixels(host_picture(), [&](glm::ivec2 pixel, Color stored) {
          const Color texel = image.at(pixel);
          const auto scaled = [&](int level) {
            return static_cast<std::uint8_t>(std::lround(level * texel.a / 255.0));
          };
          return stored != Color{scaled(texel.r), scaled(texel.g), scaled(texel.b), texel.a};
        }) == 0);
}

TEST_CASE_METHOD(Canvas, "a sprite is scaled and turned about its pivot, +X toward +Y") {
  begin(sprite_surface);
  const double turns = GENERATE(0.0, -3.0, 1e8);
  frame.add_list().sprite(quarters(), {{30, 10}, {4, 3}, pi / 2 + turns * 2 * pi, {0, 0}});
  const Image image = picture();
  CHECK(rect_of(image, red) == PixelRect{{27, 10}, {3, 4}});
  CHECK(rect_of(image, green) == PixelRect{{27, 14}, {3, 4}});
  CHECK(rect_of(image, blue) == PixelRect{{24, 10}, {3, 4}});
}

TEST_CASE_METHOD(Canvas, "a negative scale mirrors a sprite, and a scale of zero draws nothing") {
  begin(sprite_surface);
  DrawList& list = frame.add_list();
  list.sprite(quarters(), {.position = {10, 10}, .scale = {-4, 4}});
  list.sprite(quarters(), {.position = {30, 30}, .scale = {0, 0}});
  const Image image = picture();
  CHECK(rect_of(image, red) == PixelRect{{10, 6}, {4, 4}});
  CHECK(count_of(image, colors::black) == 64 * 48 - 64);
}

TEST_CASE_METHOD(Canvas, "a tint multiplies, and its alpha blends") {
  begin(sprite_surface, blue);
  frame.add_list().sprite(solid({255, 128, 0}), {.scale = {99, 99}, .tint = {128, 255, 255, 128}});
  CHECK(picture().at({5, 5}) == shade({64, 64, 127}));
}

TEST_CASE_METHOD(Canvas, "a sprite stays right under a sheared transform") {
  begin(sprite_surface);
  DrawList& list = frame.add_list();
  glm::dmat4 shear{1};
  shear[1].x = 1;  // x' = x + y
  list.push_transform(shear);
  // A quarter turn puts red at (10..20, 10..20), blue to its left and green below it.
  list.sprite(quarters(), {{20, 10}, {10, 10}, pi / 2, {0, 0}});
  const Image image = picture();
  const int wrong = count_pixels(image, [](glm::ivec2 pixel, Color color) {
    const glm::ivec2 at{pixel.x - pixel.y, pixel.y};
    if (at.x % 10 == 0) return false;  // The pixel's centre is on an edge.
    if (at.x < 0 || at.x >= 20 || at.y < 10 || at.y >= 30) return color != colors::black;
    return color != (at.x >= 10 ? (at.y < 20 ? red : green) : (at.y < 20 ? blue : yellow));
  });
  CHECK(wrong == 0);
}

TEST_CASE_METHOD(Canvas, "a y-up list stands sprites upright for y-up and 3D cameras") {
  if (GENERATE(true, false)) {
    frame.add_camera(Camera2D{.zoom = 10, .y_up = true});
  } else {
    frame.add_camera(Camera3D{.eye = {0, 0, 30}, .projection = Perspective{pi / 2}});
  }
  DrawList& list = frame.add_list();
  list.set_y_up(true);
  list.sprite(quarters(), {.position = {0, 5}, .pivot = {0.5, 1}});
  list.rect({{5, 5}, {1, 2}}, colors::white);
  const Image image = picture();
  CHECK(rect_of(image, red) == PixelRect{{390, 230}, {10, 10}});
  CHECK(rect_of(image, yellow) == PixelRect{{400, 240}, {10, 10}});
  CHECK(rect_of(image, colors::white) == PixelRect{{450, 230}, {10, 20}});
}

TEST_CASE_METHOD(Canvas, "2D items show from behind") {
  frame.add_camera(Camera3D{.eye = {0, 0, -30}, .forward = {0, 0, 1}, .projection = Perspective{pi / 2}});
  frame.add_list().rect({{0, 0}, {2, 1}}, red);
  CHECK(rect_of(picture(), red) == PixelRect{{380, 290}, {20, 10}});
}

TEST_CASE_METHOD(Canvas, "tiles from a sheet have no seams") {
  Image sheet = Image::filled({48, 48}, {255, 0, 255});
  for (int i = 0; i < 256; ++i) sheet.at({16 + i % 16, 16 + i / 16}) = green;
  const Texture texture{sheet, {GENERATE(Filter::nearest, Filter::linear)}};
  // Around 16384, neighbouring tiles are measured from different origins.
  const glm::dvec2 place{GENERATE(0.0, 16384.0, 1e9)};
  for (const double zoom : {0.75, 1.1, 1.37, 2.5}) {
    for (int sixteenths = 0; sixteenths < 16; ++sixteenths) {
      frame.begin({{160, 120}}, red);
      frame.add_camera(Camera2D{.center = place + sixteenths / 16.0, .zoom = zoom});
      DrawList& list = frame.add_list();
      for (int i = 0; i < 256; ++i) {
        list.sprite(texture, {{16, 16}, {16, 16}}, {.position = place + glm::dvec2{i % 16 - 8, i / 16 - 8} * 16.0});
      }
      REQUIRE(count_of(sixteenths % 2 == 0 ? picture() : host_picture(), green) == 160 * 120);
    }
  }
}

TEST_CASE_METHOD(Canvas, "a sprite whose edges lie on pixel centres keeps every texel, in a window as in a target") {
  const Image image = noise({5, 7});
  const glm::dvec2 scale = GENERATE(glm::dvec2{1, 1}, glm::dvec2{-1, -1});
  frame.begin({{801, 601}}, colors::black);
  frame.add_camera(Camera2D{});
  frame.add_list().sprite(Texture{image, {Filter::nearest}}, {.position = {0.5, 0.5}, .scale = scale});
  for (const Image& shown : {picture(), host_picture()}) {
    CHECK(count_pixels(image, [&](glm::ivec2 texel, Color color) {
            return shown.at(glm::ivec2{398, 297} + (scale.x > 0 ? texel : glm::ivec2{4, 6} - texel)) == color;
          }) == 35);
  }
}

TEST_CASE_METHOD(Canvas, "clear texels leave no dark fringe") {
  const auto [background, expected] =
      GENERATE(std::pair{colors::white, colors::white}, std::pair{colors::black, Color{128, 128, 128}});
  begin(sprite_surface, background);
  frame.add_list().sprite(Texture{{{2, 1}, {colors::white, colors::transparent}}},
                          {.position = {10.5, 10.5}, .scale = {8, 5}});
  CHECK(picture().at({10, 10}) == shade(expected));
}

TEST_CASE_METHOD(Canvas, "rectangles and lines cover exactly their pixels") {
  begin(sprite_surface);
  DrawList& list = frame.add_list();
  list.rect({{2, 3}, {5, 4}}, red);
  list.rect({{20, 10}, {-5, -4}}, green);
  list.line({10, 20}, {30, 20}, 4, blue);
  list.line({40, 40}, {40, 10}, 2, yellow);
  list.line({50, 5}, {50, 5}, 9, red);
  const Image image = picture();
  CHECK(rect_of(image, red) == PixelRect{{2, 3}, {5, 4}});
  CHECK(rect_of(image, green) == PixelRect{{15, 6}, {5, 4}});
  CHECK(rect_of(image, blue) == PixelRect{{10, 18}, {20, 4}});
  CHECK(rect_of(image, yellow) == PixelRect{{39, 10}, {2, 30}});
}

TEST_CASE_METHOD(Canvas, "a slanted line is as wide as a straight one") {
  begin(surface);
  frame.add_list().line({100, 100}, {400, 500}, 10, red);
  CHECK(count_of(picture(), red) == about(500 * 10, 20));
}

TEST_CASE_METHOD(Canvas, "rectangles and lines a billion units long end on the right pixel") {
  begin(sprite_surface);
  DrawList& list = frame.add_list();
  list.rect({{-1e9, 3}, {1e9 + 21, 4}}, red);
  list.line({40, 1e9}, {40, 17}, 2, green);
  const Image image = picture();
  CHECK(rect_of(image, red) == PixelRect{{0, 3}, {21, 4}});
  CHECK(rect_of(image, green) == PixelRect{{39, 17}, {2, 31}});
}

TEST_CASE_METHOD(Canvas, "triangles blend their corners' colours and map their textures") {
  begin({{200, 100}});
  DrawList& list = frame.add_list();
  list.triangle({{0.5, 0.5}, red}, {{80.5, 0.5}, green}, {{0.5, 80.5}, blue});
  list.triangle(quarters(), {{100, 0}}, {.position = {100, 80}, .uv = {0, 2}}, {.position = {180, 0}, .uv = {2, 0}});
  const Image image = picture();
  CHECK(image.at({20, 40}) == shade({64, 64, 128}));
  CHECK(image.at({50, 50}) == colors::black);
  CHECK(image.at({119, 19}) == red);
  CHECK(image.at({120, 19}) == green);
  CHECK(image.at({119, 20}) == blue);
  CHECK(image.at({150, 25}) == yellow);
}

TEST_CASE_METHOD(Canvas, "painter's order holds across kinds of item, textures and lists") {
  begin({{8, 1}});
  DrawList& first = frame.add_list();
  DrawList& second = frame.add_list();
  const auto grey = [](int level) { return Color{static_cast<std::uint8_t>(level), 9, 9}; };
  second.rect({{6, 0}, {9, 1}}, grey(6));
  first.sprite(solid(grey(0), {16, 1}), {.pivot = {0, 0}});
  first.rect({{1, 0}, {9, 1}}, grey(1));
  first.sprite(solid(grey(2), {wide_side(), 1}), {.position = {2, 0}, .pivot = {0, 0}});
  first.line({3, 0}, {20, 0}, 4, grey(3));
  first.triangle({{4, -9}, grey(4)}, {{4, 9}, grey(4)}, {{99, 0}, grey(4)});
  first.sprite(solid(grey(5), {16, 1}), {.position = {5, 0}, .pivot = {0, 0}});
  CHECK(picture().pixels == std::vector{grey(0), grey(1), grey(2), grey(3), grey(4), grey(5), grey(6), grey(6)});
}

TEST_CASE_METHOD(Canvas, "an item that is not finite harms no other") {
  const double bad = GENERATE(values<double>({not_a_number, infinity}));
  begin(sprite_surface);
  DrawList& list = frame.add_list();
  const Texture texture = solid(green, {4, 4});
  list.sprite(texture, {.position = {bad, 5}, .tint = red});
  list.sprite(texture, {.position = {10, 10}});
  list.sprite(texture, {.position = {30, 30}, .rotation = bad});
  list.sprite(texture, {.position = {30, 30}, .pivot = {bad, 0}});
  list.triangle({{0, 0}}, {{50, 0}}, {{0, bad}});
  list.sprite(texture, {.position = {14, 10}});
  const Image image = picture();
  CHECK(rect_of(image, green) == PixelRect{{8, 8}, {8, 4}});
  CHECK(count_of(image, colors::black) == 64 * 48 - 32);
}

TEST_CASE_METHOD(Canvas, "a scene a billion units out draws as it does at the origin") {
  add_busy_scene(frame);
  const Image at_origin = picture();
  REQUIRE(count_of(at_origin, colors::black) < 800 * 600 * 9 / 10);
  frame.begin(surface, colors::black);
  add_busy_scene(frame, {1e9, -1e9, 0});
  // Rotated corners round differently beside each origin, which moves a few edge pixels.
  CHECK(differences(picture(), at_origin) < 100);
}

TEST_CASE_METHOD(Canvas, "tiny sprites far from the origin are exact at the greatest zoom") {
  const glm::dvec2 spot{12345.678901, -9876.543210};
  frame.add_camera(Camera2D{.center = spot, .zoom = 1e6});
  DrawList& list = frame.add_list();
  list.sprite(quarters(), {.position = spot + 100.0});
  list.sprite(quarters(), {.position = spot + glm::dvec2{3e-5, 0}, .scale = {1e-5, 1e-5}});
  CHECK(rect_of(picture(), red) == PixelRect{{420, 290}, {10, 10}});
}

TEST_CASE_METHOD(Canvas, "a transform may bring far items near") {
  frame.add_camera(Camera2D{});
  DrawList& list = frame.add_list();
  list.push_transform({.position = {1e9, 0}, .rotation = pi / 2});
  list.rect({{5, 1e9 + 1}, {3, 2}}, red);
  CHECK(rect_of(picture(), red) == PixelRect{{397, 305}, {2, 3}});
}

}  // namespace frusta::test
