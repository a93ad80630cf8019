// A real window, driven by real input. Run it through tests/support/on_own_desktop.

#include <chrono>
#include <cstdlib>
#include <thread>

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#include "support/canvas.hpp"
#include "support/scripted_layer.hpp"

namespace frusta::test {
namespace {

void xdotool(const std::string& words) {
  INFO("These tests send real input, so they run only under tests/support/on_own_desktop");
  REQUIRE(std::getenv("FRUSTA_OWN_DESKTOP") != nullptr);
  REQUIRE(std::system(("xdotool " + words).c_str()) == 0);
}

/// Calls `step` until it returns true. The deadline only keeps a failure from hanging.
template <class Step>
void until(Step step) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds{20};
  while (!step()) {
    if (std::chrono::steady_clock::now() > deadline) FAIL("the window never got there");
    std::this_thread::sleep_for(std::chrono::milliseconds{2});
  }
}

const std::string on_window = "search --sync --name '^Under test$' ";

struct Driven {
  Driven() {
    watch_gl(gl::Api{window.gl_loader()});
    wait_for<FocusChanged>([](FocusChanged focus) { return focus.focused; });
    move_to({10, 10});  // The last test may have left the cursor at the next place already.
    move_to({100, 50});
  }

  /// Polls until the next event of that kind for which `wanted` holds.
  template <class Kind, class Wanted>
  Kind wait_for(Wanted wanted) {
    std::optional<Kind> found;
    until([&] {
      open = window.poll();
      waiting.insert(waiting.end(), window.events().begin(), window.events().end());
      while (!found && !waiting.empty()) {
        if (const auto* event = std::get_if<Kind>(&waiting.front()); event != nullptr && wanted(*event)) found = *event;
        waiting.erase(waiting.begin());
      }
      return found.has_value();
    });
    return *found;
  }

  template <class Kind>
  Kind next() {
    return wait_for<Kind>([](const Kind&) { return true; });
  }

  MouseMoved move_to(glm::ivec2 to) {
    xdotool(on_window + "mousemove --window %1 " + std::to_string(to.x) + " " + std::to_string(to.y));
    return wait_for<MouseMoved>([&](MouseMoved moved) { return moved.position == glm::dvec2{to}; });
  }

  Window window{{.title = "Under test", .size = {400, 300}, .vsync = false}};
  std::vector<Event> waiting;
  bool open = true;
};

}  // namespace

TEST_CASE("closing the last window leaves the host's own GLFW windows open") {
  std::optional<Window> window{WindowOptions{.visible = false}};
  GLFWwindow* const hosts = glfwCreateWindow(30, 20, "The host's", nullptr, nullptr);
  window.reset();
  glm::ivec2 size{0};
  glfwGetWindowSize(hosts, &size.x, &size.y);
  CHECK(size == glm::ivec2{30, 20});
  glfwDestroyWindow(hosts);
}

TEST_CASE("a window has a depth buffer unless it is asked not to, and draws 2D items either way") {
  const bool wanted = GENERATE(true, false);
  const Window window{{.size = {64, 48}, .visible = false, .depth_buffer = wanted}};
  const gl::Api gl{window.gl_loader()};
  GLint type = GL_NONE;
  gl.GetFramebufferAttachmentParameteriv(GL_FRAMEBUFFER, GL_DEPTH, GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE, &type);
  CHECK((type != GL_NONE) == wanted);

  Frame frame;
  frame.begin(window.surface(), colors::black);
  frame.add_camera(corner_camera(window.surface()));
  frame.add_list().rect({{1, 2}, {3, 4}}, red);
  Renderer{window.gl_loader()}.render(frame);
  CHECK(rect_of(HostFramebuffer::read(gl, window.surface().pixels), red) == PixelRect{{1, 2}, {3, 4}});
}

