// The part of TournamentDirectory that takes requests.
#include <algorithm>
#include <ctime>

#include "server/lobby/record_requests.hpp"
#include "server/lobby/rooms/room_requests.hpp"
#include "server/lobby/tournaments/tournament_directory.hpp"
#include "server/tournament/changes.hpp"

namespace rowduel::server {
namespace {

using Change = proto::TournamentChange::Action;
using proto::Error;
using proto::ErrorCode;
using proto::TournamentPhase;

Refusal change_result(const proto::TournamentChange& request, const TournamentRunner& runner,
                      TournamentRecord& record) {
  if (!request.number) return missing_key("number");
  const Pairing* pairing = runner.pairing(*request.number);
  if (pairing == nullptr) return Error{ErrorCode::not_found, "The tournament has no such match."};
  if (pairing->entrants.a < 0 || pairing->entrants.b < 0)
    return Error{ErrorCode::not_allowed, "That match's players are not known yet."};
  if (request.action == Change::replay && (pairing->decision == nullptr || record.was_ended))
    return Error{ErrorCode::not_allowed,
                 "Only a decided match can be played again, and not after the end."};

  std::optional<Decision> decision;
  if (request.action == Change::result) {
    decision = {pairing->entrants, request.winner, proto::Ending::organiser,
                pairing->decision != nullptr ? pairing->decision->match : ""};
  }
  return tournament::decide(record, *request.number, decision, runner.begun(*request.number));
}

std::string subject_of(const proto::TournamentChange& request, const TournamentRunner& runner) {
  std::string subject = runner.latest().settings().name;
  if (request.name) subject += ": " + *request.name;
  const Pairing* pairing = request.number ? runner.pairing(*request.number) : nullptr;
  if (pairing == nullptr || pairing->entrants.a < 0 || pairing->entrants.b < 0) return subject;
  const auto name_at = [&](Seat seat) {
    return runner.latest().record().entrants[pairing->entrants[seat]].name;
  };
  subject += fmt::format(": {} – {}", name_at(Seat::a), name_at(Seat::b));
  return request.winner ? subject + " → " + name_at(*request.winner) : subject;
}

}  // namespace

TournamentDirectory::Runner TournamentDirectory::find(const std::string& id,
                                                      const Answer& answer) const {
  Runner runner = find(id);
  if (!runner)
    answer(Error{ErrorCode::not_found, "No tournament with that id can be changed here."});
  return runner;
}

void TournamentDirectory::commit(const Runner& runner, TournamentRecord record,
                                 const Answer& answer) {
  runner->change(std::move(record), [runner, answer] {
    answer(report(*runner->stored(), runner->live_state(),
                  {.limit = proto::max_listed_tournament_matches}));
  });
}

void TournamentDirectory::handle(const Member& member, const proto::TournamentCreate& request,
                                 const Answer& answer) {
  if (!may_run_) {
    return answer(Error{ErrorCode::not_allowed,
                        "Another server is using this data folder, and runs its tournaments. "
                        "Stop that one and restart this, or choose another --data-dir."});
  }
  if (request.rules.players != 2)
    return answer(Error{ErrorCode::bad_rules, "\"rules.players\" must be 2 in a tournament."});
  if (std::ranges::count(runners_, never, &TournamentRunner::finished_at) >= max_unfinished) {
    return answer(
        Error{ErrorCode::not_allowed,
              fmt::format("{} tournaments are unfinished. End one first.", max_unfinished)});
  }
  const TournamentRecord record{.id = draw_hex(rooms_.entropy()),
                                .settings = request,
                                .created_at = std::time(nullptr),
                                .time_left = seconds(request.minutes) * 60};
  log_.note(member.address, "tournament_create", request.name);
  commit(runners_.emplace_back(std::make_shared<TournamentRunner>(record, rooms_)), record, answer);
}

void TournamentDirectory::handle(const Member& member, const proto::TournamentEnter& request,
                                 const Answer& answer) {
  const Runner runner = find(request.id, answer);
  if (!runner) return;
  TournamentRecord record = runner->draft();
  if (const Refusal refusal = tournament::enter(record, {member.name, member.player}, false, {}))
    return answer(*refusal);
  commit(runner, std::move(record), answer);
}

void TournamentDirectory::handle(const Member& member, const proto::TournamentLeave& request,
                                 const Answer& answer) {
  const Runner runner = find(request.id, answer);
  if (!runner) return;
  TournamentRecord record = runner->draft();
  const int entrant = entrant_with_key(record, member.player);
  if (entrant == no_entrant)
    return answer(Error{ErrorCode::not_found, "You have not entered that tournament."});
  tournament::withdraw(record, entrant);
  commit(runner, std::move(record), answer);
}

void TournamentDirectory::handle(const Member& member, const proto::TournamentStart& request,
                                 const Answer& answer) {
  using Merits = std::map<std::string, double>;
  const Runner runner = find(request.id, answer);
  if (!runner) return;
  const auto read_ratings = [entrants = runner->latest().record().entrants](RecordStore& store) {
    Merits ratings;
    for (const TournamentEntrant& entrant : entrants)
      ratings[entrant.key_hash] = store.rating_of(entrant.key_hash);
    return ratings;
  };
  const auto start = [this, id = request.id, answer,
                      address = member.address](const Stored<Merits>& ratings) {
    const Runner same = find(id, answer);
    if (!same) return;
    TournamentRecord record = same->draft();
    // If the ratings cannot be read, the order of entry serves.
    Merits merits = record.settings.seeding == proto::Seeding::rating
                        ? ratings.value.value_or(Merits{})
                        : Merits{};
    if (record.settings.seeding == proto::Seeding::random) {
      for (const TournamentEntrant& entrant : record.entrants)
        merits[entrant.key_hash] = static_cast<double>(rooms_.entropy()());
    }
    if (const Refusal refusal = tournament::start(record, merits)) return answer(*refusal);
    log_.note(address, "tournament_start", record.settings.name);
    commit(same, std::move(record), answer);
  };
  store_queue_.run(StoreQueue::Lane::play, read_ratings, start);
}

void TournamentDirectory::handle(const Member& member, const proto::TournamentChange& request,
                                 const Answer& answer) {
  const Runner runner = find(request.id, answer);
  if (!runner) return;
  TournamentRecord record = runner->draft();
  if (const Refusal refusal = apply(request, *runner, record)) return answer(*refusal);
  log_.note(member.address, fmt::format("tournament_{}", proto::name_of(request.action)),
            subject_of(request, *runner));
  commit(runner, std::move(record), answer);
}

Refusal TournamentDirectory::apply(const proto::TournamentChange& request,
                                   const TournamentRunner& runner, TournamentRecord& record) const {
  if (request.action == Change::result || request.action == Change::replay)
    return change_result(request, runner, record);
  if (record.phase == TournamentPhase::finished)
    return Error{ErrorCode::not_allowed, "The tournament has finished."};

  switch (request.action) {
    case Change::pause:
    case Change::resume: record.is_paused = request.action == Change::pause; return std::nullopt;
    case Change::set:
      record.settings.no_show = request.no_show.value_or(record.settings.no_show);
      record.settings.matches_at_once =
          request.matches_at_once.value_or(record.settings.matches_at_once);
      return std::nullopt;
    case Change::end:
      // A timed one lets its running matches finish, as when its time is up.
      record.was_ended =
          record.phase == TournamentPhase::open || record.settings.format != proto::Format::timed;
      record.time_left = 0;
      return std::nullopt;
    default: break;
  }

  if (!request.name) return missing_key("name");
  if (request.action == Change::add) {
    const Member* person = member_named(members_, *request.name);
    if (person == nullptr) return nobody_named(*request.name);
    return tournament::enter(record, {person->name, person->player}, true, runner.begun());
  }
  const int entrant = entrant_named(record, *request.name);
  if (entrant == no_entrant)
    return Error{ErrorCode::not_found, fmt::format("\"{}\" has not entered.", *request.name)};
  if (request.action == Change::seed)
    return request.position ? tournament::seed(record, entrant, *request.position)
                            : missing_key("position");
  tournament::withdraw(record, entrant);
  return std::nullopt;
}

void TournamentDirectory::handle(const Member& /*member*/, proto::GetTournament request,
                                 const Answer& answer) {
  request.limit = std::min(request.limit, proto::max_listed_tournament_matches);
  store_queue_.run(StoreQueue::Lane::listings, reader_for(request),
                   [answer](const Stored<proto::ServerMessage>& stored) {
                     answer(stored.value ? *stored.value : records_unavailable(stored.problem));
                   });
}

}  // namespace rowduel::server
