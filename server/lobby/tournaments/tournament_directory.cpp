#include "server/lobby/tournaments/tournament_directory.hpp"

#include <algorithm>
#include <ctime>

#include "server/tournament/changes.hpp"

namespace rowduel::server {
namespace {

/// How long the podium stays on the TV, and the players' places in their menus.
constexpr int podium_seconds = 30 * 60;

}  // namespace

TournamentDirectory::TournamentDirectory(RoomDirectory& rooms, Members& members,
                                         StoreQueue& store_queue, ActionLog& log, bool may_run)
    : rooms_(rooms), members_(members), store_queue_(store_queue), log_(log), may_run_(may_run) {
  rooms.before_saving_match([this](const MatchFinished& event) {
    for (const Runner& runner : runners_) runner->note(event);
  });
}

void TournamentDirectory::restore(const std::vector<TournamentRecord>& records) {
  for (const TournamentRecord& record : records) {
    if (!may_run_ || find(record.id)) continue;
    runners_.push_back(std::make_shared<TournamentRunner>(record, rooms_));
    if (std::time(nullptr) - record.saved_at > podium_seconds) long_finished_.insert(record.id);
  }
}

void TournamentDirectory::update() {
  if (rooms_.now() < next_update_ || (runners_.empty() && shown_.empty())) return;
  next_update_ = rooms_.now() + ticks_per_second / 4;

  Availability people;
  if (std::ranges::any_of(runners_,
                          [](const Runner& runner) { return runner->latest().is_running(); })) {
    for (auto& [token, member] : members_) {
      if (member.link != nullptr && !member.link->is_closing() && !member.player.empty())
        people.connections.emplace(member.player, &member);
    }
  }
  for (const Runner& runner : runners_) runner->list_called(people);
  for (const Runner& runner : runners_) runner->update(people);
  forget_old_tournaments();

  std::vector<std::pair<std::string, std::int64_t>> shown;
  for (const Runner& runner : runners_) {
    if (is_shown(*runner)) shown.emplace_back(runner->stored()->record().id, runner->revision());
  }
  if (std::exchange(shown_, shown) == shown) return;
  ++news_number_;
  for (auto& [token, member] : members_) tell_news(member);
}

void TournamentDirectory::forget_old_tournaments() {
  const auto is_finished = [](const Runner& runner) {
    return runner->finished_at() != never && !runner->latest().is_running();
  };
  auto surplus = std::ranges::count_if(runners_, is_finished) - finished_kept;
  std::erase_if(runners_, [&](const Runner& runner) {
    const TournamentRecord& record = runner->stored()->record();
    if (!is_finished(runner)) long_finished_.erase(record.id);
    return record.is_deleted() || (is_finished(runner) && surplus-- > 0);
  });
}

bool TournamentDirectory::is_shown(const TournamentRunner& runner) const {
  if (runner.finished_at() == never) return true;
  return rooms_.now() < runner.finished_at() + seconds(podium_seconds) &&
         !long_finished_.contains(runner.stored()->record().id);
}

void TournamentDirectory::tell_news(Member& member) const {
  if (member.link == nullptr || !proto::has_feature(member.features, proto::feature::tournaments) ||
      std::exchange(member.news_number, news_number_) == news_number_)
    return;

  const auto urgency = [](const proto::TournamentNews& news) {
    const bool is_on = news.id && news.phase != proto::TournamentPhase::finished;
    return std::tuple(news.room.has_value(), news.entered && !news.place, news.may_enter,
                      news.phase == proto::TournamentPhase::running, is_on);
  };
  proto::TournamentNews chosen;
  for (const Runner& runner : runners_) {
    if (!is_shown(*runner)) continue;
    proto::TournamentNews news = runner->news_for(member.player);
    if (urgency(news) >= urgency(chosen)) chosen = std::move(news);
  }
  member.send(chosen);
}

std::function<proto::ServerMessage(RecordStore&)> TournamentDirectory::reader_for(
    const proto::GetTournament& request) const {
  if (const Runner runner = find(request.id)) {
    return [request, tournament = runner->stored(), live = runner->live_state()](RecordStore&) {
      return report(*tournament, live, request);
    };
  }
  return [request](RecordStore& store) -> proto::ServerMessage {
    std::optional<TournamentRecord> record = store.tournament(request.id);
    if (!record)
      return proto::Error{proto::ErrorCode::not_found, "There is no tournament with that id."};
    const LiveState live{.time_left = record->time_left};
    return report(Tournament(std::move(*record)), live, request);
  };
}

TournamentDirectory::Runner TournamentDirectory::find(const std::string& id) const {
  const auto found = std::ranges::find(
      runners_, id, [](const Runner& runner) { return runner->latest().record().id; });
  return found == runners_.end() || (*found)->latest().record().is_deleted() ? nullptr : *found;
}

void TournamentDirectory::follow(const Changes& changes) {
  for (const Runner& runner : runners_) {
    for (const PlayerState& state : changes.players) {
      const int entrant = entrant_with_key(runner->latest().record(), state.id);
      if (entrant == no_entrant) continue;
      TournamentRecord record = runner->draft();
      record.entrants[entrant].name = state.name;
      record.entrants[entrant].key_hash = state.player;
      if (state.is_hidden()) tournament::withdraw(record, entrant);
      runner->change(std::move(record));
    }
  }
}

}  // namespace rowduel::server
