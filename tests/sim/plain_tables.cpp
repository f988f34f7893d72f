#include "tests/sim/plain_tables.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "server/store/tables/glicko.hpp"
#include "tests/sim/plain_facts.hpp"

namespace rowduel::sim {
namespace {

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
  expect_same_in_any_order("tonight", lines, listed);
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
  const auto scores_in = [&](const std::optional<proto::ScoreTable>& table) {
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
  expect_same_in_any_order("bests", lines, listed);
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

void check_page(const Facts& facts, server::Tables& tables, int player) {
  std::map<std::string, std::string> runs;
  Lines recent;
  int rated = 0;
  for (const PlainMatch& match : facts.matches) {
    const auto own = std::ranges::find(match.players, player);
    if (!match.is_public || own == match.players.end()) continue;
    recent.insert(recent.begin(), match.id);
    if (!match.counts()) continue;
    ++rated;
    const auto seat = own - match.players.begin();
    const PlainPlayer& opponent = facts.players.at(match.players[1 - seat]);
    if (!opponent.is_hidden)
      runs[opponent.name] += match.winner < 0 ? 'D' : match.winner == seat ? 'W' : 'L';
  }
  Lines lines{fmt::format("{} ratings", rated)};
  for (const auto& [name, run] : runs)
    lines.push_back(fmt::format("{} {}-{}-{}", name, std::ranges::count(run, 'W'),
                                std::ranges::count(run, 'D'), std::ranges::count(run, 'L')));

  const proto::Player page =
      tables.player({.id = facts.players.at(player).id, .page = true}).value();
  Lines listed{fmt::format("{} ratings", page.history.value().size())};
  for (const proto::HeadToHead& each : page.opponents.value())
    listed.push_back(fmt::format("{} {}-{}-{}", each.name, each.wins, each.draws, each.losses));
  expect_same_in_any_order("a page's opponents", lines, listed);
  expect_same("a page's matches", recent,
              all_pages(
                  proto::ListMatches{.player = page.id},
                  [&](const auto& ask) { return tables.matches(ask, ""); },
                  [](const proto::MatchEntry& entry) { return entry.id; }));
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
    check_page(facts, store.tables(), number);
  }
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
