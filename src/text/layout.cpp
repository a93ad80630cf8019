#include "text/layout.hpp"

#include <algorithm>
#include <cmath>

#include "text/unicode.hpp"
#include "text/utf8.hpp"

namespace frusta::text {
namespace {

/// Where the word that starts at `first` ends: after a space, or where the direction changes.
std::size_t word_end(std::string_view paragraph, std::span<const Level> levels, std::size_t first) {
  // Shaping can take quadratic time, so a huge word goes in pieces, cut between letters if that is possible.
  constexpr std::size_t long_word = 256, longest_word = 384;
  std::size_t at = first;
  while (at < paragraph.size() && at - first < longest_word && (levels.empty() || levels[at] == levels[first])) {
    const std::size_t start = at;
    const char32_t code = decode(paragraph, at);
    if (code == U' ') break;
    if (start - first >= long_word && !is_attached(code)) return start;
  }
  return at;
}

/// Whether the characters on either side of `at`, which is inside the paragraph, let a line end there.
bool may_break_at(std::string_view paragraph, std::size_t at) {
  std::size_t before = at - 1;
  while (before > 0 && at - before < 4 && (static_cast<unsigned char>(paragraph[before]) & 0xC0U) == 0x80) --before;
  return may_break_between(decode(paragraph, before), decode(paragraph, at));
}

/// The number of glyphs that go on the first line. It takes one letter at least, and the spaces that follow it.
std::size_t glyphs_that_fit(std::span<const Glyph> glyphs, double max_width) {
  std::size_t allowed = 0;
  std::size_t last_resort = 0;
  double width = 0;
  for (std::size_t i = 0; i < glyphs.size(); ++i) {
    const Glyph& glyph = glyphs[i];
    width += glyph.advance;
    if (glyph.is_space || i == 0) continue;
    if (glyph.before != Break::never) {
      last_resort = i;
      if (glyph.before == Break::allowed || glyphs[i - 1].is_space) allowed = i;
    }
    if (width > max_width && last_resort > 0) return allowed > 0 ? allowed : last_resort;
  }
  return glyphs.size();
}

double width_of(std::span<const Glyph> glyphs) {
  double width = 0;
  for (const Glyph& glyph : glyphs) width += glyph.advance;
  return width;
}

double fraction_of(Align align) {
  if (align == Align::center) return 0.5;
  return align == Align::right ? 1 : 0;
}

}  // namespace

void Layout::set(std::string_view text, const TextStyle& style, WordCache& words) {
  style_ = style;
  metrics_ = words.faces().front()->metrics();
  glyphs_.clear();
  lines_.clear();
  widest_ = 0;
  for (std::size_t first = 0; first <= text.size();) {
    const std::size_t last = std::min(text.find('\n', first), text.size());
    add_paragraph(text.substr(first, last - first), words);
    first = last + 1;
  }
}

void Layout::add_paragraph(std::string_view paragraph, WordCache& words) {
  const std::size_t first_glyph = glyphs_.size();
  const std::size_t first_line = lines_.size();
  const std::span<const Level> levels = bidi_.resolve(paragraph);
  for (std::size_t first = 0; first < paragraph.size();) {
    const std::size_t last = word_end(paragraph, levels, first);
    const std::size_t start = glyphs_.size();
    words.append(paragraph.substr(first, last - first), levels.empty() ? Level{0} : levels[first], glyphs_);
    // A word is shaped alone, so its first glyph does not know what it follows.
    if (first > 0 && paragraph[first - 1] != ' ' && start < glyphs_.size() && may_break_at(paragraph, first))
      glyphs_[start].before = Break::allowed;
    first = last;
  }

  if (style_.wrap_width && style_.size > 0) {
    constexpr double slack = 1e-6;  // So that text fits the width that it measured.
    wrap(first_glyph, *style_.wrap_width / style_.size + slack);
  } else {
    add_line(first_glyph, glyphs_.size());
  }
  if (levels.empty()) return;
  for (const Line& line : std::span{lines_}.subspan(first_line))
    reorder(std::span{glyphs_}.subspan(line.first, line.last - line.first));
}

void Layout::wrap(std::size_t first, double max_width) {
  do {
    const std::span<const Glyph> rest = std::span{glyphs_}.subspan(first);
    const std::size_t taken = glyphs_that_fit(rest, max_width);
    std::size_t shown = taken;
    if (taken < rest.size() || width_of(rest) > max_width) {
      while (shown > 0 && rest[shown - 1].is_space) --shown;
    }
    add_line(first, first + shown);
    first += taken;
  } while (first < glyphs_.size());
}

void Layout::add_line(std::size_t first, std::size_t last) {
  const double width = width_of(std::span{glyphs_}.subspan(first, last - first));
  lines_.push_back({first, last, width});
  widest_ = std::max(widest_, width);
}

/// Where a line of `width` ems starts.
double Layout::left_of(double width) const {
  const double box = style_.wrap_width.value_or(widest_ * style_.size);
  return (box - width * style_.size) * fraction_of(style_.align) - box * style_.pivot.x;
}

double Layout::height() const {
  return (1 + static_cast<double>(lines_.size() - 1) * style_.line_spacing) * metrics_.height * style_.size;
}

Rect Layout::bounds() const {
  return {{left_of(widest_), -height() * style_.pivot.y}, {widest_ * style_.size, height()}};
}

void Layout::draw(DrawList& list, glm::dvec2 position) const {
  if (style_.size == 0) return;
  // All the outlines go first, or each would cover the letter before it.
  if (style_.outline.width > 0)
    draw_glyphs(list, position, style_.outline.color, style_.outline.width / style_.size * texels_per_em);
  draw_glyphs(list, position, style_.color, 0);
}

void Layout::draw_glyphs(DrawList& list, glm::dvec2 position, Color color, double grow) const {
  // From this size up a unit is taken for a point, and a baseline between two would blur the foot of every letter.
  constexpr double least_snapped_size = 8;
  const double size = style_.size;
  const double down = list.y_up() ? -1 : 1;
  const glm::dvec2 em{size, size * down};
  const double scale = size / texels_per_em;
  double baseline = metrics_.ascent * size - height() * style_.pivot.y;
  for (const Line& line : lines_) {
    const double drop = size >= least_snapped_size ? std::floor(baseline + 0.5) : baseline;
    glm::dvec2 pen = position + glm::dvec2{left_of(line.width), drop * down};
    for (const Glyph& glyph : std::span{glyphs_}.subspan(line.first, line.last - line.first)) {
      if (glyph.picture != nullptr) {
        list.field(*glyph.picture->page, glyph.picture->source,
                   {.position = pen + glm::dvec2{glyph.offset} * em,
                    .scale = scale,
                    .grow = grow,
                    .color = color,
                    .margin = glyph_margin});
      }
      pen.x += glyph.advance * size;
    }
    baseline += metrics_.height * style_.line_spacing * size;
  }
}

}  // namespace frusta::text
