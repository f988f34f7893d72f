#pragma once

#include <fmt/ranges.h>

#include "client/presenter/view/sound.hpp"
#include "client/presenter/view/view.hpp"
#include "client/words/catalogue.hpp"
#include "proto/messages.hpp"

namespace rowduel::presenter {

/// Shows a tournament's champion to everyone in one of its rooms, once it has finished.
class ChampionTracker {
 public:
  /// The arguments must outlive it.
  ChampionTracker(const Time& now, const client::Catalogue& say, Sounds& sounds)
      : now_(now), say_(say), sounds_(sounds) {}

  /// `is_result_read` says that the room's match is over, and that its end has had its time.
  void observe(const proto::Joined& room, const proto::TournamentNews& news, bool is_result_read) {
    if (!is_result_read || !room.tournament || room.tournament->name != news.name ||
        news.champions.empty())
      return champion_.reset();
    if (!champion_) {
      champion_.emplace().since.start(now_);
      sounds_.play(Sound::champion);
    }
    champion_ = {say_(news.champions.size() == 1 ? "broadcast.champion" : "broadcast.champions"),
                 fmt::format("{}", fmt::join(news.champions, " · ")), news.name, champion_->since};
  }

  const std::optional<Champion>& view() const { return champion_; }
  bool is_moving() const {
    return champion_ && champion_->since.progress(now_, champions_confetti_time) < 1;
  }

 private:
  const Time& now_;
  const client::Catalogue& say_;
  Sounds& sounds_;
  std::optional<Champion> champion_;
};

}  // namespace rowduel::presenter
