#include "client/presenter/watch/spectator.hpp"

#include <algorithm>

#include "client/presenter/match/match_cards.hpp"
#include "client/words/game_words.hpp"
#include "proto/codec.hpp"
#include "proto/result_times.hpp"

namespace rowduel::presenter {
namespace {

using proto::Phase;

/// A result can then be read, even if the players begin their rematch at once.
constexpr Time result_reading_time = client::time_of(proto::result_reading_time);
/// This outlasts the longest effect, which is the winner's confetti.
constexpr Time settling_time = 2s;
constexpr std::size_t queue_names_shown = 4;
constexpr std::size_t chat_lines_shown = 30;

std::string rules_line(const proto::Joined& joined, const PerSeat<std::string>& names,
                       const client::Catalogue& say) {
  std::string text = client::rules_text(joined.rules, names, say);
  // These go before the rarer rules, which a narrow screen cuts off.
  std::string kind;
  if (objective_of(joined.rules).is_solo()) kind += '\n' + client::mode_text(joined.rules, say);
  if (joined.winner_stays) kind += '\n' + say("page.winner_stays");
  text.insert(std::min(text.find('\n'), text.size()), kind);
  for (std::size_t at = 0; (at = text.find('\n', at)) != std::string::npos;)
    text.replace(at, 1, " · ");
  return text;
}

std::string queue_line(const proto::RoomState& state, const client::Catalogue& say) {
  if (state.queue_held) return say("game.queue.held");
  std::string names;
  std::size_t waiting = 0;
  for (const proto::Person& person : state.queue) {
    if (!person.away && ++waiting <= queue_names_shown)
      names += (waiting > 1 ? ", " : "") + person.name;
  }
  if (waiting == 0) return {};
  if (waiting > queue_names_shown) names += fmt::format(" +{}", waiting - queue_names_shown);
  return say("game.queue", names);
}

std::string description_of(const Side& side, const Rules& rules, const client::Catalogue& say) {
  std::string text = side.banner ? side.banner->text : "";
  const auto add = [&text](const std::string& part) { text += (text.empty() ? "" : " · ") + part; };
  if (side.board) {
    add(say("page.board", side.name, side.board->field.stack_height(),
            side.board->incoming.size()));
  }
  if (side.has_weak_link) add(say("page.weak_link"));
  if (rules.players == 2) add(say("page.wins", side.wins, rules.first_to));
  for (const Labelled& figure : side.figures) add(figure.label + ' ' + figure.text);
  return text;
}

}  // namespace

void Spectator::hear(std::string_view line, Time now) {
  const auto decoded = proto::decode_server(line);
  const auto* message = std::get_if<proto::ServerMessage>(&decoded);
  if (message == nullptr || std::holds_alternative<proto::Ping>(*message)) return;
  if (const auto* grid = std::get_if<proto::Grid>(message)) {
    grid_ = *grid;
    return;
  }
  if (const auto* news = std::get_if<proto::TournamentNews>(message)) news_ = *news;
  changed_at_ = now;
  const bool had_summary = room_.state().summary.has_value();
  const bool is_snapshot = std::holds_alternative<proto::Snapshot>(*message);
  if (room_.state().phase != Phase::match_over) result_read_at_ = now + result_reading_time;
  if (!room_.hear(*message, now) || std::holds_alternative<proto::Joined>(*message) ||
      std::holds_alternative<proto::Left>(*message))
    tracker_.reset();
  if (is_snapshot) {
    tracker_.emplace(now_, say_, sounds_);
    result_shown_until_ = {};
  }
  if (!tracker_) return;
  observe(now);
  if (room_.state().phase != Phase::match_over || !room_.state().summary) return;
  last_result_ = card();
  if (is_snapshot || !had_summary) result_shown_until_ = now + result_reading_time;
}

Time Spectator::redraw_interval(Time now) const {
  const bool is_moving =
      (proto::is_running(room_.state().phase) && room_.state().phase != Phase::paused) ||
      broadcaster_.is_replaying_knockout() || champion_.is_moving();
  return is_moving || now - changed_at_ < settling_time ? 0ms : 250ms;
}

void Spectator::observe(Time now) {
  now_ = now;
  tracker_->observe(scene());
  broadcaster_.observe(scene(), room_.joined(), names());
  const bool is_over = room_.state().phase == Phase::match_over;
  if (broadcaster_.is_replaying_knockout()) result_read_at_ = now + result_reading_time;
  champion_.observe(room_.joined(), news_, is_over && now >= result_read_at_);
}

Scene Spectator::scene() const {
  const proto::RoomState& state = room_.state();
  const Tick clock = room_.clock_at(now_);
  Scene scene{.rules = room_.joined().rules,
              .state = state,
              .tick = state.tick + (state.phase == Phase::playing ? clock - state.clock : 0),
              .clock = clock,
              .snapshots = room_.snapshots()};
  for (const Seat seat : both_seats)
    scene.boards[seat] = state.boards[seat] ? &*state.boards[seat] : nullptr;
  return scene;
}

/// A result names whoever played, even if their seat has since gone to the next in line.
PerSeat<std::string> Spectator::names() const {
  const proto::RoomState& state = room_.state();
  PerSeat<std::string> names = tracker_->names();
  for (const Seat seat : both_seats) {
    if (state.phase == Phase::match_over && state.summary && state.summary->seats[seat])
      names[seat] = state.summary->seats[seat]->name;
  }
  return names;
}

std::optional<Card> Spectator::card() const {
  const proto::RoomState& state = room_.state();
  if (state.phase != Phase::match_over && now_ < result_shown_until_) return last_result_;
  if (state.phase == Phase::paused) return pause_card(scene(), say_);
  if (state.phase == Phase::countdown || state.phase == Phase::playing) return std::nullopt;

  const bool is_full = state.seats.a && (state.seats.b || room_.joined().rules.players == 1);
  Card card =
      state.phase == Phase::waiting
          ? Card{.heading = say_(is_full ? "card.players_get_ready" : "page.awaiting_player")}
          : result_card(scene(), names(), say_);
  if (state.phase == Phase::match_over && state.summary) {
    add_summary(card, *state.summary, room_.joined().rules, Seat::a, say_);
    show_chances(card, *state.summary, say_);
    if (state.summary->rank) add_detail(card, say_("result.rank", *state.summary->rank));
  }
  if (const Tick left = room_.ready_time_at(now_).value_or(0); left > 0)
    card.deadline =
        say_("card.ready_in.watching", (left + ticks_per_second - 1) / ticks_per_second);
  return card;
}

/// Adds what the players know of themselves, and a passer-by does not.
void Spectator::complete(Side& side, Seat seat) const {
  const std::optional<proto::SeatState>& taken = room_.state().seats[seat];
  const std::string name = names()[seat];
  side.name = name.empty() ? say_("page.free_seat") : name;
  if (taken && taken->name != name) {
    side.streak.clear();
    side.has_weak_link = false;
  } else if (taken && taken->bot) {
    side.badge = say_("page.bot");
  }
  if (taken && !taken->connected && room_.state().phase == Phase::paused)
    side.banner = {say_("page.away"), Tone::notable};
}

std::optional<WatchView> Spectator::view(Time now) {
  if (!tracker_) return std::nullopt;
  const proto::Joined& joined = room_.joined();
  const proto::RoomState& state = room_.state();
  // The countdown and the attacks in flight move on between lines.
  observe(now);
  WatchView view{.match = tracker_->view(scene()),
                 .card = card(),
                 .room = joined.tournament ? client::purpose_text(*joined.tournament, say_)
                                           : client::room_title(joined.room, say_),
                 .rules = rules_line(joined, names(), say_),
                 .queue = queue_line(state, say_),
                 .audience = say_("rooms.watching", state.spectators),
                 .is_empty = !state.seats.a && !state.seats.b,
                 .is_tense = broadcaster_.is_tense() || broadcaster_.is_replaying_knockout()};
  for (const Seat seat : seats_for(joined.rules.players)) {
    Side& side = view.match.sides.at(static_cast<std::size_t>(seat));
    complete(side, seat);
    view.descriptions.push_back(description_of(side, joined.rules, say_));
    view.stacks.push_back(side.board ? std::optional(side.board->field) : std::nullopt);
  }
  broadcaster_.add_to(view.match, scene(), joined);
  view.match.champion = champion_.view();
  const Time champion_time = client::time_of(view.match.champion ? proto::champion_time : 0);
  view.is_result_new = state.phase == Phase::match_over && now < result_read_at_ + champion_time;
  if (state.summary && state.summary->turning_point)
    view.turning_point = {state.summary->match, state.summary->turning_point->in_replay};
  if (const proto::Person* next = proto::next_in_line(state);
      next != nullptr && joined.winner_stays)
    view.next_in_line = say_("tv.you_are_next", next->name);
  const auto& chat = room_.chat();
  for (std::size_t i = chat.size() - std::min(chat.size(), chat_lines_shown); i < chat.size(); ++i)
    view.chat.push_back({chat[i].from, chat[i].text});
  return view;
}

}  // namespace rowduel::presenter
