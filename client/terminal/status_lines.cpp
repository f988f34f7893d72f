#include "client/terminal/status_lines.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "client/core/game_words.hpp"
#include "client/terminal/game_cards.hpp"

namespace rowduel::terminal {
namespace {

std::string queue_text(const Game& game, const client::Catalogue& say) {
  std::vector<std::string> names;
  for (const proto::Person& person : game.state().queue) names.push_back(person.name);
  if (names.empty()) return game.session().joined().winner_stays ? say("setup.winner_stays") : "";
  const std::string list = fmt::format("{}", fmt::join(names, ", "));
  const std::optional<int> place = game.session().place_in_queue();
  return place ? say("terminal.queue.own", list, *place) : say("terminal.queue", list);
}

std::string warning_text(const Game& game, const client::Catalogue& say, client::Time now) {
  if (!game.is_joined()) return {};
  const client::Session& session = game.session();
  const proto::RoomState& state = game.state();
  if (session.link().is_stalled(now)) return say("game.stalled");
  if (state.phase == proto::Phase::round_over) {
    return client::outcome_text(state, session.rules(), game.names(), say);
  }
  if (game.is_in_match() && state.phase != proto::Phase::paused && !game.plan().is_private()) {
    if (game.wants_pause()) return say("game.pause_asked");
    const std::optional<proto::SeatState>& rival = state.seats[other(game.near_seat())];
    if (rival && rival->pause)
      return say("game.pause_wanted", rival->name, label_of(pause_key, say));
  }
  return game.notice(now);
}

std::vector<Hint> key_hints(const Game& game, const client::Catalogue& say) {
  std::vector<Hint> hints;
  if (game.session().seat()) {
    // The arrows that move the piece need no words, and the row is short.
    for (const Binding& binding : std::span(bindings).subspan(3)) {
      if (binding.control == client::Control::hold && !game.session().rules().hold) continue;
      hints.push_back({binding.first, say(fmt::format("hint.{}", binding.name))});
    }
  } else if (game.offers_queue()) {
    hints.push_back(queue_hint(game, say));
  }
  hints.push_back({key::escape, say("menu.back")});
  return hints;
}

}  // namespace

void draw_status_lines(Picture& picture, int y, const Game& game, const client::Catalogue& say,
                       client::Time now) {
  Area row = picture.middle(80, 1);
  const client::Session& session = game.session();
  std::string room = queue_text(game, say);
  if (room.empty() && !game.plan().is_private()) room = say("card.room", session.room());
  const std::string chat = session.chat().empty() ? ""
                                                  : say("game.chat", session.chat().back().from,
                                                        session.chat().back().text);
  // Each is sure of half the row, and may use what the other leaves.
  room = fitted(room, std::max(row.width / 2, row.width - width_of(chat)) - 2);
  picture.write(row.x, y, room, {game.state().queue.empty() ? Ink::dim : Ink::green});
  const std::string said = fitted(chat, row.width - width_of(room) - 2);
  picture.write(row.right() - width_of(said), y, said);

  row.y = y + 1;
  if (const std::string warning = warning_text(game, say, now); !warning.empty()) {
    picture.centre(row, warning, heading_style);
  } else {
    draw_hints(picture, row, key_hints(game, say), say);
  }
}

}  // namespace rowduel::terminal
