#include "tests/sim/plain_tables.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "server/store/query.hpp"
#include "server/store/tables/glicko.hpp"

namespace rowduel::sim {
namespace {

using server::Query;
using Lines = std::vector<std::string>;

struct PlainPlayer {
  std::string id;
  std::string name;
  int merged_into = 0;
  bool is_hidden = false;
};

struct PlainMatch {
  std::string id;
  std::int64_t ended_at = 0;
  bool is_public = false;
  bool is_void = false;
  bool was_played_in_earnest = false;
  /// A seat, or -1.
  int winner = -1;
  bool have_both_lost = false;
  /// After merges.
  std::vector<int> players;
  bool has_guest = false;
  /// Of a solo game that set a score.
  std::string table;
  std::int64_t merit = 0;

  bool counts() const {
    return was_played_in_earnest && !is_void && !have_both_lost && players[0] != players[1];
  }
};

struct Facts {
  std::map<int, PlainPlayer> players;
  std::vector<PlainMatch> matches;

  explicit Facts(SQLite::Database& database) {
    for (Query row(database, "SELECT * FROM players"); row.executeStep();) {
      players[row["number"]] = {row["id"].getString(), row["name"].getString(), row["merged_into"],
                                row.is("is_banned") || row.is("is_erased")};
    }
    for (Query row(database, "SELECT * FROM matches ORDER BY number"); row.executeStep();)
      matches.push_back(read_match(database, row));
  }

  int after_merges(int player) const {
    while (players.at(player).merged_into != 0) player = players.at(player).merged_into;
    return player;
  }
  std::string shown_name(int player) const {
    return players.at(player).is_hidden ? proto::hidden_name : players.at(player).name;
  }

