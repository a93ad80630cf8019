#include "plan/planner.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>

#include "plan/cameras.hpp"
#include "plan/clips.hpp"

namespace frusta::plan {
namespace {

bool has_callback(const detail::ListData& list) {
  return std::ranges::any_of(list.tables.inserts,
                             [](const auto& insert) { return std::holds_alternative<Callback>(insert); });
}

bool may_discard(const Shader& shader) {
  return shader.source().fragment.find("discard") != std::string::npos;
}

}  // namespace

const Plan& Planner::plan(const Frame& frame, const RenderTarget* destination, const Tiling& tiling) {
  frame_ = &frame;
  part_ = tiling.part;
  writer_.begin();

  for (const auto& list : frame.lists()) writer_.plan.stats.items += list->items.size();

  order_cameras();
  quads_.begin(frame, camera_order_);
  const auto own_target = [&]() -> auto& {
    return frame.cameras()[camera_order_[turn_]].target;
  };
  for (turn_ = 0; turn_ < camera_order_.size() && own_target(); ++turn_) {
    if (!tiling.draws_own_targets) continue;
    use_target(&*own_target());
    add_camera(CameraId{camera_order_[turn_]});
  }
  use_target(destination);
  if (frame.background()) clear({{}, writer_.target().size}, frame.background(), true);
  for (; turn_ < camera_order_.size(); ++turn_) add_camera(CameraId{camera_order_[turn_]});
  add_screen();
  return writer_.plan;
}

void Planner::order_cameras() {
  const auto cameras = frame_->cameras();
  camera_order_.resize(cameras.size());
  std::iota(camera_order_.begin(), camera_order_.end(), std::size_t{0});
  std::erase_if(camera_order_, [&](std::size_t index) { return !cameras[index].output.enabled; });
  // The index breaks ties, because a stable sort would allocate.
  std::ranges::sort(camera_order_, {}, [&](std::size_t index) {
    return std::tuple{!cameras[index].target, cameras[index].output.order, index};
  });
}

void Planner::use_target(const RenderTarget* target) {
  writer_.use_target({target, (target != nullptr ? target->surface() : frame_->surface()).pixels});
  clip_ = {};
  clean_depth_ = {};
}

void Planner::clear(PixelRect area, std::optional<Color> color, bool depth) {
  area = intersection(intersection(area, clip_.scissor), {{}, writer_.target().size});
  depth = depth && !covers(clean_depth_, area);
  if (area.empty() || !(color || depth)) return;
  writer_.use_clip(clip_);
  writer_.emit(Clear{area, color, depth});
  if (depth && clip_.edge_count == 0) clean_depth_ = area;
}

void Planner::add_camera(CameraId id) {
  const Frame::Camera& camera = frame_->cameras()[static_cast<std::size_t>(id)];
  const bool is_tiled = part_ && !camera.target;
  const View view = is_tiled ? camera.view.tile(*part_) : camera.view;
  const glm::ivec2 origin = is_tiled ? part_->position : glm::ivec2{0};
  const auto polygon = frame_->clip_of(camera);
  writer_.batches.begin_camera(id);
  clip_ = {};
  if (!polygon.empty()) {
    std::array<glm::dvec3, Frame::max_clip_points> corners{};
    std::ranges::transform(polygon, corners.begin(), [&](glm::dvec2 point) {
      return glm::dvec3{point * view.surface().pixel_ratio - glm::dvec2{origin}, 1};
    });
    clip_ = narrowed({}, std::span{corners}.first(polygon.size()), writer_.plan.edges);
  }
  clear(view.area(), camera.output.clear, camera.output.clear_depth);
  add_tier(view, camera.output, Tier::world, id);
  add_effects(view, {camera.view.viewport().position - origin, camera.view.viewport().size}, id);
  add_tier(view, camera.output, Tier::overlay, id);
}

void Planner::add_screen() {
  const auto on_screen = [](const auto& list) { return list->tier == Tier::screen; };
  if (frame_->effects().empty() && std::ranges::none_of(frame_->lists(), on_screen)) return;
  View view = Camera2D{.center = frame_->surface().points() / 2.0}.view(frame_->surface());
  if (part_) view = view.tile(*part_);
  clip_ = {};
  writer_.batches.begin_camera(std::nullopt);
  add_effects(view, {part_ ? -part_->position : glm::ivec2{0}, frame_->surface().pixels}, std::nullopt);
  add_tier(view, {.layers = LayerMask::all()}, Tier::screen, std::nullopt);
}

// Makes the view the current camera. None if it shows no pixel.
std::optional<std::uint32_t> Planner::camera_for(const View& view, std::optional<Fog> fog) {
  const PixelRect visible = intersection(view.viewport(), {{}, writer_.target().size});
  if (intersection(visible, clip_.scissor).empty()) return std::nullopt;
  const std::uint32_t camera = writer_.add_camera(plan::camera_for(view, visible, fog));
  writer_.use_camera(camera);
  writer_.use_clip(clip_);
  return camera;
}

void Planner::add_tier(const View& view, const Output& output, Tier tier, std::optional<CameraId> camera) {
  const auto lists = frame_->lists();
  const auto is_drawn = [&](const auto& list) {
    return list->tier == tier && (!camera || frame_->shows(*camera, *list));
  };
  if (std::ranges::none_of(lists, is_drawn)) return;
  const auto index = camera_for(view, tier == Tier::world ? output.fog : std::nullopt);
  if (!index) return;
  const PixelRect visible = writer_.plan.cameras[*index].viewport;

  meshes_.begin(*index, output.layers);
  bool calls_back = false;
  for (const auto& list : lists) {
    if (!is_drawn(list)) continue;
    meshes_.add(list->items.data());
    calls_back = calls_back || has_callback(list->items.data());
  }

  // Higher tiers are on top of all before them. They leave the depth buffer alone unless their own items need it.
  const bool writes_depth = calls_back || !meshes_.opaque().empty();
  if (writes_depth && tier != Tier::world) clear(visible, std::nullopt, true);
  if (writes_depth) clean_depth_ = {};
  const bool tests_depth = writes_depth || (tier == Tier::world && !covers(clean_depth_, visible));
  const Depth depth = tests_depth ? Depth::test : Depth::ignore;

  for (const DrawMeshes& draw : meshes_.opaque()) writer_.emit(draw);
  const Sight sight{*index, output.layers, clip_, depth, camera ? std::optional{turn_} : std::nullopt};
  for (std::size_t list = 0; list < lists.size(); ++list) {
    if (is_drawn(lists[list])) quads_.add(list, sight);
  }
  writer_.use_camera(*index);
  writer_.use_clip(clip_);
  for (const DrawMeshes& draw : meshes_.blended(depth)) writer_.emit(draw);
  writer_.use_camera(std::nullopt);
}

void Planner::add_effects(const View& view, PixelRect whole, std::optional<CameraId> camera) {
  std::optional<std::size_t> last;  // The command of the effect before, if that redraws every pixel.
  for (const Frame::Effect& effect : frame_->effects()) {
    if (effect.camera != camera) continue;
    if (writer_.feeds_back(nullptr, &effect.shader)) {
      ++writer_.plan.stats.skipped;
    } else if (camera_for(view, std::nullopt)) {
      const bool unclipped = clip_.edge_count == 0 && covers(clip_.scissor, writer_.plan.cameras.back().viewport);
      // A pixel that an effect leaves alone must hold the picture so far, which only the target can.
      const bool redraws_all = unclipped && !may_discard(effect.shader);
      if (last && redraws_all) std::get<ApplyEffect>(writer_.plan.commands[*last]).feeds_next = true;
      writer_.emit(ApplyEffect{&effect.shader, whole});
      last = redraws_all ? std::optional{writer_.plan.commands.size() - 1} : std::nullopt;
    }
  }
}

}  // namespace frusta::plan
