#pragma once

#include <algorithm>
#include <cmath>
#include <limits>
#include <span>
#include <utility>
#include <vector>

#include <glm/mat4x4.hpp>

#include <frusta/camera/layer_mask.hpp>
#include <frusta/core/rect.hpp>
#include <frusta/draw/detail/buffer.hpp>
#include <frusta/draw/detail/clusters.hpp>
#include <frusta/draw/detail/look_table.hpp>
#include <frusta/draw/detail/runs.hpp>
#include <frusta/draw/items.hpp>
#include <frusta/draw/shapes.hpp>

namespace frusta::detail {

inline const glm::dmat4 no_transform{1};

/// The 2D items of a list, in painter's order.
class QuadStream {
public:
  void clear();
  /// The run that the next item joins.
  [[nodiscard]] const QuadRun& run() const { return runs_.back(); }
  /// The same, with no items yet, for its state to be changed.
  QuadRun& fresh_run();
  /// `transform` must stay as it is until the next call.
  void set_transform(const glm::dmat4& transform) {
    transform_ = &transform;
    origin_ = glm::dvec2{nowhere};  // The next item is out of reach, and so starts a space.
    first_space_ = no_slot;
  }
  void set_y_up(bool y_up) {
    if (std::exchange(y_up_, y_up) != y_up) looks_.forget();  // It is remembered with them, to cost a sprite nothing.
  }
  [[nodiscard]] bool y_up() const { return y_up_; }

  /// Where a sprite is, as a record needs it. One that has not been packed is not drawn.
  struct Placement {
    glm::dvec2 position{};
    FloatPair scale{};
    float angle = 0, reach = 0;
  };

  struct Packed {
    Look::Key look{};
    Placement placement{};
    Color tint{};
  };

  // Each step is a compare that nearly always passes, and gives its slow path values, not `sprite`: the whole function
  // then inlines into the caller's loop, the sprite never leaves registers, and steps on constant fields fold away.
  [[gnu::always_inline]] void sprite(const Texture& texture, Source source, const Sprite& sprite) {
    const Look::Key look{&texture.data(), source, pair(sprite.pivot)};
    if (Placement placement; !pack(sprite, placement) || !add_sprite(texture, look, placement, sprite.tint))
        [[unlikely]]
      static_cast<void>(unpack_source(source, texture));  // A bad one throws, drawn or not.
  }

  /// The same in two steps, for a sprite that seldom moves. `pack` returns false if it cannot be drawn.
  [[gnu::always_inline]] static bool pack(const Sprite& sprite, Placement& packed) {
    const auto width = static_cast<float>(sprite.scale.x);
    const auto height = static_cast<float>(sprite.scale.y);
    if (!(std::abs(width) + std::abs(height) < max_extent)) return false;

    auto angle = static_cast<float>(sprite.rotation);
    if (word(angle) << 1U >= word(max_angle) << 1U) [[unlikely]] {
      angle = wrapped(sprite.rotation);
      if (std::isnan(angle)) return false;
    }
    packed.position = sprite.position;
    packed.scale = std::bit_cast<FloatPair>(std::array{width, height});
    packed.angle = angle;
    packed.reach = reach_for((std::min)(std::abs(width), std::abs(height)));
    return true;
  }
  /// `texture` is the one in the sprite's look. It is read only if that has not been met before.
  [[gnu::always_inline]] void sprite(const Texture& texture, const Packed& sprite) {
    add_sprite(texture, sprite.look, sprite.placement, sprite.tint);
  }

  [[gnu::always_inline]] void field(const Texture& texture, Source source, const FieldSprite& field) {
    const std::uint32_t look = look_of(&texture, {&texture.data(), as_field(source), pair(field.pivot)});
    const auto scale = static_cast<float>(field.scale);
    FloatPair at{};
    if (!(std::abs(scale) < max_extent) || !place(field.position, reach_for(std::abs(scale)), at)) return;
    const auto scales = std::bit_cast<FloatPair>(std::array{scale, scale});
    const std::uint32_t grow = (word(field.grow) & ~max_margin) | word(std::clamp<int>(field.margin, 0, max_margin));
    records_.append() = {at, scales, grow, word(field.color), space_, tag(Kind::field, look)};
    note_smooth(Kind::field, records_.size() - 1);
  }

