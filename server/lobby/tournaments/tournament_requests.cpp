// This part of TournamentDirectory takes requests.
#include <algorithm>

#include "proto/codec.hpp"
#include "server/lobby/record_requests.hpp"
#include "server/lobby/tournaments/tournament_directory.hpp"

namespace rowduel::server {
namespace {

using Change = proto::TournamentChange::Action;
using proto::Error;
using proto::ErrorCode;
using tournament::Plan;

Plan change_match(const proto::TournamentChange& request, const TournamentRunner& runner,
                  const Tournament& now) {
  if (!request.number) return missing_key("number");
  const std::optional<Pairing> match = runner.pairing(now, *request.number);
  if (!match) return Error{ErrorCode::not_found, "The tournament has no such match."};
  if (request.action == Change::replay)
    return tournament::replay(now, *match, runner.begun(match->number));

  std::optional<RoundWins> wins;
  if (request.wins) {
    if (request.wins->size() != 2)
      return Error{ErrorCode::bad_message,
                   "\"wins\" must have a number for each of the two seats."};
    wins = {static_cast<std::int16_t>(request.wins->front()),
            static_cast<std::int16_t>(request.wins->back())};
  }
  return tournament::decide(now, *match, request.winner, wins, runner.begun(match->number));
}

Plan change_entrant(const proto::TournamentChange& request, const Tournament& now,
                    const EntrantRatings& ratings) {
  if (!request.name) return missing_key("name");
  const int entrant = now.entrant_named(*request.name);
  if (entrant == no_entrant)
    return Error{ErrorCode::not_found, fmt::format("\"{}\" has not entered.", *request.name)};
  if (request.action == Change::withdraw)
    return tournament::withdraw(now, {now.entrants()[entrant].player});
  if (!request.position) return missing_key("position");
  return tournament::seed(now, entrant, *request.position, ratings);
}

std::string subject_of(const proto::TournamentChange& request, const TournamentRunner& runner) {
  const Tournament& tournament = runner.tournament();
  std::string subject = tournament.settings().name;
  if (request.name) subject += ": " + *request.name;
  const std::optional<Pairing> match = runner.pairing(tournament, request.number.value_or(0));
  if (!match || !match->are_players_known()) return subject;
  const auto name_at = [&](Seat seat) {
    return tournament.entrants()[match->entrants[seat]].shown_name();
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

void TournamentDirectory::ask(const Runner& runner, Planner plan, TournamentKeeper::Done done) {
  runner->keeper().ask(
      [plan = std::move(plan)](const Tournament& now) {
        return now.heading().is_deleted() ? no_such_tournament() : plan(now);
      },
      std::move(done));
  write_if_wanted();
}

void TournamentDirectory::answer_with(const Runner& runner, const Refusal& refusal,
                                      const Answer& answer) {
  if (refusal) return answer(*refusal);
  const proto::GetTournament page{.limit = proto::max_listed_tournament_matches};
  if (!awaits_seeding_by_rating(runner->tournament()))
    return answer(report(runner->tournament(), runner->live_state(), page));

  const auto view =
      std::make_shared<TournamentView>(TournamentView{runner->tournament(), runner->live_state()});
  store_queue_.run(
      StoreQueue::Lane::listings,
      [view](RecordStore& store) {
        return store.tournaments().ratings_of(view->tournament.entrants());
      },
      [view, answer, page](const Stored<EntrantRatings>& ratings) {
        // What was done is confirmed even if the ratings cannot be read.
        view->live.ratings = ratings.value.value_or(EntrantRatings{});
        answer(report(view->tournament, view->live, page));
      });
}

void TournamentDirectory::carry_out(const PendingRequest& order, Planner plan,
                                    std::function<void()> if_changed) {
  ask(order.runner, std::move(plan),
      [this, order, if_changed = std::move(if_changed)](const Refusal& refusal, bool has_changed) {
        if (!has_changed) return answer_with(order.runner, refusal, order.answer);
        if (if_changed) if_changed();
        log_.note(order.address, order.action, order.subject,
                  [this, order] { answer_with(order.runner, std::nullopt, order.answer); });
      });
}

void TournamentDirectory::carry_out_seeding(
    const PendingRequest& order,
    const std::function<Plan(const Tournament&, const EntrantRatings&)>& plan) {
  if (!awaits_seeding_by_rating(order.runner->tournament()))
    return carry_out(order, [plan](const Tournament& now) { return plan(now, {}); });
  store_queue_.run(
      StoreQueue::Lane::play,
      [entrants = order.runner->tournament().entrants()](RecordStore& store) {
        return store.tournaments().ratings_of(entrants);
      },
      [this, order, plan](const Stored<EntrantRatings>& stored) {
        if (!stored.value) return order.answer(records_unavailable(stored.problem));
        // Someone has entered since they were read.
        if (!std::ranges::all_of(order.runner->tournament().entrants(), [&](const auto& entrant) {
              return stored.value->contains(entrant.player);
            }))
          return carry_out_seeding(order, plan);
        carry_out(order, [plan, ratings = *stored.value](const Tournament& now) {
          return plan(now, ratings);
        });
      });
}

void TournamentDirectory::handle(const Member& member, const proto::TournamentEnter& request,
                                 const Answer& answer) {
  const Runner runner = find(request.id, answer);
  if (!runner) return;
  if (const Tick wait = runner->take_return(member.player); wait > 0) {
    return answer(Error{ErrorCode::not_allowed,
                        fmt::format("You have left and entered too often. Try again in {} seconds.",
                                    wait / ticks_per_second + 1)});
  }
  const tournament::Entry entry{.entrant = {member.signed_in_as, member.player, member.name},
                                .lot = rooms_.entropy()()};
  ask(
      runner,
      [this, runner, entry](const Tournament& now) { return plan_entry(*runner, now, entry); },
      [this, runner, answer, id = entry.entrant.id, address = member.address](
          const Refusal& refusal, bool has_changed) {
        if (has_changed) runner->note_entry(id, address);
        answer_with(runner, refusal, answer);
      });
}

Plan TournamentDirectory::plan_entry(const TournamentRunner& runner, const Tournament& now,
                                     tournament::Entry entry) {
  if (now.entrant_of(entry.entrant.player) == no_entrant &&
      tournament::takes_entry_of(now, entry.entrant.player))
    entry.displaces = runner.entrant_to_displace(now, members_);
  return tournament::enter(now, entry, runner.begun());
}

void TournamentDirectory::handle(const Member& member, const proto::TournamentLeave& request,
                                 const Answer& answer) {
  const Runner runner = find(request.id, answer);
  if (!runner) return;
  const std::string player = member.player;
  if (runner->tournament().entrant_of(player) == no_entrant)
    return answer(Error{ErrorCode::not_found, "You have not entered that tournament."});
  runner->forfeit_match_of(player);
  ask(
      runner,
      [player](const Tournament& now) -> Plan {
        // The forfeit may have been the last match.
        return now.is_finished() ? TournamentUpdate{} : tournament::withdraw(now, {player});
      },
      [this, runner, answer](const Refusal& refusal, bool) {
        answer_with(runner, refusal, answer);
      });
}

void TournamentDirectory::handle(const Member& member, const proto::TournamentStart& request,
                                 const Answer& answer) {
  const Runner runner = find(request.id, answer);
  if (!runner) return;
  carry_out_seeding(
      {runner, member.address, "tournament_start", runner->tournament().settings().name, answer},
      tournament::start);
}

void TournamentDirectory::handle(const Member& member, const proto::TournamentChange& request,
                                 const Answer& answer) {
  if (may_run_ && !find(request.id)) return recall(member.address, request, answer);
  if (const Runner runner = find(request.id, answer))
    change(runner, member.address, request, answer);
}

void TournamentDirectory::recall(const std::string& address, const proto::TournamentChange& request,
                                 const Answer& answer) {
  store_queue_.run(
      StoreQueue::Lane::play,
      [id = request.id](RecordStore& store) { return store.tournaments().find(id); },
      [this, address, request, answer](const Stored<std::optional<TournamentRecord>>& stored) {
        if (!stored.value) return answer(records_unavailable(stored.problem));
        if (!*stored.value) return answer(no_such_tournament());
        // The change may make it run again.
        if (const Refusal refusal = check_room_for_another()) return answer(*refusal);
        restore({**stored.value});
        change(find(request.id), address, request, answer);
      });
}

void TournamentDirectory::change(const Runner& runner, const std::string& address,
                                 const proto::TournamentChange& request, const Answer& answer) {
  const PendingRequest order{runner, address,
                             fmt::format("tournament_{}", proto::name_of(request.action)),
                             subject_of(request, *runner), answer};
  switch (request.action) {
    case Change::add: return request.name ? add(order, *request.name) : answer(missing_key("name"));
    case Change::seed:
    case Change::withdraw:
      return carry_out_seeding(order, std::bind_front(change_entrant, request));
    case Change::result:
    case Change::replay:
      return carry_out(order, std::bind_front(change_match, request, std::cref(*runner)));
    case Change::drop_absent:
      return carry_out(order,
                       [this, runner](const Tournament& now) { return drop_absent(*runner, now); });
    default:
      if (request.season && !request.season->empty()) return move_to_season(order, request);
      return carry_out(order, [request](const Tournament& now) {
        return tournament::change_heading(now, request);
      });
  }
}

void TournamentDirectory::move_to_season(const PendingRequest& order,
                                         const proto::TournamentChange& request) {
  store_queue_.run(
      StoreQueue::Lane::play,
      [request](RecordStore& store) {
        return store.tournaments().season_for(*request.season, request.id);
      },
      [this, order, request](const Stored<proto::Checked<std::string>>& stored) {
        if (!stored.value) return order.answer(records_unavailable(stored.problem));
        if (const auto* error = std::get_if<Error>(&*stored.value)) return order.answer(*error);
        proto::TournamentChange by_id = request;
        by_id.season = std::get<std::string>(*stored.value);
        carry_out(order, [by_id](const Tournament& now) {
          return tournament::change_heading(now, by_id);
        });
      });
}

void TournamentDirectory::add(const PendingRequest& order, const std::string& name) {
  store_queue_.run(
      StoreQueue::Lane::play,
      [name](RecordStore& store) { return store.tournaments().entrant_named(name); },
      [this, order, name](const Stored<std::optional<TournamentEntrant>>& stored) {
        if (!stored.value) return order.answer(records_unavailable(stored.problem));
        if (!*stored.value) {
          return order.answer(
              Error{ErrorCode::not_found,
                    fmt::format("No player is called \"{}\". A guest cannot enter.", name)});
        }
        const tournament::Entry entry{**stored.value, true, rooms_.entropy()()};
        carry_out(
            order,
            [this, runner = order.runner, entry](const Tournament& now) {
              return plan_entry(*runner, now, entry);
            },
            [runner = order.runner, id = entry.entrant.id] { runner->note_entry(id, {}); });
      });
}

Plan TournamentDirectory::drop_absent(const TournamentRunner& runner, const Tournament& now) {
  const Availability people(members_);
  const std::vector<Pairing> begun = runner.begun();
  std::set<std::string> absent;
  for (int index = 0; index < now.entrant_count(); ++index) {
    const TournamentEntrant& entrant = now.entrants()[index];
    const bool has_more_to_play =
        !now.is_running() ||
        (!now.is_gone(index) && (now.has_clock() || now.is_swiss() || now.next_match(index)));
    // Someone who drops in a match has the usual time to come back.
    const bool is_playing =
        std::ranges::any_of(begun, [index](const Pairing& match) { return match.includes(index); });
    if (has_more_to_play && !is_playing && !people.connections.contains(entrant.player))
      absent.insert(entrant.player);
  }
  if (absent.empty() && !now.is_finished())
    return Error{ErrorCode::not_allowed, "Everyone who is still in the tournament is connected."};
  return tournament::withdraw(now, absent);
}

void TournamentDirectory::handle(const Member& /*member*/, proto::GetTournament request,
                                 const Answer& answer) {
  request.limit = std::min(request.limit, proto::max_listed_tournament_matches);
  store_queue_.run(StoreQueue::Lane::listings, reader_for(request), answer_when_read(answer));
}

}  // namespace rowduel::server
