#pragma once

#include <vector>

#include <frusta/camera/view.hpp>
#include <frusta/draw/draw_list.hpp>

// A recorded list, read back item by item for picking and debugging. Drawing does not go this slow way.
namespace frusta::detail {

struct ListItem {
  enum class Table { records, meshes, inserts };

  Table table;
  std::uint32_t index;
  RunState state;  ///< A baked list is on every layer.
  Box box;         ///< In the world.
};

/// The meshes, and then the 2D items and baked lists from bottom to top. Callbacks have no place, and are left out.
std::vector<ListItem> items_of(const DrawList& list);

bool is_billboard(const MeshView& meshes, const MeshItem& item);
glm::dmat4 transform_of(const MeshItem& item);
Box mesh_bounds(const MeshView& meshes, std::uint32_t index);
/// Empty for a callback.
Box insert_bounds(const RunTables& tables, Slot insert);

/// The view that draws the items of that parallax, which may be none.
View view_of_layer(const RunTables& tables, Slot parallax, const View& view);
/// From `box` to the copy of it that is nearest to `ray`, in a layer that repeats.
glm::dvec3 shift_to_nearest_copy(const Box& box, glm::dvec2 repeat, const Ray& ray);

/// The view that draws the item, and the item's box there: of a repeating layer, the copy nearest to `screen`.
struct Sighting {
  View view;
  Box box;
};
Sighting sighting_of(const DrawList& list, const ListItem& item, const View& view, glm::dvec2 screen);

}  // namespace frusta::detail
