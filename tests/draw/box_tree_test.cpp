#include "draw/box_tree.hpp"

#include <algorithm>

#include <glm/ext/matrix_clip_space.hpp>

#include "draw/record_bounds.hpp"
#include "support/checks.hpp"

namespace frusta::test {
namespace {

detail::BoxTree tree_of(const std::vector<Box>& boxes) {
  return {boxes.size(), [&](std::size_t item) { return detail::center_of(boxes[item]); },
          [&](std::size_t item) { return boxes[item]; }};
}

/// In order, what the tree finds in a square `side` wide.
std::vector<std::uint32_t> found_around(const detail::BoxTree& tree, glm::dvec3 center, double side) {
  const glm::dvec3 low = center - side / 2;
  std::vector<std::uint32_t> found;
  tree.find(Frustum{glm::orthoRH_NO(low.x, low.x + side, low.y, low.y + side, -1.0, 1.0)},
            [&](auto group, detail::Overlap) { found.insert(found.end(), group.begin(), group.end()); });
  std::ranges::sort(found);
  return found;
}

}  // namespace

TEST_CASE("a box tree finds each box and few others, however far apart their islands are") {
  const double apart = GENERATE(100.0, 1e9, 1e13);
  std::vector<Box> boxes;
  for (int i = 0; i < 5 * 40 * 40; ++i) {
    const glm::dvec3 center = glm::dvec3{i % 5, i % 5 % 2, 0} * apart + glm::dvec3{i / 5 % 40, i / 5 / 40, 0};
    boxes.push_back({center - 0.25, center + 0.25});
  }
  const detail::BoxTree tree = tree_of(boxes);
  CHECK(tree.bytes() < 12 * boxes.size());
  for (std::uint32_t item = 0; item < boxes.size(); item += 97) {
    const auto found = found_around(tree, boxes[item].min, 0.25);
    CHECK(std::ranges::count(found, item) == 1);
    CHECK(found.size() < 150);
  }
}

TEST_CASE("a box tree holds boxes that share a centre, and empty ones do not widen it") {
  std::vector<Box> boxes;
  std::vector<std::uint32_t> expected;
  for (std::uint32_t i = 1; i <= 300; ++i) {
    boxes.push_back(detail::no_box);
    expected.push_back(static_cast<std::uint32_t>(boxes.size()));
    boxes.push_back({-glm::dvec3{i * 1.0}, glm::dvec3{i * 1.0}});
  }
  const detail::BoxTree tree = tree_of(boxes);
  CHECK(std::ranges::includes(found_around(tree, {}, 1), expected));
  CHECK(found_around(tree, {302, 0, 0}, 1).empty());
  CHECK(tree.bounds().max == glm::dvec3{300});
}

}  // namespace frusta::test
