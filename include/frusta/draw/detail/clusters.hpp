#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace frusta::detail {

/// Where a list has items with smooth edges. They need a longer shader, which the items in a wide gap are spared.
class Clusters {
public:
  /// The fewest items that repay a call of their own.
  static constexpr std::uint32_t wide_gap = 2048;

  struct Range {
    std::uint32_t first, end;
  };

  /// Each range comes after the last.
  void add(Range range) {
    if (ranges_.empty() || range.first - ranges_.back().end >= wide_gap) [[unlikely]]
      start(range.first);
    ranges_.back().end = range.end;
  }
  void clear() { ranges_.clear(); }

  /// Those that reach into `range`.
  [[nodiscard]] std::span<const Range> in(Range range) const;

private:
  void start(std::uint32_t first);

  std::vector<Range> ranges_;
};

}  // namespace frusta::detail
