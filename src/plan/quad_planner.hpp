#pragma once

#include "draw/mask_filter.hpp"
#include "plan/clips.hpp"
#include "plan/list_layout.hpp"
#include "plan/plan_writer.hpp"
#include "plan/visible_set.hpp"

namespace frusta::plan {

/// What a camera brings to the lists of one tier.
struct Sight {
  std::uint32_t camera;  ///< In `Plan::cameras`.
  LayerMask layers;
  UseClip clip;
  Depth depth = Depth::ignore;
  std::optional<std::size_t> turn{};  ///< Its place among the cameras in drawing order. None for the screen.
};

/// Sorts, masks, clips and batches 2D items.
class QuadPlanner {
public:
  explicit QuadPlanner(PlanWriter& writer) : writer_{writer} {}

  /// `camera_order` numbers the frame's cameras in the order that they draw. Both must last until the next call.
  void begin(const Frame& frame, std::span<const std::size_t> camera_order);
  /// `number` is the list's place in the frame.
  void add(std::size_t number, const Sight& sight);

private:
  /// Items that are gathered into as few draws as their state allows.
  struct Source {
    const detail::QuadView* quads;
    const detail::RunTables* tables;
    std::uint32_t stream;
    const BakedList* baked;
    Sight sight;
    std::vector<std::optional<UseClip>>* clips;  ///< Each of the tables', once it has been worked out.
    const detail::MaskFilter* masks;
    const detail::Clusters* smooth = nullptr;  ///< Null if they are not known.

    std::optional<DrawQuads> batch{};
    detail::RunState state{};                                      ///< The batch's.
    Box bounds{};                                                  ///< The batch's, if it repeats.
    std::optional<std::pair<detail::Slot, PixelMap>> pixel_map{};  ///< For the parallax of the last clip.

    [[nodiscard]] bool continues(const detail::RunState& next, QuadStyle style) const {
      return batch && batch->style == style && state.clip == next.clip && state.parallax == next.parallax;
    }
  };

  [[nodiscard]] Blend blend_for(const Source& source, const detail::RunState& state) const;
  [[nodiscard]] std::optional<QuadStyle> style_for(const Source& source, const detail::RunState& state,
                                                   std::size_t count);
  void take(Source& source, const detail::RunState& state, QuadStyle style, std::uint32_t first, std::uint32_t count);
  void take(Source& source, const detail::RunState& state, QuadStyle style, Places places);
  void start(Source& source, const detail::RunState& state, const DrawQuads& batch);
  void flush(Source& source);
  void emit(DrawQuads batch, const detail::Clusters* smooth);
  UseClip clip_for(Source& source, detail::Slot slot);
  [[nodiscard]] Camera camera_of(const Source& source, detail::Slot parallax) const;
  template <class Draw>
  void for_each_copy(const Source& source, detail::Slot parallax, const Box& bounds, double margin, Draw draw);

  void add_insert(Source& source, const detail::RunState& state);
  void add_baked(const BakedList& baked, Sight sight);

  PlanWriter& writer_;
  detail::DrawOrder order_;
  const Frame* frame_ = nullptr;
  std::span<const std::size_t> camera_order_;
  std::vector<ListLayout> layouts_;  ///< For each list.
  std::vector<std::optional<UseClip>> list_clips_, baked_clips_;
  detail::MaskFilter list_masks_, baked_masks_;
  detail::Clusters baked_smooth_;  ///< By places in `Plan::indices`.
  std::vector<detail::Slot> clip_chain_;
  std::vector<glm::dvec3> offsets_;
  /// One for each time that a camera meets a baked list, in the order of a frame.
  std::vector<VisibleSet> visible_sets_;
  std::size_t visible_sets_used_ = 0;
};

}  // namespace frusta::plan
