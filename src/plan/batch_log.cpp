#include "plan/batch_log.hpp"

namespace frusta {

std::string_view describe(BatchBreak reason) {
  constexpr auto phrases = std::to_array<std::string_view>(
      {"a new camera", "another list", "between meshes and 2D items", "another texture", "another shader",
       "another blend mode", "another clip", "another parallax layer", "masked items lie between",
       "a long stretch with only hard edges", "another mesh", "another material", "two-sided and transparent",
       "after a callback or an effect"});
  static_assert(phrases.size() == static_cast<std::size_t>(BatchBreak::callback) + 1);
  return phrases.at(static_cast<std::size_t>(reason));
}

namespace plan {
namespace {

BatchBreak between(const DrawMeshes& last, const DrawMeshes& next) {
  const detail::MeshGroup::Key& a = last.group->key;
  const detail::MeshGroup::Key& b = next.group->key;
  if (a.mesh != b.mesh) return BatchBreak::mesh;
  if (a.texture != b.texture || a.source != b.source) return BatchBreak::texture;
  if (a.shader != b.shader) return BatchBreak::shader;
  if (last.group->style.blend != next.group->style.blend) return BatchBreak::blend;
  if (a.style != b.style || last.depth != next.depth || last.mirrored != next.mirrored) return BatchBreak::material;
  return last.group != next.group || next.depth == Depth::write ? BatchBreak::list : BatchBreak::sorting;
}

BatchBreak between(const DrawQuads& last, const DrawQuads& next, std::span<const Command> changes) {
  if (last.baked != next.baked) return BatchBreak::list;
  if (last.style.texture != next.style.texture) return BatchBreak::texture;
  if (last.style.shader != next.style.shader) return BatchBreak::shader;
  if (last.style.blend != next.style.blend) return BatchBreak::blend;
  const bool adjoins = last.first + last.count == next.first && !last.gathered;
  if (changes.empty() && adjoins && last.style.edges != next.style.edges) return BatchBreak::edges;
  if (changes.empty()) return adjoins ? BatchBreak::clip : BatchBreak::masked;
  return std::holds_alternative<UseCamera>(changes.front()) ? BatchBreak::parallax : BatchBreak::clip;
}

}  // namespace

void BatchLog::begin_camera(std::optional<CameraId> camera) {
  camera_ = camera;
  last_.reset();
}

void BatchLog::note(const Command& command, Plan& plan) {
  if (std::holds_alternative<Clear>(command)) return;
  if (const auto* quads = std::get_if<DrawQuads>(&command)) {
    plan.batches.push_back({reason_for(command, plan), quads->drawn(), camera_, list_});
  } else if (const auto* meshes = std::get_if<DrawMeshes>(&command)) {
    plan.batches.push_back({reason_for(command, plan), meshes->count, camera_, std::nullopt});
  }
  last_ = plan.commands.size();
}

BatchBreak BatchLog::reason_for(const Command& draw, const Plan& plan) const {
  if (!last_) return BatchBreak::camera;
  const Command& last = plan.commands[*last_];
  if (std::holds_alternative<RunCallback>(last) || std::holds_alternative<ApplyEffect>(last))
    return BatchBreak::callback;
  if (last.index() != draw.index()) return BatchBreak::kind;
  if (const auto* meshes = std::get_if<DrawMeshes>(&draw)) return between(std::get<DrawMeshes>(last), *meshes);
  if (plan.batches.back().list != list_) return BatchBreak::list;
  return between(std::get<DrawQuads>(last), std::get<DrawQuads>(draw), std::span{plan.commands}.subspan(*last_ + 1));
}

}  // namespace plan
}  // namespace frusta
