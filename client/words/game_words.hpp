#pragma once

#include <string>
#include <vector>

#include "client/words/catalogue.hpp"
#include "common/objective.hpp"
#include "proto/room_state.hpp"

namespace rowduel::client {

/// As 1:05, or 1:05.33.
std::string clock_text(Tick ticks, bool is_exact);
/// In local time, as 2026-01-31 18:05.
std::string date_text(std::int64_t unix_time);

/// A room that a quick match opened is called that, with its number.
std::string room_title(const std::string& room, const Catalogue& say);
bool is_quick_match(const std::string& room);
/// Such as "Semi-final".
std::string round_text(const proto::TournamentRound& round, const Catalogue& say);
/// What decided the entrant's place among those level on points. Empty if nothing had to.
std::string tie_break_text(const proto::Standing& standing, const Catalogue& say);
/// The time or the points of an entrant's best try in a time trial.
std::string best_try_text(const proto::Tournament& trial, const proto::Standing& standing);
/// Why a Swiss tournament had fewer rounds than were planned. Empty if it did not.
std::string early_end_text(const proto::Tournament& tournament, const Catalogue& say);
/// Such as "Cup · Semi-final".
std::string purpose_text(const proto::RoomPurpose& purpose, const Catalogue& say);
/// Where the player stands in a tournament, and what comes next.
std::string news_text(const proto::TournamentNews& news, const Catalogue& say);

/// Returns the id of a text for one value of a setting, such as "kicks.srs". It need not exist.
std::string value_id(std::string_view setting, const Values& values, int value);
/// Returns that text if there is one, and otherwise the number with its unit, or On or Off.
std::string value_text(std::string_view setting, const Values& values, int value,
                       const Catalogue& say);
std::string preset_text(Preset preset, const Catalogue& say);
/// What ends a solo game or a race, such as "40-line sprint". The challenge goes by its name.
std::string mode_text(const Rules& rules, const Catalogue& say);
/// The same for a table, with its holes and starting level if they are not the usual ones, or a
/// challenge's date.
std::string table_mode_text(const proto::ScoreTable& table, const Catalogue& say);
/// A sentence that says why a game sets no score.
std::string unscored_text(std::string_view cause, const Catalogue& say);
/// The time, if that is what the game is played for, or else the points.
std::string achievement_text(const Rules& rules, std::int64_t score, Tick ticks,
                             const Catalogue& say);

/// The names of a clear and of each bonus that it earned.
std::vector<std::string> callouts_for(const Clear& clear, Kind kind, const Catalogue& say);

/// The headline for a round or match that has ended.
std::string outcome_text(const proto::RoomState& state, const Rules& rules,
                         const PerSeat<std::string>& names, const Catalogue& say);

std::string outcome_text(const proto::MissedResult& result, const Catalogue& say);
/// For a line of the history.
std::string outcome_text(const proto::MatchEntry& match, const Catalogue& say);

/// Whatever a player should know before getting ready.
std::string rules_text(const Rules& rules, const PerSeat<std::string>& names, const Catalogue& say);

}  // namespace rowduel::client
