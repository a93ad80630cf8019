#pragma once

#include <vector>

#include "gl/texture_store.hpp"
#include "gl/upload_ring.hpp"
#include "plan/plan.hpp"

namespace frusta::gl {

/// Sends all that a plan's draws read to the GPU, in one buffer:
///
///   | every stream's records | indices of baked records | every stream's tables | mesh instances | elements |
///
/// The first three are read through a buffer texture. If that cannot reach them all, the records are shown to it a
/// part at a time, and the tables, which are read at random, are copied to a 2D texture.
class FrameUpload {
public:
  struct Stream {
    std::size_t offset;  ///< Of its records, in bytes.
    glm::ivec3 table_starts;
    bool has_texels_on_units;  ///< Worked out only for a software renderer, where filtering costs far more.
  };

  FrameUpload(const Api& gl, TextureStore& textures, FrameStats& stats)
      : gl_{gl}, textures_{textures}, stats_{stats}, ring_{gl} {}

  /// Throws if the tables are past what the GPU can hold.
  void lay_out(const plan::Plan& plan);
  /// Sends the plan that was laid out last, and prepares its streams' textures.
  void send(const plan::Plan& plan);
  /// Call after the plan's draws.
  void finish();
  void trim() { ring_.trim(); }

  [[nodiscard]] bool has_table_texture() const { return table_size_.y > 0; }

  [[nodiscard]] const Stream& stream(std::size_t index) const { return streams_[index]; }
  [[nodiscard]] const UploadRing::Slot& slot() const { return *slot_; }
  /// In bytes.
  [[nodiscard]] std::size_t indices_offset() const { return indices_offset_; }
  [[nodiscard]] std::size_t instances_offset() const { return instances_offset_; }
  [[nodiscard]] std::size_t elements_offset() const { return elements_offset_; }

private:
  void fill(const plan::Plan& plan, std::byte* memory) const;
  void copy_tables();

  const Api& gl_;
  TextureStore& textures_;
  FrameStats& stats_;
  UploadRing ring_;
  UploadRing::Slot* slot_ = nullptr;

  std::vector<Stream> streams_;
  std::size_t indices_offset_ = 0, tables_offset_ = 0, instances_offset_ = 0, elements_offset_ = 0;
  glm::ivec2 table_size_{};
};

}  // namespace frusta::gl
