#include "support/allocations.hpp"
#include "support/canvas.hpp"
#include "support/scripted_node.hpp"

namespace frusta::test {
namespace {

struct SceneCanvas : Canvas {
  Image shot() {
    frame.begin(surface, colors::black);
    scene.render(frame);
    return picture();
  }

  Scene scene;
  Node& root = scene.root();
  CameraNode& camera = root.emplace<CameraNode>();
};

/// A node of some kind that draws a square of 20 units.
Node& add_square_node(Node& parent, int kind, Color color) {
  if (kind == 0) return parent.emplace<SpriteNode>(solid(color, {20, 20}));
  if (kind == 1) return parent.emplace<MeshNode>(Mesh::box({20, 20, 20}), unlit(color));
  return parent.emplace<DrawingNode>([=](DrawList& list) {
    DrawList baked;
    baked.set_layers(LayerMask::all());
    baked.rect({{-10, -10}, {20, 10}}, color);
    list.baked(BakedList{baked});
    list.rect({{-10, 0}, {20, 10}}, color);
  });
}

}  // namespace

TEST_CASE_METHOD(SceneCanvas, "a mask hides a node's descendants, whatever their own") {
  const int kind = GENERATE(0, 1, 2);
  const LayerMask a = LayerMask::bit(3);
  const LayerMask b = LayerMask::bit(4);
  Node& parent = add_square_node(root, kind, red);
  Node& child = add_square_node(parent, kind, green);
  add_square_node(child, kind, blue).set_position({50, 0});
  add_square_node(root, kind, colors::white).set_position({0, 50});
  parent.set_layers(a);
  child.set_layers(b);
  child.set_position({50, 0});
  const auto seen_on = [&](LayerMask layers) {
    camera.output().layers = layers;
    const Image image = shot();
    CHECK(frame.lists().size() == 1);
    return std::array{count_of(image, red), count_of(image, green), count_of(image, blue),
                      count_of(image, colors::white)};
  };
  CHECK(seen_on(a | b) == std::array{400, 400, 400, 0});
  CHECK(seen_on(a) == std::array{400, 0, 0, 0});
  CHECK(seen_on(b) == std::array{0, 0, 0, 0});
  CHECK(seen_on(default_layer) == std::array{0, 0, 0, 400});

  root.set_layers(b);  // The root hands its mask down, and hides nothing.
  CHECK(seen_on(a) == std::array{400, 0, 0, 0});
  CHECK(seen_on(b) == std::array{0, 0, 0, 400});
  parent.set_layers({});
  parent.set_visible(false);
  CHECK(seen_on(b) == std::array{0, 0, 0, 400});
}

TEST_CASE_METHOD(SceneCanvas, "a sprite node draws as its sprite does under its transform, mirrored or sheared") {
  Random random;
  const Texture texture{noise({12, 9}), {.filter = Filter::linear}};
  std::vector<SpriteNode*> sprites;
  for (int i = 0; i < 40; ++i) {
    Node& parent = root.emplace();
    parent.set_transform(Transform2D{random.vec2(250), i * 0.7, i % 2 == 0 ? glm::dvec2{-2, 2} : random.vec2(3)});
    sprites.push_back(&parent.emplace<SpriteNode>(texture));
    sprites.back()->set_transform(Transform2D{random.vec2(9), i % 3 * 1.1, random.vec2(3)});
    sprites.back()->set_texture(texture, PixelRect{{1, 2}, {8, 6}});
    sprites.back()->set_pivot({0.25, 1});
  }
  shot();
  root.move({3, 4});
  const Image by_scene = shot();

  frame.begin(surface, colors::black);
  frame.add_camera(Camera2D{.center = {3, 4}});
  DrawList& list = frame.add_list();
  for (const SpriteNode* sprite : sprites) {
    const auto placed = list.scoped_transform(sprite->global_transform());
    list.sprite(texture, {{1, 2}, {8, 6}}, {.pivot = {0.25, 1}});
  }
  CHECK(count_of(by_scene, colors::black) < 475'000);
  CHECK(differences(by_scene, picture(), 3) < 10);  // A few pixel centres lie within rounding of an edge.
  CHECK_REFUSED("not inside", sprites[0]->set_texture(texture, PixelRect{{0, 0}, {13, 1}}));
}

TEST_CASE_METHOD(SceneCanvas, "every change to a sprite node that has been at rest shows in the next picture") {
  Node& parent = root.emplace();
  auto& sprite = parent.emplace<SpriteNode>(solid(colors::white, {10, 10}));
  add_square_node(root, 0, blue).set_position({100, 0});
  const auto after = [&](auto change, Color color) {
    shot();
    shot();
    change();
    return rect_of(shot(), color);
  };
  CHECK(after([&] { sprite.set_tint(red); }, red) == PixelRect{{395, 295}, {10, 10}});
  CHECK(after([&] { sprite.set_pivot({0, 0}); }, red) == PixelRect{{400, 300}, {10, 10}});
  CHECK(after([&] { sprite.set_texture(solid(red, {4, 6})); }, red) == PixelRect{{400, 300}, {4, 6}});
  CHECK(after([&] { sprite.move({1, 0}); }, red) == PixelRect{{401, 300}, {4, 6}});
  CHECK(after([&] { parent.move({2, 0}); }, red) == PixelRect{{403, 300}, {4, 6}});
  CHECK(after([&] { sprite.set_visible(false); }, red).empty());
  CHECK_FALSE(after([&] { sprite.set_visible(true); }, red).empty());
  CHECK(after([&] { sprite.set_layers(ui_layer); }, red).empty());
  CHECK_FALSE(after([&] { sprite.set_layers({}); }, red).empty());
  CHECK(after([&] { parent.set_position({100, 0}); }, red).empty());  // under the blue square
  CHECK(after([&] { sprite.reparent(root, Keep::global); }, red) == PixelRect{{501, 300}, {4, 6}});
  CHECK(after([&] { sprite.set_style({.z = -1}); }, red).empty());
}

TEST_CASE_METHOD(SceneCanvas, "a style reaches descendants, and what a hook leaves set reaches no other node") {
  Node& raised = root.emplace();
  raised.set_style({.z = 1});
  add_square_node(raised, 0, red);
  root.emplace<DrawingNode>([](DrawList& list) {
    list.set_z(5);
    list.set_blend(Blend::multiply);
    list.push_mask({});
    list.push_clip({});
    list.push_transform(Transform2D{.position = {99, 99}});
  });
  add_square_node(root, 0, green).set_position({10, 0});
  const Image image = shot();
  CHECK(rect_of(image, red) == PixelRect{{390, 290}, {20, 20}});
  CHECK(rect_of(image, green) == PixelRect{{410, 290}, {10, 20}});
}

TEST_CASE_METHOD(SceneCanvas, "two scenes in a frame keep to their own cameras, unless one stands in") {
  add_square_node(root, 0, red);
  Scene menu;
  menu.root().emplace<CameraNode>(Camera2D{.center = {100, 0}});
  add_square_node(menu.root(), 0, green);
  frame.begin(surface, colors::black);
  scene.render(frame);
  menu.render(frame);
  CHECK(rect_of(picture(), red) == PixelRect{{390, 290}, {20, 20}});
  CHECK(rect_of(picture(), green) == PixelRect{{290, 290}, {20, 20}});

  frame.add_view(Camera2D{.zoom = 2}.view(surface), {.stands_in_for = CameraId{0}});
  CHECK(rect_of(picture(), red) == PixelRect{{380, 280}, {40, 40}});
}

TEST_CASE_METHOD(SceneCanvas, "a scene drawn into a target clears it, and shows its own cameras' pictures at once") {
  auto& spy =
      root.emplace<CameraNode>(Camera2D{.output = {.order = 7, .layers = {}, .clear = green}}, CameraRole::always);
  spy.target = RenderTarget{{{10, 10}}};
  Node& monitor = root.emplace<SpriteNode>(spy.target->texture());
  const RenderTarget panel{{{100, 60}, 2}};
  for (const int x : {0, 15}) {
    monitor.set_position({x, 0});
    frame.begin(surface, blue);
    scene.render(frame, panel);
    CHECK(count_of(picture(), blue) == 800 * 600);
    CHECK(rect_of(renderer.read(panel), green) == PixelRect{{40 + 2 * x, 20}, {20, 20}});
  }
}

TEST_CASE_METHOD(SceneCanvas, "a steady frame of a scene allocates nothing, even with a pick") {
  root.emplace<CameraNode>(Camera3D{}, CameraRole::always).emplace<AnchorNode>(glm::dvec2{0, 0});
  for (int i = 0; i < 200; ++i) {
    Node& node = add_square_node(root.emplace(), i % 2, red);
    node.set_layers(LayerMask::bit(i % 3));
    node.set_style({.z = i % 4});
    node.emplace<DrawingNode>([](DrawList& list) { list.circle({0, 0}, 3, green); });
  }
  const RenderTarget target{{{32, 32}}};
  std::size_t before = 0;
  for (int round = 0; round < 6; ++round) {
    if (round == 3) before = allocations();
    root.move({1, 0});
    scene.update(0.01);
    frame.begin(target.surface());
    scene.render(frame);
    renderer.render(frame, target);
    static_cast<void>(pick(camera, {16, 16}));
  }
  CHECK(allocations() == before);
}

}  // namespace frusta::test
