#include "client/presenter/records/study.hpp"

#include "client/presenter/player/names.hpp"
#include "proto/text.hpp"

namespace rowduel::presenter {
namespace {

/// This many keys fit beside a board.
constexpr std::size_t max_keys_shown = 9;

}  // namespace

Study::Study(Context& context, const Playback& playback, std::optional<Seat> studied)
    : context_(context), playback_(playback) {
  for (const Seat seat : playback.round().seats()) pieces_[seat] = played_pieces(playback, seat);
  const std::vector<std::string>& names = playback.replay().players;
  if (names.size() == 2 &&
      proto::name_key(names.back()) == proto::name_key(latest_name(player_of(context, {}))))
    seat_ = Seat::b;
  seat_ = studied.value_or(seat_);
}

std::optional<std::size_t> Study::piece_in_play(Seat seat) const {
  const std::vector<PlayedPiece>& all = pieces_[seat];
  const auto next = std::partition_point(all.begin(), all.end(), [this](const PlayedPiece& piece) {
    return piece.began_at <= playback_.position();
  });
  if (next == all.begin() || (next - 1)->round != playback_.round_number()) return std::nullopt;
  return next - 1 - all.begin();
}

std::vector<Hint> Study::keys_of(Seat seat, std::size_t piece) const {
  const std::vector<Action>& actions = pieces_[seat][piece].actions;
  std::vector<Hint> keys;
  for (std::size_t first = 0, end = 0; first < actions.size(); first = end) {
    const client::Control control = client::control_for(actions[first]);
    // A replay does not say which moves were taps, and which came from a held key.
    bool is_to_wall = false;
    for (; end < actions.size() && client::control_for(actions[end]) == control; ++end)
      is_to_wall =
          is_to_wall || actions[end] == Action::far_left || actions[end] == Action::far_right;
    const std::vector<std::string>& bound =
        context_.keys.bindings(client::Layout::single).of(control);
    std::string text = context_.keys.hint_text(control);
    if (is_to_wall) {
      text = context_.say("study.held", text);
    } else if (end - first > 1) {
      text += fmt::format(" ×{}", end - first);
    }
    keys.push_back(bound.empty() ? Hint{"", "–", text} : context_.keys.hint(bound.front(), text));
  }
  if (keys.size() > max_keys_shown) {
    keys.erase(keys.begin() + max_keys_shown - 2, keys.end() - 2);
    keys[max_keys_shown - 2] = {"", "…", ""};
  }
  return keys;
}

PerSeat<Setup> Study::positions_at(std::optional<std::size_t> piece) const {
  const Round& round = playback_.round();
  const PerSeat<Setup> both =
      piece ? positions_before(playback_, seat_, pieces()[*piece])
            : PerSeat<Setup>{round.position_of(Seat::a), round.position_of(round.seats().back())};
  return {both[seat_], both[other(seat_)]};
}

void Study::play_on_alone(std::optional<std::size_t> piece) const {
  Rules own = rules();
  own.challenge = false;
  own.setup = positions_at(piece).a;
  context_.screens.open(route::FreePlay{own});
}

}  // namespace rowduel::presenter
