#include "plan/plan_writer.hpp"

#include <algorithm>
#include <utility>

namespace frusta::plan {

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

// Every blend mode but `replace` keeps an opaque pixel so.
void PlanWriter::track_alpha(const Command& command) {
  if (const auto* quads = std::get_if<DrawQuads>(&command)) {
    if (quads->style.blend != Blend::replace) return;
  } else if (const auto* meshes = std::get_if<DrawMeshes>(&command)) {
    if (meshes->group->style.blend != Blend::replace) return;
  } else if (const auto* clear = std::get_if<Clear>(&command);
             clear != nullptr && (!clear->color || clear->color->a == 255)) {
    if (clear->color && clip_.edge_count == 0 && !is_opaque(clear->area)) opaque_ = clear->area;
    return;
  }
  opaque_ = {};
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
