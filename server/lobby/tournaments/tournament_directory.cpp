#include "server/lobby/tournaments/tournament_directory.hpp"

#include <algorithm>

namespace rowduel::server {
namespace {

// These keep the work of one tick short, however many have entered.
constexpr int requests_per_write = 4;
constexpr int entrants_per_tick = 512;
constexpr int news_per_tick = 64;

}  // namespace

proto::Error no_such_tournament() {
  return {proto::ErrorCode::not_found, "There is no tournament with that id."};
}

TournamentDirectory::TournamentDirectory(RoomDirectory& rooms, Members& members,
                                         StoreQueue& store_queue, ActionLog& log, bool may_run)
    : rooms_(rooms), members_(members), store_queue_(store_queue), log_(log), may_run_(may_run) {
  rooms.before_saving_match([this](const MatchFinished& event) {
    for (const Runner& runner : runners_) runner->note(event);
  });
  rooms.saver().share_writes_with([this] { return begin_write(); });
}

void TournamentDirectory::restore(const std::vector<TournamentRecord>& records) {
  for (const TournamentRecord& record : records) {
    if (may_run_ && !find(record.heading.id))
      runners_.push_back(std::make_shared<TournamentRunner>(record, true, rooms_));
  }
  write_if_wanted();
}

void TournamentDirectory::follow(const Changes& changes) {
  for (const Runner& runner : runners_) runner->follow(changes);
  // Someone who has become another player may now have a match.
  if (!changes.players.empty() && !shown_.empty()) ++news_number_;
  write_if_wanted();
}

void TournamentDirectory::write_if_wanted() {
  if (std::ranges::any_of(runners_,
                          [](const Runner& each) { return each->keeper().wants_write(); }))
    rooms_.saver().try_soon();
}

MatchSaver::TournamentWrite TournamentDirectory::begin_write() {
  MatchSaver::TournamentWrite write;
  std::vector<Runner> writers;
  int requests_left = requests_per_write;
  ++write_count_;
  for (std::size_t index = 0; index < runners_.size(); ++index) {
    const Runner& runner = runners_[(index + write_count_) % runners_.size()];
    if (auto update = runner->keeper().begin_write(runner->time_left(), requests_left)) {
      write.updates.push_back(std::move(update));
      writers.push_back(runner);
    }
  }
  write.then = [this, writers](const std::optional<std::string>& problem) {
    for (const Runner& runner : writers) runner->keeper().end_write(problem);
    write_if_wanted();
  };
  return write;
}

void TournamentDirectory::update() {
  if (runners_.empty() && shown_.empty() && untold_.empty()) return;
  if (rooms_.now() >= next_update_) run_tournaments();
  spread_news();
}

void TournamentDirectory::run_tournaments() {
  Members nobody;
  const bool is_any_running = std::ranges::any_of(
      runners_, [](const Runner& runner) { return runner->tournament().is_running(); });
  Availability people(is_any_running ? members_ : nobody);
  people.called.reserve(people.connections.size());
  for (const Runner& runner : runners_) runner->list_called(people);
  // A tournament that uses up the tick's calls goes on in the next.
  for (int entrants = 0; turn_ < runners_.size() && entrants < entrants_per_tick; ++turn_) {
    runners_[turn_]->update(people);
    if (people.calls_left == 0) break;
    entrants += runners_[turn_]->tournament().entrant_count();
  }
  write_if_wanted();
  if (turn_ < runners_.size()) return;
  turn_ = 0;
  next_update_ = rooms_.now() + ticks_per_second / 4;
  forget_old_tournaments();

  std::vector<std::pair<std::string, std::int64_t>> shown;
  for (const Runner& runner : runners_) {
    if (runner->is_shown())
      shown.emplace_back(runner->tournament().heading().id, runner->revision());
  }
  if (std::exchange(shown_, shown) != shown) ++news_number_;
  const Member* waiting = is_any_running ? rooms_.challenger() : nullptr;
  const bool is_entrant =
      waiting != nullptr && std::ranges::any_of(runners_, [waiting](const Runner& runner) {
        return runner->tournament().is_running() &&
               runner->tournament().entrant_of(waiting->player) != no_entrant;
      });
  const auto challenger = is_entrant ? std::optional(waiting->name) : std::nullopt;
  if (std::exchange(challenger_, challenger) != challenger) ++news_number_;
}

void TournamentDirectory::forget_old_tournaments() {
  std::erase_if(runners_, [](const Runner& runner) {
    return runner->keeper().is_idle() &&
           (!runner->keeper().is_stored() || runner->tournament().heading().is_deleted());
  });
  const auto finished = std::ranges::count_if(
      runners_, [](const Runner& runner) { return runner->tournament().is_finished(); });
  if (finished <= finished_kept) return;
  // The one that has only just been ended stays, however old it is, so that this can be undone.
  const auto first_ended = std::ranges::min_element(runners_, {}, &TournamentRunner::shown_until);
  const bool is_held_by_request = first_ended->use_count() > 1;
  if ((*first_ended)->keeper().is_idle() && !(*first_ended)->has_calls() && !is_held_by_request)
    runners_.erase(first_ended);
}

void TournamentDirectory::spread_news() {
  if (untold_.empty() && std::exchange(number_being_told_, news_number_) != news_number_) {
    for (const auto& [token, member] : members_) {
      if (proto::has_feature(member.features, proto::feature::tournaments))
        untold_.push_back(token);
    }
  }
  for (int told = 0; told < news_per_tick && !untold_.empty(); ++told, untold_.pop_back()) {
    if (const auto found = members_.find(untold_.back()); found != members_.end())
      tell_news(found->second);
  }
}

void TournamentDirectory::tell_news(Member& member) const {
  if (member.link == nullptr || !proto::has_feature(member.features, proto::feature::tournaments) ||
      std::exchange(member.news_number, news_number_) == news_number_)
    return;

  const auto urgency = [](const proto::TournamentNews& news) {
    const bool is_on = news.id && news.phase != proto::TournamentPhase::finished;
    return std::tuple(news.room.has_value(), is_on && news.entered && !news.place, news.may_enter,
                      news.phase == proto::TournamentPhase::running, is_on,
                      news.id && !news.cancelled);
  };
  // A reader has no name until it enters, so it is told what a newcomer would be. No id is a word.
  const std::string player = member.name.empty() ? "newcomer" : member.player;
  proto::TournamentNews chosen;
  for (const Runner& runner : runners_) {
    if (!runner->is_shown()) continue;
    proto::TournamentNews news = runner->news_for(player);
    if (urgency(news) >= urgency(chosen)) chosen = std::move(news);
  }
  if (challenger_ != member.name) chosen.challenger = challenger_;
  member.send(chosen);
}

std::function<std::optional<TournamentView>(RecordStore&)> TournamentDirectory::viewer_for(
    const std::string& id) const {
  std::optional<TournamentView> running;
  if (const Runner runner = find(id)) running = {runner->tournament(), runner->live_state()};
  return [id, running = std::move(running)](RecordStore& store) {
    std::optional<TournamentView> view = running;
    if (!view) {
      if (std::optional<TournamentRecord> record = store.tournaments().find(id))
        view = TournamentView{Tournament(std::move(*record))};
    }
    if (view && awaits_seeding_by_rating(view->tournament))
      view->live.ratings = store.tournaments().ratings_of(view->tournament.entrants());
    return view;
  };
}

std::function<proto::ServerMessage(RecordStore&)> TournamentDirectory::reader_for(
    const proto::GetTournament& request) const {
  return [request, read = viewer_for(request.id)](RecordStore& store) -> proto::ServerMessage {
    const std::optional<TournamentView> view = read(store);
    if (!view) return no_such_tournament();
    return report(view->tournament, view->live, request);
  };
}

TournamentDirectory::Runner TournamentDirectory::find(const std::string& id) const {
  const auto found = std::ranges::find_if(runners_, [&](const Runner& runner) {
    const TournamentHeading& heading = runner->tournament().heading();
    return heading.id == id && runner->keeper().is_stored() && !heading.is_deleted();
  });
  return found == runners_.end() ? nullptr : *found;
}

}  // namespace rowduel::server
