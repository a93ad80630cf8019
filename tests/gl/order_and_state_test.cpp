#include "support/canvas.hpp"

namespace frusta::test {
namespace {

const Surface order_surface{{100, 80}};

}  // namespace

TEST_CASE_METHOD(Canvas, "z order is stable, and costs no draw calls") {
  begin({{50, 1}});
  DrawList& list = frame.add_list();
  Random random;
  std::vector<std::pair<int, Color>> tops(50, {-99, colors::black});
  for (int i = 0; i < 2000; ++i) {
    const int x = random.below(50);
    const int z = random.below(7) - 3;
    const Color color = random.color();
    list.set_z(z == 0 && i % 2 == 0 ? -0.0 : z * 0.5);
    list.rect({{x, 0}, {1, 1}}, color);
    if (auto& top = tops[static_cast<std::size_t>(x)]; z >= top.first) top = {z, color};
  }
  const Image image = picture();
  CHECK(std::ranges::equal(image.pixels, tops, {}, {}, &std::pair<int, Color>::second));
  CHECK(stats.draw_calls == 1);
  CHECK_REFUSED("set_z", list.set_z(not_a_number));
}

TEST_CASE_METHOD(Canvas, "y-sorting puts lower sprites in front, and keeps other items with their sprite") {
  const bool y_up = GENERATE(false, true);
  const double far_out = GENERATE(0.0, 1e9);
  const double down = y_up ? -1 : 1;
  frame.begin(order_surface, colors::black);
  frame.add_camera(Camera2D{.center = {0, far_out}, .y_up = y_up});
  DrawList& list = frame.add_list();
  list.rect({{-99, far_out - 99}, {198, 198}}, colors::white);
  list.set_y_sort(true);
  list.set_y_up(y_up);
  list.sprite(solid(red, {20, 20}), {.position = {0, far_out + down}, .pivot = {0.5, 1}});
  list.sprite(solid(green, {30, 30}), {.position = {0, far_out}, .pivot = {0.5, 1}});
  list.rect({{-15, far_out}, {30, -4 * down}}, blue);
  const Image image = picture();
  CHECK(rect_of(image, red) == PixelRect{{40, 21}, {20, 20}});
  CHECK(count_of(image, blue) == 10 * 4);
  CHECK(image.at({36, 11}) == green);
}

TEST_CASE_METHOD(Canvas, "each blend mode gives its formula, for 2D items and meshes") {
  // (200, 100, 0) at half alpha, over (100, 200, 50).
  const auto [blend, expected] = GENERATE(values<std::pair<Blend, Color>>({{Blend::normal, {150, 150, 25}},
                                                                           {Blend::add, {200, 250, 50}},
                                                                           {Blend::multiply, {89, 139, 25}},
                                                                           {Blend::screen, {161, 211, 50}},
                                                                           {Blend::replace, {200, 100, 0, 128}}}));
  const Color color{200, 100, 0, 128};
  frame.begin(order_surface, Color{100, 200, 50});
  frame.add_camera(Camera2D{.y_up = true});
  DrawList& list = frame.add_list();
  list.set_blend(blend);
  list.rect({{10, -5}, {10, 10}}, color);
  list.set_blend(Blend::normal);
  list.rect({{30, -5}, {10, 10}}, color);
  list.mesh(square(), {.color = color, .shading = Shading::unlit, .blend = blend}, Transform3D{});
  const Image image = picture();
  CHECK(image.at({65, 40}) == shade(expected));
  CHECK(image.at({50, 40}) == shade(expected));
  CHECK(image.at({85, 40}) == shade({150, 150, 25}));
}

TEST_CASE_METHOD(Canvas, "added and normal items share a call over an opaque picture, and keep their order") {
  const auto record = [](DrawList& list) {
    for (int x = 0; x < 100; ++x) {
      list.set_blend(Blend::normal);
      list.rect({{x, 0}, {1, 2}}, {100, 0, 0});
      list.set_blend(Blend::add);
      list.rect({{x, 0}, {1, 2}}, {200, 200, 0, 128});
      list.set_blend(Blend::normal);
      list.rect({{x, 1}, {1, 1}}, blue.with_alpha(128));
    }
  };
  const bool baked = GENERATE(false, true);
  begin({{100, 2}});
  DrawList unbaked;
  record(unbaked);
  baked ? frame.add_list().baked(BakedList{unbaked}) : record(frame.add_list());
  const Image image = picture();
  CHECK(stats.draw_calls == 1);
  CHECK(image.at({99, 0}) == shade({200, 100, 0}));
  CHECK(image.at({99, 1}) == shade({100, 50, 128}));
}

TEST_CASE_METHOD(Canvas, "in a repeating layer, a glow lies over the next copy of what was recorded before it") {
  begin({{40, 2}});
  DrawList& list = frame.add_list();
  list.set_parallax({.repeat = {10, 0}});
  list.rect({{0, 0}, {10, 2}}, {100, 0, 0});
  list.set_blend(Blend::add);
  list.rect({{8, 0}, {4, 2}}, {0, 100, 0});
  const Image image = picture();
  CHECK(image.at({19, 0}) == shade({100, 100, 0}));
  CHECK(image.at({21, 0}) == shade({100, 100, 0}));
}

TEST_CASE_METHOD(Canvas, "an added item covers a clear pixel by its alpha however that came about") {
  const Color light{200, 100, 0, 128};

  begin(order_surface);
  DrawList& list = frame.add_overlay_list();
  SECTION("a clear background") {
    begin(order_surface, colors::transparent);
  }
  SECTION("a later camera's clear") {
    frame.add_camera(Camera2D{.output = {.layers = {}, .clear = colors::transparent}});
  }
  SECTION("a mesh that replaces") {
    list.mesh(square(), {.color = colors::transparent, .sides = Sides::both, .blend = Blend::replace},
              {.scale = glm::dvec3{99}});
  }
  SECTION("an effect") {
    frame.add_effect(Shader{{.fragment = "vec4 shade(Fragment f) { return vec4(0.0); }"}});
  }
  SECTION("a callback") {
    list.callback([&](const auto&) { gl.ClearBufferfv(GL_COLOR, 0, std::array<float, 4>{}.data()); });
  }
  DrawList& screen = frame.add_screen_list();
  SECTION("the item just before, which replaces") {
    screen.set_blend(Blend::replace);
    screen.rect(everywhere, colors::transparent);
  }
  screen.set_blend(Blend::add);
  screen.rect(everywhere, light);
  CHECK(picture().at({5, 5}) == shade(light));
}

TEST_CASE_METHOD(Canvas, "clips nest, follow the transform, and end with their scope") {
  frame.begin({{200, 160}, 2}, colors::black);
  DrawList& list = frame.add_screen_list();
  list.push_clip({{10, 10}, {40, 30}});
  {
    const auto moved = list.scoped_transform({.position = {30, 0}});
    const auto inner = list.scoped_clip({{0, 20}, {99, 99}});
    list.rect(everywhere, red);
    list.push_clip({{70, 70}, {5, 5}});
    list.rect(everywhere, blue);
  }
  list.rect({{0, 0}, {20, 99}}, green);
  list.pop_clip();
  list.rect({{90, 0}, {5, 5}}, blue);
  CHECK_REFUSED("no clip to pop", list.pop_clip());
  for (const Image& image : {picture(), host_picture()}) {
    CHECK(rect_of(image, red) == PixelRect{{60, 40}, {40, 40}});
    CHECK(rect_of(image, green) == PixelRect{{20, 20}, {20, 60}});
    CHECK(rect_of(image, blue) == PixelRect{{180, 0}, {10, 10}});
  }
}

TEST_CASE_METHOD(Canvas, "a clip covers what the same rectangle would, under rotated and perspective cameras") {
  const auto scene = [&](bool clipped) {
    frame.begin(surface, colors::black);
    frame.add_camera(Camera2D{.zoom = 9, .rotation = 0.5, .output = {.viewport = {{0, 0}, {0.5, 0.8}}}});
    frame.add_camera(Camera3D{
        .eye = {1, -3, 2}, .forward = {0.2, 1, -0.5}, .up = {0, 0, 1}, .output = {.viewport = {{0.5, 0}, {0.5, 1}}}});
    DrawList& list = frame.add_list();
    const Rect rect{{-1, -10}, {4, 20}};  // It reaches behind the 3D camera.
    if (clipped) list.push_clip(rect);
    list.rect(clipped ? Rect{{-50, -50}, {100, 100}} : rect, red);
  };
  scene(false);
  const Image expected = picture();
  scene(true);
  CHECK(count_of(expected, red) > 50000);
  CHECK(differences(picture(), expected) < 10);
  CHECK(differences(host_picture(), expected) < 10);
}

TEST_CASE_METHOD(Canvas, "too many slanted clips are refused") {
  begin(order_surface);
  DrawList& list = frame.add_list();
  list.push_transform({.rotation = 0.1});
  for (int i = 0; i < 9; ++i) list.push_clip(everywhere);
  list.rect(everywhere, red);
  CHECK_REFUSED("32 sides", picture());
}

TEST_CASE_METHOD(Canvas, "a camera's clip bounds its clear, its items, its depth and picking") {
  frame.add_camera(right_angle_camera({.clear = red}));
  frame.add_list(frame.last_camera()).mesh(square(), unlit(colors::white), {.position = {0, 0, -3}});
  frame.add_camera(right_angle_camera({.clear = blue}));
  frame.set_clip(frame.last_camera(), std::vector<glm::dvec2>{{0, 0}, {800, 600}, {0, 600}});
  frame.add_list(frame.last_camera()).mesh(square(), unlit(green), {.position = {0, 0, -5}});
  for (const Image& image : {picture(), host_picture()}) {
    CHECK(image.at({700, 100}) == red);
    CHECK(image.at({100, 500}) == blue);
    CHECK(image.at({420, 280}) == colors::white);
    CHECK(image.at({380, 320}) == green);
    CHECK(count_of(image, blue) + count_of(image, green) == about(800 * 300, 2));
  }
  CHECK(frame.camera_at({100, 500}) == CameraId{1});
  CHECK(frame.camera_at({700, 100}) == CameraId{0});
  CHECK_REFUSED("convex", frame.set_clip(CameraId{0}, std::vector<glm::dvec2>{{0, 0}, {9, 0}, {2, 2}, {0, 9}}));
}

TEST_CASE_METHOD(Canvas, "a texture that wraps repeats or mirrors past its edge") {
  const auto [wrap, expected] = GENERATE(std::pair{Wrap::repeat, std::vector{green, blue, red, green, blue, red}},
                                         std::pair{Wrap::mirror, std::vector{green, blue, blue, green, red, red}});
  begin({{6, 1}});
  frame.add_list().sprite(Texture{{{3, 1}, {red, green, blue}}, {Filter::nearest, wrap}}, {{1, 0}, {6, 1}},
                          {.pivot = {0, 0}});
  CHECK(picture().pixels == expected);
}

TEST_CASE_METHOD(Canvas, "mipmaps average a texture that is drawn small, and follow an update") {
  Image stripes = Image::filled({64, 64}, colors::black);
  for (std::size_t i = 0; i < stripes.pixels.size(); i += 4) stripes.pixels[i] = colors::white;
  Texture texture{stripes, {.mipmaps = true}};
  begin({{8, 8}});
  frame.add_list().sprite(texture, {.scale = {0.125, 0.125}, .pivot = {0, 0}});
  CHECK(picture().at({3, 3}) == shade({64, 64, 64}));
  texture.update({0, 0}, Image::filled({64, 64}, red));
  CHECK(picture().at({3, 3}) == red);
}

TEST_CASE_METHOD(Canvas, "updating part of a texture uploads just that part, for every renderer") {
  Texture texture = solid(blue, {GENERATE(40, wide_side()), 10});
  begin({{40, 10}});
  frame.add_list().sprite(texture, {.pivot = {0, 0}});
  picture();
  Renderer behind{driver};
  behind.prepare(texture);
  const std::size_t steady_bytes = (picture(), stats.uploaded_bytes);

  texture.update({3, 4}, Image::filled({5, 2}, red));
  CHECK(rect_of(picture(), red) == PixelRect{{3, 4}, {5, 2}});
  CHECK(stats.uploaded_bytes - steady_bytes == 10 * sizeof(Color));
  CHECK_REFUSED("not inside", texture.update({0, 9}, Image::filled({1, 2}, red)));

  for (int x = 0; x < 40; ++x) texture.update({x, 0}, Image::filled({1, 1}, green));
  renderer = std::move(behind);
  const Image image = picture();
  CHECK(rect_of(image, green) == PixelRect{{0, 0}, {40, 1}});
  CHECK(rect_of(image, red) == PixelRect{{3, 4}, {5, 2}});
}

TEST_CASE_METHOD(Canvas, "a mesh may change each frame, and a bad change is refused whole") {
  Mesh mesh = square(red, red);
  MeshGeometry geometry = mesh.geometry();
  for (MeshVertex& vertex : geometry.vertices) vertex.position.x -= 100;  // It starts out of view.
  mesh.update(geometry);
  for (int step = 0; step < 3; ++step) {
    for (MeshVertex& vertex : geometry.vertices) vertex.position.x += step == 0 ? 100.0F : 1.0F;
    mesh.update(geometry);
    CHECK_REFUSED("indices[0] is 99", mesh.update({geometry.vertices, {99, 0, 1}}));
    frame.begin(surface, colors::black);
    frame.add_camera(right_angle_camera());
    frame.add_list().mesh(mesh, unlit(), {.position = {0, 0, -5}});
    CHECK(rect_of(picture(), red) == PixelRect{{340 + 60 * step, 240}, {120, 120}});
  }
}

}  // namespace frusta::test
