#include "plan/plan_writer.hpp"

#include <algorithm>
#include <utility>

namespace frusta::plan {
namespace {

/// Whether a pixel that was opaque is sure to be so afterwards. Effects and callbacks may write anything.
bool keeps_opaque(const Command& command) {
  if (const auto* quads = std::get_if<DrawQuads>(&command)) return quads->style.blend != Blend::replace;
  if (const auto* meshes = std::get_if<DrawMeshes>(&command)) return meshes->group->style.blend != Blend::replace;
  const auto* clear = std::get_if<Clear>(&command);
  return clear != nullptr && (!clear->color || clear->color->a == 255);
}

}  // namespace

void PlanWriter::begin() {
  [](auto&... tables) { (tables.clear(), ...); }(plan.commands, plan.cameras, plan.edges, plan.streams, plan.pieces,
                                                 plan.indices, plan.elements, plan.instances, plan.batches);
  plan.stats = {};
}

void PlanWriter::use_target(UseTarget target) {
  target_ = target;
  target_written_ = false;
  camera_ = written_camera_ = std::nullopt;
  clip_ = written_clip_ = {};
  opaque_ = {};
}

std::uint32_t PlanWriter::add_camera(const Camera& camera) {
  plan.cameras.push_back(camera);
  return static_cast<std::uint32_t>(plan.cameras.size() - 1);
}

void PlanWriter::emit(const Command& command) {
  if (!std::exchange(target_written_, true)) plan.commands.emplace_back(target_);
  if (camera_ && std::exchange(written_camera_, camera_) != camera_) plan.commands.emplace_back(UseCamera{*camera_});
  if (std::exchange(written_clip_, clip_) != clip_) plan.commands.emplace_back(clip_);
  batches.note(command, plan);
  plan.commands.push_back(command);
  track_alpha(command);
}

void PlanWriter::track_alpha(const Command& command) {
  const auto* clear = std::get_if<Clear>(&command);
  if (!keeps_opaque(command)) {
    opaque_ = {};
  } else if (clear != nullptr && clear->color && clip_.edge_count == 0 && !is_opaque(clear->area)) {
    opaque_ = clear->area;
  }
}

bool PlanWriter::feeds_back(const Texture* texture, const Shader* shader) const {
  if (target_.target == nullptr) return false;
  const Texture& drawn = target_.target->texture();
  return (texture != nullptr && *texture == drawn) ||
         (shader != nullptr && std::ranges::any_of(shader->data().uniforms, [&](const detail::Uniform& uniform) {
            const auto* sampler = std::get_if<detail::Sampler>(&uniform.value);
            return sampler != nullptr && sampler->texture == drawn;
          }));
}

}  // namespace frusta::plan
