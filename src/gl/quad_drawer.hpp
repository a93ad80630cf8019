#pragma once

#include "gl/drawing.hpp"

namespace frusta::gl {

/// Holds the GPU's copies of baked lists, and issues the draw calls for 2D items.
class QuadDrawer {
public:
  explicit QuadDrawer(Drawing& drawing) : drawing_{drawing}, gl_{drawing.gl} {}

  void prepare(const BakedList& baked);
  void prepare(const plan::DrawQuads& draw, const plan::Plan& plan);
  /// Call once the frame is uploaded: makes room for records that lie beyond a buffer texture's reach.
  void prepare_spill();
  void draw(const plan::DrawQuads& draw, const plan::Plan& plan);

  void trim() { hold_indices(1); }
  void sweep() { baked_.sweep(); }
  [[nodiscard]] std::size_t size() const { return baked_.size(); }

private:
  struct Baked {
    Object tables;  ///< They start with its records.
    glm::ivec3 table_starts;
    bool has_texels_on_units;  ///< As for a stream.
  };

  /// The last draw that was prepared or set up. The next skips that work if it differs only in its range or blending.
  struct Last {
    plan::DrawQuads draw{};
    std::uint64_t revision = 0;
    const Program* program = nullptr;
    bool records_bound = false;
    int first_record = -1;
  };

  [[nodiscard]] bool follows_last(const plan::DrawQuads& draw) const;
  void set_up(const plan::DrawQuads& draw, const detail::QuadView& quads);
  const Baked& copy_of(const BakedList& baked);
  void hold_indices(std::size_t quads);
  [[nodiscard]] std::size_t reach(std::size_t offset, std::size_t bytes);

  Drawing& drawing_;
  const Api& gl_;
  Last last_;
  ResourceCache<Baked> baked_;
  Object vertex_array_ = make_vertex_array(gl_);
  Object indices_ = make_buffer(gl_);
  std::size_t indexed_quads_ = 0;
  Object spill_;
  Object spill_records_ = make_texture(gl_);
};

}  // namespace frusta::gl
