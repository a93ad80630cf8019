#pragma once

#include "draw/draw_order.hpp"
#include "draw/list_items.hpp"
#include "draw/mask_filter.hpp"

namespace frusta::detail {

/// Finds what a list shows at a place on the screen. It allocates only to grow.
class ItemFinder {
public:
  struct Found {
    ListItem::Table table;
    std::uint32_t index;
  };

  /// The item on top at `screen`, of those that a camera on `layers` draws.
  std::optional<Found> top_at(const DrawList& list, const View& view, LayerMask layers, glm::dvec2 screen);

private:
  MaskFilter masks_;
  DrawOrder order_;
  std::vector<Piece> pieces_;
};

}  // namespace frusta::detail