TEST_CASE("effects, alone and in a row, draw in a window what they draw in a target") {
  const Window window{{.size = {64, 48}, .visible = false, .samples = GENERATE(1, 4)}};
  const gl::Api gl{window.gl_loader()};
  Renderer renderer{window.gl_loader()};
  const Shader smear{{.fragment = R"(vec4 shade(Fragment f) {
    return vec4(f.source.g, frusta_sample(f.uv.yx).b, frusta_fetch(ivec2(3, f.uv.y * 9.0)).r, 1.0);
  })"}};
  Frame frame;
  frame.begin(window.surface(), colors::black);
  frame.add_camera(Camera2D{.output = {.viewport = {{0.25, 0.125}, {0.5, 0.625}}}});
  for (int count = GENERATE(1, 3); count > 0; --count) frame.add_effect(smear, frame.last_camera());
  frame.add_list().sprite(Texture{noise({4, 4}), {Filter::nearest}}, {.scale = {8, 8}});

  // A larger picture first, so that what effects read is larger than the window.
  Frame larger;
  larger.begin({{99, 77}});
  larger.add_effect(smear);
  renderer.render(larger);
  renderer.render(frame);
  const Image shown = HostFramebuffer::read(gl, window.surface().pixels);
  const RenderTarget target{window.surface()};
  renderer.render(frame, target);
  CHECK(differences(shown, renderer.read(target), 2) == 0);
  CHECK(count_of(shown, colors::black) == 64 * 48 - 32 * 30);
}

TEST_CASE_METHOD(Driven, "a window reports keys, modifiers and text") {
  xdotool("keydown w");
  CHECK(next<KeyPressed>().key == Key::w);
  CHECK(next<TextEntered>().codepoint == U'w');
  CHECK(window.input().is_down(Key::w));
  xdotool("keyup w");
  CHECK(next<KeyReleased>().key == Key::w);
  CHECK_FALSE(window.input().is_down(Key::w));

  xdotool("key shift+a");
  CHECK(wait_for<KeyPressed>([](KeyPressed press) { return press.key == Key::a; }).modifiers.shift);
  CHECK(next<TextEntered>().codepoint == U'A');
}

TEST_CASE_METHOD(Driven, "a window reports the cursor, buttons and wheel") {
  CHECK(move_to({130, 40}).delta == glm::dvec2{30, -10});
  CHECK(window.cursor() == glm::dvec2{130, 40});

  xdotool("mousedown 3");
  const auto press = next<MousePressed>();
  CHECK(press.button == MouseButton::right);
  CHECK(press.position == glm::dvec2{130, 40});
  CHECK(window.input().is_down(MouseButton::right));
  xdotool("mouseup 3");
  CHECK(next<MouseReleased>().button == MouseButton::right);

  xdotool("click 4 click 5");
  CHECK(next<WheelScrolled>().steps == glm::dvec2{0, 1});
  CHECK(next<WheelScrolled>().steps == glm::dvec2{0, -1});
}

TEST_CASE_METHOD(Driven, "a cursor that leaves the window is not left resting on its edge") {
  move_to({398, 50});
  CHECK(move_to({450, 50}).delta == glm::dvec2{52, 0});
  CHECK(window.cursor() == glm::dvec2{450, 50});
}

TEST_CASE_METHOD(Driven, "a captured cursor moves without limit, and capturing it is not a movement") {
  window.set_cursor_mode(CursorMode::captured);
  CHECK(next<MouseMoved>().delta == glm::dvec2{0, 0});
  glm::dvec2 total{0};
  for (int i = 1; i <= 6; ++i) {
    xdotool("mousemove_relative 100 0");
    while (total.x < i * 100) total += next<MouseMoved>().delta;
  }
  CHECK(total == glm::dvec2{600, 0});

  window.set_cursor_mode(CursorMode::normal);
  CHECK(next<MouseMoved>().delta == glm::dvec2{0, 0});
  CHECK(window.cursor() == glm::dvec2{100, 50});
}

TEST_CASE_METHOD(Driven, "a window draws under the cursor through a resize and being minimised") {
  Renderer renderer{window.gl_loader()};
  const gl::Api gl{window.gl_loader()};
  Frame frame;
  const auto draw = [&] {
    for (int pass = 0; pass < 2; ++pass) {  // A driver may resize its buffers only when they are swapped.
      window.present();
      frame.begin(window.surface(), blue);
      const View2D view = frame.add_camera(Camera2D{.center = {77, 99}, .zoom = 2});
      frame.add_list().rect({view.to_world(window.cursor()), {2, 3}}, red);
      renderer.render(frame);
    }
    CHECK(gl.GetError() == GL_NO_ERROR);
    return rect_of(HostFramebuffer::read(gl, window.surface().pixels), red);
  };
  CHECK(draw() == PixelRect{{100, 50}, {4, 6}});

  xdotool(on_window + "windowsize 640 360");
  CHECK(next<Resized>().surface == Surface{{640, 360}});
  move_to({600, 340});
  CHECK(draw() == PixelRect{{600, 340}, {4, 6}});

  xdotool(on_window + "windowminimize");
  CHECK(next<Resized>().surface == Surface{{0, 0}});
  CHECK(window.minimized());
  CHECK(draw().empty());

  window.restore();
  CHECK(next<Resized>().surface == Surface{{640, 360}});
  CHECK(draw() == PixelRect{{600, 340}, {4, 6}});
}

