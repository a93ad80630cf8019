#include <thread>

#include "text/fonts.hpp"

namespace frusta::test {
namespace {

struct DejaVu {
  /// How many lines `text` takes in a box `width` font units wide.
  [[nodiscard]] double lines(std::string_view text, double width) const {
    return font.measure(text, {.size = 2048, .wrap_width = width}).size.y / line_height;
  }
  [[nodiscard]] double width(std::string_view text) const { return width_of(font, text); }

  Font font{DEJAVU};
  Reference reference{DEJAVU};
};

}  // namespace

TEST_CASE_METHOD(DejaVu, "a line is as wide as its letters, and as high as the font says") {
  CHECK(font.measure("Hi há", font_units) == Rect{{0, 0}, {reference.advance(U"Hi há"), line_height}});
  CHECK(width_of(font, "Hi", {.size = 2}) == about(reference.advance(U"Hi") / 1024));
  CHECK(font.measure("", font_units).size == glm::dvec2{0, line_height});
  CHECK(font.measure("Hi", {.size = 0}).size == glm::dvec2{0, 0});
}

TEST_CASE_METHOD(DejaVu, "words are shaped") {
  CHECK(width("AV") < reference.advance(U"AV") - 100);
  CHECK(width("e\u0301") == reference.advance(U"é"));
  CHECK(width("\u0628\u0628\u0628") == reference.advance(U"\uFE91\uFE92\uFE90"));  // Initial, medial and final beh.
  DrawList list;
  font.draw(list, "f i fi", {});
  CHECK(list.size() == 3);
}

TEST_CASE_METHOD(DejaVu, "a fallback gives only the letters that a font lacks") {
  const Font plain;
  const Font both = plain.with_fallback(font);
  CHECK(width_of(plain, "\u05D0") != width("\u05D0"));
  CHECK(width_of(both, "H\u05D0\u2603") == width_of(plain, "H") + reference.advance(U"\u05D0\u2603"));
  CHECK(both.measure("\u05D0").size.y == plain.measure("H").size.y);
}

TEST_CASE_METHOD(DejaVu, "newlines end lines, and other controls and markup are not obeyed") {
  CHECK(font.measure("a\r\n\nHH\n", font_units).size == glm::dvec2{width("HH"), 4 * line_height});
  CHECK(font.measure("a\nb", {.size = 2048, .line_spacing = 2}).size.y == 3 * line_height);
  CHECK(width("H\tH") == width("H    H"));
  CHECK(width(std::string_view{"H\0\x1B\bH", 5}) == width("HH"));
  CHECK(width("%n{}<b>##\\n") == reference.advance(U"%n{}<b>##\\n"));
}

TEST_CASE_METHOD(DejaVu, "text wraps between words, and drops the spaces there") {
  CHECK(lines("HH HH HH", width("HH HH HH")) == 1);
  CHECK(lines("HH HH HH", width("HH HH HH") - 1) == 2);
  CHECK(lines("HH HH HH", width("HH H")) == 3);
  CHECK(width_of(font, "HH    HH    ", {.size = 2048, .wrap_width = width("HH")}) == width("HH"));
  CHECK(lines("HH    HH    ", width("HH")) == 2);
  CHECK(lines("H H\u00A0H H", width("H H")) == 3);
}

TEST_CASE_METHOD(DejaVu, "lines also end after hyphens and between ideographs, but not before a full stop") {
  const auto widest = [&](std::string_view text, std::string_view room) {
    return width_of(font, text, {.size = 2048, .wrap_width = width(room)});
  };
  CHECK(widest("HH-HH", "HH-H") == width("HH-"));
  CHECK(widest("H 一一一", "H 一一") == width("H 一一"));
  CHECK(widest("H 一一。", "H 一一") == width("H 一"));
  CHECK(widest("HH-\u05D0\u05D0", "HH-\u05D0") == width("HH-"));

  // Long text is shaped in pieces, and a line may end where two meet.
  std::string line = "一";
  for (int count = 1; count < 200; ++count, line += "一") CHECK(widest(line + "一", line) == width(line));
}

TEST_CASE_METHOD(DejaVu, "a word wider than the box is cut between letters") {
  CHECK(lines("HHHHH", width("HH")) == 3);
  CHECK(lines("x\u0301x\u0301x\u0301", 0) == 3);
}

TEST_CASE_METHOD(DejaVu, "alignment and the pivot place the lines in their box") {
  const double word = width("HH");
  const auto corner = [&](Align align, glm::dvec2 pivot) {
    return font.measure("HH", {.size = 2048, .wrap_width = 9000, .align = align, .pivot = pivot}).position;
  };
  CHECK(corner(Align::center, {0, 0}) == glm::dvec2{(9000 - word) / 2, 0});
  CHECK(corner(Align::right, {0, 0}) == glm::dvec2{9000 - word, 0});
  CHECK(corner(Align::left, {0.5, 1}) == glm::dvec2{-4500, -line_height});
  CHECK(font.measure("HH", {.size = 2048, .pivot = {1, 0}}).position == glm::dvec2{-word, 0});
}

TEST_CASE_METHOD(DejaVu, "the longest text is laid out, whatever it holds") {
  const std::string word(max_text_bytes, 'H');
  CHECK(width(word) == reference.advance(U"H") * max_text_bytes);
  CHECK(lines(word, width("HHHH")) == max_text_bytes / 4.0);
  CHECK(lines(std::string(max_text_bytes, '\n'), 1) == max_text_bytes + 1);
  CHECK(lines(std::string(max_text_bytes, ' '), 1) == 1);
  CHECK(width(repeated("\u0301", max_text_bytes / 2)) == 0);
  CHECK(width(repeated("\u05D0H", 100'000)) == reference.advance(U"\u05D0H") * 100'000);
}

TEST_CASE_METHOD(DejaVu, "threads share a font while its cache fills and starts again", "[threads]") {
  const double digit = reference.advance(U"0");
  const Font other = font.with_fallback(Font{});
  std::array<int, 4> wrong{};
  std::vector<std::thread> threads;
  for (std::size_t index = 0; index < wrong.size(); ++index) {
    threads.emplace_back([&, index] {
      const Font& shared = index == 0 ? other : font;
      DrawList list;
      for (std::size_t i = 0; i < 12'000; ++i) {
        const std::string number = std::to_string(4 * i + index);
        const std::string price = "\u00A3" + number;  // Not ASCII, so each one is a word in the cache.
        list.clear();
        shared.draw(list, price, {});
        if (list.size() != number.size() + 1 || width_of(shared, number) != digit * static_cast<double>(number.size()))
          ++wrong[index];
      }
    });
  }
  for (std::thread& thread : threads) thread.join();
  CHECK(wrong == std::array<int, 4>{});
}

TEST_CASE_METHOD(DejaVu, "text and styles out of range are refused, and record nothing") {
  DrawList list;
  CHECK_REFUSED("1048577 bytes", font.draw(list, std::string(max_text_bytes + 1, 'H'), {}));
  CHECK_REFUSED("TextStyle::size", font.draw(list, "H", {}, {.size = -1}));
  CHECK_REFUSED("TextStyle::size", font.measure("H", {.size = not_a_number}));
  CHECK_REFUSED("TextStyle::wrap_width", font.draw(list, "H", {}, {.wrap_width = -1}));
  CHECK_REFUSED("TextStyle::line_spacing", font.draw(list, "H", {}, {.line_spacing = infinity}));
  CHECK_REFUSED("TextStyle::pivot", font.draw(list, "H", {}, {.pivot = {0, not_a_number}}));
  CHECK_REFUSED("TextStyle::outline.width", font.draw(list, "H", {}, {.size = 16, .outline = {2.1}}));
  font.draw(list, "H", {not_a_number, 0});
  font.draw(list, "H", {}, {.size = 0, .outline = {2}});
  CHECK(list.size() == 0);
}

}  // namespace frusta::test
