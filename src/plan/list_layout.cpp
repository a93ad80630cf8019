#include "plan/list_layout.hpp"

#include <algorithm>

#include "draw/record_bounds.hpp"
#include "plan/cameras.hpp"

namespace frusta::plan {

void ListLayout::lay_out(const Frame::List& list, detail::DrawOrder& order, Plan& plan) {
  const detail::ListData& data = list.items.data();
  const detail::QuadView quads = data.quads.view();
  list_ = &list;
  stream_ = static_cast<std::uint32_t>(plan.streams.size());
  const std::size_t first_piece = plan.pieces.size();
  order.append(quads, plan.pieces);
  plan.streams.push_back({quads, first_piece, plan.pieces.size() - first_piece});

  stretches_.clear();
  bounds_.clear();
  smooth_.clear();
  sifted_from_.reset();
  std::uint32_t place = 0;
  for (const auto& [run, first, count] : std::span{plan.pieces}.subspan(first_piece)) {
    const detail::RunState& state = quads.runs[run].state;
    if (stretches_.empty() || *stretches_.back().state != state) stretches_.emplace_back() = {&state, place, 0};
    stretches_.back().count += count;
    if (quads.kinds.has_smooth()) {
      for (const auto [from, end] : data.quads.smooth_records().in({first, first + count}))
        smooth_.add({place + (std::max(from, first) - first), place + std::min(end - first, count)});
    }
    if (repeats(data.tables, state.parallax)) {
      bounds_.resize(stretches_.size(), detail::no_box);
      for (const auto& record : quads.records.subspan(first, count))
        bounds_.back() = detail::joined(bounds_.back(), detail::bounds_of(quads, record));
    }
    place += count;
  }
}

std::optional<Places> ListLayout::seen_by(const Frame& frame, std::span<const std::size_t> order, std::size_t turn,
                                          const Plan& plan) {
  const auto& [quads, first_piece, piece_count] = plan.streams[stream_.value()];
  if (order.size() < Sieve::least_cameras || quads.records.size() < Sieve::least_items) return std::nullopt;
  if (!sifted_from_ || turn >= *sifted_from_ + Sieve::most_cameras) {
    sifted_from_ = turn;
    std::array<Box, Sieve::most_cameras> sights;
    const auto cameras = order.subspan(turn, std::min(sights.size(), order.size() - turn));
    std::ranges::transform(cameras, sights.begin(), [&, margin = quads.reach_in_points](std::size_t camera) {
      const View& view = frame.cameras()[camera].view;
      const bool draws = frame.shows(CameraId{camera}, *list_) && !view.viewport().empty();
      return draws ? box_seen_by(camera_for(view, view.viewport(), {}), margin) : detail::no_box;
    });
    sieve_.sift(quads, std::span{plan.pieces}.subspan(first_piece, piece_count),
                std::span{sights}.first(cameras.size()));
  }
  return sieve_.seen_by(turn - *sifted_from_);
}

}  // namespace frusta::plan
