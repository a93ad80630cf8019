#include "draw/list_items.hpp"

#include "draw/baked_data.hpp"
#include "draw/draw_order.hpp"
#include "draw/record_bounds.hpp"

namespace frusta::detail {

bool is_billboard(const MeshView& meshes, const MeshItem& item) {
  return meshes.groups[item.group].style.turning != Turning::by_transform;
}

glm::dmat4 transform_of(const MeshItem& item) {
  glm::dmat4 transform{glm::dmat3{item.basis}};
  transform[3] = {item.position, 1};
  return transform;
}

Box mesh_bounds(const MeshView& meshes, std::uint32_t index) {
  const MeshItem& item = meshes.items[index];
  const auto [center, radius] = meshes.sphere(index);
  if (is_billboard(meshes, item)) return {center - radius, center + radius};
  return transformed(meshes.groups[item.group].mesh.bounds(), transform_of(item));
}

Box insert_bounds(const RunTables& tables, Slot insert) {
  const auto* use = std::get_if<BakedUse>(&tables.inserts[insert]);
  if (use == nullptr) return no_box;
  return transformed(joined(use->list.data().quad_tree.bounds(), use->list.data().mesh_tree.bounds()), use->transform);
}

std::vector<ListItem> items_of(const DrawList& list) {
  using Table = ListItem::Table;
  std::vector<ListItem> items;
  const MeshView meshes = list.data().meshes.view();
  for (std::uint32_t index = 0; index < meshes.items.size(); ++index) {
    const MeshItem& mesh = meshes.items[index];
    items.push_back({Table::meshes, index, {.layers = mesh.layers, .mask = mesh.mask}, mesh_bounds(meshes, index)});
  }

  const QuadView quads = list.data().quads.view();
  std::vector<Piece> pieces;
  DrawOrder{}.append(quads, pieces);
  for (const auto& [run, first, count] : pieces) {
    RunState state = quads.runs[run].state;
    for (std::uint32_t index = first; index < first + count; ++index)
      items.push_back({Table::records, index, state, bounds_of(quads, quads.records[index])});
    if (state.insert == no_slot) continue;
    state.layers = LayerMask::all();
    items.push_back({Table::inserts, state.insert, state, insert_bounds(list.data().tables, state.insert)});
  }
  std::erase_if(items, [](const ListItem& item) { return is_empty(item.box); });
  return items;
}

View view_of_layer(const RunTables& tables, Slot parallax, const View& view) {
  return parallax == no_slot ? view : view.with_parallax(tables.parallaxes[parallax]);
}

glm::dvec3 shift_to_nearest_copy(const Box& box, glm::dvec2 repeat, const Ray& ray) {
  const glm::dvec3 center = center_of(box);
  const glm::dvec3 to_sight = ray.at(intersect(ray, Plane{{0, 0, 1}, center.z}).value_or(0)) - center;
  const auto along = [&](int axis) {
    return repeat[axis] == 0 ? 0 : std::round(to_sight[axis] / repeat[axis]) * repeat[axis];
  };
  return {along(0), along(1), 0};
}

Sighting sighting_of(const DrawList& list, const ListItem& item, const View& view, glm::dvec2 screen) {
  const RunTables& tables = list.data().tables;
  if (item.state.parallax == no_slot) return {view, item.box};
  const View layer = view_of_layer(tables, item.state.parallax, view);
  const glm::dvec3 shift =
      shift_to_nearest_copy(item.box, tables.parallaxes[item.state.parallax].repeat, layer.ray(screen));
  return {layer, {item.box.min + shift, item.box.max + shift}};
}

}  // namespace frusta::detail
