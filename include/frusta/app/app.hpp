#pragma once

#include <optional>
#include <variant>

#include <frusta/app/headless_context.hpp>
#include <frusta/app/window.hpp>
#include <frusta/gl/renderer.hpp>
#include <frusta/layer/layer_stack.hpp>

namespace frusta {

enum class AppMode { windowed, offscreen };

struct AppOptions {
  WindowOptions window{};  ///< Off screen, only its size and samples are used.
  AppMode mode = AppMode::windowed;
  Color background = colors::black;
  double max_dt = 0.1;             ///< A longer frame, after a stall or a breakpoint, counts as this many seconds.
  double offscreen_dt = 1.0 / 60;  ///< Every frame off screen takes this long, so runs repeat.
};

/// Runs a layer stack in a window or off screen. Each frame dispatches the events, updates, renders and presents.
/// A layer that handles `CloseRequested` keeps the window open.
class App {
public:
  explicit App(const AppOptions& options = {});
  App(const App&) = delete;
  App& operator=(const App&) = delete;
  // NOLINTNEXTLINE(bugprone-exception-escape): to go on would delete the objects of another context
  ~App() { make_current(); }

  /// Runs frames until `quit` is called or the window is closed.
  void run();
  /// Runs one frame. Returns false, and draws nothing, once the app is to stop.
  bool step();
  void quit() { quit_ = true; }

  /// Treats `event` as if it had come from a window.
  void send(const Event& event);
  /// The picture of the last frame. Call it between frames or from any hook but `on_render`.
  [[nodiscard]] Image screenshot();

  [[nodiscard]] LayerStack& layers() { return layers_; }
  [[nodiscard]] Renderer& renderer() { return renderer_; }
  /// Null off screen.
  [[nodiscard]] Window* window() { return std::get_if<Window>(&context_); }
  /// Follows every event, handled or not, but for presses that a layer captures.
  [[nodiscard]] const Input& input() const { return input_; }
  [[nodiscard]] Surface surface() const { return surface_; }
  /// The last frame rendered, which is the one that the user is pointing at.
  [[nodiscard]] const Frame& frame() const { return frame_; }
  [[nodiscard]] const FrameStats& stats() const { return stats_; }
  /// The seconds from the last frame to this one, which unlike `dt` are not held to `max_dt`.
  [[nodiscard]] double frame_time() const { return frame_time_; }

private:
  void make_current();
  void take_events(Window& window);
  double tick();
  const RenderTarget& offscreen_target();

  AppOptions options_;
  std::variant<Window, HeadlessContext> context_;
  Renderer renderer_;
  Surface surface_;
  std::optional<RenderTarget> target_;
  Frame frame_;
  FrameStats stats_;
  Input input_;
  std::optional<double> last_tick_;  ///< In seconds, since `<chrono>` is slow to compile.
  double frame_time_ = 0;
  bool quit_ = false;
  LayerStack layers_;  ///< Last, so that layers are detached while all else is still there.
};

}  // namespace frusta
