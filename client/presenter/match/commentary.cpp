#include "client/presenter/match/commentary.hpp"

#include <fmt/ranges.h>

#include "client/words/game_words.hpp"
#include "common/win_chance.hpp"

namespace rowduel::presenter {
namespace {

constexpr Time least_reading_time = 1200ms;
constexpr Time news_time = 2500ms;
/// A stack that was in danger has escaped once it is this low.
constexpr float safe_reach = 0.5F;
/// A block, a combo or a difference between the stacks is worth telling from this size.
constexpr int notable_size = 3;

/// Returns the plainest thing in which the leader is ahead, or nothing if none stands out.
std::string cause_of_lead(const Scene& scene, Seat leader, const PerSeat<std::string>& names,
                          const client::Catalogue& say) {
  const BoardState& ahead = *scene.boards[leader];
  const BoardState& behind = *scene.boards[other(leader)];
  const int higher = behind.field.stack_height() - ahead.field.stack_height();
  const auto waiting = std::ssize(behind.incoming);
  if (waiting - std::ssize(ahead.incoming) >= std::max(notable_size, higher))
    return say("story.waiting", waiting, names[other(leader)]);
  if (higher >= notable_size) return say("story.higher", higher, names[other(leader)]);
  if (ahead.attack - behind.attack >= notable_size) return say("story.attacks_more", names[leader]);
  if (ahead.pieces - behind.pieces >= notable_size) return say("story.faster", names[leader]);
  return {};
}

/// Such as "T-SPIN DOUBLE · COMBO ×3".
std::string name_of_clear(const Clear& clear, Kind kind, const client::Catalogue& say) {
  std::string text = fmt::format("{}", fmt::join(client::callouts_for(clear, kind, say), " "));
  if (clear.combo > 1) text += fmt::format(" · {} ×{}", say("hud.combo"), clear.combo);
  return text;
}

}  // namespace

void Commentary::observe(const Scene& scene, const PerSeat<std::string>& names, double chance) {
  for (const Seat seat : both_seats) {
    if (last_boards_[seat]) observe_moves(scene, seat, names);
    last_boards_[seat] = *scene.boards[seat];
  }
  if (told_.progress(now_, news_ == News::lead ? least_reading_time : news_time) < 1) return;
  const Seat leader = chance > 0.5 ? Seat::a : Seat::b;
  const bool is_even = std::abs(chance - 0.5) < 0.1;
  tell(News::lead, is_even ? say_("story.even") : cause_of_lead(scene, leader, names, say_),
       is_even ? std::nullopt : std::optional(leader));
}

void Commentary::observe_moves(const Scene& scene, Seat seat, const PerSeat<std::string>& names) {
  const BoardState& board = *scene.boards[seat];
  const client::Cues cues = client::cues_between(*last_boards_[seat], board);
  const std::string& name = names[seat];
  if (cues.clear && cues.lock && cues.clear->lines() > 0) {
    const std::string clear = name_of_clear(*cues.clear, cues.lock->piece.kind, say_);
    const int sent = board.sent - last_boards_[seat]->sent;
    if (sent >= big_attack_rows) {
      tell(News::attack, say_("story.attack", sent, name) + " · " + clear, seat);
    } else if (cues.rows_cancelled >= notable_size) {
      tell(News::block, say_("story.block", cues.rows_cancelled, name) + " · " + clear, seat);
    } else if (cues.clear->is_difficult() || cues.clear->perfect ||
               cues.clear->combo >= notable_size) {
      tell(News::clear, name + " · " + clear, seat);
    }
  }
  if (!is_near_top_[seat] && danger_of(board) > 0.5F) {
    is_near_top_[seat] = true;
    tell(News::danger, say_("story.danger", name), other(seat));
  } else if (is_near_top_[seat] && reach_of(board) <= safe_reach) {
    is_near_top_[seat] = false;
    tell(News::escape, say_("story.escape", name), seat);
  }
}

void Commentary::tell(News news, std::string text, std::optional<Seat> good_for) {
  if (news < news_ && told_.progress(now_, least_reading_time) < 1) return;
  news_ = news;
  told_.start(now_);
  story_ = {std::move(text)};
  if (good_for) story_.side = static_cast<std::size_t>(*good_for);
  if (news != News::lead) story_.since = told_;
}

}  // namespace rowduel::presenter
