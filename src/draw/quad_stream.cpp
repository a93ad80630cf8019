#include <numbers>

#include <glm/geometric.hpp>

#include <frusta/draw/detail/quad_stream.hpp>

#include "core/split.hpp"

namespace frusta::detail {
namespace {

/// The greatest power of two that is not over `value`, which is positive.
double power_of_two_below(double value) {
  constexpr std::uint64_t exponent_bits = 0x7FF0000000000000;
  return std::bit_cast<double>(std::bit_cast<std::uint64_t>(value) & exponent_bits);
}

}  // namespace

void QuadStream::clear() {
  records_.clear();
  spaces_.clear();
  corners_.clear();
  known_spaces_.clear();
  looks_.clear();
  runs_.assign(1, QuadRun{});
  kinds_ = {};
  smooth_.clear();
  reach_in_points_ = 0;
  set_y_up(false);
  set_transform(no_transform);
}

void QuadStream::insert(Slot slot) {
  const QuadRun after = fresh_run();
  runs_.back().state.insert = slot;
  runs_.push_back(after);
}

QuadRun& QuadStream::fresh_run() {
  if (runs_.back().first != records_.size()) {
    runs_.push_back(runs_.back());
    runs_.back().first = records_.size();
  }
  return runs_.back();
}

float QuadStream::wrapped(double radians) {
  constexpr double turn = 2 * std::numbers::pi;
  return static_cast<float>((radians / turn - std::floor(radians / turn)) * turn);
}

bool QuadStream::move_origin(double x, double y, double reach) {
  if (reach == 0) return false;
  // On a power-of-two grid, whole-numbered positions stay exact in any space, so tiles meet without cracks.
  const double grid = power_of_two_below(reach) / 2;
  const double per_cell = 1 / grid;
  const auto snap = [&](double value) {
    return std::abs(value) < grid ? 0 : std::floor(value * per_cell + 0.5) * grid;
  };
  x = snap(x);
  y = snap(y);
  constexpr std::uint32_t few_spaces = 4;
  first_space_ = std::min(first_space_, spaces_.size());
  if (!(spaces_.size() - first_space_ < few_spaces ? add_space(x, y, 0) : return_to_space(x, y))) return false;
  origin_ = {x, y};
  return true;
}

// Items that are far apart and in no order would otherwise each take a space, which is larger than the item.
bool QuadStream::return_to_space(double x, double y) {
  constexpr unsigned place_bits = 12;
  known_spaces_.resize(std::size_t{1} << place_bits);
  const std::uint64_t bits = std::bit_cast<std::uint64_t>(x) ^ std::rotl(std::bit_cast<std::uint64_t>(y), 29);
  KnownSpace& known = known_spaces_[(bits ^ bits >> 31U) * 0x9E3779B97F4A7C15 >> (64 - place_bits)];
  if (known.x != x || known.y != y || known.space < first_space_) {
    if (!add_space(x, y, 0)) return false;
    known = {x, y, space_};
  }
  space_ = known.space;
  return true;
}

// It is written a number at a time, straight to its place: reading a part of it back at once would stall the processor.
bool QuadStream::add_space(double x, double y, double z) {
  const glm::dmat4& transform = *transform_;
  Space& space = spaces_.append();
  double sum = 0;
  for (std::size_t i = 0; i < 3; ++i) {
    const auto row = static_cast<int>(i);
    const double world = transform[0][row] * x + transform[1][row] * y + transform[2][row] * z + transform[3][row];
    space.origin_high[i] = static_cast<float>(float_part(world));
    space.origin_low[i] = static_cast<float>(world - float_part(world));
    space.x_axis[i] = static_cast<float>(transform[0][row]);
    space.y_axis[i] = static_cast<float>(transform[1][row]);
    sum += std::abs(world) + std::abs(transform[0][row]) + std::abs(transform[1][row]);
  }
  if (!(sum < std::numeric_limits<float>::max())) {
    spaces_.remove_last();
    return false;
  }
  space_ = spaces_.size() - 1;
  return true;
}

std::uint32_t QuadStream::switch_look(const Texture* texture, Source source, FloatPair pivot) {
  const Look::Key key{texture != nullptr ? &texture->data() : nullptr, source, pivot};
  const std::uint32_t index = looks_.intern(texture, key);
  const Slot needed = looks_.looks()[index].binding;
  const Slot bound = run().state.binding;

  // Plain colour can join any run but a target's, which is left out as a whole while that target is being drawn.
  if (needed != bound && (texture != nullptr || looks_.textures()[bound].key.data->storage == Storage::target)) {
    fresh_run().state.binding = needed;
    looks_.forget();  // The cache holds only looks that the current run can draw.
  }
  const std::uint32_t look = y_up_ && texture != nullptr ? index | y_up_bit : index;
  looks_.remember(key, look);
  return look;
}

void QuadStream::long_rect(glm::dvec2 first, glm::dvec2 last, Color color) {
  if (first.x == last.x || first.y == last.y) return;
  triangle(nullptr, {first, color}, {{last.x, first.y}, color}, {last, color});
  triangle(nullptr, {first, color}, {last, color}, {{first.x, last.y}, color});
}

void QuadStream::long_line(glm::dvec2 from, glm::dvec2 to, double width, Color color) {
  const glm::dvec2 side = glm::normalize(glm::dvec2{from.y - to.y, to.x - from.x}) * (width / 2);
  triangle(nullptr, {from + side, color}, {from - side, color}, {to + side, color});
  triangle(nullptr, {to + side, color}, {from - side, color}, {to - side, color});
}

}  // namespace frusta::detail
