#pragma once

#include "proto/wire/tournament_keys.hpp"

namespace rowduel::proto::wire {

inline constexpr auto season_actions =
    choice<SeasonChange::Action>("set", "end", "reopen", "delete");
inline constexpr auto points_by_place = list_of(Integer{0, max_points_for_place}, max_entrants);

inline constexpr Tuple season_requests{
    message<SeasonCreate>(
        "season_create", "The organiser begins one. Gets `season`.",
        required("name", &SeasonCreate::name, NewName{}, "For people."),
        optional("points", &SeasonCreate::points, points_by_place,
                 "By place, from the first. Later places get the last value."),
        optional("best", &SeasonCreate::best, Integer{1, max_tournaments_in_season},
                 "How many of a player's tournaments count. Left out: all do.")),
    message<SeasonChange>(
        "season_change", "The organiser changes one. Gets `season`.",
        required("id", &SeasonChange::id, season_id, "The season's id or name."),
        required("action", &SeasonChange::action, season_actions,
                 "Only a season with no tournaments can be deleted."),
        optional("name", &SeasonChange::name, NewName{}, "For set."),
        optional("points", &SeasonChange::points, points_by_place, "For set."),
        optional("best", &SeasonChange::best, Integer{0, max_tournaments_in_season},
                 "For set. With 0, all count.")),
    message<GetSeason>(
        "season", "Asks for one season.",
        optional("id", &GetSeason::id, season_id, "Its id or name. Left out: the newest."),
        optional("from", &GetSeason::from, count, "The `next` of the page before."),
        optional("limit", &GetSeason::limit, Integer{0, max_listed_season_players},
                 "Of its `standings`.")),
    message<ListSeasons>("seasons", "Asks for seasons, newest first.", page_from, page_limit)};

inline constexpr Tuple season_entry_keys{
    required("id", &SeasonEntry::id, season_id, "It never changes."),
    required("name", &SeasonEntry::name, Name{}, "For people."),
    required("created_at", &SeasonEntry::created_at, unix_time, "In seconds since 1970."),
    required("ended", &SeasonEntry::ended, Boolean{}, "It takes no more tournaments."),
    required("points", &SeasonEntry::points, points_by_place, "As in `season_create`."),
    optional("best", &SeasonEntry::best, count, "The same.")};

inline constexpr auto season_tournament = object(
    required("id", &SeasonTournament::id, tournament_id, "The tournament's."),
    required("name", &SeasonTournament::name, Name{}, "For people."),
    required("created_at", &SeasonTournament::created_at, unix_time, "In seconds since 1970."),
    required("counts", &SeasonTournament::counts, Boolean{}, "It has finished, with a champion."));

inline constexpr auto season_standing = object(
    required("name", &SeasonStanding::name, Name{}, "The present one."),
    required("player", &SeasonStanding::player, player_id, "Their id."),
    required("place", &SeasonStanding::place, count, "Those with equal points share it."),
    required("points", &SeasonStanding::points, count, "From their best tournaments."),
    required("attended", &SeasonStanding::attended, count, "The tournaments that they came to."),
    optional("team", &SeasonStanding::team, Name{}, "If they have one."),
    required("places", &SeasonStanding::places,
             list_of(Integer{0, max_entrants}, max_tournaments_in_season),
             "Their place in each of `tournaments`, or 0 for none."));

inline constexpr auto team_standing = object(
    required("name", &TeamStanding::name, Name{}, "The team's."),
    required("place", &TeamStanding::place, count, "Those with equal points share it."),
    required("points", &TeamStanding::points, Integer{}, "The sum of its players' points."),
    required("players", &TeamStanding::players, count, "How many of them are in `standings`."));

inline constexpr auto season = season_entry_keys.apply([](auto... keys) {
  return message<Season>(
      "season", "One season, as it stands.", keys...,
      required("tournaments", &Season::tournaments,
               entries_of(season_tournament, max_tournaments_in_season), "Oldest first."),
      required("standings", &Season::standings,
               entries_of(season_standing, max_listed_season_players), "Best first."),
      required("teams", &Season::teams, entries_of(team_standing, max_listed_teams), "Best first."),
      optional("next", &Season::next, count, "The `from` of the next page of `standings`."));
});

inline constexpr auto season_list = message<Seasons>(
    "seasons", "Answers seasons.",
    required("seasons", &Seasons::entries, entries_of(object_of(season_entry_keys), max_page_size),
             "Newest first."),
    page_next<Seasons>);

}  // namespace rowduel::proto::wire
