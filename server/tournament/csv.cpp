#include "server/tournament/csv.hpp"

#include <fmt/format.h>

#include <map>

#include "proto/codec.hpp"
#include "proto/text.hpp"
#include "server/tournament/report.hpp"

namespace rowduel::server {
namespace {

constexpr const char* byte_order_mark = "\xEF\xBB\xBF";

std::string text_cell(const std::string& text) {
  // The text is folded, since a spreadsheet takes a full-width equals sign for a plain one.
  const std::string folded = proto::name_key(text);
  const auto first = static_cast<unsigned char>(folded.empty() ? 'a' : folded.front());
  const bool begins_with_letter = (first >= 'a' && first <= 'z') || first >= 0x80;
  std::string cell = begins_with_letter ? "\"" : "\"'";
  for (const char byte : text) cell.append(byte == '"' ? 2 : 1, byte);
  return cell + '"';
}

std::string number_cell(const std::optional<int>& number) {
  return number ? std::to_string(*number) : "";
}

}  // namespace

std::string standings_csv(const std::vector<proto::Standing>& standings) {
  const bool is_swiss = !standings.empty() && standings.front().buchholz;
  const bool is_trial = !standings.empty() && standings.front().tries;
  std::string csv = fmt::format(
      "{}place,name,seed,wins,draws,losses,withdrawn,round_difference,tie_break,player{}{}\r\n",
      byte_order_mark, is_swiss ? ",buchholz,sonneborn_berger,bye" : "",
      is_trial ? ",tries,seconds,score,match" : "");
  for (const proto::Standing& each : standings) {
    csv += fmt::format(
        "{},{},{},{},{},{},{},{},{},{}", number_cell(each.place), text_cell(each.name), each.seed,
        each.wins, each.draws, each.losses, each.withdrawn ? "yes" : "no", each.round_difference,
        each.tie_break ? proto::name_of(*each.tie_break) : "", text_cell(each.player.value_or("")));
    if (is_swiss) {
      csv += fmt::format(",{},{},{}", number_cell(each.buchholz),
                         number_cell(each.sonneborn_berger), number_cell(each.bye));
    }
    if (is_trial) {
      csv += fmt::format(",{},{}", number_cell(each.tries),
                         each.best
                             ? fmt::format("{:.3f},{},{}",
                                           static_cast<double>(each.best->ticks) / ticks_per_second,
                                           each.best->score, text_cell(each.best->match))
                             : ",,");
    }
    csv += "\r\n";
  }
  return csv;
}

std::string season_csv(const proto::Season& season) {
  std::string csv = fmt::format("{}place,name,points,attended,team,team_place,team_points,player",
                                byte_order_mark);
  for (const proto::SeasonTournament& each : season.tournaments) csv += ',' + text_cell(each.name);
  csv += "\r\n";
  std::map<std::optional<std::string>, std::string> team_cells{{std::nullopt, ",,"}};
  for (const proto::TeamStanding& team : season.teams)
    team_cells[team.name] = fmt::format("{},{},{}", text_cell(team.name), team.place, team.points);
  for (const proto::SeasonStanding& each : season.standings) {
    csv += fmt::format("{},{},{},{},{},{}", each.place, text_cell(each.name), each.points,
                       each.attended, team_cells.at(each.team), text_cell(each.player));
    for (const int place : each.places) csv += place > 0 ? fmt::format(",{}", place) : ",";
    csv += "\r\n";
  }
  return csv;
}

std::string matches_csv(const Tournament& tournament) {
  std::string csv = fmt::format(
      "{}number,stage,round,player_a,player_b,winner,wins_a,wins_b,ending,match,voided\r\n",
      byte_order_mark);
  std::vector<std::string> names;
  for (const TournamentEntrant& entrant : tournament.entrants())
    names.push_back(text_cell(entrant.shown_name()));
  for (const Pairing& pairing : tournament.pairings()) {
    if (!pairing.decision) continue;
    const proto::TournamentMatch match = describe(pairing, tournament);
    csv += fmt::format(
        "{},{},{},{},{},{},{},{},{},{}\r\n", match.number, proto::name_of(match.round.stage),
        match.round.number, names[pairing.entrants.a], names[pairing.entrants.b],
        match.winner ? names[pairing.entrants[*match.winner]] : "",
        match.wins ? fmt::format("{},{}", match.wins->front(), match.wins->back()) : ",",
        proto::name_of(*match.ending), text_cell(match.match.value_or("")),
        match.voided ? "yes" : "no");
  }
  return csv;
}

}  // namespace rowduel::server
