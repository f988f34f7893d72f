#include "client/presenter/records/record_tables.hpp"

#include "client/core/game_words.hpp"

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

Table table_of(const proto::Ratings& ratings, std::size_t first, const client::Catalogue& say) {
  Table table{{{"", 0.55F, Align::right},
               {say("column.name"), 3},
               {say("column.rating"), 1.8F, Align::right},
               {say("column.won"), 1.4F, Align::right}}};
  for (const proto::RatingEntry& entry : ratings.entries) {
    table.rows.push_back({std::to_string(++first), entry.name,
                          fmt::format("{} ± {}", entry.rating, entry.deviation),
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
