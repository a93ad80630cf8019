#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include <frusta/camera/camera2d.hpp>
#include <frusta/camera/camera3d.hpp>
#include <frusta/draw/draw_list.hpp>

namespace frusta {

/// A frame's camera, by the order added: the first is `CameraId{0}`. It holds until the next `Frame::begin`.
enum class CameraId : std::size_t {};

/// One camera, or all that were added from `first` to `last`.
struct CameraRange {
  CameraRange(CameraId only) : first{only}, last{only} {}  // NOLINT(google-explicit-constructor): one is a range
  CameraRange(CameraId from, CameraId to) : first{from}, last{to} {}

  [[nodiscard]] bool contains(CameraId camera) const { return camera >= first && camera <= last; }

  CameraId first, last;
};

/// How a view is drawn. The view has its own viewport, so `output.viewport` is not read.
struct Pass {
  Output output{};
  std::optional<RenderTarget> target{};  ///< Drawn into, in place of the frame's destination.
  std::span<const glm::dvec2> clip{};    ///< See `Frame::set_clip`. It is copied.
  std::span<const Shader> effects{};     ///< See `Frame::add_effect`. They are copied.
  /// It also draws the lists that are limited to this camera, as a mirror in that camera's world should.
  std::optional<CameraId> stands_in_for{};
};

/// The steps in which lists are drawn.
enum class Tier {
  world,    ///< By each camera.
  overlay,  ///< By each camera, on top of all its world lists.
  screen,   ///< Once, in points, over all cameras.
};

/// All that one picture shows: cameras, and the lists that they draw. Keep one, and `begin` it for each picture;
/// it then stops allocating. Rendering consumes nothing.
class Frame {
public:
  struct Camera {
    View view;
    Output output;
    std::optional<RenderTarget> target;
    std::optional<CameraId> stands_in_for;
    std::size_t first_clip_point = 0, clip_points = 0;
  };

  struct Effect {
    Shader shader;
    std::optional<CameraId> camera;
  };

  struct List {
    DrawList items;
    Tier tier = Tier::world;
    std::optional<CameraRange> cameras;  ///< The only ones that draw it.
  };

  /// While one lives, `add_list` adds overlay lists. It lifts drawing code that does not know it is an overlay.
  class [[nodiscard]] OverlayScope {
  public:
    explicit OverlayScope(Frame& frame) : frame_{frame} { ++frame_.overlay_scopes_; }
    OverlayScope(const OverlayScope&) = delete;
    OverlayScope& operator=(const OverlayScope&) = delete;
    ~OverlayScope() { --frame_.overlay_scopes_; }

  private:
    Frame& frame_;
  };

  Frame();
  Frame(Frame&& other) noexcept;
  Frame& operator=(Frame&& other) noexcept;
  ~Frame();

  /// Drops the cameras, lists and lighting of the last picture. With no `background`, what is already there stays.
  void begin(Surface surface, std::optional<Color> background = {});

  void add_view(const View& view, const Pass& pass);
  /// These return the view that will be drawn, for picking. They throw if the camera's `view` does.
  View2D add_camera(const Camera2D& camera);
  View2D add_camera(const Camera2D& camera, const RenderTarget& target);
  View add_camera(const Camera3D& camera);
  View add_camera(const Camera3D& camera, const RenderTarget& target);

  /// The camera or view added last. Throws if there is none.
  [[nodiscard]] CameraId last_camera() const;
  /// Throws unless the frame has that camera.
  [[nodiscard]] View view(CameraId camera) const;
  /// The camera whose picture is on top at `screen`, of those that are enabled and have no target of their own.
  /// None over a letterbox bar that its camera clears.
  [[nodiscard]] std::optional<CameraId> camera_at(glm::dvec2 screen) const;

  /// A list stays put until the next `begin`, and any one thread may fill each. Given cameras, only they draw the
  /// list; masks still apply.
  DrawList& add_list(std::optional<CameraRange> only = {});
  DrawList& add_overlay_list(std::optional<CameraRange> only = {});
  DrawList& add_screen_list();

  /// The camera draws, clears and is picked only inside this convex polygon, in points on its surface. No points take
  /// the clip away. Throws unless it has from 3 to `max_clip_points` finite points and is convex.
  void set_clip(CameraId camera, std::span<const glm::dvec2> polygon);
  static constexpr std::size_t max_clip_points = 16;

  /// Redraws the pixels of a camera's viewport through `shader`, after its world lists and before its overlays. With no
  /// camera, it is the whole picture, before the screen lists. Effects run in the order added.
  void add_effect(const Shader& shader, std::optional<CameraId> camera = {});

  /// Throws if a value is not finite, an intensity is negative or the direction is zero.
  void set_lighting(const Lighting& lighting);

  /// Whether the list is one of those that the camera draws.
  [[nodiscard]] bool shows(CameraId camera, const List& list) const;

  [[nodiscard]] Surface surface() const { return surface_; }
  [[nodiscard]] std::optional<Color> background() const { return background_; }
  [[nodiscard]] const Lighting& lighting() const { return lighting_; }
  [[nodiscard]] std::span<const Camera> cameras() const { return cameras_; }
  [[nodiscard]] std::span<const std::unique_ptr<List>> lists() const { return {lists_.data(), list_count_}; }
  [[nodiscard]] std::span<const Effect> effects() const { return effects_; }
  [[nodiscard]] std::span<const glm::dvec2> clip_of(const Camera& camera) const {
    return std::span{clip_points_}.subspan(camera.first_clip_point, camera.clip_points);
  }

private:
  DrawList& add(Tier tier, std::optional<CameraRange> only);
  [[nodiscard]] std::size_t index_of(CameraId camera) const;

  Surface surface_{};
  std::optional<Color> background_;
  Lighting lighting_{};
  std::vector<Camera> cameras_;
  std::vector<Effect> effects_;
  std::vector<glm::dvec2> clip_points_;
  std::vector<std::unique_ptr<List>> lists_;  ///< Those past `list_count_` are empty, and wait to be used again.
  std::size_t list_count_ = 0;
  int overlay_scopes_ = 0;
};

}  // namespace frusta
