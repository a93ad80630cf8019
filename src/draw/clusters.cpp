#include <algorithm>

#include <frusta/draw/detail/clusters.hpp>

namespace frusta::detail {

void Clusters::start(std::uint32_t first) {
  ranges_.push_back({first, first});
}

std::span<const Clusters::Range> Clusters::in(Range range) const {
  const auto first = std::ranges::upper_bound(ranges_, range.first, {}, &Range::end);
  return {first, std::ranges::lower_bound(first, ranges_.end(), range.end, {}, &Range::first)};
}

}  // namespace frusta::detail
