#include "inspector/camera_panel.hpp"

#include <algorithm>

#include <frusta/core/error.hpp>
#include <frusta/io/camera_file.hpp>

#include "core/channels.hpp"
#include "inspector/widgets.hpp"

namespace frusta::inspector {
namespace {

void edit_fields(Camera2D& camera) {
  drag("center", camera.center, 1 / camera.zoom);
  drag_scaled("zoom", camera.zoom);
  drag_angle("rotation", camera.rotation);
  drag("scale", camera.scale, 0.01);
  choose("scaling", camera.scaling);
  if (camera.scaling != Scaling::none) drag("size", camera.size, 1);
  choose("pixel snap", camera.pixel_snap);
  ImGui::Checkbox("y up", &camera.y_up);
}

void edit_fields(Camera3D& camera) {
  drag("eye", camera.eye, 0.05);
  drag("forward", camera.forward, 0.005);
  drag("up", camera.up, 0.005);
  if (auto kind = static_cast<io::Lens>(camera.projection.index()); choose("projection", kind)) {
    camera.projection = Perspective{};
    if (kind == io::Lens::orthographic) camera.projection = Orthographic{};
  }
  if (auto* lens = std::get_if<Perspective>(&camera.projection)) drag_angle("field of view", lens->fov_y);
  if (auto* lens = std::get_if<Orthographic>(&camera.projection)) drag_scaled("height", lens->height);
  std::visit(
      [](auto& lens) {
        drag_scaled("near", lens.z_near);
        drag_scaled("far", lens.z_far);
      },
      camera.projection);
}

void edit_fields(Output& output) {
  ImGui::DragInt("order", &output.order, 0.1F);
  drag("viewport at", output.viewport.position, 0.002);
  drag("viewport size", output.viewport.size, 0.002);
  ImGui::Checkbox("enabled", &output.enabled);
  ImGui::SameLine();
  ImGui::Checkbox("clear depth", &output.clear_depth);
  ImGui::SameLine();
  if (bool clears = output.clear.has_value(); ImGui::Checkbox("clear", &clears))
    output.clear = clears ? std::optional{colors::black} : std::nullopt;
  if (!output.clear) return;
  glm::vec4 color{detail::channels(*output.clear)};
  ImGui::SameLine();
  if (!ImGui::ColorEdit4("##clear", &color.x, ImGuiColorEditFlags_NoInputs)) return;
  const glm::vec<4, std::uint8_t> bytes{glm::round(color * 255.0F)};
  output.clear = Color{bytes.x, bytes.y, bytes.z, bytes.w};
}

void load(Camera2D& camera, const std::filesystem::path& path) {
  camera = load_camera2d(path);
}

void load(Camera3D& camera, const std::filesystem::path& path) {
  camera = load_camera3d(path);
}

std::string summary_of(const ListedCamera& listed) {
  std::string summary = std::to_string(listed.output().order) + (listed.camera.index() == 0 ? "  2D  " : "  3D  ");
  summary += listed.name;
  if (!listed.output().enabled) return summary + " (disabled)";
  if (listed.node == nullptr || listed.node->role() == CameraRole::always) return summary;
  return summary + (listed.node->scene()->cameras().active() == listed.node ? " (active)" : " (inactive)");
}

}  // namespace

void CameraPanel::show(std::span<const ListedCamera> cameras) {
  if (cameras.empty()) return text("Give Inspector::watch a camera or a scene.");
  const auto is_chosen = [&](const ListedCamera& listed) { return &listed.output() == chosen_; };
  if (std::ranges::none_of(cameras, is_chosen)) choose_camera(cameras.front());
  for (const ListedCamera& listed : cameras) {
    if (row(&listed.output(), summary_of(listed), is_chosen(listed))) choose_camera(listed);
  }

  ImGui::Separator();
  const ListedCamera& chosen = *std::ranges::find_if(cameras, is_chosen);
  CameraNode* const node = chosen.node;
  if (node != nullptr && node->role() == CameraRole::main && !node->scene()->cameras().is_shown(*node) &&
      ImGui::Button("Activate"))
    node->scene()->cameras().activate(*node);
  std::visit([&](auto* camera) { edit(*camera); }, chosen.camera);
  ImGui::PushTextWrapPos();
  if (!message_.empty()) text(message_);
  ImGui::PopTextWrapPos();
}

void CameraPanel::choose_camera(const ListedCamera& listed) {
  chosen_ = &listed.output();
  message_.clear();
  std::string file = listed.name.substr(0, 100);
  std::ranges::replace_if(
      file, [](char c) { return std::string_view{R"(/\:*?"<>|)"}.find(c) != std::string_view::npos; }, '_');
  path_ = {};
  std::ranges::copy(file + ".json", path_.begin());
}

template <class Camera>
void CameraPanel::edit(Camera& camera) {
  Camera edited = camera;
  edit_fields(edited);
  edit_fields(edited.output);
  try {
    show_file(edited);
    if (edited == camera) return;
    static_cast<void>(to_json(edited));  // It refuses what a frame would.
    camera = edited;
  } catch (const Error& error) {
    message_ = error.what();
  }
}

template <class Camera>
void CameraPanel::show_file(Camera& camera) {
  ImGui::InputText("file", path_.data(), path_.size());
  const std::string_view typed = path_.data();
  const std::filesystem::path path{std::u8string{typed.begin(), typed.end()}};
  std::error_code unknown;
  const bool saves = ImGui::Button(std::filesystem::exists(path, unknown) ? "Replace###save" : "Save###save");
  ImGui::SameLine();
  const bool loads = ImGui::Button("Load");
  if (saves) save_camera(camera, path);
  if (loads) load(camera, path);
  if (saves || loads) message_ = (saves ? "Saved " : "Loaded ") + std::string{typed};
}

void show_masks(std::span<const ListedCamera> cameras) {
  int index = 0;
  for (const ListedCamera& listed : cameras) {
    text(listed.name);
    edit_mask(std::to_string(index++).c_str(), listed.output().layers);
  }
}

}  // namespace frusta::inspector