TEST_CASE_METHOD(Driven, "a window closes at the user's request, unless it is kept open") {
  xdotool("key alt+F4");
  next<CloseRequested>();
  CHECK_FALSE(open);
  window.keep_open();
  CHECK(window.poll());
  window.close();
  CHECK_FALSE(window.poll());
}

TEST_CASE_METHOD(Driven, "a window's events wait for it while another polls, moves and closes") {
  {
    Window hidden{{.visible = false}};
    Window moved = std::move(hidden);
    xdotool("key q");
    for (int i = 0; i < 20; ++i) {
      moved.poll();
      CHECK(std::ranges::none_of(moved.events(),
                                 [](const Event& any) { return std::holds_alternative<KeyPressed>(any); }));
    }
  }
  CHECK(next<KeyPressed>().key == Key::q);
}

TEST_CASE("two windows, with a renderer each, draw the same resources") {
  struct Shown {
    Window window{{.size = {200, 150}, .vsync = false}};
    gl::Api gl{window.gl_loader()};
    Renderer renderer{window.gl_loader()};

    Image draw(const Frame& frame) {
      window.make_current();
      watch_gl(gl);
      renderer.render(frame);
      return HostFramebuffer::read(gl, frame.surface().pixels);
    }
  };
  Frame frame;
  frame.begin({{200, 150}}, colors::black);
  add_busy_scene(frame);
  Texture shared = solid(red, {4, 4});
  frame.add_screen_list().sprite(shared, {.position = {50, 50}, .pivot = {0, 0}});

  Shown first;
  std::optional<Shown> second{std::in_place};
  CHECK(first.draw(frame).at({51, 51}) == red);
  shared.update({1, 1}, Image::filled({1, 1}, green));
  const Image expected = second->draw(frame);
  CHECK(expected.at({51, 51}) == green);
  CHECK_REFUSED("its context is not current", first.renderer.render(frame));
  CHECK(first.draw(frame) == expected);

  second.reset();  // While the first window's context is current.
  CHECK(first.draw(frame) == expected);
}

TEST_CASE("an app in a window and one off screen take turns on a thread, and either may end first") {
  const AppMode first_mode = GENERATE(AppMode::offscreen, AppMode::windowed);
  const AppMode second_mode = first_mode == AppMode::windowed ? AppMode::offscreen : AppMode::windowed;
  const WindowOptions small{.size = {200, 100}, .vsync = false};
  const auto pixels_in = [](App& app, Color color) {
    app.step();
    return count_of(app.screenshot(), color);
  };
  App first{{.window = small, .mode = first_mode, .background = red}};
  {
    App second{{.window = small, .mode = second_mode, .background = green}};
    CHECK(pixels_in(first, red) == 200 * 100);
    CHECK(pixels_in(second, green) == 200 * 100);
    CHECK(pixels_in(first, red) == 200 * 100);
  }
  CHECK(pixels_in(first, red) == 200 * 100);
}

TEST_CASE("an app in a window passes real input to its layers, and stops when it is closed") {
  std::string log;
  App app{{.window = {.title = "Under test", .size = {200, 100}, .vsync = false}, .background = green}};
  watch_gl(gl::Api{app.window()->gl_loader()});
  const ScriptedLayer& layer = app.layers().push_layer(std::make_unique<ScriptedLayer>("A", log));
  xdotool(on_window + "windowactivate --sync keydown space");
  until([&] { return app.step() && app.input().is_down(Key::space); });
  xdotool("keyup space");
  CHECK(log.find("A:event") != std::string::npos);
  CHECK(layer.last_dt >= 0);
  CHECK(count_of(app.screenshot(), green) == 200 * 100);

  if (GENERATE(true, false)) {
    xdotool("key alt+F4");
  } else {
    app.window()->close();
  }
  until([&] { return !app.step(); });
}

}  // namespace frusta::test