  [[gnu::always_inline]] void rect(Rect rect, Color color) {
    const glm::vec2 size{rect.size};
    FloatPair first{};
    FloatPair last{};
    if (!place_both(rect.position, rect.end(), reach_for((std::min)(std::abs(size.x), std::abs(size.y))), first, last))
        [[unlikely]] {
      long_rect(rect.position, rect.end(), color);
      return;
    }
    // The size is the difference of the rounded corners, so that rectangles which share an edge still do.
    const glm::vec2 span = unpair(last) - unpair(first);
    const std::uint32_t look = plain_look();
    records_.append() = {
        first, std::bit_cast<FloatPair>(std::array{span.x, span.y}), 0, word(color), space_, tag(Kind::sprite, look)};
  }

  [[gnu::always_inline]] void line(glm::dvec2 from, glm::dvec2 to, double width, Color color) {
    if (!(width > 0 && width < max_extent)) return;
    FloatPair first{};
    FloatPair last{};
    if (!place_both(from, to, reach_for(static_cast<float>(width)), first, last)) [[unlikely]] {
      long_line(from, to, width, color);
      return;
    }
    const std::uint32_t look = plain_look();
    records_.append() = {first, last, word(width), word(color), space_, tag(Kind::line, look)};
    kinds_.add(Kind::line);
  }

  [[gnu::always_inline]] void triangle(const Texture* texture, const Vertex& a, const Vertex& b, const Vertex& c) {
    const std::uint32_t look =
        texture != nullptr ? look_of(texture, {&texture->data(), Source::whole, {}}) : plain_look();
    const glm::vec2 span{b.position - a.position};
    const float reach = reach_for(std::abs(span.x) + std::abs(span.y));
    const std::uint32_t first_corner = corners_.size();
    // Each corner names its own space, so a triangle of any size is placed as well as a small one.
    if (!add_corner(a, reach)) return;
    const auto first = words(word(a.color), space_);
    if (!add_corner(b, reach)) return;
    const auto second = words(word(b.color), space_);
    if (!add_corner(c, reach)) return;
    records_.append() = {first, second, first_corner, word(c.color), space_, tag(Kind::triangle, look)};
    kinds_.add(Kind::triangle);
  }

  void box(glm::dvec2 center, glm::dvec2 half_size, double radius, Color color) {
    const double shorter = (std::min)(half_size.x, half_size.y);
    FloatPair at{};
    if (!(shorter > 0 && half_size.x + half_size.y < max_extent) || std::isnan(radius)) return;
    if (!place(center, reach_for(static_cast<float>(shorter)), at)) return;
    const std::uint32_t look = plain_look();
    records_.append() = {at,          pair(half_size), word(std::clamp(radius, 0.0, shorter)),
                         word(color), space_,          tag(Kind::box, look)};
    note_smooth(Kind::box, records_.size() - 1);
  }
  void box(glm::dvec2 center, glm::dvec2 half_size, double radius, const Stroke& stroke);
  void polygon(std::span<const glm::dvec2> points, Color color);
  void polyline(std::span<const glm::dvec2> points, const Stroke& stroke, Path path);
  void polyline(std::span<const glm::dvec3> points, const Stroke& stroke, Path path);

  /// Takes a place in the order for one of the list's inserts.
  void insert(Slot slot);

  [[nodiscard]] QuadView view() const {
    return {records_.items(), runs_,  looks_.looks(), looks_.textures(), spaces_.items(),
            corners_.items(), kinds_, looks_.needs(), reach_in_points_};
  }
  [[nodiscard]] const Clusters& smooth_records() const { return smooth_; }

private:
  static constexpr float max_extent = 1e30F;  ///< Sizes past this would overflow a float on the way to the screen.
  static constexpr float max_angle = 32;      ///< Past this, whole turns would cost a float too many digits.
  static constexpr double nowhere = std::numeric_limits<double>::quiet_NaN();

