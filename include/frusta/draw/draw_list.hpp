#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include <frusta/core/transform.hpp>
#include <frusta/draw/detail/list_data.hpp>

namespace frusta {

/// The most 2D items, and the most meshes, in one list; a triangle counts as three. Recording more throws.
inline constexpr std::size_t max_list_items = std::size_t{1} << 25U;

class DrawList;

namespace detail {
class NodeRecorder;
}  // namespace detail

/// Undoes a `scoped_transform` or `scoped_clip`, and any of the same kind pushed since, when it goes out of scope.
class [[nodiscard]] ListScope {
public:
  ListScope(const ListScope&) = delete;
  ListScope& operator=(const ListScope&) = delete;
  ~ListScope();

private:
  friend class DrawList;
  enum class Of { transform, clip };
  ListScope(DrawList& list, Of of, std::size_t depth) : list_{list}, of_{of}, depth_{depth} {}

  DrawList& list_;
  Of of_;
  std::size_t depth_;
};

/// A record of things to draw, made once for all cameras. It needs no GL, and keeps what it draws alive.
///
/// State applies to the items that follow. Layers, masks and transforms apply to all items, and the rest to 2D items.
/// Those lie in the plane z = 0 of the current transform, and later ones cover earlier ones.
/// An item whose position, size or transform is not finite is not drawn.
class DrawList {
public:
  DrawList();
  /// Moving leaves `other` as a new list.
  DrawList(DrawList&& other) noexcept;
  DrawList& operator=(DrawList&& other) noexcept;
  ~DrawList();

  /// Drops the items and resets the state, keeping the memory for the next use.
  void clear();

  // State

  /// A camera draws an item if their masks share a layer. The default is `LayerMask::bit(0)`.
  void set_layers(LayerMask layers);
  [[nodiscard]] LayerMask layers() const { return data_.quads.run().state.layers; }

  /// A camera that shares no layer with `mask` skips all that follows, whatever its own layers. Masks nest.
  void push_mask(LayerMask mask);
  /// Throws if there is none to pop.
  void pop_mask();

  /// Stands sprites and text upright for y-up and 3D cameras.
  void set_y_up(bool y_up);
  [[nodiscard]] bool y_up() const { return data_.quads.y_up(); }

  /// Within the list, a higher z covers a lower one, and equals keep their order. It is kept as a float, and does not
  /// move items in space. Throws if it is NaN.
  void set_z(double z);
  /// Among items of one z, sorts sprites so that those whose `position` is lower in the picture cover the others.
  /// Any other item stays just above the sprite recorded before it. Items recorded with it off are below the sorted
  /// ones if they came before the first, and otherwise above.
  void set_y_sort(bool y_sort);

  void set_blend(Blend blend);
  /// None goes back to the built-in shader.
  void set_shader(const std::optional<Shader>& shader);
  [[nodiscard]] std::optional<Shader> shader() const;
  /// Settled for each camera, as `View::with_parallax` does. Throws if a value is not finite or `repeat` is negative.
  void set_parallax(const Parallax& parallax);

  /// Items go through `transform` and then through those pushed before it. It may shear, mirror and leave the plane.
  /// Throws if it has a perspective part, which belongs in a camera.
  [[gnu::always_inline]] void push_transform(const glm::dmat4& transform) {
    check_affine(transform);
    // With a store in each branch, and only a copy handed to the product, the matrix stays in registers.
    transforms_.empty() ? push_combined(transform) : push_combined(transforms_.back() * copy_of(transform));
  }
  [[gnu::always_inline]] void push_transform(const Transform2D& transform) { push_transform(transform.matrix()); }
  /// Throws if there is none to pop.
  void pop_transform();
  /// Pushes a transform for as long as the result lives.
  [[gnu::always_inline]] ListScope scoped_transform(const glm::dmat4& transform) {
    push_transform(transform);
    return {*this, ListScope::Of::transform, transforms_.size() - 1};
  }
  [[gnu::always_inline]] ListScope scoped_transform(const Transform2D& transform) {
    return scoped_transform(transform.matrix());
  }
  /// All the pushed transforms together.
  [[nodiscard]] const glm::dmat4& transform() const {
    return transforms_.empty() ? detail::no_transform : transforms_.back();
  }

