#include "workloads.hpp"

#include <algorithm>

namespace bench {

const Workloads& workloads() {
  static const Workloads all = [] {
    Workloads joined;
    for (const auto table :
         {core_workloads, scene_workloads, sprite_workloads, shape_workloads, mesh_workloads, resource_workloads}) {
      std::ranges::copy(table(), std::back_inserter(joined));
    }
    return joined;
  }();
  return all;
}

const Workload* find_workload(std::string_view name) {
  const auto found = std::ranges::find(workloads(), name, &Workload::name);
  return found == workloads().end() ? nullptr : &*found;
}

frusta::Shader negative() {
  return frusta::Shader{{.fragment = R"(vec4 shade(Fragment f) {
    vec4 c = f.source * f.color;
    return vec4(c.a - c.rgb * 0.9, c.a);
  })"}};
}

frusta::DrawList& begin_2d(frusta::Frame& frame, const Game& game) {
  for (const Shot& shot : game.shots) {
    frame.add_camera(
        frusta::Camera2D{.center = shot.center, .zoom = shot.zoom, .output = {.viewport = shot.fractions()}});
  }
  return frame.add_list();
}

}  // namespace bench
