#include "client/presenter/records/record_tables.hpp"

#include <algorithm>

#include "client/words/game_words.hpp"

namespace rowduel::presenter {

Table table_of(const proto::Scores& scores, std::size_t first, const client::Catalogue& say) {
  Table table{{{"", 0.55F, Align::right},
               {say("column.name"), 2.6F},
               {say("hud.score"), 1.4F, Align::right},
               {say("hud.lines"), 1, Align::right},
               {say("column.time"), 1.4F, Align::right}}};
  for (const proto::ScoreEntry& entry : scores.entries) {
    table.rows.push_back({std::to_string(++first), entry.name, std::to_string(entry.score),
                          std::to_string(entry.lines), client::clock_text(entry.ticks, true)});
  }
  return table;
}

std::string table_name(const proto::ScoreTable& table, const client::Catalogue& say) {
  std::string name = client::table_mode_text(table, say);
  if (table.preset != Preset::classic) name += " · " + client::preset_text(table.preset, say);
  if (table.width != Rules{}.width || table.height != Rules{}.height)
    name += fmt::format(" · {} × {}", table.width, table.height);
  return name;
}

Table table_of(const proto::Bests& bests, std::size_t /*first*/, const client::Catalogue& say) {
  return table_of_bests({bests.entries.begin(), bests.entries.end()}, say);
}

Table table_of_bests(const std::vector<proto::ScoreEntry>& bests, const client::Catalogue& say) {
  Table table{{{say("column.game"), 3.4F},
               {say("hud.best"), 2, Align::right},
               {say("column.when"), 2.5F, Align::right}}};
  for (const proto::ScoreEntry& best : bests) {
    table.rows.push_back({table_name(best, say),
                          client::achievement_text(best.rules(), best.score, best.ticks, say),
                          client::date_text(best.ended_at)});
  }
  return table;
}

Graph graph_of(const proto::BestEntry& best, const client::Catalogue& say) {
  Graph graph{table_name(best, say)};
  if (best.history.empty()) return graph;
  const Rules rules = best.rules();
  const proto::Improvement& first = best.history.front();
  const proto::Improvement& last = best.history.back();
  const auto share = [&](const proto::Improvement& each, std::int64_t proto::Improvement::* value) {
    if (last.*value == first.*value) return 1.F;
    return std::clamp(static_cast<float>(each.*value - first.*value) /
                          static_cast<float>(last.*value - first.*value),
                      0.F, 1.F);
  };
  for (const proto::Improvement& each : best.history) {
    graph.spots.push_back(
        {share(each, &proto::Improvement::ended_at),
         share(each, objective_of(rules).ranks_by_time() ? &proto::Improvement::ticks
                                                         : &proto::Improvement::score)});
  }
  const auto label = [&](const proto::Improvement& each) {
    return Labelled{client::date_text(each.ended_at),
                    client::achievement_text(rules, each.score, each.ticks, say)};
  };
  if (best.history.size() > 1) graph.first = label(first);
  graph.last = label(last);
  return graph;
}

Graph graph_of(const std::vector<proto::PastRating>& history, const client::Catalogue& say) {
  Graph graph{say("page.player.rating")};
  const auto [lowest, highest] = std::ranges::minmax(history, {}, &proto::PastRating::rating);
  const auto share = [](std::ptrdiff_t part, std::ptrdiff_t whole) {
    return whole == 0 ? 1.F : static_cast<float>(part) / static_cast<float>(whole);
  };
  for (const proto::PastRating& each : history) {
    graph.spots.push_back({share(std::ssize(graph.spots), std::ssize(history) - 1),
                           share(each.rating - lowest.rating, highest.rating - lowest.rating)});
  }
  if (history.size() > 1)
    graph.first = {client::date_text(history.front().at), std::to_string(history.front().rating)};
  graph.last = {client::date_text(history.back().at), std::to_string(history.back().rating)};
  return graph;
}

Table table_of(const proto::Season& season, const client::Catalogue& say) {
  Table table{{{"", 0.55F, Align::right},
               {say("column.name"), 3},
               {season.teams.empty() ? "" : say("column.team"), 2},
               {say("column.points"), 1.4F, Align::right}}};
  for (const proto::SeasonStanding& each : season.standings)
    table.rows.push_back({std::to_string(each.place), each.name, each.team.value_or(""),
                          std::to_string(each.points)});
  return table;
}

Table table_of(const std::vector<proto::HeadToHead>& opponents, const client::Catalogue& say) {
  Table table{{{say("column.name"), 3}, {say("column.won"), 1.4F, Align::right}}};
  for (const proto::HeadToHead& each : opponents)
    table.rows.push_back(
        {each.name, fmt::format("{} / {}", each.wins, each.wins + each.draws + each.losses)});
  return table;
}

Table table_of(const std::vector<proto::Title>& titles, const client::Catalogue& say) {
  Table table{{{say("column.name"), 3}, {"", 2}, {say("column.when"), 2.5F, Align::right}}};
  for (const proto::Title& each : titles) {
    table.rows.push_back(
        {each.name,
         say(each.kind == proto::Title::Kind::season ? "page.season" : "tournament.title"),
         client::date_text(each.at)});
  }
  return table;
}

Table table_of(const proto::Ratings& ratings, std::size_t first, const client::Catalogue& say) {
  Table table{{{"", 0.55F, Align::right},
               {say("column.name"), 3},
               {say("column.rating"), 1.8F, Align::right},
               {say("column.won"), 1.4F, Align::right}}};
  for (const proto::RatingEntry& entry : ratings.entries) {
    table.rows.push_back(
        {std::to_string(++first), entry.name,
         fmt::format("{}{} ± {}", entry.rating, entry.provisional ? "?" : "", entry.deviation),
         fmt::format("{} / {}", entry.wins, entry.games)});
  }
  return table;
}

Table table_of(const proto::Matches& matches, std::size_t /*first*/, const client::Catalogue& say) {
  Table table{{{say("column.when"), 2.9F},
               {say("column.players"), 1.5F, Align::right},
               {"", 0.95F, Align::centre},
               {"", 1.5F},
               {say("column.result"), 2.7F},
               {say("column.time"), 0.95F, Align::right}}};
  for (const proto::MatchEntry& entry : matches.entries) {
    if (entry.players.empty() || entry.wins.size() != entry.players.size() || entry.lines.empty()) {
      table.rows.emplace_back(table.columns.size());
      continue;
    }
    const bool is_solo = entry.players.size() == 1;
    table.rows.push_back(
        {client::date_text(entry.ended_at), entry.players.front(),
         is_solo ? "·" : fmt::format("{} – {}", entry.wins.front(), entry.wins.back()),
         is_solo ? say("scores.solo_lines", entry.lines.front()) : entry.players.back(),
         client::outcome_text(entry, say), client::clock_text(entry.ticks, false)});
  }
  return table;
}

}  // namespace rowduel::presenter
