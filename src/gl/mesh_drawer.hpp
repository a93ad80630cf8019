#pragma once

#include "gl/drawing.hpp"

namespace frusta::gl {

/// Holds the GPU's copies of meshes, and issues their instanced draw calls.
class MeshDrawer {
public:
  explicit MeshDrawer(Drawing& drawing) : drawing_{drawing}, gl_{drawing.gl} {}

  void prepare(const Mesh& mesh);
  void prepare(const plan::DrawMeshes& draw);
  void set_lighting(const Lighting& lighting);
  void draw(const plan::DrawMeshes& draw);

  void sweep() { copies_.sweep(); }
  [[nodiscard]] std::size_t size() const { return copies_.size(); }

private:
  struct Copy {
    Object vertex_array, vertices, indices;
    std::size_t most_vertex_bytes = 0, most_index_bytes = 0;
    std::optional<std::uint64_t> version{};
  };

  Copy& copy_of(const Mesh& mesh);
  void use_material(const plan::DrawMeshes& draw);

  Drawing& drawing_;
  const Api& gl_;
  ResourceCache<Copy> copies_;
  glm::vec3 to_sun_{}, sun_{}, ambient_{};
};

}  // namespace frusta::gl
