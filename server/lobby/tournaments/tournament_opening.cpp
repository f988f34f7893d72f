// This part of TournamentDirectory opens a tournament.
#include <algorithm>
#include <ctime>

#include "server/lobby/record_requests.hpp"
#include "server/lobby/tournaments/tournament_directory.hpp"

namespace rowduel::server {
namespace {

/// Within this time, the same request to open a tournament is taken for a second tap.
constexpr Tick double_tap_time = seconds(10);

Refusal check_settings(const proto::TournamentCreate& settings) {
  using proto::Error;
  using proto::ErrorCode;
  const bool is_trial = settings.format == proto::Format::time_trial;
  if (settings.rules.players != (is_trial ? 1 : 2)) {
    return Error{ErrorCode::bad_rules, is_trial ? "\"rules.players\" must be 1 in a time trial."
                                                : "\"rules.players\" must be 2 in a tournament."};
  }
  if (settings.rules.challenge)
    return Error{ErrorCode::bad_rules, "A tournament takes no \"rules.challenge\"."};
  if (is_trial && settings.rules.seed)
    return Error{ErrorCode::bad_rules,
                 "A time trial takes no \"rules.seed\": the server draws its seeds."};
  if (settings.after.has_value() != settings.top.has_value())
    return missing_key(settings.top ? "after" : "top");
  return std::nullopt;
}

using Viewer = std::function<std::optional<TournamentView>(RecordStore&)>;

/// Looks up the season, and enters those who have qualified in the tournament that `earlier` gives.
proto::Checked<TournamentRecord> complete(TournamentRecord record, const Viewer& earlier,
                                          RecordStore& store) {
  proto::TournamentCreate& settings = record.heading.settings;
  if (settings.season) {
    const proto::Checked<std::string> season =
        store.tournaments().season_for(*settings.season, record.heading.id);
    if (const auto* error = std::get_if<proto::Error>(&season)) return *error;
    settings.season = std::get<std::string>(season);
  }
  if (!settings.after) return record;

  const std::optional<TournamentView> view = earlier(store);
  if (!view) return no_such_tournament();
  auto best = tournament::qualifiers_from(view->tournament, *settings.top);
  if (const auto* error = std::get_if<proto::Error>(&best)) return *error;
  record.entrants = std::get<std::vector<TournamentEntrant>>(std::move(best));
  settings.seeding = proto::Seeding::manual;
  return record;
}

}  // namespace

Refusal TournamentDirectory::check_room_for_another() const {
  const auto is_unfinished = [](const Runner& each) { return !each->tournament().is_finished(); };
  if (std::ranges::count_if(runners_, is_unfinished) < max_unfinished) return std::nullopt;
  return proto::Error{proto::ErrorCode::not_allowed,
                      fmt::format("{} tournaments are unfinished. End one first.", max_unfinished)};
}

TournamentDirectory::Runner TournamentDirectory::just_created(
    const proto::TournamentCreate& request) const {
  const Runner last = last_created_.lock();
  const bool is_same =
      last && rooms_.now() < last_created_at_ + double_tap_time &&
      last->tournament().phase() == proto::TournamentPhase::open &&
      proto::encode_client(last->tournament().settings()) == proto::encode_client(request);
  return is_same ? last : nullptr;
}

void TournamentDirectory::handle(const Member& member, const proto::TournamentCreate& request,
                                 const Answer& answer) {
  if (!may_run_) {
    return answer(
        proto::Error{proto::ErrorCode::not_allowed,
                     "Another server is using this data folder, and runs its tournaments. "
                     "Stop that one and restart this, or choose another --data-dir."});
  }
  if (const Refusal refusal = check_settings(request)) return answer(*refusal);
  TournamentRecord record{{.id = draw_hex(rooms_.entropy()),
                           .settings = request,
                           .created_at = std::time(nullptr),
                           .time_left = seconds(request.minutes) * 60}};
  if (request.format == proto::Format::time_trial)
    record.heading.secret = draw_hex(rooms_.entropy()) + draw_hex(rooms_.entropy());
  if (!request.season && !request.after) return open(std::move(record), member.address, answer);

  store_queue_.run(StoreQueue::Lane::play,
                   std::bind_front(complete, record, viewer_for(request.after.value_or(""))),
                   [this, address = member.address,
                    answer](const Stored<proto::Checked<TournamentRecord>>& stored) {
                     if (!stored.value) return answer(records_unavailable(stored.problem));
                     if (const auto* error = std::get_if<proto::Error>(&*stored.value))
                       return answer(*error);
                     open(std::get<TournamentRecord>(*stored.value), address, answer);
                   });
}

void TournamentDirectory::open(TournamentRecord record, const std::string& address,
                               const Answer& answer) {
  Runner runner = just_created(record.heading.settings);
  if (!runner) {
    if (const Refusal refusal = check_room_for_another()) return answer(*refusal);
    runner = std::make_shared<TournamentRunner>(std::move(record), false, rooms_);
    last_created_ = runners_.emplace_back(runner);
    last_created_at_ = rooms_.now();
  }
  carry_out({runner, address, "tournament_create", runner->tournament().settings().name, answer},
            [&keeper = runner->keeper()](const Tournament& now) {
              TournamentUpdate update;
              if (keeper.is_stored()) return update;
              update.heading = now.heading();
              for (int index = 0; const TournamentEntrant& entrant : now.entrants())
                update.entrants[index++] = entrant;
              return update;
            });
}

}  // namespace rowduel::server
