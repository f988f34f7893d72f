#pragma once

namespace rowduel::server {

/// Version 5 gives everyone a player, and makes the other tables refer to it.
constexpr const char* version_5 = R"sql(
ALTER TABLE players RENAME TO old_players;
ALTER TABLE seats RENAME TO old_seats;
ALTER TABLE entrants RENAME TO old_entrants;
ALTER TABLE scores RENAME TO old_scores;
DROP INDEX scores_by_merit;

-- It grows with each change that a running server must hear of, and the changed rows get its value.
ALTER TABLE server ADD revision INTEGER NOT NULL DEFAULT 0;

CREATE TABLE players (
  number INTEGER PRIMARY KEY,
  id TEXT NOT NULL UNIQUE DEFAULT (lower(hex(randomblob(8)))),
  name TEXT NOT NULL,
  name_key TEXT UNIQUE,  -- NULL once the player has been merged into another, or erased.
  is_held INTEGER NOT NULL,  -- If not, as with a guest's name, the next device to ask takes it.
  merged_into INTEGER REFERENCES players,
  main INTEGER NOT NULL,  -- Where `merged_into` leads in the end. Usually this row's own number.
  claims INTEGER REFERENCES players,  -- Whom this player has told the organiser that they are.
  pin_hash TEXT,
  guesses_until INTEGER NOT NULL DEFAULT 0,  -- When all the wrong PINs will have been forgotten.
  own_guesses_until INTEGER NOT NULL DEFAULT 0,  -- The same, for the player's own devices.
  is_banned INTEGER NOT NULL DEFAULT 0,
  is_muted INTEGER NOT NULL DEFAULT 0,
  is_erased INTEGER NOT NULL DEFAULT 0,
  revision INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX players_by_main ON players (main);
CREATE INDEX claiming_players ON players (claims) WHERE claims NOT NULL;
CREATE INDEX restricted_players ON players (name_key) WHERE is_banned OR is_muted;
CREATE INDEX hidden_players ON players (number) WHERE is_banned OR is_erased;
CREATE INDEX changed_players ON players (revision) WHERE revision > 0;

-- Each player as they stand after merges.
CREATE VIEW people AS
SELECT own.number, own.id, own.main, main.id AS main_id, main.name, main.name_key, main.is_held,
       main.is_banned, main.is_muted, main.is_erased, main.is_banned OR main.is_erased AS is_hidden
FROM players AS own JOIN players AS main ON main.number = own.main;

CREATE TABLE devices (
  number INTEGER PRIMARY KEY AUTOINCREMENT,
  credential TEXT NOT NULL,  -- Empty for a guest whom the organiser has renamed.
  address TEXT NOT NULL DEFAULT '',  -- If not empty, this signer counts only at that address.
  name_key TEXT NOT NULL,  -- The name that it asks for, which may no longer be the player's.
  player INTEGER NOT NULL REFERENCES players,
  label TEXT NOT NULL DEFAULT '',
  seen_at INTEGER NOT NULL DEFAULT 0,
  is_signed_out INTEGER NOT NULL DEFAULT 0,
  UNIQUE (credential, address, name_key)
) STRICT;
CREATE INDEX devices_by_player ON devices (player);

ALTER TABLE signers RENAME key_hash TO credential;
ALTER TABLE signers RENAME earlier_key_hash TO earlier_credential;
CREATE TRIGGER device_dropped AFTER DELETE ON devices BEGIN
  DELETE FROM signers WHERE credential = old.credential
    AND NOT EXISTS (SELECT 1 FROM devices WHERE credential = old.credential);
END;

CREATE TABLE codes (
  player INTEGER PRIMARY KEY REFERENCES players,
  hash TEXT NOT NULL UNIQUE,
  expires_at INTEGER NOT NULL
) STRICT;

-- Each old name becomes a player. So does each name that only guests and bots have used.
INSERT INTO players (number, name, name_key, is_held, main)
SELECT rowid, name, name_key, 1, rowid FROM old_players;
UPDATE OR IGNORE players SET name_key = name_key(name) WHERE name_key != name_key(name);

CREATE TEMP TABLE spellings (name TEXT PRIMARY KEY, player INTEGER) WITHOUT ROWID;
INSERT INTO spellings (name)
SELECT name FROM old_seats UNION SELECT name FROM old_scores UNION SELECT name FROM old_entrants
UNION SELECT iif(kind = 2, new_name, name) FROM restrictions WHERE kind != 2 OR key_hash = '';
INSERT OR IGNORE INTO players (name, name_key, is_held, main)
SELECT name, name_key(name), 0, 0 FROM spellings;
UPDATE players SET main = number WHERE main = 0;
UPDATE spellings SET player = (SELECT number FROM players WHERE name_key = name_key(spellings.name));
UPDATE spellings SET player = players.number FROM players WHERE players.name = spellings.name;

-- An old name opened to its key, to its signer, and to each signer that had shown that key.
CREATE TEMP TABLE openers AS
SELECT rowid AS player, key_hash AS opener FROM old_players
WHERE key_hash NOT NULL AND (signer = '' OR instr(key_hash, signer) = 1)
UNION SELECT rowid, signer FROM old_players WHERE signer != '' AND instr(key_hash, signer) = 0
UNION SELECT old_players.rowid, credential FROM signers
      JOIN old_players ON key_hash = earlier_credential WHERE signer = '';
INSERT OR IGNORE INTO devices (credential, address, name_key, player)
SELECT substr(opener, 1, instr(opener || ' at ', ' at ') - 1),
       substr(opener, instr(opener || ' at ', ' at ') + 4), name_key(name), player
FROM openers JOIN players ON number = player ORDER BY player;

-- Someone who was renamed goes on asking for the old name, perhaps through several renames.
CREATE TEMP TABLE renames AS
WITH RECURSIVE chain (key_hash, asked, given, step) AS (
  SELECT key_hash, name_key(name), name_key(new_name), rowid FROM restrictions WHERE kind = 2
  UNION SELECT chain.key_hash, asked, name_key(new_name), next.rowid
  FROM chain JOIN restrictions AS next ON kind = 2 AND next.rowid > step
    AND next.key_hash = chain.key_hash AND name_key(name) = given)
SELECT key_hash, asked, given, max(step) FROM chain GROUP BY key_hash, asked;
REPLACE INTO devices (credential, address, name_key, player)
SELECT credential, address, asked, player FROM renames
JOIN old_players ON old_players.name_key = given AND old_players.key_hash = renames.key_hash
JOIN devices ON player = old_players.rowid AND devices.name_key = given WHERE asked != given;
INSERT INTO devices (credential, name_key, player)
SELECT '', asked, number FROM renames JOIN players ON name_key = given
WHERE key_hash = '' AND NOT is_held;

-- A ban or a mute went by the name, and by the key, which found someone who had been renamed since.
CREATE TEMP TABLE restricted AS
SELECT kind, player FROM restrictions JOIN spellings USING (name)
UNION SELECT kind, old_players.rowid FROM restrictions JOIN old_players USING (key_hash)
WHERE NOT EXISTS (SELECT 1 FROM old_players AS named WHERE named.key_hash = restrictions.key_hash
                  AND named.name_key = name_key(restrictions.name));
UPDATE players SET is_banned = 1 WHERE number IN (SELECT player FROM restricted WHERE kind = 0);
UPDATE players SET is_muted = 1 WHERE number IN (SELECT player FROM restricted WHERE kind = 1);

CREATE TABLE seats (
  match INTEGER NOT NULL REFERENCES matches,
  seat INTEGER NOT NULL,
  player INTEGER NOT NULL REFERENCES players,
  is_guest INTEGER NOT NULL,  -- Whoever sat here gave the name, but did not prove it.
  is_private INTEGER NOT NULL,  -- The match is not listed for all, but is for this player.
  wins INTEGER NOT NULL,
  lines INTEGER NOT NULL,
  attack INTEGER NOT NULL,
  pieces INTEGER NOT NULL,
  start_change INTEGER,  -- What a match from before version 5 added to the starting rating.
  PRIMARY KEY (match, seat)
) STRICT, WITHOUT ROWID;
INSERT INTO seats
SELECT match, seat, player, owner.rowid IS NULL, ifnull(private_to = key_hash, 0),
       old_seats.wins, lines, attack, pieces, rating_change
FROM old_seats JOIN spellings USING (name) LEFT JOIN old_players AS owner ON owner.rowid = player;
CREATE INDEX seats_by_player ON seats (player, is_private, match);

CREATE TABLE entrants (
  tournament INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
  number INTEGER NOT NULL,
  player INTEGER NOT NULL REFERENCES players,
  seed INTEGER NOT NULL,
  is_withdrawn INTEGER NOT NULL,
  PRIMARY KEY (tournament, number)
) STRICT, WITHOUT ROWID;
INSERT INTO entrants
SELECT tournament, number, player, seed, is_withdrawn FROM old_entrants JOIN spellings USING (name);

ALTER TABLE tournaments ADD starters INTEGER;  -- How many entrants it started with, once it has.
ALTER TABLE tournaments ADD is_cancelled INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tournaments ADD is_closing INTEGER NOT NULL DEFAULT 0;  -- A timed one was ended early.
UPDATE tournaments
SET starters = (SELECT count(*) FROM entrants WHERE tournament = tournaments.number)
WHERE phase != 0;

ALTER TABLE matches ADD holes INTEGER NOT NULL DEFAULT 1;
ALTER TABLE matches ADD start_level INTEGER NOT NULL DEFAULT 1;
ALTER TABLE matches ADD revision INTEGER NOT NULL DEFAULT 0;
-- For a match that is part of the starting ratings: its `outcome` when they were taken.
ALTER TABLE matches ADD start_outcome INTEGER;
CREATE INDEX changed_matches ON matches (revision) WHERE revision > 0;
CREATE INDEX corrections ON decisions (match) WHERE ending = 3;  -- By the organiser.
CREATE INDEX rated_matches ON matches (ended_at) WHERE is_rated;
-- Only a replay has these two settings, so a score that has lost its replay stays in its table.
UPDATE matches SET holes = iif(dig > 0, ifnull(json_extract(rules, '$.holes'), 1), 1),
                   start_level = ifnull(json_extract(rules, '$.level'), 1)
FROM (SELECT match, json_extract(CAST(file AS TEXT), '$.rules') AS rules
      FROM old_scores JOIN replays USING (match) WHERE json_valid(CAST(file AS TEXT)))
WHERE number = match;

-- The one rule for how a match came out, and whether it counts. `a` and `b` are the players, after
-- merges. `outcome` says both in one value: the winner's seat, 2 for a draw, or 3 if it does not count.
CREATE VIEW results AS
SELECT *, iif(counts, ifnull(winner, 2), 3) AS outcome FROM (
  SELECT matches.number AS match, a.main AS a, b.main AS b, correction.wins_a, correction.wins_b,
         iif(correction.match IS NULL, matches.winner, correction.winner) AS winner,
         is_rated AND NOT is_void AND a.main IS NOT b.main
           AND (correction.match IS NULL OR correction.winner NOT NULL) AS counts,
         start_outcome, is_listed
  FROM matches
  LEFT JOIN seats AS seat_a ON seat_a.match = matches.number AND seat_a.seat = 0
  LEFT JOIN seats AS seat_b ON seat_b.match = matches.number AND seat_b.seat = 1
  LEFT JOIN players AS a ON a.number = seat_a.player
  LEFT JOIN players AS b ON b.number = seat_b.player
  LEFT JOIN decisions AS correction ON correction.match = matches.id AND correction.ending = 3);

UPDATE matches SET start_outcome = (SELECT outcome FROM results WHERE match = number) WHERE is_rated;
-- `is_rated` now says only how the match was played, so that a void can be undone.
UPDATE matches SET is_rated = 1
WHERE is_void AND number IN (SELECT match FROM seats WHERE start_change NOT NULL);

CREATE TABLE starting_ratings (
  player INTEGER PRIMARY KEY REFERENCES players,
  rating REAL NOT NULL,
  deviation REAL NOT NULL,
  volatility REAL NOT NULL,
  games INTEGER NOT NULL,
  wins INTEGER NOT NULL
) STRICT;
INSERT INTO starting_ratings
SELECT rowid, rating, deviation, volatility, games, wins FROM old_players WHERE games > 0;

-- This table is kept only for speed. It follows from the starting ratings and the results.
CREATE TABLE ratings (
  player INTEGER PRIMARY KEY REFERENCES players,
  rating REAL NOT NULL,
  deviation REAL NOT NULL,
  volatility REAL NOT NULL,
  games INTEGER NOT NULL,
  wins INTEGER NOT NULL
) STRICT;
INSERT INTO ratings SELECT * FROM starting_ratings;
CREATE INDEX ratings_in_order ON ratings (rating DESC, player);

CREATE TABLE scores (
  match INTEGER PRIMARY KEY REFERENCES matches,
  score_table TEXT NOT NULL,  -- Such as 'classic 10x20 0': the preset, the field and the goal.
  merit INTEGER NOT NULL,  -- The score, or minus a sprint's ticks.
  score INTEGER NOT NULL,
  level INTEGER NOT NULL,
  splits TEXT NOT NULL,  -- A JSON list.
  shown_as INTEGER REFERENCES players,  -- Another name that the player gave it.
  -- These two are kept only for speed. They follow from the match and its player.
  is_listed INTEGER NOT NULL DEFAULT 0,
  owner INTEGER  -- The player whose best it may be.
) STRICT;
INSERT INTO scores
SELECT old.match,
       old.score_table || iif(holes != 1, ' holes ' || holes, '')
                       || iif(start_level != 1, ' level ' || start_level, ''),
       merit, score, level, ifnull(splits, '[]'), nullif(spellings.player, seats.player),
       NOT is_banned, iif(is_guest OR merit = 0, NULL, seats.player)
FROM old_scores AS old JOIN matches ON matches.number = old.match
JOIN spellings ON spellings.name = old.name
JOIN seats ON seats.match = old.match AND seat = 0 JOIN players ON players.number = seats.player
LEFT JOIN bests ON bests.match = old.match;
CREATE INDEX scores_by_merit ON scores (score_table, merit DESC, match) WHERE is_listed;
CREATE INDEX scores_by_shown_name ON scores (shown_as) WHERE shown_as NOT NULL;
CREATE INDEX scores_by_owner ON scores (owner, score_table, merit DESC, match) WHERE owner NOT NULL;

UPDATE replays SET is_high_score = 1 WHERE NOT is_high_score AND match IN (
  SELECT match FROM (
    SELECT match, row_number() OVER (PARTITION BY score_table ORDER BY merit DESC, match) AS place
    FROM scores WHERE is_listed) WHERE place <= 5);
UPDATE replays SET is_best = 1 WHERE NOT is_best AND match IN (
  SELECT match FROM (
    SELECT match,
           row_number() OVER (PARTITION BY owner, score_table ORDER BY merit DESC, match) AS place
    FROM scores WHERE owner NOT NULL) WHERE place = 1);

ALTER TABLE actions ADD player INTEGER;  -- If it concerned one person.
-- What each of the organiser's actions overwrote.
CREATE TABLE undo_steps (
  field INTEGER NOT NULL,  -- A table and a column: see players/edit.hpp.
  target INTEGER NOT NULL,  -- The row's number.
  value ANY,
  action INTEGER NOT NULL REFERENCES actions ON DELETE CASCADE,
  PRIMARY KEY (field, target)
) STRICT, WITHOUT ROWID;
CREATE INDEX undo_steps_by_action ON undo_steps (action);

DROP TABLE spellings;
DROP TABLE openers;
DROP TABLE renames;
DROP TABLE restricted;
DROP TABLE restrictions;
DROP TABLE bests;
DROP TABLE old_scores;
DROP TABLE old_entrants;
DROP TABLE old_seats;
DROP TABLE old_players;
ALTER TABLE matches DROP needs;
ALTER TABLE matches DROP has_bot;
)sql";

}  // namespace rowduel::server