  /// Items show only inside `rect`, under the current transform, and inside the clips pushed before it.
  void push_clip(Rect rect);
  /// Throws if there is none to pop.
  void pop_clip();
  ListScope scoped_clip(Rect rect);

  /// All of a list's state at one moment. It holds until the list is cleared.
  class State {
    friend class DrawList;
    detail::QuadRun run_;
    bool y_up_ = false;
    std::size_t transform_depth_ = 0, clip_depth_ = 0;
  };
  [[nodiscard]] State state() const;
  /// Undoes the changes of state since then. A transform that has been popped does not come back.
  void restore(const State& state);

  // Sprites

  [[gnu::always_inline]] void sprite(const Texture& texture, const Sprite& sprite) {
    data_.quads.sprite(texture, detail::Source::whole, sprite);
  }
  /// Draws part of a texture; texels outside `source` never bleed in. Throws unless `source` is inside the texture, or,
  /// if that wraps, starts inside it and is less than 32,768 texels a side.
  [[gnu::always_inline]] void sprite(const Texture& texture, PixelRect source, const Sprite& sprite) {
    data_.quads.sprite(texture, detail::pack_source(source, texture), sprite);
  }

  /// Stretches a picture over `area`. Throws unless the border fits in the picture.
  void nine_slice(const Texture& texture, Rect area, const NineSlice& slice) {
    nine_slice(texture, {{}, texture.size()}, area, slice);
  }
  void nine_slice(const Texture& texture, PixelRect source, Rect area, const NineSlice& slice);

  /// Draws a distance field, such as a glyph, with an edge that is smooth at any zoom. Throws unless `source` is inside
  /// the texture.
  [[gnu::always_inline]] void field(const Texture& texture, PixelRect source, const FieldSprite& field) {
    data_.quads.field(texture, detail::pack_source(source, texture), field);
  }

  // Shapes with hard edges, which meet with no seam

  [[gnu::always_inline]] void rect(Rect rect, Color color) { data_.quads.rect(rect, color); }
  /// `width` is in the list's units. The ends are cut square at `from` and `to`.
  [[gnu::always_inline]] void line(glm::dvec2 from, glm::dvec2 to, double width, Color color) {
    data_.quads.line(from, to, width, color);
  }
  [[gnu::always_inline]] void triangle(const Vertex& a, const Vertex& b, const Vertex& c) {
    data_.quads.triangle(nullptr, a, b, c);
  }
  /// The corners' colours multiply the texture.
  [[gnu::always_inline]] void triangle(const Texture& texture, const Vertex& a, const Vertex& b, const Vertex& c) {
    data_.quads.triangle(&texture, a, b, c);
  }

  // Shapes with smooth edges: filled with a colour, or outlined with a stroke.
  // The outlines are templates only so that a bare `{r, g, b}`, which could start a `Stroke` too, means a fill.

  void circle(glm::dvec2 center, double radius, Color fill) {
    data_.quads.box(center, glm::dvec2{radius}, radius, fill);
  }
  template <class = void>
  void circle(glm::dvec2 center, double radius, const Stroke& stroke) {
    data_.quads.box(center, glm::dvec2{radius}, radius, stroke);
  }
  /// `radius` may be 0, and stops at half the shorter side.
  void rounded_rect(Rect rect, double radius, Color fill) {
    data_.quads.box(rect.center(), glm::abs(rect.size) / 2.0, radius, fill);
  }
  template <class = void>
  void rounded_rect(Rect rect, double radius, const Stroke& stroke) {
    data_.quads.box(rect.center(), glm::abs(rect.size) / 2.0, radius, stroke);
  }
  /// It may be concave and wound either way, but must not cross itself. Throws past `max_concave_points`.
  void polygon(std::span<const glm::dvec2> points, Color fill) { data_.quads.polygon(points, fill); }
  template <class = void>
  void polygon(std::span<const glm::dvec2> points, const Stroke& stroke) {
    data_.quads.polyline(points, stroke, Path::closed);
  }
  /// A translucent line is blended once at its joins, and twice where it crosses itself.
  void polyline(std::span<const glm::dvec2> points, const Stroke& stroke) {
    data_.quads.polyline(points, stroke, Path::open);
  }
  void line(glm::dvec2 from, glm::dvec2 to, const Stroke& stroke) { polyline(std::array{from, to}, stroke); }
  /// A line through space that faces each camera. It is a 2D item: in painter's order, and hidden by nearer meshes.
  void polyline3d(std::span<const glm::dvec3> points, const Stroke& stroke, Path path = Path::open) {
    data_.quads.polyline(points, stroke, path);
  }
  void line3d(glm::dvec3 from, glm::dvec3 to, const Stroke& stroke) { polyline3d(std::array{from, to}, stroke); }

