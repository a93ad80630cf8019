#include "draw/item_finder.hpp"

#include <limits>
#include <utility>

#include "draw/record_bounds.hpp"
#include "draw/record_hit.hpp"

namespace frusta::detail {
namespace {

std::optional<double> distance_to_mesh(const MeshView& meshes, std::uint32_t index, const Ray& ray) {
  // The box around a sphere reaches less than twice its radius.
  const auto [center, radius] = meshes.sphere(index);
  const glm::dvec3 miss = glm::cross(center - ray.origin, ray.direction);
  if (glm::dot(miss, miss) > 4 * radius * radius) return std::nullopt;

  const MeshItem& item = meshes.items[index];
  const auto to_box = intersect(ray, mesh_bounds(meshes, index));
  if (!to_box || is_billboard(meshes, item)) return to_box;
  const MeshGeometry& mesh = meshes.groups[item.group].mesh.geometry();
  const glm::dmat4 transform = transform_of(item);
  const auto corner = [&](std::size_t at) {
    return glm::dvec3{transform * glm::dvec4{mesh.vertices[mesh.indices[at]].position, 1}};
  };
  std::optional<double> least;
  for (std::size_t i = 0; i < mesh.indices.size(); i += 3)
    least = nearer(least, intersect(ray, Triangle{corner(i), corner(i + 1), corner(i + 2)}));
  return least;
}

/// Tests a list's 2D items and baked lists against one place on the screen. What consecutive items share, the rays of
/// their layer and where those cross their space, is worked out once.
class Aim {
public:
  /// Nothing is hit that is farther than `reach`.
  Aim(const DrawList& list, const View& view, glm::dvec2 screen, double reach)
      : tables_{list.data().tables}, quads_{list.data().quads.view()}, view_{view}, screen_{screen}, reach_{reach} {}

  bool hits_insert(const RunState& state) {
    use_layer(state.parallax);
    const Box box = insert_bounds(tables_, state.insert);
    return !is_empty(box) && shows(intersect(at_nearest_copy(box).ray, box), state.clip);
  }

  /// The last of them that is hit.
  std::optional<std::uint32_t> hit_among(const Piece& piece, const RunState& state) {
    use_layer(state.parallax);
    const bool repeats = repeat_ != glm::dvec2{0};
    for (std::uint32_t index = piece.first + piece.count; index-- > piece.first;) {
      const Record& record = quads_.records[index];
      if (!repeats && is_far_from(quads_, record, crossing_of(record.space))) continue;
      const Probe probe = repeats ? at_nearest_copy(bounds_of(quads_, record)) : probe_;
      if (shows(distance_to_record(quads_, record, probe), state.clip)) return index;
    }
    return std::nullopt;
  }

private:
  void use_layer(Slot parallax) {
    if (std::exchange(parallax_, parallax) == parallax) return;
    const View layer = view_of_layer(tables_, parallax, view_);
    probe_ = {layer.ray(screen_), layer.ray(screen_ + glm::dvec2{1, 0})};
    repeat_ = parallax == no_slot ? glm::dvec2{0} : tables_.parallaxes[parallax].repeat;
    space_ = no_slot;
  }

  glm::dvec2 crossing_of(Slot space) {
    if (std::exchange(space_, space) != space) crossing_ = crossing(probe_.ray, quads_.spaces[space]);
    return crossing_;
  }

  /// The probe that meets `box` as the real one meets the nearest copy of it.
  [[nodiscard]] Probe at_nearest_copy(const Box& box) const {
    const glm::dvec3 shift = shift_to_nearest_copy(box, repeat_, probe_.ray);
    return {{probe_.ray.origin - shift, probe_.ray.direction}, {probe_.beside.origin - shift, probe_.beside.direction}};
  }

  [[nodiscard]] bool shows(std::optional<double> distance, Slot clip) const {
    if (!distance || *distance > reach_) return false;
    for (; clip != no_slot; clip = tables_.clips[clip].outer) {
      const Ray ray = view_of_layer(tables_, tables_.clips[clip].parallax, view_).ray(screen_);
      if (!distance_to_quad(ray, tables_.clips[clip].corners)) return false;
    }
    return true;
  }

  const RunTables& tables_;
  QuadView quads_;
  const View& view_;
  glm::dvec2 screen_;
  double reach_;

  std::optional<Slot> parallax_;
  Probe probe_{};
  glm::dvec2 repeat_{};
  Slot space_ = no_slot;
  glm::dvec2 crossing_{};
};

}  // namespace

// Meshes are drawn first and hide what is behind them. 2D items hide nothing, but cover all that came before.
std::optional<ItemFinder::Found> ItemFinder::top_at(const DrawList& list, const View& view, LayerMask layers,
                                                    glm::dvec2 screen) {
  using Table = ListItem::Table;
  masks_.settle(list.data().tables, layers);
  const Ray ray = view.ray(screen);
  double reach = intersect(ray, view.frustum().planes().back()).value_or(std::numeric_limits<double>::infinity());

  std::optional<Found> nearest_mesh;
  const MeshView meshes = list.data().meshes.view();
  for (std::uint32_t index = 0; index < meshes.items.size(); ++index) {
    if (!masks_.passes(meshes.items[index].layers, meshes.items[index].mask)) continue;
    const auto distance = distance_to_mesh(meshes, index, ray);
    if (!distance || *distance > reach) continue;
    reach = *distance;
    nearest_mesh = {Table::meshes, index};
  }

  const QuadView quads = list.data().quads.view();
  pieces_.clear();
  order_.append(quads, pieces_);
  Aim aim{list, view, screen, reach};
  for (; !pieces_.empty(); pieces_.pop_back()) {
    const RunState& state = quads.runs[pieces_.back().run].state;
    if (state.insert != no_slot) {
      if (masks_.passes(LayerMask::all(), state.mask) && aim.hits_insert(state))
        return {{Table::inserts, state.insert}};
    } else if (masks_.passes(state.layers, state.mask)) {
      if (const auto index = aim.hit_among(pieces_.back(), state)) return {{Table::records, *index}};
    }
  }
  return nearest_mesh;
}

}  // namespace frusta::detail
