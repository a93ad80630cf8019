#include "plan/mesh_planner.hpp"

#include <algorithm>
#include <array>

#include "core/fetch_ahead.hpp"
#include "draw/baked_data.hpp"
#include "draw/radix_sort.hpp"
#include "plan/cameras.hpp"

namespace frusta::plan {
namespace {

using detail::Opacity;
using detail::Turning;

/// How far inside the frustum each sphere of a block reaches: negative if it is outside.
/// Plain arrays with no branch are the shape that compilers vectorise on x86 and Arm alike.
void measure_block(const Frustum& frustum, const detail::MeshView& meshes, std::size_t first,
                   std::span<double> margins) {
  const auto x = meshes.x.subspan(first);
  const auto y = meshes.y.subspan(first);
  const auto z = meshes.z.subspan(first);
  const auto radius = meshes.radius.subspan(first);
  const std::array<Plane, 6> planes = frustum.planes();
  for (std::size_t i = 0; i < margins.size(); ++i) {
    double least = std::numeric_limits<double>::infinity();
    for (const auto& [normal, offset] : planes) {
      const double distance = normal.x * x[i] + normal.y * y[i] + normal.z * z[i] - offset;
      least = distance < least ? distance : least;
    }
    margins[i] = least + radius[i];
  }
}

void face_camera(Instance& instance, const detail::MeshItem& item, Turning turning, const Camera& camera) {
  Axes axes = camera.view.axes();
  if (turning == Turning::about_up) {
    const Axes upright = Pose{.forward = camera.to_world * glm::dvec3{item.basis[2]}, .up = -axes.forward}.axes();
    axes = {upright.right, upright.forward, -upright.up};
  }
  const glm::dvec2 size = glm::dvec2{item.basis[0]} * glm::length(camera.to_world[0]);
  const glm::dvec2 pivot{item.basis[1]};
  const glm::dmat3 basis{axes.right * size.x, axes.up * size.y, -axes.forward};
  instance.basis = basis;
  instance.from_eye = camera.to_world * (item.position - camera.eye) + basis * glm::dvec3{-pivot.x, pivot.y, 0};
}

}  // namespace

void MeshPlanner::begin(std::uint32_t camera, LayerMask layers) {
  camera_ = camera;
  layers_ = layers;
  opaque_.clear();
  blended_.clear();
  distances_.clear();
}

void MeshPlanner::add(const detail::ListData& list) {
  const Camera& camera = writer_.plan.cameras[camera_];
  list_masks_.settle(list.tables, layers_);
  if (const detail::MeshView meshes = list.meshes.view(); !meshes.items.empty()) {
    visible_.clear();
    cull(meshes, frustum_of(camera, 0), 0, meshes.items.size());
    keep_drawn(meshes, list_masks_);
    add_visible(meshes, camera);
  }
  for (const detail::Insert& insert : list.tables.inserts) {
    const auto* use = std::get_if<detail::BakedUse>(&insert);
    if (use == nullptr || use->list.data().meshes.items.empty()) continue;
    const detail::BakedData& data = use->list.data();
    if (!list_masks_.opens(use->mask)) {
      writer_.plan.stats.masked += data.meshes.items.size();
      continue;
    }
    const auto inner = through(camera, use->transform);
    if (!inner) continue;
    baked_masks_.settle(data.tables, layers_);
    find_baked(data, frustum_of(*inner, 0));
    keep_drawn(data.meshes, baked_masks_);
    // Of two faces in one plane, the one recorded later shows.
    detail::radix_sort(visible_, spare_, [ranks = data.mesh_ranks](std::uint32_t index) { return ranks[index]; });
    add_visible(data.meshes, *inner);
  }
}

void MeshPlanner::find_baked(const detail::BakedData& data, const Frustum& frustum) {
  visible_.clear();
  data.mesh_tree.find(frustum, [&](std::span<const std::uint32_t> found, detail::Overlap overlap) {
    if (overlap == detail::Overlap::whole) {
      visible_.insert(visible_.end(), found.begin(), found.end());
    } else {
      cull(data.meshes, frustum, found.front(), found.size());
    }
  });
}

// Appends to `visible_`.
void MeshPlanner::cull(const detail::MeshView& meshes, const Frustum& frustum, std::size_t first, std::size_t count) {
  std::size_t kept = visible_.size();
  visible_.resize(kept + count);
  for (const std::size_t end = first + count; first < end; first += margins_.size()) {
    const std::span block{margins_.data(), std::min(margins_.size(), end - first)};
    measure_block(frustum, meshes, first, block);
    for (std::size_t i = 0; i < block.size(); ++i) {
      visible_[kept] = static_cast<std::uint32_t>(first + i);
      kept += block[i] >= 0 ? 1U : 0U;
    }
  }
  visible_.resize(kept);
}

// Drops from `visible_` what the camera does not draw, and counts what is left in each group.
void MeshPlanner::keep_drawn(const detail::MeshView& meshes, const detail::MaskFilter& masks) {
  FrameStats& stats = writer_.plan.stats;
  stats.culled += meshes.items.size() - visible_.size();
  next_in_group_.assign(meshes.groups.size(), 0);
  const std::size_t masked = std::erase_if(visible_, [&](std::uint32_t index) {
    const detail::MeshItem& item = meshes.items[index];
    if (!masks.passes(item.layers, item.mask)) return true;
    ++next_in_group_[item.group];
    return false;
  });
  stats.masked += masked;

  const std::size_t unmasked = visible_.size();
  std::size_t skipped = 0;
  for (std::size_t index = 0; index < meshes.groups.size(); ++index) {
    const detail::MeshGroup& group = meshes.groups[index];
    if (writer_.feeds_back(detail::pointer_to(group.texture), detail::pointer_to(group.shader)))
      skipped += std::exchange(next_in_group_[index], 0);
  }
  if (skipped > 0)
    std::erase_if(visible_, [&](std::uint32_t index) { return next_in_group_[meshes.items[index].group] == 0; });
  stats.skipped += skipped;
  stats.drawn += unmasked - skipped;
}

void MeshPlanner::add_visible(const detail::MeshView& meshes, const Camera& camera) {
  Plan& plan = writer_.plan;
  const bool transformed = camera.to_world != glm::dmat3{1};
  const bool mirrored = detail::mirrors(camera.to_world);
  const glm::dvec3 forward = camera.view.axes().forward * camera.to_world;
  // Instances are filled in where they lie, since one that is built and then copied stalls the processor.
  const auto fill = [&, eye = camera.eye](Instance& instance, const detail::MeshItem& item) {
    const Turning turning = meshes.groups[item.group].style.turning;
    instance.color = item.color;
    if (turning != Turning::by_transform) return face_camera(instance, item, turning, camera);
    instance.basis = item.basis;
    instance.from_eye = item.position - eye;
    if (!transformed) return;
    instance.basis = glm::mat3{camera.to_world} * item.basis;
    instance.from_eye = camera.to_world * (item.position - eye);
  };

  // The counts become places: a counting sort by group.
  auto next = static_cast<std::uint32_t>(plan.instances.size());
  for (std::size_t index = 0; index < meshes.groups.size(); ++index) {
    const detail::MeshGroup& group = meshes.groups[index];
    const std::uint32_t count = std::exchange(next_in_group_[index], next);
    if (count == 0 || group.style.opacity == Opacity::translucent) continue;
    opaque_.push_back({&group, next, count, Depth::write, group.style.mirrored != mirrored});
    next += count;
  }
  plan.instances.resize(next);

  for (std::size_t turn = 0; turn < visible_.size(); ++turn) {
    // Baked meshes lie in the order of their tree, and come here as they were recorded.
    detail::fetch_ahead(&meshes.items[visible_[std::min(turn + 16, visible_.size() - 1)]], sizeof(detail::MeshItem));
    const std::uint32_t index = visible_[turn];
    const detail::MeshItem& item = meshes.items[index];
    const detail::MeshGroup& group = meshes.groups[item.group];
    if (group.style.opacity != Opacity::translucent) fill(plan.instances[next_in_group_[item.group]++], item);
    if (group.style.opacity == Opacity::opaque) continue;
    distances_.push_back(
        {detail::ordered_bits(glm::dot(camera.eye - meshes.sphere(index).center, forward)), blended_.size()});
    Blended& added = blended_.emplace_back();
    fill(added.instance, item);
    added.group = &group;
    added.mirrored = group.style.mirrored != mirrored;
  }
}

std::span<const DrawMeshes> MeshPlanner::blended(Depth depth) {
  auto& instances = writer_.plan.instances;
  detail::radix_sort(distances_, spare_distances_, [](const Distance& mesh) { return mesh.nearness; });
  blended_draws_.clear();
  for (const Distance distance : distances_) {
    const auto& [instance, group, mirrored] = blended_[distance.index];
    // A two-sided mesh is drawn back faces first, which would interleave the meshes of one call.
    const bool alone = blends_sides_in_turn(group->style);
    if (alone || blended_draws_.empty() || blended_draws_.back().group != group ||
        blended_draws_.back().mirrored != mirrored) {
      blended_draws_.push_back({group, static_cast<std::uint32_t>(instances.size()), 0, depth, mirrored});
    }
    ++blended_draws_.back().count;
    instances.push_back(instance);
  }
  return blended_draws_;
}

}  // namespace frusta::plan
