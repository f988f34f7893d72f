#pragma once

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>

#include "proto/players.hpp"
#include "server/store/query.hpp"

// These read the rows that say what happened and what the organiser decided, in the plainest way.
namespace rowduel::sim {

using server::Query;
using Lines = std::vector<std::string>;

struct PlainPlayer {
  std::string id;
  std::string name;
  int merged_into = 0;
  bool is_hidden = false;
  std::string team;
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
  /// Of a try: its time trial.
  std::string trial;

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
                                row.is("is_banned") || row.is("is_erased"),
                                row["team"].getString()};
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
    match.trial = row["trial"].getString();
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

inline void expect_same(const char* table, const Lines& worked_out, const Lines& listed) {
  if (worked_out == listed) return;
  throw std::runtime_error(fmt::format("{} should be [{}], but is [{}]", table,
                                       fmt::join(worked_out, "; "), fmt::join(listed, "; ")));
}

inline void expect_same_in_any_order(const char* table, Lines worked_out, Lines listed) {
  std::ranges::sort(worked_out);
  std::ranges::sort(listed);
  expect_same(table, worked_out, listed);
}

}  // namespace rowduel::sim
