#include "server/tournament/changes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>

#include "server/tournament/consequences.hpp"

namespace rowduel::server::tournament {
namespace {

using Action = proto::TournamentChange::Action;
using Entrants = std::vector<TournamentEntrant>;
using proto::Error;
using proto::ErrorCode;

Error not_allowed(std::string message, std::optional<proto::Cause> cause = {}) {
  return {ErrorCode::not_allowed, std::move(message), cause};
}

Error has_started() {
  return not_allowed("The tournament has already started.");
}

Error has_finished() {
  return not_allowed("The tournament has finished.");
}

Error too_late() {
  return not_allowed("It is too late to enter.", proto::Cause::entries_closed);
}

Error dependent_has_begun() {
  return not_allowed("A match that depends on this one has already begun.");
}

/// Returns whether every match that has begun or been decided would keep its two players.
bool fits(const Tournament& tournament, const TournamentUpdate& update, Begun begun) {
  if (!tournament.is_elimination()) return true;
  Tournament changed = tournament;
  changed.apply(update);
  changed.apply(next_consequence(changed));
  return changed.is_consistent() && std::ranges::all_of(begun, [&](const Pairing& match) {
           const std::optional<Pairing> now = changed.pairing(match.number);
           return now && now->entrants == match.entrants;
         });
}

/// Replaces the entrants before the start, and seeds them in this order.
TournamentUpdate reseeded(const Tournament& tournament, Entrants entrants) {
  TournamentUpdate update;
  if (entrants.size() != tournament.entrants().size()) update.entrant_count = entrants.size();
  for (int index = 0; index < std::ssize(entrants); ++index) {
    entrants[index].seed = index + 1;
    if (index >= tournament.entrant_count() || entrants[index] != tournament.entrants()[index])
      update.entrants[index] = std::move(entrants[index]);
  }
  return update;
}

Entrants entrants_at(const Tournament& tournament, const std::vector<int>& indexes) {
  Entrants entrants;
  for (const int index : indexes) entrants.push_back(tournament.entrants()[index]);
  return entrants;
}

TournamentUpdate with_latecomer(const Tournament& tournament, TournamentEntrant latecomer,
                                int seed) {
  latecomer.seed = seed;
  return {.entrant_count = tournament.entrant_count() + 1,
          .entrants = {{tournament.entrant_count(), std::move(latecomer)}}};
}

/// The latecomer plays someone who had a bye, if that person's next match has not begun.
Plan take_a_bye(const Tournament& tournament, const TournamentEntrant& latecomer, Begun begun) {
  const int size = static_cast<int>(std::bit_ceil(tournament.entrants().size()));
  std::vector<bool> is_free(size + 1, true);
  // In the first round, a seed meets the one that makes their sum one more than the size.
  const auto close_bye_of = [&](int entrant) {
    is_free[size + 1 - tournament.entrants()[entrant].seed] = false;
  };
  for (const TournamentEntrant& entrant : tournament.entrants()) is_free[entrant.seed] = false;
  const auto close_byes = [&](PerSeat<int> entrants) {
    for (const Seat seat : both_seats) close_bye_of(entrants[seat]);
  };
  for (const Pairing& match : begun) close_byes(match.entrants);
  tournament.record().decisions.for_each([&](int, const Decision& decision) {
    if (decision.ending != proto::Ending::withdrawal) close_byes(decision.entrants);
  });

  for (int seed = 1; seed <= size; ++seed) {
    if (!is_free[seed]) continue;
    TournamentUpdate update = with_latecomer(tournament, latecomer, seed);
    if (fits(tournament, update, begun)) return update;
  }
  return not_allowed(
      "The bracket has no free place left: a latecomer needs a bye that is still unused.");
}

bool takes_latecomers(const Tournament& tournament, bool is_by_organiser) {
  if (!tournament.is_running() || (tournament.settings().after && !is_by_organiser)) return false;
  if (tournament.has_clock()) return tournament.heading().has_time();
  if (tournament.is_swiss()) return tournament.swiss().round_count() < tournament.settings().rounds;
  return is_by_organiser;
}

Plan enter_again(const Tournament& tournament, int entrant, bool is_by_organiser, Begun begun) {
  const bool is_gone = tournament.is_gone(entrant);
  if (!is_gone && (!is_by_organiser || !tournament.heading().starters)) return TournamentUpdate{};
  const bool undoes_withdrawal =
      is_by_organiser && !tournament.has_clock() && !tournament.heading().was_stopped();
  if (!undoes_withdrawal && !takes_latecomers(tournament, is_by_organiser)) return too_late();

  Plan plan = bring_back(tournament, entrant, begun);
  auto* update = std::get_if<TournamentUpdate>(&plan);
  if (update == nullptr) return plan;
  if (is_gone) (update->entrants[entrant] = tournament.entrants()[entrant]).is_withdrawn = false;
  if (update->empty() && tournament.knocked_out_in(entrant)) {
    return not_allowed(
        fmt::format("\"{}\" has been knocked out. Correct that match, or have it played again.",
                    tournament.entrants()[entrant].name));
  }
  return plan;
}

TournamentUpdate enter_before_start(const Tournament& tournament, const Entry& entry) {
  Entrants entrants = tournament.entrants();
  if (std::ssize(entrants) == proto::max_entrants)
    entrants.erase(entrants.begin() + entry.displaces);
  const std::size_t position = tournament.settings().seeding == proto::Seeding::random
                                   ? entry.lot % (entrants.size() + 1)
                                   : entrants.size();
  entrants.insert(entrants.begin() + static_cast<std::ptrdiff_t>(position), entry.entrant);
  return reseeded(tournament, std::move(entrants));
}

std::optional<Error> check_score(std::optional<Seat> winner, const RoundWins& wins) {
  if (winner && wins[*winner] > wins[other(*winner)]) return std::nullopt;
  return Error{ErrorCode::bad_message,
               "\"wins\" needs a \"winner\", who must have won more rounds than the other."};
}

/// Naming what happened in the match undoes any correction of it.
Decision corrected(const Pairing& match, std::optional<Seat> winner,
                   const std::optional<RoundWins>& wins) {
  Decision decision{match.entrants, winner, proto::Ending::organiser};
  decision.wins = wins.value_or(RoundWins{});
  const std::optional<Decision>& before = match.decision;
  // A voided match stays void, so the organiser's result takes its place.
  if (!before || before->match.empty() || before->is_void) return decision;

  decision.match = before->match;
  decision.as_played = before->ending == proto::Ending::played
                           ? Decision::AsPlayed{before->winner, before->wins}
                           : before->as_played;
  const std::optional<Decision::AsPlayed>& played = decision.as_played;
  if (played && winner && played->winner == winner && wins.value_or(played->wins) == played->wins)
    return {match.entrants, winner, proto::Ending::played, before->match, played->wins};
  return decision;
}

Plan change_decision(const Tournament& tournament, const Pairing& match,
                     const std::optional<Decision>& decision, Begun begun) {
  TournamentUpdate update{.decisions = {{match.number, decision}}};
  if (!fits(tournament, update, begun)) return dependent_has_begun();
  for (const std::optional<Decision>& each : {match.decision, decision}) {
    if (each && each->overrides_match()) update.corrected.insert(each->match);
  }
  if (!decision && !match.decision->match.empty()) update.discarded.insert(match.decision->match);
  return update;
}

std::optional<Error> check_action(const Tournament& tournament,
                                  const proto::TournamentChange& request) {
  if (request.action == Action::reopen) {
    if (can_reopen(tournament.heading())) return std::nullopt;
    if (tournament.is_time_trial() && tournament.is_finished())
      return not_allowed("A time trial that has ended cannot go on, since its seeds are public.");
    return not_allowed("Only a tournament that was ended early or cancelled can be reopened.");
  }
  const bool works_after_the_end =
      request.action == Action::cancel || (request.action == Action::set && request.season);
  if (!works_after_the_end && tournament.is_finished()) return has_finished();
  return std::nullopt;
}

}  // namespace

bool takes_entries(const Tournament& tournament, bool is_by_organiser) {
  if (tournament.phase() != proto::TournamentPhase::open)
    return takes_latecomers(tournament, is_by_organiser);
  return is_by_organiser || !tournament.settings().after;
}

bool takes_entry_of(const Tournament& tournament, const std::string& player) {
  if (player.empty() || !takes_entries(tournament, false)) return false;
  const int known = tournament.entrant_of(player);
  return known == no_entrant || tournament.entrants()[known].is_withdrawn;
}

Plan enter(const Tournament& tournament, const Entry& entry, Begun begun) {
  const TournamentEntrant& entrant = entry.entrant;
  if (entrant.player.empty())
    return not_allowed("An entrant needs a \"key\" in its hello.", proto::Cause::key_needed);
  const int known = tournament.entrant_of(entrant.player);
  if (entrant.is_hidden || (known != no_entrant && tournament.entrants()[known].is_hidden))
    return not_allowed(fmt::format("\"{}\" is banned. Unban them first.", entrant.name));
  if (known != no_entrant) return enter_again(tournament, known, entry.is_by_organiser, begun);

  const bool is_open = tournament.phase() == proto::TournamentPhase::open;
  if (!takes_entries(tournament, entry.is_by_organiser)) return too_late();
  const bool is_full = tournament.entrant_count() == proto::max_entrants;
  if (is_full && (entry.displaces == no_entrant || (!is_open && !tournament.is_timed()))) {
    return Error{ErrorCode::room_full,
                 fmt::format("A tournament takes at most {} entrants.", proto::max_entrants),
                 proto::Cause::tournament_full};
  }
  if (is_open) return enter_before_start(tournament, entry);
  if (tournament.is_elimination()) return take_a_bye(tournament, entrant, begun);
  if (!is_full) return with_latecomer(tournament, entrant, tournament.entrant_count() + 1);

  TournamentUpdate update{.entrants = {{entry.displaces, entrant}}};
  update.entrants[entry.displaces].seed = tournament.entrants()[entry.displaces].seed;
  return update;
}

Plan withdraw(const Tournament& tournament, const std::set<std::string>& players) {
  if (tournament.is_finished()) return has_finished();
  const auto is_leaving = [&](const auto& entrant) { return players.contains(entrant.player); };
  if (!tournament.is_running()) {
    Entrants staying = tournament.entrants();
    std::erase_if(staying, is_leaving);
    return reseeded(tournament, std::move(staying));
  }
  TournamentUpdate update;
  for (int index = 0; index < tournament.entrant_count(); ++index) {
    const TournamentEntrant& entrant = tournament.entrants()[index];
    if (is_leaving(entrant) && !entrant.is_withdrawn)
      (update.entrants[index] = entrant).is_withdrawn = true;
  }
  return update;
}

Plan bring_back(const Tournament& tournament, int entrant, Begun begun) {
  // A Swiss round's results stand once the next round has been paired from them.
  const int settled = tournament.swiss().matches_before(tournament.swiss().round_count());
  TournamentUpdate update;
  tournament.record().decisions.for_each([&](int number, const Decision& decision) {
    if (decision.ending != proto::Ending::withdrawal || number <= settled) return;
    for (const Seat seat : both_seats) {
      if (decision.entrants[seat] == entrant && decision.winner != seat)
        update.decisions.push_back({number});
    }
  });
  if (update.empty()) return update;

  // In a double elimination, it may be too late for the winners' bracket but not for the losers'.
  for (; !update.empty(); update.decisions.erase(update.decisions.begin())) {
    TournamentUpdate trial = update;
    (trial.entrants[entrant] = tournament.entrants()[entrant]).is_withdrawn = false;
    if (fits(tournament, trial, begun)) return update;
  }
  return not_allowed("A match that depends on their walkover has already begun.");
}

proto::Checked<Entrants> qualifiers_from(const Tournament& tournament, int count) {
  if (!tournament.is_finished())
    return not_allowed(fmt::format("\"{}\" has not finished yet.", tournament.settings().name));
  Entrants best;
  for (const proto::Standing& standing : standings_of(tournament)) {
    // In an elimination that was ended early, those who were still in come first, with no place.
    const bool is_ranked =
        standing.place || (tournament.is_elimination() && !tournament.heading().is_cancelled);
    if (!is_ranked || standing.withdrawn || std::ssize(best) == count) continue;
    const TournamentEntrant& was = tournament.entrants()[tournament.entrant_of(*standing.player)];
    best.push_back({.id = was.id,
                    .player = was.player,
                    .name = was.name,
                    .seed = static_cast<int>(best.size()) + 1});
  }
  if (best.size() >= 2) return best;
  return not_allowed(
      fmt::format("Fewer than two players of \"{}\" have a place and are still there.",
                  tournament.settings().name));
}

Plan seed(const Tournament& tournament, int entrant, int position, const EntrantRatings& ratings) {
  if (tournament.is_finished()) return has_finished();
  if (tournament.is_running()) return has_started();
  std::vector<int> order = seeding_order(tournament, ratings);
  std::erase(order, entrant);
  order.insert(order.begin() + std::min<std::ptrdiff_t>(position - 1, std::ssize(order)), entrant);
  // Those who are banned keep their entries, in case that is undone.
  for (int index = 0; index < tournament.entrant_count(); ++index) {
    if (tournament.is_gone(index) && index != entrant) order.push_back(index);
  }
  TournamentUpdate update = reseeded(tournament, entrants_at(tournament, order));
  if (tournament.settings().seeding != proto::Seeding::manual) {
    update.heading = tournament.heading();
    update.heading->settings.seeding = proto::Seeding::manual;
  }
  return update;
}

Plan start(const Tournament& tournament, const EntrantRatings& ratings) {
  if (tournament.is_finished()) return has_finished();
  if (tournament.is_running()) return has_started();
  const std::vector<int> order = seeding_order(tournament, ratings);
  if (order.size() < 2 && !tournament.has_clock())
    return not_allowed("A tournament needs at least two entrants.");
  TournamentUpdate update = reseeded(tournament, entrants_at(tournament, order));
  update.heading = tournament.heading();
  update.heading->starters = order.size();
  return update;
}

Plan decide(const Tournament& tournament, const Pairing& match, std::optional<Seat> winner,
            const std::optional<RoundWins>& wins, Begun begun) {
  if (!match.are_players_known()) return not_allowed("That match's players are not known yet.");
  if (const std::optional<Error> error = wins ? check_score(winner, *wins) : std::nullopt)
    return *error;
  const std::optional<Decision>& before = match.decision;
  if (before && !before->is_void && !before->is_draw() && before->winner == winner &&
      wins.value_or(before->wins) == before->wins)
    return TournamentUpdate{};
  return change_decision(tournament, match, corrected(match, winner, wins), begun);
}

Plan replay(const Tournament& tournament, const Pairing& match, Begun begun) {
  if (tournament.is_timed()) {
    return not_allowed(
        "A timed tournament pairs people as they come free, and plays no match again. "
        "Correct the result, or void the match.");
  }
  if (!match.decision) return not_allowed("Only a decided match can be played again.");
  if (tournament.heading().was_stopped())
    return not_allowed("The tournament was stopped. Reopen it first.");
  for (const int entrant : {match.entrants.a, match.entrants.b}) {
    if (tournament.is_gone(entrant)) {
      return not_allowed(fmt::format("\"{}\" is no longer in the tournament. Add them first.",
                                     tournament.entrants()[entrant].name));
    }
  }
  return change_decision(tournament, match, std::nullopt, begun);
}

bool can_reopen(const TournamentHeading& heading) {
  if (heading.is_cancelled) return true;
  if (heading.settings.format == proto::Format::timed) return heading.is_closing;
  // Once a time trial has ended, anyone can read its seeds from the replays.
  if (heading.settings.format == proto::Format::time_trial)
    return heading.is_closing && !heading.was_ended;
  return heading.was_stopped();
}

Plan change_heading(const Tournament& tournament, const proto::TournamentChange& request) {
  if (const std::optional<Error> error = check_action(tournament, request)) return *error;
  TournamentHeading heading = tournament.heading();
  proto::TournamentCreate& settings = heading.settings;
  switch (request.action) {
    case Action::pause: heading.is_paused = true; break;
    case Action::resume: heading.is_paused = false; break;
    case Action::cancel: heading.is_cancelled = true; break;
    case Action::end:
      // A format with a clock lets its running games finish, as when its time is up.
      (tournament.has_clock() && tournament.is_running() ? heading.is_closing : heading.was_ended) =
          true;
      break;
    case Action::reopen:
      // This goes back one step, so a tournament that was ended and then cancelled is still ended.
      if (std::exchange(heading.is_cancelled, false)) break;
      heading.was_ended = heading.is_closing = false;
      // A Swiss tournament would end again at once, so it waits for the organiser to add people.
      if (std::exchange(heading.early_end, std::nullopt)) heading.is_paused = true;
      break;
    default:
      settings.no_show = request.no_show.value_or(settings.no_show);
      settings.matches_at_once = request.matches_at_once.value_or(settings.matches_at_once);
      settings.hold_final = request.hold_final.value_or(settings.hold_final);
      if (request.season) settings.season = request.season->empty() ? std::nullopt : request.season;
  }
  const auto changeable = [](const TournamentHeading& each) {
    return std::tuple(each.is_paused, each.is_cancelled, each.is_closing, each.was_ended,
                      each.early_end, each.settings.no_show, each.settings.matches_at_once,
                      each.settings.season, each.settings.hold_final);
  };
  if (changeable(heading) == changeable(tournament.heading())) return TournamentUpdate{};
  return TournamentUpdate{.heading = std::move(heading)};
}

}  // namespace rowduel::server::tournament
