#pragma once

#include <array>
#include <string>
#include <vector>

#include <glm/common.hpp>

#include <frusta/camera/camera3d.hpp>

namespace bench {

inline constexpr glm::ivec2 screen{1280, 720};
inline constexpr frusta::Color background{16, 20, 28};

/// A game object, in the types that favour the peers: Frusta widens the floats.
struct Thing {
  glm::vec2 position, velocity;
  float angle, spin;
  frusta::Color tint;
  std::uint32_t kind;  ///< Goes round from 0 to the game's `kinds`.

  /// Where it is in 3D. Heights differ, so that no two faces fight over a depth.
  [[nodiscard]] glm::dvec3 place() const { return {position.x, spin * 50, position.y}; }
};

/// What a 2D camera shows, and where.
struct Shot {
  frusta::PixelRect viewport{{0, 0}, screen};
  glm::vec2 center = glm::vec2{screen} / 2.0F;
  float zoom = 1;

  [[nodiscard]] glm::vec2 size() const { return glm::vec2{viewport.size} / zoom; }
  [[nodiscard]] glm::vec2 corner() const { return center - size() / 2.0F; }
  [[nodiscard]] frusta::Rect fractions() const {
    return {glm::dvec2{viewport.position} / glm::dvec2{screen}, glm::dvec2{viewport.size} / glm::dvec2{screen}};
  }
};

/// The state that every contender draws.
struct Game {
  std::size_t count = 0;
  glm::vec2 area = screen;
  std::uint32_t kinds = 8;
  std::vector<Thing> things{};
  std::vector<std::string> captions{};
  std::vector<Shot> shots{Shot{}};
  frusta::Camera3D camera{.eye = {screen.x / 2, 60, screen.y}, .forward = {0, -0.3, -1}};
  std::size_t ticks = 0;
  void (*move)(Game&) = [](Game&) {};

  /// A place on the screen that jumps about.
  [[nodiscard]] glm::vec2 cursor() const { return {ticks * 389 % screen.x, ticks * 211 % screen.y}; }

  /// Is not timed.
  void step() {
    ++ticks;
    move(*this);
  }
};

/// Nothing but the count.
Game idle(std::size_t count);
/// Things that drift over the screen, spin and wrap around.
Game swarm(std::size_t count);
/// A swarm in which only every `restless_one_in`th thing moves.
Game resting_swarm(std::size_t count);
inline constexpr std::size_t restless_one_in = 10;
/// A swarm of 1,000 kinds.
Game varied_swarm(std::size_t count);
/// A swarm on four screenfuls, seen in four split views and a minimap.
Game split_swarm(std::size_t count);
/// A swarm seen by 64 cameras, each of which shows a part.
Game watched_swarm(std::size_t count);
/// A swarm with captions that stay the same, and one with numbers that no frame has shown before.
Game captioned_swarm(std::size_t count);
Game counting_swarm(std::size_t count);
/// Still things, 5,000 to a screenful, in no order. The 2D camera pans, and the 3D one turns and sees 15% of them.
Game scenery(std::size_t count);
/// A square of about `count` tiles under a panning camera.
Game tiled(std::size_t count);

}  // namespace bench
