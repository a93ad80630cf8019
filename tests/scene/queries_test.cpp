#include "support/scripted_node.hpp"

namespace frusta::test {

TEST_CASE_METHOD(Staged, "visibility gives the reason that a camera does not draw a node") {
  auto& camera = root.emplace<CameraNode>(right_angle_camera());
  Node& outer = root.emplace("outer");
  Node& inner = outer.emplace("inner");
  Node& box = inner.emplace<MeshNode>(Mesh::box());
  box.set_position({0, 0, -5});
  render();
  const auto answer = [&] { return describe(visibility(box, camera)); };
  CHECK(answer() == "drawn");
  CHECK(visibility(inner, camera).verdict == Verdict::nothing_to_draw);

  box.set_position({50, 0, -5});
  CHECK(answer() == "outside the view");
  box.set_position({0, 0, -2000});
  CHECK(answer() == "outside the view");
  box.set_position({0, 0, 5});
  CHECK(answer() == "behind the camera");

  box.set_layers(default_layer);
  inner.set_layers(ui_layer);
  CHECK(answer() == "masked out by \"inner\"");
  camera.output().layers = ui_layer;  // The top-level node is on the default layer.
  CHECK(visibility(box, camera).by == &outer);
  inner.set_visible(false);
  CHECK(answer() == "hidden by \"inner\"");

  camera.output().viewport.size.x = 0;
  CHECK(visibility(box, camera).verdict == Verdict::empty_viewport);
  cameras.activate(root.emplace<CameraNode>());
  CHECK(visibility(box, camera).verdict == Verdict::camera_inactive);
  camera.output().enabled = false;
  CHECK(visibility(box, camera).verdict == Verdict::camera_disabled);
  box.destroy();
  CHECK(visibility(box, camera).verdict == Verdict::other_scene);
}

TEST_CASE_METHOD(Staged, "visibility and bounds go by what a node draws, with its parallax") {
  auto& camera = root.emplace<CameraNode>();
  Node& layer = root.emplace();
  Node& node = layer.emplace<DrawingNode>([](DrawList& list) { list.rect({{-700, 0}, {20, 10}}, red); });
  node.set_position({1000, 0});
  render();
  CHECK(bounds(node).value().min == about3({300, 0, 0}));
  CHECK(bounds(node).value().max == about3({320, 10, 0}));
  CHECK_FALSE(bounds(layer));
  CHECK(visibility(node, camera).verdict == Verdict::drawn);

  camera.set_position({10'000, 0});
  CHECK(visibility(node, camera).verdict == Verdict::outside_view);
  layer.set_style({.parallax = Parallax{.factor = {0, 0}}});
  CHECK(visibility(node, camera).verdict == Verdict::drawn);
  CHECK(pick(camera, {710, 305}) == &node);
  layer.set_style({.parallax = Parallax{.repeat = {500, 0}}});
  CHECK(visibility(node, camera).verdict == Verdict::drawn);
  CHECK(pick(camera, {210, 305}) == &node);
  CHECK(pick(camera, {230, 305}) == nullptr);
  CHECK_REFUSED("NodeStyle::z", layer.set_style({.z = not_a_number}));
}

TEST_CASE_METHOD(Staged, "picking finds the sprite on top, by its turned outline") {
  auto& camera = root.emplace<CameraNode>();
  Node& under = root.emplace<SpriteNode>(solid(red, {200, 200}));
  Node& over = root.emplace<SpriteNode>(solid(blue, {100, 100}));
  over.set_rotation(pi / 4);
  render();
  CHECK(pick(camera, {465, 300}) == &over);
  CHECK(pick(camera, {445, 345}) == &under);
  CHECK(pick(camera, {510, 300}) == nullptr);
  under.set_style({.z = 1});
  CHECK(pick(camera, {400, 300}) == &under);
  under.set_layers(ui_layer);
  CHECK(pick(camera, {400, 300}) == &over);

  Node& clipped = root.emplace<DrawingNode>([](DrawList& list) {
    list.push_clip({{0, 0}, {10, 10}});
    list.rect(everywhere, green);
  });
  CHECK(pick(camera, {405, 305}) == &clipped);
  CHECK(pick(camera, {395, 305}) == &over);
}

TEST_CASE_METHOD(Staged, "picking reaches the corners of sprites at rest, at any pivot, turn and scale") {
  auto& camera = root.emplace<CameraNode>();
  Node& parent = root.emplace();
  auto& sprite = parent.emplace<SpriteNode>(solid(red, {30, 2}));
  root.emplace<SpriteNode>(solid(blue)).set_position({390, 0});
  Random random;
  for (int round = 0; round < 100; ++round) {
    parent.set_scale({1, round % 2 == 0 ? 1 : 0.5});  // With the turn, that shears it.
    sprite.set_transform(Transform2D{random.vec2(20), random.between(-3, 3), random.vec2(2)});
    sprite.set_pivot(random.vec2(1.5));
    render();
    render();
    const auto pick_at = [&](glm::dvec2 fraction) {
      const glm::dvec4 local{(fraction - sprite.pivot()) * glm::dvec2{30, 2}, 0, 1};
      return pick(camera, glm::dvec2{sprite.global_transform() * local} + glm::dvec2{400, 300});
    };
    for (const glm::dvec2 corner : {glm::dvec2{0.01, 0.01}, {0.99, 0.01}, {0.01, 0.99}, {0.99, 0.99}})
      CHECK(pick_at(corner) == &sprite);
    CHECK(pick_at({1.01, 0.5}) == nullptr);
  }
}

TEST_CASE_METHOD(Staged, "a hook may pick during a pick, and a pick keeps no resource alive") {
  auto& camera = root.emplace<CameraNode>();
  auto& sprite = root.emplace<SpriteNode>(solid(red, {10, 10}));
  render();
  bool nested = false;
  root.emplace<DrawingNode>([&](DrawList&) {
    if (!std::exchange(nested, true)) CHECK(pick(camera, {0, 0}) == nullptr);
  });
  CHECK(pick(camera, {400, 300}) == &sprite);
  const auto texture = sprite.texture().lifetime();
  sprite.set_texture(solid(blue));
  frame.begin(surface);
  CHECK(texture.expired());
}

TEST_CASE_METHOD(Staged, "picking goes by a shape's outline, not its box") {
  auto& camera = root.emplace<CameraNode>(Camera2D{.center = {100, 75}, .zoom = 4});
  Node& shapes = root.emplace<DrawingNode>([](DrawList& list) {
    list.circle({10, 10}, 5, red);
    list.circle({30, 10}, 5, Stroke{red, 8, WidthUnit::points});
    list.triangle({{0, 20}}, {{10, 20}}, {{0, 30}});
    list.polygon(std::array<glm::dvec2, 3>{{{20, 20}, {30, 20}, {20, 30}}}, red);
    list.line({0, 40}, {10, 50}, 2, red);
    list.line({20, 40}, {30, 50}, Stroke{red, 2});
  });
  shapes.set_scale({2, 2});  // A unit of its own is 8 points.
  render();
  for (const glm::dvec2 on : {glm::dvec2{13, 13}, {35.4, 10}, {4, 24}, {24, 24}, {5, 46}, {25, 46}})
    CHECK(pick(camera, on * 8.0) == &shapes);
  for (const glm::dvec2 off : {glm::dvec2{14, 14}, {35.6, 10}, {30, 10}, {6, 26}, {26, 26}, {5, 47}, {25, 47}})
    CHECK(pick(camera, off * 8.0) == nullptr);
}

TEST_CASE_METHOD(Staged, "picking finds the nearest mesh, by its triangles") {
  auto& camera = root.emplace<CameraNode>(right_angle_camera());
  Node& ball = root.emplace<MeshNode>(Mesh::sphere(1));
  Node& wall = root.emplace<MeshNode>(Mesh::box({8, 8, 1}));
  Node& poster = root.emplace<SpriteNode>(solid(red, {20, 20}));
  ball.set_position({0, 0, -5});
  wall.set_position({0, 0, -10});
  poster.set_position({0, 0, -15});
  render();
  // The ball's outline has a radius of 61 points, and its box reaches 75.
  CHECK(pick(camera, {455, 300}) == &ball);
  CHECK(pick(camera, {455, 355}) == &wall);
  CHECK(pick(camera, {560, 300}) == &poster);
  CHECK(pick(camera, {-1, 300}) == nullptr);
  std::get<Perspective>(camera.camera3d().projection).z_far = 8;
  CHECK(pick(camera, {455, 355}) == nullptr);
}

}  // namespace frusta::test