  /// How far from the origin a float still places an item within 1/2000 of its `detail` (or of a unit, if less).
  static float reach_for(float detail) { return 16384 * (detail < 1 ? detail : 1); }
  static float wrapped(double radians);

  /// Sets `at` to `position` relative to the origin, which moves if that is out of reach. False if it cannot be drawn.
  [[gnu::always_inline]] bool place(glm::dvec2 position, float reach, FloatPair& at) {
    at = pair(position - origin_);
    if (both_below(at, reach)) [[likely]]
      return true;
    if (!move_origin(position.x, position.y, reach)) return false;
    at = pair(position - origin_);
    return true;
  }

  /// Also false if the points are too far apart to share an origin.
  [[gnu::always_inline]] bool place_both(glm::dvec2 a, glm::dvec2 b, float reach, FloatPair& at_a, FloatPair& at_b) {
    if (!place(a, reach, at_a)) return false;
    at_b = pair(b - origin_);
    return both_below(at_b, 2 * reach);
  }

  /// False if it cannot be drawn. It is placed first, or its position would have to be saved around finding its look.
  [[gnu::always_inline]] bool add_sprite(const Texture& texture, const Look::Key& key, const Placement& placement,
                                         Color tint) {
    FloatPair at{};
    if (!place(placement.position, placement.reach, at)) return false;
    const std::uint32_t look = look_of(&texture, key);
    records_.append() = {at, placement.scale, word(placement.angle), word(tint), space_, tag(Kind::sprite, look)};
    return true;
  }

  [[gnu::always_inline]] bool add_corner(const Vertex& vertex, float reach) {
    FloatPair at{};
    if (!place(vertex.position, reach, at)) return false;
    corners_.append() = {at, pair(vertex.uv)};
    return true;
  }

  /// The records from `first` on are of that kind.
  void note_smooth(Kind kind, std::uint32_t first) {
    kinds_.add(kind);
    smooth_.add({first, records_.size()});
  }

  /// The look's part of a tag. Also makes the current run one that can draw it.
  [[gnu::always_inline]] std::uint32_t look_of(const Texture* texture, const Look::Key& key) {
    if (std::uint32_t look = 0; looks_.recall(key, look)) [[likely]]
      return look;
    return switch_look(texture, key.source, key.pivot);
  }

  [[gnu::always_inline]] std::uint32_t plain_look() { return look_of(nullptr, {nullptr, Source::whole, {}}); }

  bool move_origin(double x, double y, double reach);
  std::uint32_t switch_look(const Texture* texture, Source source, FloatPair pivot);
  bool add_space(double x, double y, double z);
  bool return_to_space(double x, double y);
  bool takes(const Stroke& stroke);
  bool add_path_point(glm::dvec2 point, float reach);
  bool add_path_point(glm::dvec3 point, float reach);
  template <class Point>
  void add_segments(const std::vector<Point>& points, const Stroke& stroke, Path path);
  void long_rect(glm::dvec2 first, glm::dvec2 last, Color color);
  void long_line(glm::dvec2 from, glm::dvec2 to, double width, Color color);

  Buffer<Record> records_;
  glm::dvec2 origin_{nowhere};  ///< In the coordinates of the current transform.

  std::uint32_t space_ = 0;
  LookTable looks_;
  Buffer<Space> spaces_;
  Buffer<Corner> corners_;
  struct KnownSpace {
    double x = nowhere, y = nowhere;
    Slot space = 0;
  };
  std::vector<KnownSpace> known_spaces_;  ///< By a hash of the origin. It stays empty in a list that needs few.
  Slot first_space_ = no_slot;            ///< Of those under the current transform.
  std::vector<QuadRun> runs_{QuadRun{}};
  const glm::dmat4* transform_ = &no_transform;
  KindSet kinds_;
  Clusters smooth_;
  bool y_up_ = false;
  float reach_in_points_ = 0;

  // Kept, so that shapes do not allocate.
  std::vector<glm::dvec2> flat_points_;
  std::vector<glm::dvec3> deep_points_;
  std::vector<std::uint32_t> triangulation_;
};

}  // namespace frusta::detail
