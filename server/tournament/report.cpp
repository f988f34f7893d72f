#include "server/tournament/report.hpp"

#include <algorithm>

#include "proto/codec.hpp"
#include "server/tournament/changes.hpp"

namespace rowduel::server {
namespace {

constexpr int upcoming_shown = 8;

proto::TournamentMatch describe_as_it_stands(const Pairing& pairing, const Tournament& tournament,
                                             const LiveState& live) {
  if (pairing.is_due()) {
    const auto call =
        std::ranges::find(live.calls, pairing.number, &proto::TournamentMatch::number);
    if (call != live.calls.end()) return *call;
  }
  return describe(pairing, tournament);
}

proto::Tournament report_without_matches(const Tournament& tournament, const LiveState& live,
                                         const proto::GetTournament& page) {
  const TournamentHeading& heading = tournament.heading();
  const proto::TournamentCreate& settings = heading.settings;
  proto::Tournament message{entry_of(heading),       settings.rules,           settings.seeding,
                            settings.final_first_to, settings.matches_at_once, settings.no_show,
                            heading.is_paused};
  if (tournament::can_reopen(heading)) message.can_reopen = true;
  if (settings.third_place) message.third_place = true;
  message.hold_final = settings.hold_final;
  message.takes_entries = tournament::takes_entries(tournament, false);
  if (tournament.has_clock()) {
    message.minutes = settings.minutes;
    message.time_left = heading.is_closing ? 0 : live.time_left.value_or(heading.time_left);
  }
  if (tournament.is_time_trial()) message.by_time = objective_of(settings.rules).ranks_by_time();
  if (tournament.is_swiss()) {
    message.rounds = settings.rounds;
    message.round = tournament.swiss().round_count();
    message.early_end = heading.early_end;
  }
  message.standings = standings_of(tournament, live.ratings);
  message.entrants = static_cast<int>(message.standings.size());
  for (const proto::Standing& each : message.standings) {
    if (!tournament.is_finished() || each.place != 1) break;
    if (!message.champions) message.champions.emplace();
    if (message.champions->size() < proto::max_listed_champions)
      message.champions->push_back({each.name, *each.player});
  }

  message.current = live.calls;
  const int most = static_cast<int>(live.calls.size()) + upcoming_shown;
  for (const Pairing& pairing : tournament.due(most)) {
    if (std::ssize(message.current) < most &&
        std::ranges::count(live.calls, pairing.number, &proto::TournamentMatch::number) == 0)
      message.current.push_back(describe(pairing, tournament));
  }
  if (page.limit < tournament.match_count() - page.from) message.next = page.from + page.limit;
  return message;
}

}  // namespace

proto::TournamentEntry entry_of(const TournamentHeading& heading) {
  const proto::TournamentCreate& settings = heading.settings;
  proto::TournamentEntry entry{heading.id, settings.name, settings.format, heading.phase,
                               heading.created_at};
  if (heading.is_cancelled) entry.cancelled = true;
  entry.season = settings.season;
  entry.after = settings.after;
  return entry;
}

proto::TournamentMatch describe(const Pairing& pairing, const Tournament& tournament) {
  proto::TournamentMatch match{pairing.number, pairing.round, pairing.slot, pairing.slots};
  match.players.reserve(2);
  for (const int index : {pairing.entrants.a, pairing.entrants.b}) {
    match.players.push_back(index >= 0 ? std::optional(tournament.entrants()[index].shown_name())
                                       : std::nullopt);
  }
  const std::optional<Decision>& decision = pairing.decision;
  if (!decision) return match;
  match.winner = decision->winner;
  match.ending = decision->ending;
  if (!decision->match.empty()) match.match = decision->match.text();
  if (decision->ending == proto::Ending::played || decision->wins != RoundWins{})
    match.wins = {decision->wins.a, decision->wins.b};
  if (decision->is_void) match.voided = true;
  return match;
}

proto::Tournament report(const Tournament& tournament, const LiveState& live,
                         const proto::GetTournament& page) {
  proto::Tournament message = report_without_matches(tournament, live, page);
  const std::vector<Pairing> pairings = tournament.pairings(page.from, page.limit);
  message.matches.reserve(pairings.size());
  for (const Pairing& pairing : pairings)
    message.matches.push_back(describe_as_it_stands(pairing, tournament, live));
  return message;
}

std::string report_json(const Tournament& tournament, const LiveState& live,
                        const proto::GetTournament& page) {
  // A name cannot look like this, since its quotation marks are escaped.
  constexpr std::string_view list_begins = R"("matches":[)";
  const std::string rest = proto::encode_server(report_without_matches(tournament, live, page));
  const std::size_t gap = rest.find(list_begins) + list_begins.size();
  std::string json = rest.substr(0, gap);
  for (const Pairing& pairing : tournament.pairings(page.from, page.limit)) {
    if (json.size() > gap) json += ',';
    json += proto::encode_tournament_match(describe_as_it_stands(pairing, tournament, live));
  }
  json.append(rest, gap);
  return json;
}

}  // namespace rowduel::server
