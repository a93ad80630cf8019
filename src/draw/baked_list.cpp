#include <map>
#include <tuple>

#include <frusta/draw/draw_list.hpp>

#include "core/check.hpp"
#include "draw/baked_data.hpp"
#include "draw/draw_order.hpp"
#include "draw/record_bounds.hpp"

namespace frusta {
namespace {

using namespace detail;

/// Has `data` own `items`, and returns them.
template <class T>
std::span<const T> keep(BakedData& data, std::vector<T> items) {
  if (items.empty()) return {};
  items.shrink_to_fit();
  const auto kept = std::make_shared<const std::vector<T>>(std::move(items));
  data.arrays.push_back(kept);
  data.bytes += kept->size() * sizeof(T);
  return *kept;
}

template <class... T>
void keep_copies(BakedData& data, std::span<const T>&... views) {
  ((views = keep(data, std::vector<T>{views.begin(), views.end()})), ...);
}

void bake_quads(BakedData& data, const QuadView& source) {
  std::vector<Piece> pieces;
  DrawOrder{}.append(source, pieces);
  std::vector<Record> records;
  records.reserve(source.records.size());
  std::vector<BakedRun> runs;
  std::vector<RunState> states;
  std::map<std::tuple<std::uint64_t, Slot, Slot, Slot, Slot, Blend>, std::uint32_t> numbers;
  for (const auto& [run, first, count] : pieces) {
    const RunState& state = source.runs[run].state;
    if (runs.empty() || states[runs.back().state] != state) {
      const auto [number, is_new] =
          numbers.try_emplace({state.layers.bits(), state.mask, state.binding, state.clip, state.shader, state.blend},
                              static_cast<std::uint32_t>(states.size()));
      if (is_new) states.push_back(state);
      runs.push_back({static_cast<std::uint32_t>(records.size()), number->second});
    }
    const auto part = source.records.subspan(first, count);
    const auto copied = records.insert(records.end(), part.begin(), part.end());
    if (state.blend == Blend::add) std::transform(copied, records.end(), copied, as_added);
  }

  QuadView& quads = data.quads = source;
  quads.records = keep(data, std::move(records));
  quads.runs = {};
  data.runs = keep(data, std::move(runs));
  data.states = keep(data, std::move(states));
  keep_copies(data, quads.looks, quads.textures, quads.spaces, quads.corners);

  data.quad_tree =
      BoxTree{quads.records.size(), [&](std::size_t index) { return place_of(quads, quads.records[index]); },
              [&](std::size_t index) { return bounds_of(quads, quads.records[index]); }};
}

template <class T>
void keep_by_rank(BakedData& data, std::span<const T>& view) {
  std::vector<T> items;
  items.reserve(view.size());
  for (const std::uint32_t rank : data.mesh_ranks) items.push_back(view[rank]);
  view = keep(data, std::move(items));
}

void bake_meshes(BakedData& data, const MeshView& source) {
  const auto box_of = [&](std::size_t index) {
    const auto [center, radius] = source.sphere(index);
    return Box{center - radius, center + radius};
  };
  data.mesh_tree = BoxTree{source.items.size(), [&](std::size_t index) { return source.sphere(index).center; }, box_of};
  data.mesh_ranks = keep(data, data.mesh_tree.renumber());
  MeshView& meshes = data.meshes = source;
  keep_copies(data, meshes.groups);
  keep_by_rank(data, meshes.items);
  for (auto* part : {&meshes.x, &meshes.y, &meshes.z, &meshes.radius}) keep_by_rank(data, *part);
}

std::shared_ptr<BakedData> bake(const ListData& list) {
  if (!list.tables.inserts.empty() || !list.tables.parallaxes.empty()) {
    fail("BakedList: parallax, callbacks and baked lists cannot be baked; put them in the list that draws this one");
  }
  auto data = std::make_shared<BakedData>();
  data->tables = list.tables;
  bake_quads(*data, list.quads.view());
  bake_meshes(*data, list.meshes.view());
  data->bytes += data->quad_tree.bytes() + data->mesh_tree.bytes() + data->tables.clips.size() * sizeof(Clip) +
                 data->tables.masks.size() * sizeof(NestedMask);
  return data;
}

}  // namespace

BakedList::BakedList(const DrawList& list) : Handle{bake(list.data())} {}

std::size_t BakedList::size() const {
  return data().quads.records.size() + data().meshes.items.size();
}

std::size_t BakedList::bytes() const {
  return data().bytes;
}

}  // namespace frusta
