#include "inspected.hpp"
#include "support/files.hpp"

namespace frusta::test {

TEST_CASE_METHOD(Inspected, "a watched camera is edited live, saved and loaded") {
  const Scratch scratch;
  Camera3D later{.output = {.order = 1}};
  Camera2D camera;
  const Watch other = inspector.watch("later", later);
  std::optional watch = inspector.watch("100%s ##n", camera);
  game.draw = [&](Frame& frame) { frame.add_camera(camera); };

  enter("zoom", "2.5");
  CHECK(camera.zoom == 2.5);
  enter("zoom", "0");  // A frame would refuse that.
  CHECK(camera.zoom == 2.5);

  const fs::path file = scratch.folder / "camera.json";
  enter("file", file.string());
  const glm::dvec2 save = find({"###save"});
  click(save);
  CHECK(load_camera2d(file) == camera);
  camera.center = {9, 9};
  click(save + glm::dvec2{75, 0});
  CHECK(camera.center == glm::dvec2{0, 0});

  click(find({"Cameras"}));
  click(find({"Masks"}));
  click(find({"0", "16"}));
  CHECK(camera.output.layers == (LayerMask::bit(0) | LayerMask::bit(16)));
  watch.reset();
  click(find({"0", "32"}));
  CHECK(later.output.layers == (LayerMask::bit(0) | LayerMask::bit(32)));
}

TEST_CASE_METHOD(Inspected, "the window says why a node is not seen, and lists the layers and batches") {
  Scene scene;
  scene.root().emplace<CameraNode>(Camera2D{}, CameraRole::main, "eye");
  Node& group = scene.root().emplace("%n group");
  group.set_layers(ui_layer);
  Node& hero = group.emplace<SpriteNode>(solid(red), "hero");
  const Watch watch = inspector.watch("world", scene);
  game.draw = [&](Frame& frame) {
    scene.render(frame);
    DrawList& list = frame.add_list();
    list.rect({{0, 0}, {1, 1}}, red);
    list.set_blend(Blend::multiply);
    list.rect({{0, 0}, {1, 1}}, red);
  };
  app.send(Resized{{{400, 900}}});
  click(find({"Cameras"}));
  click(find({"Frame"}));
  click(find({"Layers"}));
  inspector.select(&hero);

  // ImGui's log takes down the text of what is shown, until a window ends.
  std::string shown;
  game.imgui = [&] {
    ImGui::GetIO().ClipboardUserData = &shown;
    ImGui::GetIO().SetClipboardTextFn = [](void* to, const char* text) { *static_cast<std::string*>(to) = text; };
    ImGui::LogToClipboard(0);
  };
  steps();
  INFO(shown);
  for (const char* words : {"world: 3 nodes", "eye: masked out by \"%n group\"", "overlay  Inspector", "layer    Layer",
                            "16.67 ms a frame", "3 items, 2 draw calls", "1 masked", "another blend mode"})
    CHECK(shown.find(words) != std::string::npos);

  hero.destroy();
  steps();
  CHECK(inspector.selection() == nullptr);
}

TEST_CASE_METHOD(Inspected, "the free camera shows a frustum and what it culls, and takes the mouse") {
  inspector.set_open(false);
  Scene scene;
  scene.root().emplace<CameraNode>();
  scene.root().emplace<SpriteNode>(solid(green, {40, 40}));
  scene.root().emplace<SpriteNode>(solid(blue, {40, 40})).set_position({500, 0});
  game.draw = [&](Frame& frame) { scene.render(frame); };
  steps();
  CHECK(count_of(app.screenshot(), blue) == 0);

  inspector.set_free_camera(CameraId{0});
  steps();
  const Image outside = app.screenshot();
  const View view = app.frame().view(CameraId{1});
  const auto shown_at = [&](glm::dvec3 world) { return outside.at(view.project(world).value()); };
  const auto is_marked = [](glm::ivec2, Color color) { return color.r > 120 && color.g < 80; };
  CHECK(shown_at({0, 0, 0}) == green);
  CHECK(shown_at({500, 0, 0}) == blue);
  CHECK(shown_at({320, 0, 0}) == shade({255, 214, 80}));
  CHECK(count_pixels(outside, is_marked) > 40);
  CHECK(count_pixels(outside,
                     [&](glm::ivec2 pixel, Color color) { return pixel.x < 450 && is_marked(pixel, color); }) == 0);

  app.send(MousePressed{.position = {100, 100}});
  app.send(MouseMoved{{200, 100}, {100, 0}});
  steps();
  CHECK(game.events.empty());
  CHECK(app.frame().view(CameraId{1}).eye() != view.eye());
  inspector.set_free_camera({});
  steps();
  CHECK(app.frame().cameras().size() == 1);
}

}  // namespace frusta::test
