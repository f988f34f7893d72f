#include "client/terminal/views.hpp"

#include <algorithm>
#include <cmath>

#include "client/terminal/side.hpp"

namespace rowduel::terminal {
namespace {

using presenter::View;

constexpr int status_rows = 2;

/// The largest scale comes first.
std::vector<Scale> scales_for(const Picture& picture) {
  if (has_unicode() && picture.has_colour()) return {{2, 1}, {1, 2}};
  return {{2, 1}, {1, 1}};
}

/// Returns the smallest area that holds the boards and the status lines.
Area least_area(const Rules& rules, Scale scale) {
  return {.width = rules.players * (scale.side_width(rules) + 1) - 1,
          .height = scale.side_height(rules) + status_rows};
}

std::vector<presenter::Hint> hints_in(const View& view) {
  const std::vector<presenter::Hint>& keys = view.match->sides.front().keys;
  // Free play has so many keys of its own that they fill the row.
  if (view.card || keys.empty() || view.status->hints.size() > 3) return view.status->hints;
  // The three arrows that move the piece need no words, and the row is short.
  std::vector hints(keys.begin() + 3, keys.end());
  // If the last hint, Pause, would crowd out Restart, it is dropped, since the menu pauses too.
  if (view.status->hints.size() > 1 && view.status->room.empty()) hints.pop_back();
  hints.insert(hints.end(), view.status->hints.begin(), view.status->hints.end());
  return hints;
}

/// Draws the chance as "62% ######---- 38%", and any match point. Returns the column after them.
int draw_chance(Picture& picture, Area row, const presenter::Broadcast& broadcast) {
  constexpr int bar_width = 14;
  int x = row.x;
  const auto write = [&](const std::string& text, Style style) {
    x = picture.write(x, row.y, text, style);
  };
  const auto write_point = [&](const std::string& point) {
    if (!point.empty()) write(point + ' ', heading_style);
  };
  write_point(broadcast.points[0]);
  if (broadcast.chance) {
    const auto percent = std::lround(100 * *broadcast.chance);
    const auto filled = std::lround(bar_width * *broadcast.chance);
    write(fmt::format("{:>2}% {}", percent, std::string(filled, '#')), {Ink::cyan, true});
    write(fmt::format("{} {:>2}% ", std::string(bar_width - filled, '-'), 100 - percent),
          {Ink::red, true});
  }
  write_point(broadcast.points[1]);
  return x;
}

void draw_status(Picture& picture, Area row, const View& view) {
  const presenter::Status& status = *view.status;
  const std::string& right = status.chat.empty() ? status.connection : status.chat;
  // Each text gets at least half the row, and may use what the other leaves.
  const std::string left = fitted(status.queue.empty() ? status.room : status.queue,
                                  std::max(row.width / 2, row.width - width_of(right)) - 2);
  picture.write(row.x, row.y, left, {status.queue.empty() ? Ink::dim : Ink::green});
  const std::string shown = fitted(right, row.width - width_of(left) - 2);
  picture.write(row.right() - width_of(shown), row.y, shown,
                {status.chat.empty() ? Ink::dim : Ink::plain});

  ++row.y;
  if (!view.banner.empty()) return picture.centre(row, view.banner, heading_style);
  if (!status.warning.empty()) return picture.centre(row, status.warning, heading_style);
  // Over the boards, a notice would hide the falling piece.
  if (!view.notices.empty()) return picture.centre(row, view.notices.back(), heading_style);
  if (const std::optional<presenter::Broadcast>& broadcast = view.match->broadcast) {
    const int end = draw_chance(picture, row, *broadcast);
    row = {end, row.y, row.right() - end, row.height};
  }
  draw_hints(picture, row, hints_in(view));
}

void draw_replay_bar(Picture& picture, Area row, const presenter::ReplayBar& replay) {
  const int width = std::max(0, row.width - width_of(replay.time) - 2);
  const int played = static_cast<int>(replay.position * width);
  const int x = picture.write(row.x, row.y, std::string(played, '='), {Ink::cyan});
  picture.write(picture.write(x, row.y, std::string(width - played, '-'), {Ink::faint}) + 2, row.y,
                replay.time);
  if (!replay.note.empty())
    picture.centre({row.x, row.y, width}, ' ' + replay.note + ' ', heading_style);
  ++row.y;
  draw_hints(picture, row, replay.hints);
}

/// Returns the area that the stage took.
Area draw_stage(Picture& picture, const View& view, Scale scale) {
  const presenter::MatchView& match = *view.match;
  const int players = match.rules.players;
  const int side_width = scale.side_width(match.rules);
  const int gap = std::min(6, picture.width() - players * side_width);
  const int width = match.has_aside ? side_width + aside_width : players * (side_width + gap) - gap;
  const Area stage = picture.middle(width, least_area(match.rules, scale).height);
  Area area{stage.x, stage.y, side_width, scale.side_height(match.rules)};
  for (const presenter::Side& side : match.sides) {
    SideView{match,
             side,
             scale,
             area,
             area.x == stage.x ? Ink::cyan : Ink::red,
             view.card && !match.has_aside}
        .draw(picture);
    area.x += side_width + gap;
  }
  if (match.broadcast) picture.centre(stage, match.broadcast->score, {Ink::plain, true});
  Area row = picture.middle(80, 1);
  row.y = area.bottom();
  if (view.status) draw_status(picture, row, view);
  if (view.replay) draw_replay_bar(picture, row, *view.replay);
  return stage;
}

void draw_notices(Picture& picture, const std::vector<std::string>& notices) {
  if (notices.empty()) return;
  Area box = picture.middle(80, 0);
  std::string all;
  for (const std::string& notice : notices) all += (all.empty() ? "" : "\n") + notice;
  box.height = static_cast<int>(wrapped(all, box.width - 4).size()) + 2;
  box.y = std::max(0, picture.height() - box.height);
  picture.frame(box, Ink::yellow);
  picture.centre_lines({box.x + 2, box.y + 1, box.width - 4}, all);
}

}  // namespace

bool draw_view(Picture& picture, const View& view, int& scroll, const client::Catalogue& say) {
  Area stage = picture.middle(80, 24);
  bool fits = true;
  if (view.page) draw_page(picture, *view.page, scroll, say);
  if (view.match) {
    const std::vector<Scale> scales = scales_for(picture);
    const auto scale = std::ranges::find_if(scales, [&](Scale each) {
      const Area least = least_area(view.match->rules, each);
      return least.width <= picture.width() && least.height <= picture.height();
    });
    fits = scale != scales.end();
    if (fits) {
      stage = draw_stage(picture, view, *scale);
    } else {
      const Area least = least_area(view.match->rules, scales.back());
      picture.centre_lines({0, picture.height() / 3, picture.width()},
                           say("terminal.too_small", least.width, least.height), heading_style);
    }
  }
  if (view.card && (fits || view.card->occasion == presenter::Card::Occasion::other))
    draw_card(picture, stage, *view.card);
  if (!view.status) {
    std::vector<std::string> notices = view.notices;
    if (!view.banner.empty()) notices.insert(notices.begin(), view.banner);
    draw_notices(picture, notices);
  }
  return fits;
}

}  // namespace rowduel::terminal
