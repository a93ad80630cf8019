#include "plan/quad_planner.hpp"

#include <algorithm>

#include "draw/baked_data.hpp"
#include "draw/record_bounds.hpp"
#include "plan/cameras.hpp"
#include "plan/clips.hpp"

namespace frusta::plan {
namespace {

using detail::no_slot;
using detail::RunState;
using detail::Slot;

/// The most items that are listed one by one to save a call. Masks that alternate would cost a call for every few.
constexpr std::uint32_t few = 32;

bool can_gather(const DrawQuads& batch, std::uint32_t last) {
  return (batch.gathered || batch.count <= few) && last - batch.first < max_gathered_span;
}

/// Adds a later item to a batch that `can_gather` it.
[[gnu::always_inline]] inline void gather(DrawQuads& batch, std::uint32_t place, std::vector<QuadCorners>& elements) {
  if (!batch.gathered) {
    batch.gathered = {static_cast<std::uint32_t>(elements.size()), batch.count};
    for (std::uint32_t item = 0; item < batch.count; ++item) elements.push_back(corners_of_quad(item));
  }
  elements.push_back(corners_of_quad(place - batch.first));
  ++batch.gathered->count;
  batch.count = place + 1 - batch.first;
}

/// Removes and returns the first of `places`, up to `end`.
Places split_before(Places& places, std::uint32_t end) {
  const std::span before{places.begin(), std::ranges::lower_bound(places, end)};
  places = places.subspan(before.size());
  return before;
}

}  // namespace

void QuadPlanner::begin(const Frame& frame, std::span<const std::size_t> camera_order) {
  frame_ = &frame;
  camera_order_ = camera_order;
  layouts_.resize(std::max(layouts_.size(), frame.lists().size()));
  for (ListLayout& layout : std::span{layouts_}.first(frame.lists().size())) layout.forget();
  visible_sets_used_ = 0;
}

void QuadPlanner::add(std::size_t number, const Sight& sight) {
  const detail::ListData& list = frame_->lists()[number]->items.data();
  const detail::QuadView quads = list.quads.view();
  if (quads.records.empty() && list.tables.inserts.empty()) return;
  ListLayout& layout = layouts_[number];
  if (!layout.stream()) layout.lay_out(*frame_->lists()[number], order_, writer_.plan);
  list_clips_.assign(list.tables.clips.size(), std::nullopt);
  list_masks_.settle(list.tables, sight.layers);
  writer_.batches.begin_list(number);
  Source source{&quads, &list.tables, layout.stream().value(), nullptr, sight, &list_clips_, &list_masks_};
  if (quads.kinds.has_smooth()) source.smooth = &layout.smooth_places();

  const auto seen = sight.turn ? layout.seen_by(*frame_, camera_order_, *sight.turn, writer_.plan) : std::nullopt;
  Places later = seen.value_or(Places{});
  for (std::size_t index = 0; index < layout.stretches().size(); ++index) {
    const auto [state, first, count] = layout.stretches()[index];
    const Places places = later.empty() ? later : split_before(later, first + count);
    if (state->insert != no_slot) {
      flush(source);
      add_insert(source, *state);
    } else if (const auto style = style_for(source, *state, count)) {
      if (seen && state->parallax == no_slot) {
        writer_.plan.stats.culled += count - places.size();
        take(source, *state, *style, places);
      } else {
        take(source, *state, *style, first, count);
        if (repeats(list.tables, state->parallax))
          source.bounds = detail::joined(source.bounds, layout.bounds_of(index));
      }
    }
  }
  flush(source);
}

// Over opaque pixels, adding a colour is the same as covering them with it at no alpha, so the two modes share a call.
// Not in a layer that repeats: a call draws one copy after another, so each would cover the glow of the last.
[[gnu::always_inline]] inline Blend QuadPlanner::blend_for(const Source& source, const RunState& state) const {
  if (state.blend != Blend::add || state.shader != no_slot || repeats(*source.tables, state.parallax))
    return state.blend;
  const bool will_replace = source.batch && source.batch->style.blend == Blend::replace;
  return !will_replace && writer_.is_opaque(writer_.plan.cameras[source.sight.camera].viewport) ? Blend::normal
                                                                                                : Blend::add;
}

// None, with the items counted, if the camera does not draw them.
[[gnu::always_inline]] inline std::optional<QuadStyle> QuadPlanner::style_for(const Source& source,
                                                                              const RunState& state,
                                                                              std::size_t count) {
  FrameStats& stats = writer_.plan.stats;
  if (!source.masks->passes(state.layers, state.mask)) {
    stats.masked += count;
    return std::nullopt;
  }
  const QuadStyle style{state.binding == no_slot ? nullptr : &source.quads->textures[state.binding].texture,
                        state.shader == no_slot ? nullptr : &source.tables->shaders[state.shader],
                        blend_for(source, state), source.sight.depth};
  if (!writer_.feeds_back(style.texture, style.shader)) return style;
  stats.skipped += count;
  return std::nullopt;
}

// Adds items to the batch, or starts the next one with them.
[[gnu::always_inline]] inline void QuadPlanner::take(Source& source, const RunState& state, QuadStyle style,
                                                     std::uint32_t first, std::uint32_t count) {
  writer_.plan.stats.drawn += count;
  auto& batch = source.batch;
  const bool continues = source.continues(state, style);
  if (continues && batch->first + batch->count == first && !batch->gathered) {
    batch->count += count;
  } else if (continues && count <= few && can_gather(*batch, first + count - 1)) {
    for (std::uint32_t place = first; place < first + count; ++place) gather(*batch, place, writer_.plan.elements);
  } else {
    start(source, state, {source.stream, first, count, source.baked, style});
  }
}

void QuadPlanner::take(Source& source, const RunState& state, QuadStyle style, Places places) {
  writer_.plan.stats.drawn += places.size();
  while (!places.empty()) {
    if (!source.continues(state, style) || !can_gather(*source.batch, places.front()))
      start(source, state, {source.stream, places.front(), 0, source.baked, style});
    DrawQuads batch = *source.batch;  // A copy stays in registers.
    for (const std::uint32_t place : split_before(places, batch.first + max_gathered_span))
      gather(batch, place, writer_.plan.elements);
    source.batch = batch;
  }
}

[[gnu::always_inline]] inline void QuadPlanner::start(Source& source, const RunState& state, const DrawQuads& batch) {
  flush(source);
  source.batch = batch;
  source.state = state;
  source.bounds = detail::no_box;
}

void QuadPlanner::flush(Source& source) {
  const auto batch = std::exchange(source.batch, std::nullopt);
  if (!batch) return;
  const UseClip clip = clip_for(source, source.state.clip);
  if (clip.scissor.empty()) return;
  writer_.use_clip(clip);
  for_each_copy(source, source.state.parallax, source.bounds, source.quads->reach_in_points, [&](std::uint32_t camera) {
    writer_.use_camera(camera);
    emit(*batch, source.smooth);
  });
}

// Wide gaps between the smooth items get calls of their own.
void QuadPlanner::emit(DrawQuads batch, const detail::Clusters* smooth) {
  constexpr std::uint32_t wide_gap = detail::Clusters::wide_gap;
  if (smooth == nullptr || batch.gathered || batch.count < wide_gap) return writer_.emit(batch);
  const std::uint32_t end = batch.first + batch.count;
  const auto emit_up_to = [&](std::uint32_t place, Edges edges) {
    batch.count = place - batch.first;
    batch.style.edges = edges;
    if (batch.count > 0) writer_.emit(batch);
    batch.first = place;
  };
  std::uint32_t gap = batch.first;
  const auto close_gap = [&](std::uint32_t gap_end) {
    if (gap_end < gap + wide_gap) return;
    emit_up_to(gap, Edges::any);
    emit_up_to(gap_end, Edges::hard);
  };
  for (const auto [first, after] : smooth->in({batch.first, end})) {
    close_gap(first);
    gap = after;
  }
  close_gap(end);
  emit_up_to(end, Edges::any);
}

UseClip QuadPlanner::clip_for(Source& source, Slot slot) {
  auto& known = *source.clips;
  const auto& clips = source.tables->clips;
  clip_chain_.clear();
  for (; slot != no_slot && !known[slot]; slot = clips[slot].outer) clip_chain_.push_back(slot);
  UseClip clip = slot == no_slot ? source.sight.clip : *known[slot];
  for (; !clip_chain_.empty(); clip_chain_.pop_back()) {
    const Slot inner = clip_chain_.back();
    const Slot parallax = clips[inner].parallax;
    if (!source.pixel_map || source.pixel_map->first != parallax)
      source.pixel_map = {parallax, pixel_map_of(camera_of(source, parallax))};
    std::array<glm::dvec3, 4> corners{};
    std::ranges::transform(clips[inner].corners, corners.begin(), std::cref(source.pixel_map->second));
    known[inner] = clip = narrowed(clip, corners, writer_.plan.edges);
  }
  return clip;
}

Camera QuadPlanner::camera_of(const Source& source, Slot parallax) const {
  const Camera& camera = writer_.plan.cameras[source.sight.camera];
  return parallax == no_slot ? camera : with_parallax(camera, source.tables->parallaxes[parallax]);
}

// Calls `draw` with a camera for each copy of a layer. Moving the eye one way shows the copy that lies the other way.
template <class Draw>
void QuadPlanner::for_each_copy(const Source& source, Slot parallax, const Box& bounds, double margin, Draw draw) {
  if (parallax == no_slot) return draw(source.sight.camera);
  const Camera layer = camera_of(source, parallax);
  if (!repeats(*source.tables, parallax)) return draw(writer_.add_camera(layer));
  offsets_.clear();
  find_copies(layer, bounds, source.tables->parallaxes[parallax].repeat, margin, offsets_);
  for (const glm::dvec3 offset : offsets_) {
    Camera copy = layer;
    copy.eye -= offset;
    draw(writer_.add_camera(copy));
  }
}

void QuadPlanner::add_insert(Source& source, const RunState& state) {
  Sight sight = source.sight;
  sight.clip = clip_for(source, state.clip);
  if (sight.clip.scissor.empty()) return;

  const detail::Insert& insert = source.tables->inserts[state.insert];
  if (const auto* use = std::get_if<detail::BakedUse>(&insert)) {
    const detail::BakedData& data = use->list.data();
    if (!source.masks->opens(state.mask)) {
      writer_.plan.stats.masked += data.quads.records.size();
      return;
    }
    const Box bounds = detail::transformed(data.quad_tree.bounds(), use->transform);
    for_each_copy(source, state.parallax, bounds, data.quads.reach_in_points, [&](std::uint32_t outer) {
      if (const auto camera = through(writer_.plan.cameras[outer], use->transform)) {
        sight.camera = writer_.add_camera(*camera);
        add_baked(use->list, sight);
      }
    });
  } else if (source.masks->passes(state.layers, state.mask)) {
    writer_.use_camera(writer_.add_camera(camera_of(source, state.parallax)));
    writer_.use_clip(sight.clip);
    writer_.emit(RunCallback{&std::get<Callback>(insert)});
    ++writer_.plan.stats.drawn;
  } else {
    ++writer_.plan.stats.masked;
  }
}

void QuadPlanner::add_baked(const BakedList& baked, Sight sight) {
  Plan& plan = writer_.plan;
  const detail::BakedData& data = baked.data();
  if (data.quads.records.empty()) return;
  if (visible_sets_used_ == visible_sets_.size()) visible_sets_.emplace_back();
  const auto found = visible_sets_[visible_sets_used_++].find(baked, plan.cameras[sight.camera]);
  plan.stats.culled += data.quads.records.size() - found.size();

  baked_clips_.assign(data.tables.clips.size(), std::nullopt);
  baked_masks_.settle(data.tables, sight.layers);
  Source source{&data.quads, &data.tables, 0, &baked, sight, &baked_clips_, &baked_masks_};
  baked_smooth_.clear();
  if (data.quads.kinds.has_smooth() && found.size() >= detail::Clusters::wide_gap) source.smooth = &baked_smooth_;
  const auto runs = data.runs;
  for (auto first = found.begin(); first != found.end();) {
    const auto next_run = std::ranges::upper_bound(runs, *first, {}, &detail::BakedRun::first);
    const auto last = next_run == runs.end() ? found.end() : std::lower_bound(first, found.end(), next_run->first);
    const auto place = static_cast<std::uint32_t>(plan.indices.size());
    const auto count = static_cast<std::uint32_t>(last - first);
    const RunState& state = data.states[std::prev(next_run)->state];
    if (const auto style = style_for(source, state, count)) {
      take(source, state, *style, place, count);
      plan.indices.insert(plan.indices.end(), first, last);
      for (std::uint32_t at = place; source.smooth != nullptr && at < place + count; ++at) {
        if (kind_of(data.quads.records[plan.indices[at]]) >= detail::first_smooth_kind) baked_smooth_.add({at, at + 1});
      }
    }
    first = last;
  }
  flush(source);
}

}  // namespace frusta::plan
