#include <algorithm>
#include <chrono>

#include <frusta/app/app.hpp>

#include "app/check_window.hpp"

namespace frusta {
namespace {

std::variant<Window, HeadlessContext> open_context(const AppOptions& options) {
  detail::check(options.window);
  detail::require(options.max_dt > 0, "AppOptions::max_dt", "positive", options.max_dt);
  detail::require_positive("AppOptions::offscreen_dt", options.offscreen_dt);
  if (options.mode == AppMode::offscreen) return HeadlessContext{};
  return Window{options.window};
}

}  // namespace

App::App(const AppOptions& options)
    : options_{options},
      context_{open_context(options)},
      renderer_{std::visit([](const auto& context) { return context.gl_loader(); }, context_)},
      surface_{window() != nullptr ? window()->surface() : Surface{options.window.size}} {}

void App::run() {
  while (step()) {
  }
}

// Another app or context may have been used since the last call.
void App::make_current() {
  std::visit([](auto& context) { context.make_current(); }, context_);
}

bool App::step() {
  make_current();
  Window* const shown = window();
  if (shown != nullptr && !quit_) take_events(*shown);
  if (quit_) return false;

  layers_.update(tick());
  frame_.begin(surface_, options_.background);
  layers_.render(frame_);
  stats_ = shown != nullptr ? renderer_.render(frame_) : renderer_.render(frame_, offscreen_target());
  if (shown != nullptr) shown->present();
  return true;
}

void App::take_events(Window& window) {
  const bool closing = !window.poll();
  const auto events = window.events();
  // The layers answer a user's request. With no request, the game has closed the window itself.
  if (closing &&
      std::ranges::none_of(events, [](const Event& any) { return std::holds_alternative<CloseRequested>(any); })) {
    quit();
  }
  window.keep_open();
  for (const Event& event : events) send(event);
}

void App::send(const Event& event) {
  input_.apply(event);
  if (const auto* resized = std::get_if<Resized>(&event)) surface_ = resized->surface;
  const EventResult result = layers_.dispatch(event);
  if (result == EventResult::ignored && std::holds_alternative<CloseRequested>(event)) quit();
  if (result != EventResult::captured) return;
  if (const auto* key = std::get_if<KeyPressed>(&event)) input_.apply(KeyReleased{key->key});
  if (const auto* mouse = std::get_if<MousePressed>(&event))
    input_.apply(MouseReleased{mouse->button, mouse->position});
}

double App::tick() {
  if (window() == nullptr) return frame_time_ = options_.offscreen_dt;
  const double now = std::chrono::duration<double>{std::chrono::steady_clock::now().time_since_epoch()}.count();
  frame_time_ = now - last_tick_.value_or(now);
  last_tick_ = now;
  return std::min(frame_time_, options_.max_dt);
}

const RenderTarget& App::offscreen_target() {
  if (!target_ || target_->surface() != frame_.surface())
    target_.emplace(frame_.surface(), TargetOptions{.samples = options_.window.samples});
  return *target_;
}

Image App::screenshot() {
  make_current();
  if (window() != nullptr) renderer_.render(frame_, offscreen_target());
  return renderer_.read(offscreen_target());
}

}  // namespace frusta
