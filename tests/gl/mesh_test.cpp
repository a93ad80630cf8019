#include <glm/gtc/color_space.hpp>

#include "support/canvas.hpp"

namespace frusta::test {
namespace {

const glm::ivec2 middle{400, 300};

Transform3D at_depth(double z, double scale = 1) {
  return {.position = {0, 0, z}, .scale = glm::dvec3{scale}};
}

}  // namespace

TEST_CASE_METHOD(Canvas, "the nearer mesh wins, in either order") {
  frame.add_camera(right_angle_camera());
  DrawList& list = frame.add_list();
  const bool near_first = GENERATE(true, false);
  if (near_first) list.mesh(square(), unlit(red), at_depth(-5));
  list.mesh(square(), unlit(green), at_depth(-6, 2));
  if (!near_first) list.mesh(square(), unlit(red), at_depth(-5));
  const Image image = picture();
  CHECK(rect_of(image, red) == PixelRect{{340, 240}, {120, 120}});
  CHECK(count_of(image, green) == 200 * 200 - 120 * 120);
}

TEST_CASE_METHOD(Canvas, "a mesh is drawn where its view projects it, through the list's transform") {
  Camera3D camera{.eye = {1e9 + 4, 3, 8}, .output = {.viewport = {{0.25, 0.1}, {0.7, 0.6}}}};
  camera.look_at({1e9, 0, 0});
  const View view = frame.add_camera(camera);
  DrawList& list = frame.add_list();
  list.push_transform({.position = {1e9, 0}, .rotation = pi / 2});
  list.mesh(Mesh::sphere(0.06), unlit(red), {.position = {2, 0, 1}});
  const Image image = picture();
  const glm::dvec2 expected = view.project({1e9, 2, 1}).value();
  CHECK(image.at(glm::ivec2{expected}) == red);
  CHECK(count_pixels(image, [&](glm::dvec2 pixel, Color color) {
          return color == red && glm::distance(pixel, expected) > 5;
        }) == 0);
}

TEST_CASE_METHOD(Canvas, "a mirrored mesh stays visible") {
  const auto [scale, expected] = GENERATE(std::pair{glm::dvec3{1, 1, 1}, red}, std::pair{glm::dvec3{-1, 1, 1}, blue},
                                          std::pair{glm::dvec3{-1, -1, 1}, blue});
  frame.add_camera(right_angle_camera());
  frame.add_list().mesh(square(red, blue), unlit(), {.position = {0, 0, -5}, .scale = scale});
  CHECK(picture().at({370, 300}) == expected);
  CHECK(host_picture().at({370, 300}) == expected);
}

TEST_CASE_METHOD(Canvas, "back faces are culled, also under a mirrored 2D camera") {
  const double mirror = GENERATE(1.0, -1.0);
  frame.add_camera(Camera2D{.zoom = 50, .scale = {mirror, 1}, .y_up = true});
  DrawList& list = frame.add_list();
  list.mesh(square(), unlit(green), at_depth(0));
  list.mesh(square(), unlit(red), {.position = {0, 0, 5}, .rotation = pi});
  CHECK(picture().at(middle) == green);
  CHECK(host_picture().at(middle) == green);
}

TEST_CASE_METHOD(Canvas, "light is added up in linear light") {
  frame.add_camera(right_angle_camera());
  frame.add_list().mesh(square(), {.color = {255, 128, 0}}, at_depth(-5));
  SECTION("a total of 1 shows the surface's own colour") {
    frame.set_lighting({.direction = {0, 0, -7}, .sun = {.intensity = 0.75}, .ambient = {.intensity = 0.25}});
    CHECK(picture().at(middle) == shade({255, 128, 0}));
  }
  SECTION("at 60 degrees the sun gives half, and half of 128 (0.2159) is 92") {
    frame.set_lighting({.direction = {std::sqrt(3), 0, -1}, .sun = {}, .ambient = {.intensity = 0}});
    CHECK(picture().at(middle) == shade({188, 92, 0}));
  }
  SECTION("from behind, only the ambient light is left") {
    frame.set_lighting({.direction = {0, 0, 1}, .sun = {}, .ambient = {{128, 255, 255}}});
    CHECK(picture().at(middle) == shade({128, 128, 0}));
  }
}

TEST_CASE_METHOD(Canvas, "every stored value follows the sRGB curve under dim and bright light") {
  const double light = GENERATE(0.0, 0.001, 0.03, 0.4, 1.0, 2.5, 30.0);
  begin({{256, 1}});
  frame.set_lighting({.sun = {.intensity = 0}, .ambient = {.intensity = light}});
  DrawList& list = frame.add_list();
  Image expected = Image::filled({256, 1}, {});
  for (int value = 0; value < 256; ++value) {
    const auto grey = [](double level) {
      const auto stored = static_cast<std::uint8_t>(std::lround(level));
      return Color{stored, stored, stored};
    };
    list.mesh(square(), {.color = grey(value), .sides = Sides::both},
              {.position = {value + 0.5, 0.5, 0}, .scale = glm::dvec3{0.5}});
    const glm::dvec3 linear = glm::convertSRGBToLinear(glm::dvec3{value / 255.0}) * light;
    expected.at({value, 0}) = grey(255 * glm::convertLinearToSRGB(linear).x);
  }
  CHECK(differences(picture(), expected) == 0);
}

TEST_CASE_METHOD(Canvas, "normals stay right under uneven, mirrored and extreme scales") {
  // Stretching a 45 degree slope to twice its width turns its normal to (1, 0, 2).
  const double size = GENERATE(1.0, 1e-12, 1e12);
  const double mirror = GENERATE(1.0, -1.0);
  frame.add_camera(Camera3D{.eye = {0, 0, 0}, .projection = Perspective{pi / 2, size, size * 99}});
  frame.set_lighting({.direction = {-mirror, 0, -2}, .sun = {.intensity = 0.5}, .ambient = {.intensity = 0}});
  DrawList& list = frame.add_list();
  list.push_transform(
      Transform3D{.position = {0, 0, -5 * size}, .scale = glm::dvec3{2 * mirror, 1, 1} * size}.matrix());
  list.mesh(square(), {}, {.rotation = pi / 4});
  CHECK(picture().at(middle) == shade({188, 188, 188}));
}

TEST_CASE_METHOD(Canvas, "a mesh's texture is upright, from the atlas or not") {
  const int width = GENERATE(2, wide_side());
  Image image = Image::filled({width, 2}, blue);
  for (int x = 0; x < width; ++x) image.at({x, 0}) = x < width / 2 ? red : green;
  renderer.prepare(solid(colors::white, {9, 2}));
  frame.add_camera(right_angle_camera());
  frame.add_list().mesh(Mesh::box({2, 2, 2}), {.texture = Texture{image, {Filter::nearest}}, .shading = Shading::unlit},
                        at_depth(-6));
  const Image shown = picture();
  CHECK(rect_of(shown, red) == PixelRect{{340, 240}, {60, 60}});
  CHECK(rect_of(shown, blue) == PixelRect{{340, 300}, {120, 60}});
}

TEST_CASE_METHOD(Canvas, "transparent meshes blend by depth, not by distance to the eye") {
  frame.add_camera(Camera3D{.eye = {0, 0, 0}, .projection = Orthographic{}});
  DrawList& list = frame.add_list();
  const bool red_first = GENERATE(true, false);
  const Transform3D aside{.position = {8, 0, -5}, .scale = {10, 10, 1}};
  if (red_first) list.mesh(square(), unlit(red.with_alpha(128)), aside);
  list.mesh(square(), unlit(blue.with_alpha(128)), at_depth(-6, 10));
  if (!red_first) list.mesh(square(), unlit(red.with_alpha(128)), aside);
  CHECK(picture().at(middle) == shade({128, 0, 64}));
}

TEST_CASE_METHOD(Canvas, "a partly clear mesh hides what is behind its opaque pixels, and blends the rest") {
  frame.add_camera(Camera3D{.eye = {0, 0, 5}, .projection = Perspective{pi / 2}});
  DrawList& list = frame.add_list();
  list.mesh(square(red, red.with_alpha(128)), unlit(), at_depth(1));
  list.rect({{-9, -9}, {18, 18}}, blue);
  list.push_transform(at_depth(2).matrix());
  list.rect({{-9, 0}, {9, 9}}, green);
  const Image image = picture();
  CHECK(image.at({370, 330}) == red);
  CHECK(image.at({430, 330}) == shade({128, 0, 127}));
  CHECK(image.at({370, 270}) == green);
}

TEST_CASE_METHOD(Canvas, "2D items test depth but do not write it") {
  frame.add_camera(Camera3D{.eye = {0, 0, 5}, .projection = Perspective{pi / 2}});
  DrawList& list = frame.add_list();
  list.rect({{-3, -3}, {6, 6}}, green);
  list.mesh(square(), unlit(red), at_depth(2));
  list.push_transform(at_depth(-1).matrix());
  list.rect({{0, -9}, {9, 18}}, blue);
  const Image image = picture();
  CHECK(rect_of(image, red) == PixelRect{{300, 200}, {200, 200}});
  CHECK(image.at({250, 300}) == green);
  CHECK(image.at({550, 300}) == blue);
}

TEST_CASE_METHOD(Canvas, "depth is not left locked by a transparent mesh") {
  const RenderTarget target{surface};
  frame.add_camera(right_angle_camera());
  DrawList& first = frame.add_list(frame.last_camera());
  first.mesh(square(), unlit(red), at_depth(-2));
  first.mesh(square(), unlit(blue.with_alpha(128)), at_depth(-1));
  if (GENERATE(true, false)) {
    renderer.render(frame, target);
    frame.begin(surface);
  }
  frame.add_camera(right_angle_camera());
  frame.add_list(frame.last_camera()).mesh(square(), unlit(green), at_depth(-5));
  renderer.render(frame, target);
  CHECK(renderer.read(target).at(middle) == green);
}

TEST_CASE_METHOD(Canvas, "a camera that does not clear depth shares it with the one before, past a 2D overlay") {
  frame.add_camera(right_angle_camera());
  frame.add_list(frame.last_camera()).mesh(square(), unlit(red), at_depth(-4));
  frame.add_overlay_list().rect({{0, 0}, {1, 1}}, blue);
  frame.add_camera(right_angle_camera({.clear_depth = false}));
  frame.add_list(frame.last_camera()).mesh(square(), unlit(green), at_depth(-5, 9));
  CHECK(rect_of(picture(), red) == PixelRect{{325, 225}, {150, 150}});
}

TEST_CASE_METHOD(Canvas, "overlays are on top of the world, and keep their own depth") {
  frame.add_camera(Camera3D{.eye = {0, 0, 5}, .projection = Perspective{pi / 2}});
  DrawList& overlay = frame.add_overlay_list();
  DrawList& world = frame.add_list();
  world.mesh(square(), unlit(red), at_depth(3, 9));
  world.mesh(square(), unlit(red.with_alpha(200)), at_depth(4, 9));
  SECTION("2D items") {
    overlay.rect({{-1, -1}, {2, 2}}, green);
  }
  SECTION("meshes") {
    overlay.mesh(square(), unlit(green), at_depth(0));
    overlay.mesh(square(), unlit(blue), at_depth(-1));
  }
  CHECK(rect_of(picture(), green) == PixelRect{{340, 240}, {120, 120}});
}

}  // namespace frusta::test
