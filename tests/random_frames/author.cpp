#include "random_frames/author.hpp"

namespace frusta::test {

Author::Author(unsigned seed)
    : random_{seed},
      extras_{static_cast<Extra>(seed % static_cast<unsigned>(Extra::count)), static_cast<Extra>(random_.below(4))},
      blend_{has(Extra::blend) ? static_cast<Blend>(1 + random_.below(4)) : Blend::normal},
      origin_{one_in(4) ? random_.vec2(1e7) : glm::dvec2{0}},
      cameras_keep_depth_{one_in(2)},
      calm_{1 + random_.below(6)} {}

std::size_t Author::index_below(std::size_t count) {
  return static_cast<std::size_t>(random_.below(static_cast<int>(count)));
}

Color Author::color() {
  return random_.color().with_alpha(one_in(2) ? 255 : static_cast<std::uint8_t>(random_.between(60, 250)));
}

LayerMask Author::mask() {
  LayerMask mask;
  for (const int layer : {0, 31, 63}) mask |= one_in(2) ? LayerMask::bit(layer) : LayerMask{};
  return mask;
}

LayerMask Author::camera_layers() {
  return LayerMask::bit(one_in(4) ? 63 : 0) | (mask() & mask());
}

glm::dmat4 Author::transform() {
  if (one_in(3)) return Transform2D{.position = random_.vec2(30)}.matrix();
  if (one_in(4)) return Transform3D{random_.vec3(20), random_.between(-0.8, 0.8), random_.vec3(1)}.matrix();
  return Transform2D{
      random_.vec2(30), one_in(2) ? 0 : random_.between(-pi, pi), {either_sign(0.7, 1.4), either_sign(0.7, 1.4)}}
      .matrix();
}

ScriptCamera Author::camera(bool draws_inset) {
  Output output{.order = random_.below(3), .layers = camera_layers()};
  if (one_in(2)) output.viewport = {random_.vec2(0.25) + 0.15, random_.vec2(0.2) + 0.7};
  if (one_in(3)) output.clear = random_.color();
  if (has(Extra::fog) && !one_in(4)) output.fog = Fog{random_.color(), -50, 400};
  output.clear_depth = !cameras_keep_depth_ || one_in(2);
  output.enabled = !one_in(12);

  const glm::dvec2 center = origin_ + random_.vec2(30);
  ScriptCamera made{.camera = Camera2D{}, .draws_inset = draws_inset};
  if (!has(Extra::snap) && one_in(3)) {
    Camera3D camera{.eye = glm::dvec3{center, 120} + random_.vec3(50), .output = output};
    camera.look_at({center, 0});
    if (one_in(3)) camera.projection = Orthographic{.height = 130};
    made.camera = camera;
  } else {
    made.camera =
        Camera2D{.center = center,
                 .zoom = random_.between(0.6, 1.8),
                 .rotation = one_in(2) ? 0 : random_.between(-pi, pi),
                 .scale = {either_sign(0.9, 1.1), 1},
                 .scaling = static_cast<Scaling>(random_.below(5)),
                 .size = {150, 150},
                 .y_up = one_in(4),
                 .output = output,
                 .pixel_snap = has(Extra::snap) ? static_cast<PixelSnap>(1 + random_.below(2)) : PixelSnap::none};
  }
  if (has(Extra::clips) && one_in(3))
    made.clip = {random_.vec2(10), {random_.between(100, 200), 5}, {5, random_.between(100, 200)}};
  return made;
}

void Author::change(ItemState& state, Use use, double reach) {
  constexpr std::size_t deepest = 3;
  if (!state.scopes.empty() && one_in(2)) state.scopes.pop_back();
  if (state.scopes.size() > deepest) state.scopes.resize(1);
  switch (random_.below(12)) {
    case 0:
    case 1:
      state.scopes.emplace_back(transform());
      break;
    case 2:
      for (int depth = random_.below(2); depth < 2 && has(Extra::clips); ++depth)
        state.scopes.emplace_back(
            ClipScope{{random_.vec2(reach / 3) - reach * 0.6, glm::dvec2{reach * 1.2}}, state.parallax});
      break;
    case 3:
      for (int depth = random_.below(2); depth < 2; ++depth)
        state.scopes.emplace_back(one_in(2) ? mask() : mask() | mask());
      break;
    case 4:
      state.layers = one_in(2) ? LayerMask::all() : mask();
      break;
    case 5:
      state.blend = blend_;
      break;
    case 6:
      state.z = random_.below(3) - 1;
      break;
    case 7:
      state.y_sort = !state.y_sort;
      break;
    case 8:
      if (has(Extra::shaders)) state.shader = index_below(2);
      break;
    case 9:
      if (use == Use::recorded) state.parallax = {.factor = random_.vec2(0.5) + 0.5, .origin = origin_};
      break;
    default:
      state.blend = Blend::normal;
      state.shader.reset();
      state.parallax = {};
  }
}

// NOLINTNEXTLINE(misc-no-recursion): one level deep, as a baked list holds no other
Items Author::items(int count, double reach, Content content, Use use) {
  Items made;
  ItemState state{.layers = LayerMask::bit(0) | mask(), .y_sort = one_in(4), .y_up = one_in(4)};
  const bool has_shapes = !one_in(3);
  for (int i = 0; i < count; ++i) {
    if (one_in(calm_)) change(state, use, reach);
    const glm::dvec2 at = random_.vec2(reach);
    if (has_shapes && i == 0) {
      made.push_back(field(at));
    } else if (content == Content::all && use == Use::recorded && one_in(25)) {
      made.push_back(baked(25, reach * 1.5));
    } else if (content == Content::all && one_in(4)) {
      made.push_back(use == Use::recorded && one_in(5) ? billboard(at) : mesh(at));
    } else if (has_shapes && (i < 3 || one_in(3))) {
      made.push_back(i % 2 == 0 ? hard_shape(at) : smooth_shape(at));
    } else {
      made.push_back(sprite(at));
    }
    made.back().state = state;
  }
  return made;
}

Item Author::baked(int count, double reach) {  // NOLINT(misc-no-recursion)
  return {.baked = std::make_shared<Items>(items(count, reach, Content::all, Use::baked))};
}

ScriptList Author::list(Tier tier, int count) {
  const bool flat = tier == Tier::screen || (tier == Tier::overlay && cameras_keep_depth_);
  ScriptList made{items(count, 80, flat ? Content::flat : Content::all, Use::recorded), tier};
  const glm::dmat4 root = Transform2D{.position = tier == Tier::screen ? glm::dvec2{80, 60} : origin_}.matrix();
  for (Item& item : made.items) item.state.scopes.emplace(item.state.scopes.begin(), root);
  return made;
}

Script Author::stage() {
  Script script{.surface = {{160 + random_.below(2), 120}, one_in(4) ? 1.5 : 1}, .background = random_.color()};
  for (int count = 1 + random_.below(3); count > 0; --count) script.cameras.push_back(camera(false));
  // The inset is wiped by each frame, so that a difference in one does not show in the next.
  script.cameras.push_back(
      {.camera = Camera2D{.output = {.order = -1, .layers = {}, .clear = color()}}, .draws_inset = true});
  if (has(Extra::inset)) script.cameras.push_back(camera(true));
  return script;
}

Script Author::busy_frame() {
  Script script = stage();
  for (const Tier tier : {Tier::screen, Tier::world, Tier::overlay, Tier::world, Tier::world}) {
    script.lists.push_back(list(tier, random_.below(tier == Tier::world ? 60 : 15)));
    if (one_in(5)) script.lists.back().only = CameraRange{CameraId{index_below(2)}, CameraId{1}};
  }
  return script;
}

Script Author::baked_world() {
  Script script = stage();
  Items& world = script.lists.emplace_back(list(Tier::world, 12)).items;
  world[2].baked = baked(250, 220).baked;
  world[5].baked = baked(60, 150).baked;
  world[9].baked = world[5].baked;
  // Lifted, or each of its translucent meshes would tie in depth with its twin.
  world[9].state.scopes.emplace_back(Transform3D{.position = {0, 0, 1.7}}.matrix());
  for (Item& item : world) {
    if (item.baked) item = {.state = item.state, .baked = item.baked};
    if (one_in(4)) item.state.scopes.emplace_back(mask());
  }

  // A large baked list is culled in clumps. One of a single item shows whether that item's own bounds are right.
  const ItemState at_origin{.scopes = {Transform2D{.position = origin_}.matrix()}};
  Items& loners = script.lists.emplace_back().items;
  for (const Item& item : items(120, 120, Content::all, Use::baked))
    loners.push_back({.state = at_origin, .baked = std::make_shared<Items>(1, item)});
  return script;
}

Script Author::watched_world() {
  Script script = stage();
  for (int index = 0; index < 16; ++index) {
    ScriptCamera& added = script.cameras.emplace_back(camera(false));
    const glm::dvec2 step = random_.vec2(110);
    const Rect viewport{glm::dvec2{index % 4, index / 4} / 4.0, {0.25, 0.25}};
    std::visit([&](auto& either) { either.output.viewport = viewport; }, added.camera);
    if (auto* flat = std::get_if<Camera2D>(&added.camera)) {
      flat->center += step;
      flat->scaling = Scaling::none;
    } else {
      std::get<Camera3D>(added.camera).projection = Orthographic{.height = 30, .z_far = 150};
    }
  }
  Items& world = script.lists.emplace_back(ScriptList{items(260, 130, Content::flat, Use::recorded)}).items;
  for (Item& item : world)
    item.state.scopes.emplace(item.state.scopes.begin(), Transform2D{.position = origin_}.matrix());
  return script;
}

void Author::move_on(ScriptCamera& moved) {
  const glm::dvec2 step = one_in(5) ? glm::dvec2{0} : random_.vec2(one_in(3) ? 70 : 8);
  if (auto* camera = std::get_if<Camera3D>(&moved.camera)) {
    camera->eye += glm::dvec3{step, 0};
    if (one_in(4)) camera->turn({.yaw = random_.between(-0.4, 0.4)});
  } else if (auto& flat = std::get<Camera2D>(moved.camera); !flat.output.layers.empty()) {
    flat.center += step;
    if (one_in(5)) flat.zoom_by(random_.between(0.5, 1.6));
    if (one_in(8)) flat.rotation += 1;
    if (one_in(6)) flat.output.layers = camera_layers();
  }
}

void Author::next_frame(Script& script) {
  for (ScriptCamera& camera : script.cameras) move_on(camera);
  for (Item& item : script.lists.front().items) {
    if (!item.baked) continue;
    if (one_in(8)) item.state.scopes.emplace_back(transform());
    if (one_in(15)) item.baked = baked(static_cast<int>(item.baked->size()), 200).baked;
  }
}

}  // namespace frusta::test
