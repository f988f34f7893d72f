#pragma once

namespace rowduel::server {

/// Version 7 adds seasons, teams, approval, two formats, the challenge, and what a player's page
/// shows.
constexpr const char* version_7 = R"sql(
ALTER TABLE server ADD needs_approval INTEGER NOT NULL DEFAULT 0;
-- The tables at the end of this script are filled in by the next program that opens the file.
ALTER TABLE server ADD has_tables_to_fill INTEGER NOT NULL DEFAULT 0;
UPDATE server
SET has_tables_to_fill = EXISTS (SELECT 1 FROM matches) OR EXISTS (SELECT 1 FROM tournaments);

ALTER TABLE players ADD team TEXT;
ALTER TABLE players ADD is_on_roster INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD approval INTEGER NOT NULL DEFAULT 0;  -- 0 let in, 1 waiting, 2 declined.
CREATE INDEX players_by_team ON players (team) WHERE team NOT NULL;
CREATE INDEX unapproved_players ON players (approval) WHERE approval != 0;

DROP VIEW people;
CREATE VIEW people AS
SELECT own.number, own.id, own.main, main.id AS main_id, main.name, main.name_key, main.is_held,
       main.is_banned, main.is_muted, main.is_erased, main.is_banned OR main.is_erased AS is_hidden,
       main.team, iif((SELECT needs_approval FROM server), main.approval, 0) AS approval
FROM players AS own JOIN players AS main ON main.number = own.main;

ALTER TABLE matches ADD trial TEXT;  -- For a try, the id of its time trial.
ALTER TABLE tournaments ADD season TEXT;  -- An id in `seasons`, as in its settings.
ALTER TABLE tournaments ADD secret TEXT NOT NULL DEFAULT '';  -- A time trial's seeds follow from it.
ALTER TABLE tournaments ADD swiss_rounds TEXT NOT NULL DEFAULT '[]';  -- A JSON list of lists.
ALTER TABLE tournaments ADD early_end INTEGER;  -- 0 no pairing was left, 1 too few players were.
CREATE INDEX tournaments_by_season ON tournaments (season) WHERE season NOT NULL;
ALTER TABLE entrants ADD tries INTEGER NOT NULL DEFAULT 0;

ALTER TABLE matches ADD day TEXT NOT NULL DEFAULT '';  -- For a try at a challenge, its date.
ALTER TABLE server ADD challenge_secret TEXT NOT NULL DEFAULT '';  -- Each day's seed follows from it.
UPDATE server SET challenge_secret = lower(hex(randomblob(32)));

ALTER TABLE server ADD is_chat_hidden INTEGER NOT NULL DEFAULT 0;

-- These are the people whom an open room's maker has removed.
CREATE TABLE room_bans (
  room INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
  credential TEXT NOT NULL,
  address TEXT NOT NULL
) STRICT;
CREATE INDEX room_bans_by_room ON room_bans (room);

CREATE TABLE best_tries (
  tournament INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
  entrant INTEGER NOT NULL,
  rank INTEGER NOT NULL,  -- Among that entrant's, from 0.
  number INTEGER NOT NULL,
  match TEXT NOT NULL,  -- An id in `matches`.
  ticks INTEGER NOT NULL,
  score INTEGER NOT NULL,
  PRIMARY KEY (tournament, entrant, rank)
) STRICT, WITHOUT ROWID;

CREATE TABLE seasons (
  number INTEGER PRIMARY KEY,
  id TEXT NOT NULL UNIQUE DEFAULT (lower(hex(randomblob(8)))),
  name TEXT NOT NULL,
  created_at INTEGER NOT NULL,
  ended_at INTEGER,
  points TEXT NOT NULL,  -- A JSON list.
  best INTEGER
) STRICT;

-- The teams as they were when a season ended, so that next year's classes do not change its table.
CREATE TABLE season_teams (
  season INTEGER NOT NULL REFERENCES seasons ON DELETE CASCADE,
  player INTEGER NOT NULL REFERENCES players,
  team TEXT NOT NULL,
  PRIMARY KEY (season, player)
) STRICT, WITHOUT ROWID;

-- These four tables are kept only for speed, and name players as they stand after merges.
CREATE TABLE finishes (
  tournament INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
  player INTEGER NOT NULL REFERENCES players,
  place INTEGER NOT NULL,
  PRIMARY KEY (tournament, player)
) STRICT, WITHOUT ROWID;
CREATE INDEX titles ON finishes (player) WHERE place = 1;

CREATE TABLE season_champions (
  season INTEGER NOT NULL REFERENCES seasons ON DELETE CASCADE,
  player INTEGER NOT NULL REFERENCES players,
  PRIMARY KEY (season, player)
) STRICT, WITHOUT ROWID;

CREATE TABLE rating_histories (
  player INTEGER PRIMARY KEY REFERENCES players,
  history TEXT NOT NULL  -- A JSON list, of a time and then a rating for each entry.
) STRICT;

CREATE TABLE opponents (
  player INTEGER NOT NULL REFERENCES players,
  opponent INTEGER NOT NULL REFERENCES players,
  wins INTEGER NOT NULL,
  draws INTEGER NOT NULL,
  losses INTEGER NOT NULL,
  PRIMARY KEY (player, opponent)
) STRICT, WITHOUT ROWID;
)sql";

}  // namespace rowduel::server
