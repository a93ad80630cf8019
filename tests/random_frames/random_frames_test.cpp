#include <cstdlib>
#include <filesystem>

#include "random_frames/author.hpp"
#include "random_frames/painters.hpp"
#include "support/canvas.hpp"

namespace frusta::test {
namespace {

/// Set the environment variable FRUSTA_ROUNDS to try that many times the seeds.
unsigned rounds() {
  const char* text = std::getenv("FRUSTA_ROUNDS");
  return text != nullptr ? static_cast<unsigned>(std::stoul(text)) : 1;
}

/// Both pictures, and white where they differ, magnified.
Image side_by_side(const Image& a, const Image& b) {
  constexpr int zoom = 3;
  Image all = Image::filled(a.size * glm::ivec2{3, 1} * zoom, {});
  for (int y = 0; y < all.size.y; ++y) {
    for (int x = 0; x < all.size.x; ++x) {
      const glm::ivec2 pixel = glm::ivec2{x, y} / zoom % a.size;
      const Color mark = difference(a.at(pixel), b.at(pixel)) > 1 ? colors::white : colors::black;
      all.at({x, y}) = std::array{a.at(pixel), b.at(pixel), mark}[static_cast<std::size_t>(x / zoom / a.size.x)];
    }
  }
  return all;
}

struct BothWays : Canvas {
  void compare(const Script& script, const std::string& name) {
    const auto picture_by = [&](auto paint) {
      const HostFramebuffer host{gl, script.surface.pixels};
      paint();
      REQUIRE(gl.GetError() == GL_NO_ERROR);
      return host.read();
    };
    const Image found = picture_by([&] { stats = fast.paint(script); });
    const Image wanted = picture_by([&] { plain.paint(script); });

    // A baked list's transform is rounded at another step, which now and then moves an edge past a pixel's centre.
    constexpr int most_strays = 2;
    const int differing = differences(found, wanted);
    const auto path = std::filesystem::temp_directory_path() / ("frusta_" + name + ".png");
    if (differing > most_strays) save_png(side_by_side(found, wanted), path);
    INFO("the fast picture, the plain one and their difference are in " << path);
    CHECK(differing <= most_strays);

    ++frames;
    strays += differing;
    drawn += stats.drawn;
    culled += stats.culled;
    draw_calls += stats.draw_calls;
  }

  /// Strays are rare, and the frames gave the fast path work to do.
  void check_totals() const {
    CHECK(strays <= frames / 4);
    CHECK(drawn > static_cast<std::size_t>(frames) * 100);
    CHECK(culled > drawn / 20);
    CHECK(draw_calls < drawn);
  }

  FastPainter fast{driver};
  PlainPainter plain{driver};
  int frames = 0, strays = 0;
  std::size_t drawn = 0, culled = 0, draw_calls = 0;
};

}  // namespace

TEST_CASE_METHOD(BothWays, "a random frame looks the same drawn at once as drawn one item at a time") {
  for (unsigned seed = 0; seed < 70 * rounds(); ++seed)
    compare(Author{seed}.busy_frame(), "busy_" + std::to_string(seed));
  check_totals();
}

TEST_CASE_METHOD(BothWays, "culling a list for many cameras changes no pixel") {
  for (unsigned seed = 0; seed < 8 * rounds(); ++seed)
    compare(Author{seed}.watched_world(), "watched_" + std::to_string(seed));
  check_totals();
}

TEST_CASE_METHOD(BothWays, "baked lists look the same as their items in each frame while cameras pan over them") {
  for (unsigned seed = 0; seed < 14 * rounds(); ++seed) {
    Author author{seed};
    Script script = author.baked_world();
    for (int step = 0; step < 8; ++step, author.next_frame(script))
      compare(script, "pan_" + std::to_string(seed) + "_" + std::to_string(step));
  }
  check_totals();
}

}  // namespace frusta::test