  PlainMatch read_match(SQLite::Database& database, Query& row) const {
    const auto seat_or_none = [](Query& in) {
      return in["winner"].isNull() ? -1 : in["winner"].getInt();
    };
    PlainMatch match{row["id"].getString(), row["ended_at"].getInt64(), row.is("is_listed"),
                     row.is("is_void"),     row.is("is_rated"),         seat_or_none(row)};
    const int number = row["number"];
    for (Query seat(database, "SELECT * FROM seats WHERE match = ? ORDER BY seat", number);
         seat.executeStep();) {
      match.players.push_back(after_merges(seat["player"]));
      match.has_guest = match.has_guest || seat.is("is_guest");
    }
    if (Query decision(database, "SELECT * FROM decisions WHERE match = ? AND ending = 3",
                       match.id);
        decision.executeStep()) {
      match.winner = seat_or_none(decision);
      match.have_both_lost = match.winner < 0;
    }
    if (Query score(database, "SELECT * FROM scores WHERE match = ?", number);
        score.executeStep()) {
      match.table = score["score_table"].getString();
      match.merit = score["merit"].getInt64();
    }
    return match;
  }
};

void expect_same(const char* table, const Lines& worked_out, const Lines& listed) {
  if (worked_out == listed) return;
  throw std::runtime_error(fmt::format("{} should be [{}], but is [{}]", table,
                                       fmt::join(worked_out, "; "), fmt::join(listed, "; ")));
}

/// Reads every page of a list, a few entries at a time.
template <class Request>
Lines all_pages(Request request, const auto& read, const auto& line_of) {
  Lines lines;
  request.limit = 7;
  for (std::optional<std::int64_t> from = 0; from;) {
    request.from = *from;
    const auto page = read(request);
    for (const auto& entry : page.entries) lines.push_back(line_of(entry));
    from = page.next;
  }
  return lines;
}

void check_ratings(const Facts& facts, server::Tables& tables) {
  struct Record {
    int player = 0;
    server::Rating rating;
    int games = 0;
    int wins = 0;
  };
  std::map<int, Record> records;
  for (const PlainMatch& match : facts.matches) {
    if (!match.counts()) continue;
    const std::array before{records[match.players[0]].rating, records[match.players[1]].rating};
    for (const int seat : {0, 1}) {
      const double score = match.winner < 0 ? 0.5 : match.winner == seat ? 1 : 0;
      Record& own = records[match.players[seat]];
      own = {
          match.players[seat],
          server::rated_after(before[seat], std::array{server::RatedGame{before[1 - seat], score}}),
          own.games + 1, own.wins + (match.winner == seat ? 1 : 0)};
    }
  }
  std::vector<Record> ranked;
  for (const auto& [player, record] : records) {
    if (!facts.players.at(player).is_hidden) ranked.push_back(record);
  }
  std::ranges::stable_sort(ranked, std::greater(),
                           [](const Record& each) { return each.rating.rating; });
  Lines lines;
  for (const Record& each : ranked) {
    lines.push_back(fmt::format("{} {}±{} {}/{}", facts.shown_name(each.player),
                                std::lround(each.rating.rating), std::lround(each.rating.deviation),
                                each.wins, each.games));
  }
  expect_same("ratings", lines,
              all_pages(
                  proto::ListRatings{}, [&](const auto& ask) { return tables.ratings(ask); },
                  [](const proto::RatingEntry& entry) {
                    return fmt::format("{} {}±{} {}/{}", entry.name, entry.rating, entry.deviation,
                                       entry.wins, entry.games);
                  }));
}

void check_tonight(const Facts& facts, server::Tables& tables, std::int64_t now) {
  std::map<int, std::string> runs;
  for (const PlainMatch& match : facts.matches) {
    if (!match.counts() || !match.is_public || now - match.ended_at >= 12 * 60 * 60) continue;
    for (const int seat : {0, 1}) runs[match.players[seat]] += match.winner == seat ? 'W' : 'L';
  }
  Lines lines;
  for (const auto& [player, run] : runs) {
    if (facts.players.at(player).is_hidden) continue;
    std::size_t best = 0;
    while (run.find(std::string(best + 1, 'W')) != std::string::npos) ++best;
    lines.push_back(fmt::format("{} {}/{} {} {}", facts.shown_name(player),
                                std::ranges::count(run, 'W'), run.size(),
                                run.size() - (run.find_last_of('L') + 1), best));
  }
  int most_wins = std::numeric_limits<int>::max();
  Lines listed = all_pages(
      proto::GetTonight{}, [&](const auto& ask) { return tables.tonight(ask); },
      [&](const proto::TonightEntry& entry) {
        if (std::exchange(most_wins, entry.wins) < entry.wins)
          throw std::runtime_error("tonight is out of order");
        return fmt::format("{} {}/{} {} {}", entry.name, entry.wins, entry.games, entry.streak,
                           entry.best_streak);
      });
  std::ranges::sort(lines);
  std::ranges::sort(listed);
  expect_same("tonight", lines, listed);
}

void check_scores(const Facts& facts, server::Tables& tables) {
  std::vector<PlainMatch> games;
  std::ranges::copy_if(facts.matches, std::back_inserter(games), [&](const PlainMatch& match) {
    return !match.table.empty() && !match.is_void && !facts.players.at(match.players[0]).is_hidden;
  });
  std::ranges::stable_sort(
      games, {}, [](const PlainMatch& game) { return std::pair(game.table, -game.merit); });
  Lines lines;
  for (const PlainMatch& game : games) {
    lines.push_back(game.id + ' ' + facts.shown_name(game.players[0]));
  }
  const auto scores_in = [&](std::optional<proto::ScoreTable> table) {
    return all_pages(
        proto::ListScores{{}, table}, [&](const auto& ask) { return tables.scores(ask); },
        [](const proto::ScoreEntry& entry) { return entry.match + ' ' + entry.name; });
  };
  expect_same("scores", lines, scores_in({}));

  Lines table_by_table;
  for (const proto::ScoreTable& table : tables.score_tables({{0, 100}}).entries)
    std::ranges::copy(scores_in(table), std::back_inserter(table_by_table));
  expect_same("the listed tables' scores", lines, table_by_table);
}

void check_bests(const Facts& facts, server::Tables& tables, int player) {
  // For each table, the games that were a best in their day.
  std::map<std::string, std::vector<const PlainMatch*>> records;
  for (const PlainMatch& game : facts.matches) {
    if (game.table.empty() || game.is_void || game.has_guest || game.merit == 0 ||
        game.players[0] != player)
      continue;
    std::vector<const PlainMatch*>& earlier = records[game.table];
    if (earlier.empty() || game.merit > earlier.back()->merit) earlier.push_back(&game);
  }
  Lines lines;
  for (const auto& [table, steps] : records) {
    lines.push_back(fmt::format("{} after {}", steps.back()->id, steps.size()));
  }
  Lines listed = all_pages(
      proto::ListBests{},
      [&](const auto& ask) { return tables.bests(ask, facts.players.at(player).id); },
      [](const proto::BestEntry& entry) {
        return fmt::format("{} after {}", entry.match, entry.history.size());
      });
  std::ranges::sort(lines);
  std::ranges::sort(listed);
  expect_same("bests", lines, listed);
}

void check_history(const Facts& facts, server::Tables& tables, int reader) {
  Lines lines;
  for (const PlainMatch& match : facts.matches) {
    if (!match.is_public && std::ranges::count(match.players, reader) == 0) continue;
    Lines names;
    for (const int player : match.players) names.push_back(facts.shown_name(player));
    lines.push_back(fmt::format("{} {} {} {} {}", match.id, names, match.winner, match.counts(),
                                match.is_void));
  }
  std::ranges::reverse(lines);
  const std::string id = reader == 0 ? "" : facts.players.at(reader).id;
  expect_same("matches", lines,
              all_pages(
                  proto::ListMatches{}, [&](const auto& ask) { return tables.matches(ask, id); },
                  [](const proto::MatchEntry& entry) {
                    return fmt::format("{} {} {} {} {}", entry.id, entry.players,
                                       entry.winner ? static_cast<int>(*entry.winner) : -1,
                                       entry.rated, entry.voided.has_value());
                  }));
}

}  // namespace

void check_tables(server::Store& store) {
  const Facts facts(store.database());
  check_ratings(facts, store.tables());
  check_tonight(facts, store.tables(), store.storage().now());
  check_scores(facts, store.tables());
  check_history(facts, store.tables(), 0);
  for (const auto& [number, player] : facts.players) {
    if (player.merged_into != 0 || player.is_hidden) continue;
    check_bests(facts, store.tables(), number);
    check_history(facts, store.tables(), number);
  }
}

void check_standings(server::Store& store, const proto::Tournament& reported) {
  SQLite::Database& database = store.database();
  const Facts facts(database);
  const auto tournament =
      server::column_of(database, "SELECT number FROM tournaments WHERE id = ?", reported.id).at(0);
  Lines lines;
  for (Query entrant(database, "SELECT * FROM entrants WHERE tournament = ?", tournament);
       entrant.executeStep();) {
    int wins = 0;
    int losses = 0;
    Query decision(database, "SELECT * FROM decisions WHERE tournament = ?1 AND ?2 IN (a, b)",
                   tournament, entrant["number"].getInt());
    while (decision.executeStep()) {
      const auto match =
          std::ranges::find(facts.matches, decision["match"].getString(), &PlainMatch::id);
      const bool is_draw = decision["winner"].isNull() && decision["ending"].getInt() == 0;
      if (is_draw || (match != facts.matches.end() && match->is_void)) continue;
      const bool has_won =
          !decision["winner"].isNull() &&
          decision[decision.is("winner") ? "b" : "a"].getInt() == entrant["number"].getInt();
      ++(has_won ? wins : losses);
    }
    lines.push_back(fmt::format("{} {}-{}", facts.shown_name(facts.after_merges(entrant["player"])),
                                wins, losses));
  }
  Lines listed;
  for (const proto::Standing& standing : reported.standings)
    listed.push_back(fmt::format("{} {}-{}", standing.name, standing.wins, standing.losses));
  std::ranges::sort(lines);
  std::ranges::sort(listed);
  expect_same("standings", lines, listed);
}

std::pair<std::string, std::string> present_id_and_name(server::Store& store,
                                                        const std::string& id) {
  SQLite::Database& database = store.database();
  for (auto number =
           server::column_of(database, "SELECT number FROM players WHERE id = ?", id).at(0);
       ;) {
    Query row(database, "SELECT * FROM players WHERE number = ?", number);
    row.executeStep();
    if (row["merged_into"].isNull()) return {row["id"].getString(), row["name"].getString()};
    number = row["merged_into"].getInt64();
  }
}

}  // namespace rowduel::sim
