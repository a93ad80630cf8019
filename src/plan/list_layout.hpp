#pragma once

#include <optional>
#include <span>
#include <vector>

#include "plan/sieve.hpp"

namespace frusta::plan {

/// A list's 2D items in drawing order, worked out once for all its cameras. Places count in that order.
class ListLayout {
public:
  /// Consecutive items with the same state.
  struct Stretch {
    const detail::RunState* state;
    std::uint32_t first, count;
  };

  /// Until the next `lay_out`, it has no stream.
  void forget() { stream_.reset(); }
  /// Adds the list to the plan's streams.
  void lay_out(const Frame::List& list, detail::DrawOrder& order, Plan& plan);

  [[nodiscard]] std::optional<std::uint32_t> stream() const { return stream_; }
  [[nodiscard]] std::span<const Stretch> stretches() const { return stretches_; }
  /// Of a stretch whose layer repeats.
  [[nodiscard]] const Box& bounds_of(std::size_t stretch) const { return bounds_[stretch]; }
  [[nodiscard]] const detail::Clusters& smooth_places() const { return smooth_; }

  /// The places of what a camera may show, if not all. It is `order[turn]` in the frame, and turns only go up.
  [[nodiscard]] std::optional<Places> seen_by(const Frame& frame, std::span<const std::size_t> order, std::size_t turn,
                                              const Plan& plan);

private:
  const Frame::List* list_ = nullptr;
  std::optional<std::uint32_t> stream_;
  std::vector<Stretch> stretches_;
  std::vector<Box> bounds_;
  detail::Clusters smooth_;
  Sieve sieve_;
  std::optional<std::size_t> sifted_from_;  ///< The turn of the sieve's first camera.
};

inline bool repeats(const detail::RunTables& tables, detail::Slot parallax) {
  return parallax != detail::no_slot && tables.parallaxes[parallax].repeat != glm::dvec2{0};
}

}  // namespace frusta::plan
