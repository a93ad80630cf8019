#pragma once

#include "plan/batch_log.hpp"

namespace frusta::plan {

inline bool covers(PixelRect outer, PixelRect inner) {
  return intersection(outer, inner) == inner;
}

/// Builds a plan. A target, camera or clip goes in only when a command needs it and it has changed.
class PlanWriter {
public:
  void begin();
  void use_target(UseTarget target);
  [[nodiscard]] std::uint32_t add_camera(const Camera& camera);
  void use_camera(std::optional<std::uint32_t> index) { camera_ = index; }
  void use_clip(UseClip clip) { clip_ = clip; }
  void emit(const Command& command);

  [[nodiscard]] const UseTarget& target() const { return target_; }
  /// Whether drawing with these would read the pixels being written. Either may be null.
  [[nodiscard]] bool feeds_back(const Texture* texture, const Shader* shader) const;

  /// Whether the commands so far are known to leave those pixels of the target opaque.
  [[nodiscard]] bool is_opaque(PixelRect area) const { return covers(opaque_, area); }

  Plan plan;
  BatchLog batches;

private:
  void track_alpha(const Command& command);

  UseTarget target_{};
  bool target_written_ = false;
  std::optional<std::uint32_t> camera_, written_camera_;
  UseClip clip_, written_clip_;
  PixelRect opaque_;
};

}  // namespace frusta::plan
