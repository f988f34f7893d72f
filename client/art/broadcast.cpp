#include "client/art/broadcast.hpp"

#include <cmath>

#include "client/art/field.hpp"
#include "client/art/match.hpp"
#include "client/art/pictures.hpp"
#include "client/art/side.hpp"
#include "client/art/small_parts.hpp"

namespace rowduel::art {
namespace {

constexpr float score_width = 190;

Rect scoreboard_of(const Surface& canvas) {
  const Vec middle = canvas.bounds().centre();
  return {middle.x - 490, std::max(4.F, middle.y - 356), 980, 124};
}

/// Draws a name, and under it the match point or what is known of the player.
void draw_player(const Stage& stage, Rect board, const presenter::MatchView& match,
                 std::size_t place) {
  Surface& canvas = stage.canvas;
  const presenter::Side& side = match.sides[place];
  const float width = (board.w - score_width) / 2 - 24;
  const float x = board.centre().x + (place == 0 ? -1.F : 1.F) * (score_width + width) / 2;
  TextStyle style{38, accents.at(place), Align::centre, Weight::bold};
  while (style.size > 22 && canvas.width_of(side.name, style) > width) style.size -= 4;
  draw_name_with_mark(canvas, side,
                      shortened(canvas, side.name, "", style, width - weak_link_width(side, style)),
                      {x, board.y + 48}, style);

  const Vec below{x, board.y + 80};
  const std::string& point = match.broadcast->points.at(place);
  if (point.empty()) {
    return canvas.text(match.broadcast->facts.at(place), below,
                       {17, theme::dim, Align::centre, Weight::bold, width});
  }
  const TextStyle label{19, theme::night, Align::centre, Weight::bold, width};
  canvas.rounded(around(below, std::min(width, canvas.width_of(point, label)) + 28, 24), 12,
                 theme::gold.mixed(theme::white, 1 - pulse_at(stage.now, stage.has_motion)));
  canvas.text(point, below, label);
}

void draw_scoreboard(const Stage& stage, const presenter::MatchView& match) {
  Surface& canvas = stage.canvas;
  const presenter::Broadcast& broadcast = *match.broadcast;
  const Rect board = scoreboard_of(canvas);
  const bool is_match_point = broadcast.is_match_point();
  canvas.rounded(board, 12, theme::panel.mixed(theme::gold, is_match_point ? 0.1F : 0));
  if (is_match_point) canvas.outline(board, 12, 3, theme::gold);

  const float y = board.y + 16;
  canvas.text(broadcast.stage, {board.x + 16, y},
              {19, theme::gold, Align::left, Weight::bold, 370});
  canvas.text(match.round + " · " + match.clock.text, {board.centre().x, y},
              {17, theme::dim, Align::centre, Weight::bold, 200, 1, true});
  canvas.text(broadcast.rules, {board.right() - 16, y},
              {19, theme::text, Align::right, Weight::bold, 370});
  canvas.text(
      broadcast.score, {board.centre().x, board.y + 60},
      {broadcast.score.size() > 7 ? 48.F : 64.F, theme::white, Align::centre, Weight::bold});
  for (std::size_t place = 0; place < 2; ++place) draw_player(stage, board, match, place);
  if (broadcast.chance) {
    draw_chance_bar(canvas, {board.x + 8, board.bottom() - 28, board.w - 16, 23}, *broadcast.chance,
                    broadcast.chance_label);
  }
}

void draw_story(const Stage& stage, Vec at, const presenter::Story& story) {
  if (story.text.empty()) return;
  Surface& canvas = stage.canvas;
  const Colour colour = story.side ? accents.at(*story.side) : theme::dim;
  TextStyle style{26, theme::white, Align::centre, Weight::bold, 940};
  if (canvas.width_of(story.text, style) > style.max_width) style.size = 19;
  const Rect ground =
      around(at, std::min(canvas.width_of(story.text, style), style.max_width) + 40, 36);
  const float flash = stage.has_motion ? 1 - story.since.progress(stage.now, 500ms) : 0;
  canvas.rounded(ground, 18, theme::panel.mixed(colour, 0.2F + 0.6F * flash));
  canvas.outline(ground, 18, 2, colour);
  canvas.text(story.text, at, style);
}

void draw_falling_confetti(Surface& canvas, Rect area, float progress) {
  for (int i = 0; progress < 1 && i < 120; ++i) {
    const float fallen = progress * (2 + 2 * scatter(i + 200)) - scatter(i + 400);
    if (fallen < 0.02F || fallen > 0.98F) continue;
    const float sway = std::sin(progress * 30 + i);
    canvas.fill(around({area.x + area.w * (0.03F + 0.94F * scatter(i)) + 8 * sway,
                        area.y + area.h * fallen},
                       10, 8 + 4 * sway),
                canvas.colour_of(tile_of(all_kinds[i % all_kinds.size()])));
  }
}

}  // namespace

Rect area_for_broadcast_boards(const Surface& canvas) {
  return {0, scoreboard_of(canvas).bottom() + 44, canvas.bounds().w, 460};
}

void draw_broadcast(const Stage& stage, const presenter::MatchView& match) {
  const presenter::Broadcast& broadcast = *match.broadcast;
  draw_scoreboard(stage, match);
  const Rect boards = area_for_broadcast_boards(stage.canvas);
  const float story_y =
      broadcast.shows_boards ? boards.bottom() + 32 : scoreboard_of(stage.canvas).bottom() + 26;
  draw_story(stage, {boards.centre().x, story_y}, broadcast.story);
  if (broadcast.opening && broadcast.shows_boards)
    draw_opening(stage.canvas, match, around({boards.centre().x, boards.bottom() - 108}, 980, 220));
}

void draw_opening(Surface& canvas, const presenter::MatchView& match, Rect area) {
  const presenter::Opening& opening = *match.broadcast->opening;
  const float zoom = area.h / 220;
  canvas.rounded(area, 14 * zoom, theme::panel);
  canvas.outline(area, 14 * zoom, 2, theme::line);
  for (std::size_t place = 0; place < 2; ++place) {
    const float x = area.x + area.w * (place == 0 ? 0.25F : 0.75F);
    const TextStyle name{48 * zoom, accents.at(place), Align::centre, Weight::bold};
    canvas.text(shortened(canvas, match.sides[place].name, "", name, area.w * 0.46F),
                {x, area.y + 46 * zoom}, name);
    for (float y = area.y + 96 * zoom; const std::string& fact : opening.facts.at(place)) {
      canvas.text(fact, {x, y}, {26 * zoom, theme::text, Align::centre, Weight::bold, area.w / 2});
      y += 30 * zoom;
    }
  }
  canvas.text(opening.record, {area.centre().x, area.bottom() - 30 * zoom},
              {30 * zoom, theme::gold, Align::centre, Weight::bold, area.w - 12});
}

void draw_chance_bar(Surface& canvas, Rect bar, float chance, const std::string& label) {
  const float split = bar.w * chance;
  canvas.fill({bar.x, bar.y, split, bar.h}, accents[0]);
  canvas.fill({bar.x + split, bar.y, bar.w - split, bar.h}, accents[1]);
  // The gap shows the split to someone who cannot tell the two colours apart.
  canvas.fill(around({bar.x + split, bar.centre().y}, 4, bar.h), theme::night);
  if (bar.h < 12) return;
  const auto write = [&](const std::string& text, float x, Align align) {
    const TextStyle style{std::floor(bar.h * 0.8F), theme::white, align, Weight::bold};
    const float width = canvas.width_of(text, style) + 12;
    const Rect ground{x - width * static_cast<int>(align) / 2, bar.y, width, bar.h};
    canvas.fill(ground, theme::night.faded(0.7F));
    canvas.text(text, ground.centre(), {style.size, style.colour, Align::centre, style.weight});
  };
  const auto percent = std::lround(100 * chance);
  write(std::to_string(percent) + "%", bar.x, Align::left);
  write(std::to_string(100 - percent) + "%", bar.right(), Align::right);
  if (label.empty()) return;
  // It stands in the leader's part, where it never hides the split.
  const float x = chance >= 0.5F ? bar.x + 76 : bar.right() - 76;
  canvas.text(label, {x, bar.centre().y},
              {14, theme::night, chance >= 0.5F ? Align::left : Align::right, Weight::bold,
               bar.w / 2 - 90});
}

void draw_chance_graph(Surface& canvas, Rect area, const presenter::ChanceGraph& graph) {
  const float step = area.w / graph.chances.size();
  const float even = area.centre().y;
  for (float x = area.x; const float chance : graph.chances) {
    const float lead = area.h * (chance - 0.5F);
    canvas.fill({x, std::min(even, even - lead), step, std::abs(lead)},
                accents.at(lead > 0 ? 0 : 1));
    x += step;
  }
  canvas.fill({area.x, even, area.w, canvas.whole_pixels(1)}, theme::dim);
  if (!graph.turning_point) return;
  const float x = area.x + area.w * std::clamp(*graph.turning_point, 0.02F, 0.98F);
  const float size = area.h / 6;
  canvas.fill({x - size / 8, area.y, size / 4, area.h}, theme::gold);
  canvas.rounded(around({x, area.y + size / 2}, size, size), size / 2, theme::gold);
}

void draw_champion(const Stage& stage, Rect area, const presenter::Champion& champion) {
  Surface& canvas = stage.canvas;
  const float zoom = std::min(area.w / 540, area.h / 600);
  const Vec middle = area.centre();
  const auto at = [&](float y) { return Vec{middle.x, middle.y + y * zoom}; };
  const float width = area.w - 40;
  canvas.glow(at(-120), 170 * zoom, theme::gold.faded(0.5F));
  draw_tiles(canvas, presenter::icons::tournament, at(-120), canvas.whole_pixels(34 * zoom));
  canvas.text(champion.heading, at(60),
              {40 * zoom, theme::gold, Align::centre, Weight::bold, width});
  TextStyle name{96 * zoom, theme::white, Align::centre, Weight::bold, width};
  while (name.size > 30 * zoom && canvas.width_of(champion.name, name) > width)
    name.size -= 8 * zoom;
  canvas.text(champion.name, at(145), name);
  canvas.text(champion.tournament, at(230),
              {34 * zoom, theme::dim, Align::centre, Weight::bold, width});
  if (stage.has_motion) {
    draw_falling_confetti(canvas, area,
                          champion.since.progress(stage.now, presenter::champions_confetti_time));
  }
}

}  // namespace rowduel::art
