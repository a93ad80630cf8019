#include "support/canvas.hpp"

namespace frusta::test {
namespace {

const Surface shape_surface{{200, 150}};
constexpr Color white = colors::white;

/// How many pixels' worth of white there is over black.
double ink(const Image& image) {
  double sum = 0;
  for (const Color pixel : image.pixels) sum += pixel.r / 255.0;
  return sum;
}

int soft_pixels(const Image& image) {
  return count_pixels(image, [](glm::ivec2, Color color) { return color.r > 8 && color.r < 247; });
}

}  // namespace

TEST_CASE_METHOD(Canvas, "a circle has its true area and an edge one pixel soft, at any zoom") {
  const double zoom = GENERATE(1e-4, 1.0, 1e4);
  frame.begin(shape_surface, colors::black);
  frame.add_camera(Camera2D{.center = {1e5, 0}, .zoom = zoom, .rotation = 0.4});
  frame.add_list().circle({1e5, 0}, 50 / zoom, white);
  for (const Image& image : {picture(), host_picture()}) {
    CHECK(ink(image) == about(pi * 50 * 50, 3));
    CHECK(soft_pixels(image) == about(2 * pi * 50, 50));
  }
}

TEST_CASE_METHOD(Canvas, "filled and outlined boxes have their true areas, also under an uneven scale") {
  begin(shape_surface);
  DrawList& list = frame.add_list();
  list.push_transform({.position = {100, 75}, .rotation = 0.2, .scale = {2, 0.75}});
  const Rect rect{{-30, -40}, {60, 80}};
  double area = 0;
  SECTION("rounded") {
    list.rounded_rect(rect, 10, white);
    area = 60 * 80 - (4 - pi) * 100;
  }
  SECTION("with a radius past half a side") {
    list.rounded_rect(rect, 999, white);
    area = 60 * 20 + pi * 900;
  }
  SECTION("outlined with square corners") {
    list.rounded_rect(rect, 0, Stroke{.width = 4});
    area = 64 * 84 - 56 * 76;
  }
  SECTION("a ring") {
    list.circle({0, 0}, 30, {white, 4});
    area = 2 * pi * 30 * 4;
  }
  CHECK(ink(picture()) == about(area * 1.5, 8));
}

TEST_CASE_METHOD(Canvas, "shapes keep their edges and their order among thousands of sprites") {
  const Texture texture{noise({2, 2})};
  const auto drawn = [&](bool in_one_list) {
    Random random{3};
    begin(shape_surface);
    DrawList* list = &frame.add_list();
    for (int layer = 0; layer < 3; ++layer) {
      for (int i = 0; i < 2500; ++i) list->sprite(texture, {.position = random.vec2(75) + 75.0, .rotation = 1});
      if (!in_one_list) list = &frame.add_list();
      list->circle(random.vec2(30) + 75.0, 30, random.color());
      if (!in_one_list) list = &frame.add_list();
    }
    return picture();
  };
  CHECK(differences(drawn(true), drawn(false)) == 0);
}

TEST_CASE_METHOD(Canvas, "a box on whole pixels has no soft ones") {
  begin(shape_surface);
  frame.add_list().rounded_rect({{10, 20}, {30, 40}}, 0, {255, 255, 255});
  const Image image = picture();
  CHECK(rect_of(image, white) == PixelRect{{10, 20}, {30, 40}});
  CHECK(soft_pixels(image) == 0);
}

TEST_CASE_METHOD(Canvas, "each camera gives a line its width, in units or in points") {
  frame.begin({{400, 200}, 2}, colors::black);
  frame.add_camera(Camera2D{.output = {.viewport = {{0, 0}, {0.5, 1}}}});
  frame.add_camera(Camera2D{.zoom = 3, .output = {.viewport = {{0.5, 0}, {0.5, 1}}}});
  DrawList& list = frame.add_list();
  list.line({-99, -10}, {99, -10}, Stroke{red, 2});
  list.line({-99, 10}, {99, 10}, Stroke{green, 2, WidthUnit::points});
  list.rounded_rect({{-999, 0}, {1998, 999}}, 0, Stroke{blue, 2, WidthUnit::points});
  const Image image = picture();
  const auto thickness = [&](int x, Color color) {
    return count_pixels(image, [&](glm::ivec2 pixel, Color found) { return pixel.x == x && found == shade(color); });
  };
  CHECK(glm::ivec3{thickness(100, red), thickness(100, green), thickness(100, blue)} == glm::ivec3{4, 4, 4});
  CHECK(glm::ivec3{thickness(300, red), thickness(300, green), thickness(300, blue)} == glm::ivec3{12, 4, 4});
}

TEST_CASE_METHOD(Canvas, "a line thinner than a pixel fades and does not break up") {
  begin(shape_surface);
  frame.add_list().line({10, 10}, {130, 100}, Stroke{.width = 0.25});
  CHECK(ink(picture()) == about(150 * 0.25, 1.5));
}

TEST_CASE_METHOD(Canvas, "joins and caps add their true areas, and a translucent line is blended once") {
  struct Row {
    Join join;
    Cap cap;
    double extra;
  };
  // Two arms of 20 by 100 meet at a right angle. Their overlap inside is as large as the mitred corner outside.
  const auto [join, cap, extra] = GENERATE(values<Row>({{Join::miter, Cap::butt, 0},
                                                        {Join::bevel, Cap::butt, -50},
                                                        {Join::round, Cap::butt, pi * 25 - 100},
                                                        {Join::miter, Cap::round, pi * 100},
                                                        {Join::miter, Cap::square, 400}}));
  begin(shape_surface);
  const std::vector<glm::dvec2> points{{30, 20}, {130, 20}, {130, 20}, {130, 120}};
  frame.add_list().polyline(
      points, Stroke{white.with_alpha(102), 20, GENERATE(WidthUnit::world, WidthUnit::points), join, cap});
  const Image image = picture();
  CHECK(ink(image) / 0.4 == about(4000 + extra, 3));
  CHECK(count_pixels(image, [](glm::ivec2, Color color) { return color.r > 103; }) == 0);
  for (int step = 1; step < 12; ++step) CHECK(image.at({120 + step, 29 - step}).r == 102);
}

TEST_CASE_METHOD(Canvas, "a very sharp miter is bevelled") {
  begin(shape_surface);
  frame.add_list().polyline(std::vector<glm::dvec2>{{10, 70}, {100, 75}, {10, 80}}, Stroke{.width = 10});
  CHECK(count_pixels(picture(), [](glm::ivec2 pixel, Color color) { return pixel.x > 101 && color.r > 0; }) == 0);
}

TEST_CASE_METHOD(Canvas, "polygons have their true areas, concave or not and wound either way") {
  Random random;
  for (int round = 0; round < 20; ++round) {
    std::vector<glm::dvec2> points;
    const int count = 3 + round;
    const double direction = round % 2 == 0 ? 1 : -1;
    double area = 0;
    for (int i = 0; i < count; ++i) {
      const double angle = direction * 2 * pi * i / count;
      points.push_back(glm::dvec2{std::cos(angle), std::sin(angle)} * random.between(40, 70));
    }
    for (std::size_t i = 0; i < points.size(); ++i) {
      area += glm::length(points[i]) * glm::length(points[(i + 1) % points.size()]) * std::sin(2 * pi / count) / 2;
    }
    frame.begin(shape_surface, colors::black);
    frame.add_camera(Camera2D{.y_up = round % 3 == 0});
    frame.add_list().polygon(points, white.with_alpha(102));
    const Image image = picture();
    REQUIRE(ink(image) / 0.4 == about(area, 8));
    REQUIRE(count_pixels(image, [](glm::ivec2, Color color) { return color.r > 103; }) == 0);
    REQUIRE(count_pixels(image, [](glm::ivec2, Color color) { return color.r > 8 && color.r < 94; }) > 100);
  }
}

TEST_CASE_METHOD(Canvas, "a polygon's outline is closed") {
  begin(shape_surface);
  frame.add_list().polygon(std::vector<glm::dvec2>{{20, 20}, {120, 20}, {120, 100}, {20, 100}}, Stroke{.width = 4});
  CHECK(count_of(picture(), white) == 104 * 84 - 96 * 76);
}

TEST_CASE_METHOD(Canvas, "shapes with nothing to draw draw nothing, and a huge concave polygon is refused") {
  begin(shape_surface);
  DrawList& list = frame.add_list();
  list.circle({50, 50}, 0, white);
  list.circle({not_a_number, 50}, 9, Stroke{});
  list.rounded_rect({{0, 0}, {infinity, 9}}, 2, white);
  list.line({5, 5}, {5, 5}, Stroke{});
  list.line({5, 5}, {50, 5}, Stroke{.width = not_a_number});
  list.polyline({}, Stroke{});
  list.polygon(std::vector<glm::dvec2>{{0, 0}, {9, 9}, {20, 20}}, white);
  list.polygon(std::vector<glm::dvec2>{{0, 0}, {90, 9}, {20, infinity}}, white);
  std::vector<glm::dvec2> saw{{5000, -9}, {0, -9}};
  for (int i = 0; i < 5000; ++i) saw.emplace_back(i, i % 2);
  CHECK_REFUSED("4096 points, but this has 5002", list.polygon(saw, white));
  CHECK(ink(picture()) == 0);
}

TEST_CASE_METHOD(Canvas, "a grown distance field leaves no haze over its quad when it is drawn small") {
  begin(shape_surface);
  frame.add_list().field(solid(colors::black, {64, 64}), {{0, 0}, {64, 64}},
                         {.position = {9, 9}, .scale = 0.1, .grow = 6});
  CHECK(ink(picture()) == 0);
}

TEST_CASE_METHOD(Canvas, "a field's margin changes no pixel, at any size or growth") {
  Image disc = Image::filled({32, 32}, {});
  for (int i = 0; i < 32 * 32; ++i) {
    const double inside = 8 - glm::length(glm::dvec2{i % 32, i / 32} - 15.5);
    const auto level = static_cast<std::uint8_t>(std::clamp(128 + 16 * inside, 0.0, 255.0));
    disc.at({i % 32, i / 32}) = {level, level, level};
  }
  FieldSprite field{.position = {100, 75},
                    .scale = GENERATE(0.125, 0.5, 4.0),
                    .pivot = {0.5, 0.5},
                    .grow = GENERATE(-2.0, 0.0, 3.0, 7.0)};
  const auto drawn = [&] {
    begin(shape_surface);
    frame.add_list().field(Texture{disc}, {{0, 0}, disc.size}, field);
    return picture();
  };
  const Image whole = drawn();
  field.margin = 8;
  CHECK(ink(whole) > 0);
  CHECK(differences(drawn(), whole) == 0);
}

TEST_CASE("a field's source must be inside its texture, even one that wraps") {
  const Texture wrapping{noise({4, 4}), {.wrap = Wrap::repeat}};
  DrawList list;
  list.sprite(wrapping, {{0, 0}, {8, 8}}, {.pivot = {0, 0}});
  CHECK_THROWS_AS(list.field(wrapping, {{0, 0}, {8, 8}}, {}), Error);
}

TEST_CASE_METHOD(Canvas, "a distance field's edge is straight and smooth at high zoom") {
  // The distance rises by exactly 16 levels a texel across, and 3 down.
  Image slope = Image::filled({8, 8}, {});
  for (int i = 0; i < 64; ++i) {
    const auto level = static_cast<std::uint8_t>(61 + 16 * (i % 8) + 3 * (i / 8));
    slope.at({i % 8, i / 8}) = {level, level, level};
  }
  begin(shape_surface);
  frame.add_list().field(Texture{slope}, {{0, 0}, {8, 8}}, {.position = {100, 75}, .scale = 100, .pivot = {0.5, 0.5}});
  const Image image = picture();
  for (int y = 0; y < 150; ++y) {
    double covered = 0;
    for (int x = 0; x < 200; ++x) covered += image.at({x, y}).r / 255.0;
    REQUIRE(covered == about(100 + (y + 0.5 - 75) * 3 / 16, 0.1));
  }
}

TEST_CASE_METHOD(Canvas, "a nine-slice keeps its corners and stretches the rest, upright in a y-up list too") {
  const bool y_up = GENERATE(false, true);
  Image image = Image::filled({5, 4}, blue);
  image.at({0, 0}) = red;
  image.at({1, 1}) = image.at({2, 1}) = green;
  frame.begin(shape_surface, colors::black);
  frame.add_camera(Camera2D{.y_up = y_up});
  DrawList& list = frame.add_list();
  list.set_y_up(y_up);
  const Texture texture{image, {Filter::nearest}};
  list.nine_slice(texture, {{-50, -20}, {100, 40}}, {1, 1, 2, 2, 3});
  CHECK_REFUSED("no middle", list.nine_slice(texture, everywhere, {3, 0, 2, 0}));
  const Image shown = picture();
  CHECK(rect_of(shown, red) == PixelRect{{50, 55}, {3, 3}});
  CHECK(rect_of(shown, green) == PixelRect{{53, 58}, {91, 31}});
  CHECK(count_of(shown, colors::black) == 200 * 150 - 4000);
}

TEST_CASE_METHOD(Canvas, "a 3D line faces the camera, is hidden by nearer meshes, and may pass behind the eye") {
  frame.add_camera(right_angle_camera());
  DrawList& list = frame.add_list();
  list.line3d({-1, 1, -5}, {1, 1, -5}, Stroke{red, 0.1});
  list.line3d({0, -1, 10}, {0, -1, -3}, Stroke{green, 4, WidthUnit::points});
  list.line3d({-2, 0, -10}, {2, 0, -10}, Stroke{blue, 2, WidthUnit::points});
  list.mesh(square(), unlit(), {.position = {0.5, 0, -5}, .scale = {0.5, 0.5, 1}});
  for (const Image& image : {picture(), host_picture()}) {
    CHECK(rect_of(image, red) == PixelRect{{340, 237}, {120, 6}});
    CHECK(rect_of(image, green) == PixelRect{{398, 400}, {4, 200}});
    CHECK(rect_of(image, blue) == PixelRect{{340, 299}, {60, 2}});
  }
}

TEST_CASE_METHOD(Canvas, "a billboard faces each camera, and the nearer one wins in any order") {
  for (const double side : {0.0, 1.0}) {
    Camera3D camera = right_angle_camera({.viewport = {{side / 2, 0}, {0.5, 1}}});
    camera.eye = {5 * side, 0, 5 * (1 - side)};
    camera.look_at({0, 0, 0});
    frame.add_camera(camera);
  }
  const Texture texture{{{3, 1}, {red, green, blue}}, {Filter::nearest}};
  const auto up = GENERATE(std::optional<glm::dvec3>{}, std::optional{glm::dvec3{0, 2, 0}});
  DrawList& list = frame.add_list();
  list.billboard(texture, {{0, 0}, {2, 1}}, {.size = {2, 1}, .pivot = {0.5, 1}, .up = up});
  list.billboard(solid(white), {.position = {-1, 0, -1}, .size = {9, 9}});
  const Image image = picture();
  for (const int column : {200, 600}) {
    CHECK(image.at({column - 60, 240}) == red);
    CHECK(image.at({column + 59, 299}) == green);
    CHECK(image.at({column, 300}) == white);
  }
  CHECK(count_of(image, red) == 2 * 60 * 60);
}

}  // namespace frusta::test