  // Meshes

  /// `transform` applies first, and then the list's own. Throws if it has a perspective part.
  [[gnu::always_inline]] void mesh(const Mesh& mesh, const Material& material, const glm::dmat4& transform) {
    check_affine(transform);
    const glm::dmat4 combined = transforms_.empty() ? transform : transforms_.back() * transform;
    data_.meshes.add(mesh, material, combined, data_.quads.run().state);
  }
  [[gnu::always_inline]] void mesh(const Mesh& mesh, const Material& material, const Transform3D& transform) {
    this->mesh(mesh, material, transform.matrix());
  }
  /// A picture that turns to face each camera. It is culled, sorted and hidden as an unlit mesh is.
  void billboard(const Texture& texture, const Billboard& billboard) {
    data_.meshes.add(texture, detail::Source::whole, billboard, transform(), data_.quads.run().state);
  }
  void billboard(const Texture& texture, PixelRect source, const Billboard& billboard) {
    data_.meshes.add(texture, detail::pack_source(source, texture), billboard, transform(), data_.quads.run().state);
  }

  // Others

  /// Its 2D items take this place in the order, under the current transform, masks, clip and parallax. Its layers,
  /// blend modes and shaders are its own.
  void baked(const BakedList& list) { insert(detail::BakedUse{list, transform(), data_.quads.run().state.mask}); }
  /// Runs the host's own GL at this place in the order. Throws if `callback` is empty.
  void callback(Callback callback);

  /// The number of records. Most items are one; a line has one for each segment, and a polygon two for each side.
  [[nodiscard]] std::size_t size() const;

  /// For Frusta's own use.
  [[nodiscard]] const detail::ListData& data() const { return data_; }

private:
  friend class ListScope;
  friend class detail::NodeRecorder;
  [[noreturn]] static void refuse_perspective(double x, double y, double z, double w);

  [[gnu::always_inline]] static void check_affine(const glm::dmat4& inner) {
    // Inverting a matrix of floats leaves about this much noise. One that is not finite passes, and draws nothing.
    constexpr double noise = 1e-5;
    const double off = std::abs(inner[0].w) + std::abs(inner[1].w) + std::abs(inner[2].w) + std::abs(inner[3].w - 1);
    if (off > noise && std::isfinite(off)) refuse_perspective(inner[0].w, inner[1].w, inner[2].w, inner[3].w);
  }

  /// A copy made a number at a time, for which the original need not be in memory.
  [[gnu::always_inline]] static glm::dmat4 copy_of(const glm::dmat4& matrix) {
    const auto column = [](const glm::dvec4& from) { return glm::dvec4{from.x, from.y, from.z, from.w}; };
    return {column(matrix[0]), column(matrix[1]), column(matrix[2]), column(matrix[3])};
  }

  [[gnu::always_inline]] void push_combined(const glm::dmat4& combined) {
    glm::dmat4& pushed = transforms_.append();
    pushed = copy_of(combined);
    data_.quads.set_transform(pushed);
  }

  void pop_transforms_to(std::size_t depth) {
    while (transforms_.size() > depth) transforms_.remove_last();
    data_.quads.set_transform(transform());
  }
  void pop_clips_to(std::size_t depth);
  void insert(detail::Insert insert);

  detail::ListData data_;
  detail::Buffer<glm::dmat4> transforms_;  ///< Each is the product of those pushed up to it.
  std::size_t clip_depth_ = 0;
};

inline ListScope::~ListScope() {
  if (of_ == Of::transform) {
    list_.pop_transforms_to(depth_);
  } else {
    list_.pop_clips_to(depth_);
  }
}

}  // namespace frusta
