#include "plan/planner.hpp"

#include "support/scenery.hpp"

namespace frusta::test {
namespace {

using plan::Depth;

struct Planned {
  Planned() { frame.begin(surface); }

  const plan::Plan& plan() { return planner.plan(frame, nullptr); }

  template <class Command>
  std::vector<Command> all() {
    std::vector<Command> found;
    for (const plan::Command& command : plan().commands) {
      if (const auto* wanted = std::get_if<Command>(&command)) found.push_back(*wanted);
    }
    return found;
  }

  /// A letter for each command, with the number of items in each draw: Target, Clear, View, Quads, Meshes, Scissor,
  /// Effect, Host.
  std::string summary() {
    std::string text;
    for (const plan::Command& command : plan().commands) {
      text += "TCVQMSEH"[command.index()];
      if (const auto* quads = std::get_if<plan::DrawQuads>(&command)) text += std::to_string(quads->drawn());
      if (const auto* meshes = std::get_if<plan::DrawMeshes>(&command)) text += std::to_string(meshes->count);
      text += ' ';
    }
    return text;
  }

  Frame frame;
  plan::Planner planner;
};

void add_rects(DrawList& list, int count) {
  for (int i = 0; i < count; ++i) list.rect({{i, 0}, {1, 1}}, red);
}

void add_squares(DrawList& list, int count, Color color) {
  const Mesh mesh = square();
  for (int i = 0; i < count; ++i) list.mesh(mesh, unlit(color), {.position = {0, 0, -5}});
}

}  // namespace

TEST_CASE_METHOD(Planned, "a frame is planned as targets, background, each camera's tiers, and then the screen") {
  frame.begin(surface, colors::black);
  add_rects(frame.add_screen_list(), 7);
  DrawList& overlay = frame.add_overlay_list();
  add_squares(overlay, 6, red.with_alpha(9));
  add_rects(overlay, 5);
  add_squares(overlay, 4, red);
  DrawList& world = frame.add_list();
  add_squares(world, 3, red.with_alpha(9));
  add_rects(world, 2);
  add_squares(frame.add_list(), 1, red);
  frame.add_camera(Camera3D{});
  frame.add_camera(Camera3D{.output = {.order = 9}}, RenderTarget{surface});

  const std::string camera = "V M1 Q2 M3 V C M4 Q5 M6 ";
  CHECK(summary() == "T C " + camera + "T C " + camera + "V Q7 ");
  CHECK(all<plan::UseTarget>()[0].target != nullptr);
  CHECK(plan().stats.items == 28);
  CHECK(plan().stats.drawn == 21 + 21 + 7);
}

TEST_CASE_METHOD(Planned, "cameras that tie draw in the order added") {
  const auto marked = [](int mark, int order) {
    return Camera2D{.output = {.order = order, .clear = Color{static_cast<std::uint8_t>(mark), 0, 0}}};
  };
  std::vector<Camera2D> cameras;
  std::vector<int> expected{42};
  for (int mark = 0; mark <= 40; ++mark) {
    if (mark == 7) continue;
    cameras.push_back(marked(mark, 0));
    expected.push_back(mark);
  }
  cameras.push_back(marked(41, INT32_MAX));
  cameras.push_back(marked(42, INT32_MIN));
  expected.push_back(41);

  for (int repeat = 0; repeat < 3; ++repeat) {
    frame.begin(surface);
    for (const Camera2D& camera : cameras) frame.add_camera(camera);
    std::vector<int> marks;
    for (const plan::Clear& clear : all<plan::Clear>()) marks.push_back(clear.color.value().r);
    CHECK(marks == expected);
  }
}

TEST_CASE_METHOD(Planned, "small textures and all kinds of 2D item share one draw") {
  frame.add_camera(Camera2D{});
  DrawList& list = frame.add_list();
  for (int i = 0; i < 500; ++i) {
    list.sprite(Texture{noise({2, 2}), {i % 2 == 0 ? Filter::nearest : Filter::linear}}, {.position = {i * 1e6, 0}});
    const auto scope = list.scoped_transform({.rotation = i * 0.1});
    list.rect({{0, 0}, {1, 1}}, red);
    list.line({0, 0}, {1, 1}, 1, red);
    list.triangle({{0, 0}}, {{1, 0}}, {{0, 1}});
  }
  CHECK(summary() == "T C V Q2000 ");
}

TEST_CASE_METHOD(Planned, "thousands of hard items between smooth ones take a shorter shader, in drawing order") {
  frame.add_camera(Camera2D{.zoom = 0.01});
  DrawList& list = frame.add_list();
  const auto add_circle = [&] { list.circle({}, 1, red); };
  add_rects(list, 10);
  add_circle();
  add_rects(list, 2000);
  list.polygon(std::array<glm::dvec2, 3>{{{0, 0}, {1, 0}, {0, 1}}}, red);
  add_rects(list, 3000);
  list.line({0, 0}, {1, 1}, Stroke{});
  add_rects(list, 2048);
  CHECK(summary() == "T C V Q2015 Q3000 Q1 Q2048 ");
  CHECK(plan().batches[1].reason == BatchBreak::edges);

  list.set_z(-1);
  add_rects(list, 4000);
  add_circle();
  CHECK(summary() == "T C V Q4000 Q2016 Q3000 Q1 Q2048 ");
  std::vector<plan::Edges> edges;
  for (const plan::DrawQuads& draw : all<plan::DrawQuads>()) edges.push_back(draw.style.edges);
  using enum plan::Edges;
  CHECK(edges == std::vector{hard, any, hard, any, hard});

  const BakedList baked{list};
  list.clear();
  list.baked(baked);
  CHECK(plan().batches.size() == edges.size());
  for (std::size_t i = 0; const plan::DrawQuads& draw : all<plan::DrawQuads>())
    CHECK(draw.style.edges == edges.at(i++));
}

TEST_CASE_METHOD(Planned, "a large texture has draws of its own, which plain shapes join") {
  frame.add_camera(Camera2D{});
  const Texture large = solid(red, {1025, 1});
  const Texture small = solid(red, {1024, 1});
  DrawList& list = frame.add_list();
  for (const Texture& texture : {large, large, small, large}) {
    list.sprite(texture, {});
    add_rects(list, 1);
  }
  CHECK(summary() == "T C V Q4 Q2 Q2 ");
}

TEST_CASE_METHOD(Planned, "masks choose items for each camera, and a few that it does not see do not split a draw") {
  const LayerMask a = LayerMask::bit(1);
  const LayerMask b = LayerMask::bit(63);
  frame.add_camera(Camera2D{.output = {.layers = a}});
  frame.add_camera(Camera2D{.output = {.layers = a | b}});
  DrawList& list = frame.add_list();
  int count = 1;
  for (const LayerMask layers : {a, b, a | b, LayerMask{}}) {
    list.set_layers(layers);
    add_rects(list, count);
    count *= 2;
  }
  CHECK(summary() == "T C V Q5 V Q7 ");
  CHECK(plan().stats.masked == 10 + 8);
  CHECK(plan().streams.size() == 1);
}

TEST_CASE_METHOD(Planned,
                 "each of many cameras is sent only the 2D items near it, and one that sees most is sent all") {
  // More cameras than one pass serves, each over a heap of its own that is too long for one call.
  constexpr int cameras = 100, heap = 400;
  frame.add_camera(Camera2D{.center = {cameras * 1000, 0}, .zoom = 1e-3});
  for (int camera = 0; camera < cameras; ++camera) frame.add_camera(Camera2D{.center = {camera * 2000, 0}});
  DrawList& list = frame.add_list();
  for (int item = 0; item < cameras * heap; ++item) list.rect({{item % cameras * 2000, 0}, {1, 1}}, red);

  const FrameStats stats = plan().stats;
  CHECK(stats.drawn == cameras * heap + cameras * heap);
  CHECK(stats.culled == std::size_t{cameras} * (cameras - 1) * heap);
  CHECK(summary().starts_with("T C V Q40000 V Q328 Q72 V Q328 Q72 "));
}

TEST_CASE_METHOD(Planned, "a list limited to one camera is drawn by no other") {
  frame.add_camera(Camera2D{.output = {.order = 1}});
  add_rects(frame.add_list(frame.last_camera()), 1);
  frame.add_camera(Camera2D{});
  add_rects(frame.add_overlay_list(frame.last_camera()), 2);
  add_rects(frame.add_list(), 4);
  CHECK(summary() == "T C V Q4 V Q2 V Q1 Q4 ");
}

TEST_CASE_METHOD(Planned, "cameras that are disabled, empty or off the target plan nothing") {
  frame.add_camera(Camera2D{.output = {.clear = red, .enabled = false}});
  frame.add_camera(Camera2D{.output = {.viewport = {{0, 0}, {0, 1}}, .clear = red}});
  frame.add_camera(Camera2D{.output = {.viewport = {{1, 0}, {1, 1}}, .clear = red}});
  add_rects(frame.add_list(), 1);
  CHECK(summary().empty());
}

TEST_CASE_METHOD(Planned, "meshes are culled, and those that differ only in colour share an instanced draw") {
  frame.add_camera(right_angle_camera());
  const Mesh box = Mesh::box();
  const Mesh ball = Mesh::sphere();
  Random random;
  DrawList& list = frame.add_list();
  for (int i = 0; i < 1000; ++i) {
    list.mesh(i % 2 == 0 ? box : ball, {.color = random.color()}, {.position = {0, 0, i % 5 < 3 ? -9 : 9}});
  }
  list.set_layers(LayerMask::bit(1));
  list.mesh(box, {}, {.position = {0, 0, -9}});
  CHECK(summary() == "T C V M300 M300 ");
  CHECK(plan().stats.culled == 400);
  CHECK(plan().stats.masked == 1);
}

TEST_CASE_METHOD(Planned, "no mesh with a vertex in view is culled, under any scale or shear") {
  const Mesh mesh{{{{.position = {3, 0, 0}}, {.position = {4, 1, 1}}, {.position = {5, -1, 0}}}, {0, 1, 2}}};
  Random random;
  int shown = 0;
  for (int i = 0; i < 3000; ++i) {
    frame.begin(surface);
    const Frustum frustum = frame.add_camera(right_angle_camera()).frustum();
    const glm::dmat4 transform{{random.vec3(3), 0}, {random.vec3(3), 0}, {random.vec3(3), 0}, {random.vec3(10), 1}};
    frame.add_list().mesh(mesh, {}, transform);
    if (std::ranges::any_of(mesh.geometry().vertices, [&](const MeshVertex& vertex) {
          return frustum.contains(transform * glm::dvec4{vertex.position, 1});
        })) {
      ++shown;
      REQUIRE(plan().stats.culled == 0);
    }
  }
  CHECK(shown > 300);
}

TEST_CASE_METHOD(Planned, "transparent meshes are sorted from back to front across lists") {
  frame.add_camera(right_angle_camera());
  for (const double z : {-3.0, -9.0, -6.0})
    frame.add_list().mesh(square(), unlit(red.with_alpha(9)), {.position = {0, 0, z}});
  std::vector<float> depths;
  for (const plan::DrawMeshes& draw : all<plan::DrawMeshes>()) {
    CHECK(draw.depth != Depth::write);
    depths.push_back(plan().instances[draw.first].from_eye.z);
  }
  CHECK(depths == std::vector<float>{-9, -6, -3});
}

TEST_CASE_METHOD(Planned, "items that sample the target being drawn are skipped, and only they") {
  const RenderTarget target{surface};
  frame.add_camera(Camera2D{}, target);
  frame.add_camera(Camera2D{});
  DrawList& list = frame.add_list();
  add_rects(list, 1);
  list.sprite(target.texture(), {});
  add_rects(list, 2);
  list.mesh(square(), {.texture = target.texture()}, Transform3D{});
  CHECK(summary() == "T C V Q3 T C V M1 Q1 Q1 Q2 M1 ");
  CHECK(plan().stats.skipped == 2);
  CHECK(planner.plan(frame, &target).stats.skipped == 4);
}

TEST_CASE_METHOD(Planned, "each batch says why it is not part of the one before") {
  frame.add_camera(Camera3D{});
  DrawList& list = frame.add_list();
  add_squares(list, 2, red);
  add_squares(list, 1, red);
  add_rects(list, 3);
  list.push_mask(LayerMask::bit(5));
  add_rects(list, 9);
  list.pop_mask();
  add_rects(list, 40);
  list.set_blend(Blend::multiply);
  add_rects(list, 1);
  list.sprite(solid(red, {2000, 1}), {});
  list.push_clip({{-1, -1}, {1, 1}});
  add_rects(list, 1);
  list.set_parallax({.factor = {0, 0}});
  add_rects(list, 1);
  list.callback([](const auto&) {});
  add_rects(list, 1);
  add_rects(frame.add_list(), 1);
  add_rects(frame.add_screen_list(), 1);
  CHECK_REFUSED("no mask to pop", list.pop_mask());

  std::string reasons;
  for (const Batch& batch : plan().batches)
    reasons += std::to_string(batch.items) + ' ' + std::string{describe(batch.reason)} + "; ";
  CHECK(reasons ==
        "2 a new camera; 1 another mesh; 3 between meshes and 2D items; 40 masked items lie between; "
        "1 another blend mode; 1 another texture; 1 another clip; 1 another parallax layer; "
        "1 after a callback or an effect; 1 another list; 1 a new camera; ");
}

TEST_CASE_METHOD(Planned, "a long stretch that follows gathered items is put down to the mask that split them") {
  frame.add_camera(Camera2D{});
  DrawList& list = frame.add_list();
  for (const int layer : {0, 1, 0}) {
    list.set_layers(LayerMask::bit(layer));
    add_rects(list, 1);
  }
  list.set_layers(LayerMask::all());
  add_rects(list, 100);
  const std::vector<Batch>& batches = plan().batches;
  REQUIRE(batches.size() == 2);
  CHECK(batches[0].items == 2);
  CHECK(describe(batches[1].reason) == "masked items lie between");
}

}  // namespace frusta::test
