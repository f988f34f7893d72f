#include "client/gui/game/status_line.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "client/core/game_words.hpp"
#include "client/gui/draw/art.hpp"

namespace rowduel::gui {

using proto::Phase;

std::string StatusLine::phase_text() const {
  if (state().phase == Phase::round_over) {
    return client::outcome_text(state(), session().rules(), names, context.catalogue());
  }
  return context.say(state().phase == Phase::countdown ? "game.countdown" : "game.playing",
                     state().round);
}

std::string StatusLine::warning() const {
  if (session().link().is_stalled(now)) return context.say("game.stalled");
  if (state().phase == Phase::round_over) return phase_text();
  if (session().is_server_stopping()) return context.say("game.server_stopping");
  if (!game.is_in_match() || state().phase == Phase::paused || game.plan().is_private()) return {};
  if (game.wants_pause()) return context.say("game.pause_asked");
  const std::optional<proto::SeatState>& rival =
      state().seats[other(session().seat().value_or(Seat::a))];
  const auto& keys =
      game.bindings_at(session().seat().value_or(Seat::a))->of(client::Control::pause);
  if (!rival || !rival->pause || keys.empty()) return {};
  return context.say("game.pause_wanted", rival->name, context.key_label(keys.front()));
}

std::string StatusLine::gossip() const {
  if (!session().chat().empty() && now - session().chat().back().heard_at < 8s) {
    return context.say("game.chat", session().chat().back().from, session().chat().back().text);
  }
  std::vector<std::string> waiting;
  for (const proto::Person& person : state().queue) waiting.push_back(person.name);
  if (waiting.empty()) return {};
  return context.say(session().place_in_queue() ? "game.queue.own" : "game.queue",
                     fmt::format("{}", fmt::join(waiting, ", ")),
                     session().place_in_queue().value_or(0));
}

void StatusLine::draw(Canvas& canvas, bool shows_debug) const {
  const Rect all = canvas.bounds();
  const float y = all.bottom() - 20;
  const float cap = draw_key_cap(canvas, context.key_label("Esc"), {14, y});
  std::string hint = context.say(session().seat() ? "game.hint" : "game.watching");
  if (!game.plan().is_private() && !game.is_in_match()) hint = context.say("game.hint.room");
  canvas.text(hint, {22 + cap, y}, {14, theme::dim});
  canvas.text(warning(), {all.centre().x, y}, {19, theme::gold, Align::centre, Weight::bold, 620});

  if (warning().empty()) {
    canvas.text(gossip(), {all.centre().x, y},
                {17, theme::text, Align::centre, Weight::regular, all.w - 480});
  }

  const auto ping = std::chrono::duration_cast<std::chrono::milliseconds>(
      session().link().round_trip().value_or(0s));
  if (game.plan().address) {
    canvas.text(context.say("game.ping", ping.count()), {all.right() - 14, y},
                {14, ping > 200ms ? theme::gold : theme::dim, Align::right});
  }
  if (shows_debug) {
    canvas.text(
        context.say("game.debug", session().corrections(), ping.count(), session().tick_at(now),
                    context.say(session().is_predicting() ? "menu.on" : "menu.off")),
        {14, 14}, {14, theme::green});
  }
}

}  // namespace rowduel::gui
