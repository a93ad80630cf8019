#include <utility>

#include <frusta/draw/draw_list.hpp>

#include "camera/check_parallax.hpp"

namespace frusta {
namespace {

using detail::no_slot;
using detail::Slot;
using detail::YSort;

/// The slot of `value`, which is added unless it is the last one there.
template <class T>
Slot slot_for(std::vector<T>& table, const T& value) {
  if (table.empty() || table.back() != value) table.push_back(value);
  return static_cast<Slot>(table.size() - 1);
}

}  // namespace

std::size_t detail::grown_capacity(std::size_t capacity) {
  if (capacity >= max_list_items) fail("DrawList: a list holds at most ", max_list_items, " items");
  return std::max<std::size_t>(capacity * 2, 16);
}

DrawList::DrawList() = default;
DrawList::~DrawList() = default;

DrawList::DrawList(DrawList&& other) noexcept {
  *this = std::move(other);
}

DrawList& DrawList::operator=(DrawList&& other) noexcept {
  data_ = std::exchange(other.data_, {});
  transforms_ = std::exchange(other.transforms_, {});
  clip_depth_ = std::exchange(other.clip_depth_, 0);
  return *this;
}

void DrawList::clear() {
  data_.quads.clear();
  data_.meshes.clear();
  data_.tables.masks.clear();
  data_.tables.clips.clear();
  data_.tables.parallaxes.clear();
  data_.tables.shaders.clear();
  data_.tables.inserts.clear();
  transforms_.clear();
  clip_depth_ = 0;
}

std::size_t DrawList::size() const {
  std::size_t count = data_.quads.view().records.size() + data_.meshes.view().items.size();
  for (const detail::Insert& insert : data_.tables.inserts) {
    const auto* baked = std::get_if<detail::BakedUse>(&insert);
    count += baked != nullptr ? baked->list.size() : 1;
  }
  return count;
}

void DrawList::set_layers(LayerMask layers) {
  if (layers != this->layers()) data_.quads.fresh_run().state.layers = layers;
}

void DrawList::push_mask(LayerMask mask) {
  Slot& slot = data_.quads.fresh_run().state.mask;
  slot = slot_for(data_.tables.masks, {mask, slot});
}

void DrawList::pop_mask() {
  const Slot slot = data_.quads.run().state.mask;
  if (slot == no_slot) detail::fail("DrawList::pop_mask: there is no mask to pop");
  data_.quads.fresh_run().state.mask = data_.tables.masks[slot].outer;
}

void DrawList::set_y_up(bool y_up) {
  data_.quads.set_y_up(y_up);
  set_y_sort(data_.quads.run().y_sort != YSort::off);
}

void DrawList::set_z(double z) {
  if (std::isnan(z)) detail::fail("DrawList::set_z: z must be a number, but is ", z);
  if (static_cast<float>(z) != data_.quads.run().z) data_.quads.fresh_run().z = static_cast<float>(z);
}

void DrawList::set_y_sort(bool y_sort) {
  const YSort direction = y_up() ? YSort::up : YSort::down;
  const YSort wanted = y_sort ? direction : YSort::off;
  if (wanted != data_.quads.run().y_sort) data_.quads.fresh_run().y_sort = wanted;
}

void DrawList::set_blend(Blend blend) {
  if (blend != data_.quads.run().state.blend) data_.quads.fresh_run().state.blend = blend;
}

void DrawList::set_shader(const std::optional<Shader>& shader) {
  const Slot slot = shader ? slot_for(data_.tables.shaders, *shader) : no_slot;
  if (slot != data_.quads.run().state.shader) data_.quads.fresh_run().state.shader = slot;
}

std::optional<Shader> DrawList::shader() const {
  const Slot slot = data_.quads.run().state.shader;
  return slot == no_slot ? std::nullopt : std::optional{data_.tables.shaders[slot]};
}

void DrawList::set_parallax(const Parallax& parallax) {
  detail::check(parallax);
  const Slot slot = parallax == Parallax{} ? no_slot : slot_for(data_.tables.parallaxes, parallax);
  if (slot != data_.quads.run().state.parallax) data_.quads.fresh_run().state.parallax = slot;
}

void DrawList::refuse_perspective(double x, double y, double z, double w) {
  detail::fail("DrawList: a transform's last row must be (0, 0, 0, 1), but is ", glm::dvec4{x, y, z, w});
}

void DrawList::pop_transform() {
  if (transforms_.empty()) detail::fail("DrawList::pop_transform: there is no transform to pop");
  pop_transforms_to(transforms_.size() - 1);
}

void DrawList::push_clip(Rect rect) {
  const auto corner = [&](double x, double y) {
    return glm::dvec3{transform() * glm::dvec4{rect.position + rect.size * glm::dvec2{x, y}, 0, 1}};
  };
  detail::RunState& state = data_.quads.fresh_run().state;
  data_.tables.clips.push_back({{corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1)}, state.parallax, state.clip});
  state.clip = static_cast<Slot>(data_.tables.clips.size() - 1);
  ++clip_depth_;
}

void DrawList::pop_clip() {
  if (clip_depth_ == 0) detail::fail("DrawList::pop_clip: there is no clip to pop");
  pop_clips_to(clip_depth_ - 1);
}

ListScope DrawList::scoped_clip(Rect rect) {
  push_clip(rect);
  return {*this, ListScope::Of::clip, clip_depth_ - 1};
}

void DrawList::pop_clips_to(std::size_t depth) {
  for (; clip_depth_ > depth; --clip_depth_) {
    Slot& clip = data_.quads.fresh_run().state.clip;
    clip = data_.tables.clips[clip].outer;
  }
}

DrawList::State DrawList::state() const {
  State state;
  state.run_ = data_.quads.run();
  state.y_up_ = y_up();
  state.transform_depth_ = transforms_.size();
  state.clip_depth_ = clip_depth_;
  return state;
}

void DrawList::restore(const State& state) {
  detail::QuadRun run = state.run_;
  run.state.binding = data_.quads.run().state.binding;  // It follows the items, not the user.
  run.first = data_.quads.run().first;
  if (run != data_.quads.run()) {
    run.first = data_.quads.fresh_run().first;
    data_.quads.fresh_run() = run;
  }
  data_.quads.set_y_up(state.y_up_);
  if (transforms_.size() > state.transform_depth_) pop_transforms_to(state.transform_depth_);
  clip_depth_ = state.clip_depth_;
}

void DrawList::callback(Callback callback) {
  if (!callback) detail::fail("DrawList::callback: the callback is empty");
  insert(std::move(callback));
}

void DrawList::insert(detail::Insert insert) {
  data_.tables.inserts.push_back(std::move(insert));
  data_.quads.insert(static_cast<Slot>(data_.tables.inserts.size() - 1));
}

}  // namespace frusta
