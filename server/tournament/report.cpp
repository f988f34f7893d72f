#include "server/tournament/report.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "proto/codec.hpp"
#include "proto/text.hpp"

namespace rowduel::server {
namespace {

constexpr std::size_t upcoming_shown = 8;
constexpr const char* byte_order_mark = "\xEF\xBB\xBF";

std::string text_cell(const std::string& text) {
  // Folded, since a spreadsheet takes a full-width equals sign for a plain one.
  const std::string folded = proto::name_key(text);
  const auto first = static_cast<unsigned char>(folded.empty() ? 'a' : folded.front());
  const bool begins_with_letter = (first >= 'a' && first <= 'z') || first >= 0x80;
  std::string cell = begins_with_letter ? "\"" : "\"'";
  for (const char byte : text) cell.append(byte == '"' ? 2 : 1, byte);
  return cell + '"';
}

}  // namespace

proto::TournamentMatch describe(const Pairing& pairing, const TournamentRecord& record) {
  proto::TournamentMatch match{pairing.number, pairing.round, pairing.slot, pairing.slots};
  for (const int index : {pairing.entrants.a, pairing.entrants.b}) {
    match.players.push_back(index >= 0 ? std::optional(record.entrants[index].name) : std::nullopt);
  }
  const Decision* decision = pairing.decision;
  if (decision == nullptr) return match;
  match.winner = decision->winner;
  match.ending = decision->ending;
  if (!decision->match.empty()) match.match = decision->match;
  if (decision->ending == proto::Ending::played) match.wins = {decision->wins.a, decision->wins.b};
  return match;
}

proto::Tournament report(const Tournament& tournament, const LiveState& live,
                         const proto::GetTournament& page) {
  const TournamentRecord& record = tournament.record();
  const proto::TournamentCreate& settings = record.settings;
  proto::Tournament message{{record.id, settings.name, settings.format, record.phase,
                             record.created_at, static_cast<int>(record.entrants.size())},
                            settings.rules,
                            settings.seeding,
                            settings.final_first_to,
                            settings.matches_at_once,
                            settings.no_show,
                            record.is_paused};
  if (settings.format == proto::Format::timed) message.time_left = live.time_left;
  message.standings = tournament.standings();
  std::ranges::sort(message.standings, {}, [](const proto::Standing& standing) {
    return std::pair(standing.place, standing.seed);
  });

  message.current = live.calls;
  for (int index = 0; const Pairing& pairing : tournament.pairings()) {
    const bool is_on_page = index >= page.from && index - page.from < page.limit;
    if (index++ == page.from + page.limit) message.next = page.from + page.limit;
    const bool may_be_next = pairing.is_due() && tournament.is_running() &&
                             message.current.size() < live.calls.size() + upcoming_shown;
    if (!is_on_page && !may_be_next) continue;

    const auto call =
        std::ranges::find(live.calls, pairing.number, &proto::TournamentMatch::number);
    const bool is_called = call != live.calls.end() && pairing.decision == nullptr;
    if (is_on_page) message.matches.push_back(is_called ? *call : describe(pairing, record));
    if (may_be_next && !is_called) message.current.push_back(describe(pairing, record));
  }
  return message;
}

std::string standings_csv(const proto::Tournament& tournament) {
  std::string csv =
      fmt::format("{}place,name,seed,wins,draws,losses,withdrawn\r\n", byte_order_mark);
  for (const proto::Standing& standing : tournament.standings) {
    csv += fmt::format("{},{},{},{},{},{},{}\r\n", standing.place, text_cell(standing.name),
                       standing.seed, standing.wins, standing.draws, standing.losses,
                       standing.withdrawn ? "yes" : "no");
  }
  return csv;
}

std::string matches_csv(const proto::Tournament& tournament) {
  std::string csv =
      fmt::format("{}number,stage,round,player_a,player_b,winner,wins_a,wins_b,ending,match\r\n",
                  byte_order_mark);
  for (const proto::TournamentMatch& match : tournament.matches) {
    if (!match.ending) continue;
    const auto name_at = [&](Seat seat) {
      return text_cell(*match.players[static_cast<std::size_t>(seat)]);
    };
    csv += fmt::format(
        "{},{},{},{},{},{},{},{},{}\r\n", match.number, proto::name_of(match.round.stage),
        match.round.number, name_at(Seat::a), name_at(Seat::b),
        match.winner ? name_at(*match.winner) : "",
        match.wins ? fmt::format("{},{}", match.wins->front(), match.wins->back()) : ",",
        proto::name_of(*match.ending), text_cell(match.match.value_or("")));
  }
  return csv;
}

}  // namespace rowduel::server
