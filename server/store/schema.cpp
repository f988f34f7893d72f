#include "server/store/database.hpp"

#include <array>

#include "server/store/schema_5.hpp"
#include "server/store/schema_7.hpp"

namespace rowduel::server {
namespace {

constexpr const char* version_1 = R"sql(
CREATE TABLE players (
  name_key TEXT NOT NULL UNIQUE,
  name TEXT NOT NULL,
  key_hash TEXT,  -- NULL once the host has released the name.
  rating REAL NOT NULL DEFAULT 1500,
  deviation REAL NOT NULL DEFAULT 350,
  volatility REAL NOT NULL DEFAULT 0.06,
  games INTEGER NOT NULL DEFAULT 0,
  wins INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX players_by_rating ON players (rating DESC) WHERE games > 0;

CREATE TABLE matches (
  number INTEGER PRIMARY KEY,
  id TEXT NOT NULL UNIQUE,
  ended_at INTEGER NOT NULL,
  room TEXT NOT NULL,
  is_listed INTEGER NOT NULL,  -- Not if its room had a password.
  is_rated INTEGER NOT NULL,
  preset TEXT NOT NULL,
  width INTEGER NOT NULL,
  height INTEGER NOT NULL,
  goal INTEGER NOT NULL,
  ticks INTEGER NOT NULL,
  winner INTEGER,  -- A seat: 0 or 1.
  reason TEXT NOT NULL
) STRICT;
CREATE INDEX listed_matches ON matches (number) WHERE is_listed;

CREATE TABLE seats (
  match INTEGER NOT NULL REFERENCES matches,
  seat INTEGER NOT NULL,
  name TEXT NOT NULL,
  private_to TEXT,  -- The key hash that may list the match, if it is not listed for all.
  wins INTEGER NOT NULL,
  lines INTEGER NOT NULL,
  attack INTEGER NOT NULL,
  pieces INTEGER NOT NULL,
  rating_change INTEGER,
  PRIMARY KEY (match, seat)
) STRICT, WITHOUT ROWID;
CREATE INDEX private_seats ON seats (private_to, match) WHERE private_to IS NOT NULL;

CREATE TABLE scores (
  match INTEGER PRIMARY KEY REFERENCES matches,
  score_table TEXT NOT NULL,  -- Such as 'classic 10x20 0': the preset, the field and the goal.
  merit INTEGER NOT NULL,  -- The score, or minus a sprint's ticks.
  name TEXT NOT NULL,
  score INTEGER NOT NULL,
  level INTEGER NOT NULL
) STRICT;
CREATE INDEX scores_by_merit ON scores (score_table, merit DESC, match);
CREATE INDEX scores_by_score ON scores (score DESC, match);

CREATE TABLE replays (
  match INTEGER PRIMARY KEY REFERENCES matches,
  is_high_score INTEGER NOT NULL DEFAULT 0,
  file BLOB NOT NULL
) STRICT;
CREATE INDEX replays_to_drop ON replays (match) WHERE NOT is_high_score;

CREATE TABLE replay_space (budget INTEGER NOT NULL, used INTEGER NOT NULL) STRICT;
INSERT INTO replay_space VALUES (500000000, 0);
CREATE TRIGGER replay_added AFTER INSERT ON replays
  BEGIN UPDATE replay_space SET used = used + length(new.file); END;
CREATE TRIGGER replay_dropped AFTER DELETE ON replays
  BEGIN UPDATE replay_space SET used = used - length(old.file); END;
)sql";

constexpr const char* version_2 = R"sql(
ALTER TABLE matches ADD is_void INTEGER NOT NULL DEFAULT 0;
ALTER TABLE matches ADD has_bot INTEGER NOT NULL DEFAULT 0;

CREATE TABLE tournaments (
  number INTEGER PRIMARY KEY,
  id TEXT NOT NULL UNIQUE,
  created_at INTEGER NOT NULL,
  saved_at INTEGER NOT NULL,
  settings TEXT NOT NULL,  -- Its tournament_create message.
  phase INTEGER NOT NULL,  -- 0 open, 1 running, 2 finished.
  is_paused INTEGER NOT NULL,
  was_ended INTEGER NOT NULL,
  ticks_left INTEGER NOT NULL
) STRICT;

CREATE TABLE entrants (
  tournament INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
  number INTEGER NOT NULL,
  name TEXT NOT NULL,
  key_hash TEXT NOT NULL,
  seed INTEGER NOT NULL,
  is_withdrawn INTEGER NOT NULL,
  PRIMARY KEY (tournament, number)
) STRICT, WITHOUT ROWID;

CREATE TABLE decisions (
  tournament INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
  number INTEGER NOT NULL,
  a INTEGER NOT NULL,  -- An entrant's number, as is b.
  b INTEGER NOT NULL,
  winner INTEGER,  -- A seat: 0 or 1.
  ending INTEGER NOT NULL,  -- 0 played, 1 a no-show, 2 a withdrawal, 3 by the organiser.
  match TEXT NOT NULL,  -- An id in `matches`, or empty.
  wins_a INTEGER NOT NULL,
  wins_b INTEGER NOT NULL,
  PRIMARY KEY (tournament, number)
) STRICT, WITHOUT ROWID;

CREATE TABLE restrictions (
  kind INTEGER NOT NULL,  -- 0 a ban, 1 a mute, 2 a rename.
  name TEXT NOT NULL,
  key_hash TEXT NOT NULL,
  new_name TEXT NOT NULL
) STRICT;

CREATE TABLE actions (
  number INTEGER PRIMARY KEY,
  at INTEGER NOT NULL,
  action TEXT NOT NULL,
  subject TEXT NOT NULL
) STRICT;
)sql";

constexpr const char* version_3 = R"sql(
ALTER TABLE matches ADD time INTEGER NOT NULL DEFAULT 0;
ALTER TABLE matches ADD dig INTEGER NOT NULL DEFAULT 0;
-- The features that a client needs to be shown it: 1 for modes, plus 2 for league.
ALTER TABLE matches ADD needs INTEGER NOT NULL DEFAULT 0;
ALTER TABLE scores ADD needs INTEGER NOT NULL DEFAULT 0;
DROP INDEX scores_by_merit;
DROP INDEX scores_by_score;
CREATE INDEX scores_by_merit ON scores (score_table, merit DESC, match, needs);
CREATE INDEX scores_by_score ON scores (score DESC, match, needs);

-- Each score that beat all of its player's earlier ones in its table.
CREATE TABLE bests (
  match INTEGER PRIMARY KEY REFERENCES scores ON DELETE CASCADE,
  key_hash TEXT NOT NULL,
  score_table TEXT NOT NULL,
  splits TEXT NOT NULL  -- A JSON list.
) STRICT;
CREATE INDEX bests_by_key ON bests (key_hash, score_table, match);

ALTER TABLE replays ADD is_best INTEGER NOT NULL DEFAULT 0;
DROP INDEX replays_to_drop;
CREATE INDEX replays_to_drop ON replays (match) WHERE NOT is_high_score AND NOT is_best;

-- Earlier scores have no key. They go to the key that holds the name under which they were played.
INSERT INTO bests
SELECT match, key_hash, score_table, '[]' FROM (
  SELECT scores.match, key_hash, score_table, merit,
         max(merit) OVER (PARTITION BY key_hash, score_table ORDER BY scores.match
                          ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING) AS earlier
  FROM scores JOIN seats ON seats.match = scores.match AND seat = 0
              JOIN players ON name_key = name_key(seats.name)
  WHERE key_hash NOT NULL AND merit != 0)
WHERE earlier IS NULL OR merit > earlier;
UPDATE replays SET is_best = 1
WHERE match IN (SELECT max(match) FROM bests GROUP BY key_hash, score_table);
)sql";

constexpr const char* version_4 = R"sql(
CREATE TABLE server (id TEXT NOT NULL) STRICT;
INSERT INTO server VALUES (lower(hex(randomblob(16))));

-- If not empty, only this signer may use the name, even if it is held under their earlier key.
ALTER TABLE players ADD signer TEXT NOT NULL DEFAULT '';

CREATE TABLE signers (
  key_hash TEXT NOT NULL UNIQUE,
  address TEXT NOT NULL,  -- Where the player last connected; empty for the server's own address.
  earlier_key_hash TEXT NOT NULL  -- Of a plain key whose name the player took back, or empty.
) STRICT;
)sql";

constexpr const char* version_6 = R"sql(
-- These two tables hold the rooms that are open now, so that they outlast a restart.
CREATE TABLE rooms (
  number INTEGER PRIMARY KEY,
  port INTEGER NOT NULL,  -- The server's setting, which tells it from others that share this file.
  port_in_use INTEGER NOT NULL,  -- It differs if the setting is 0.
  name_key TEXT NOT NULL,
  name TEXT NOT NULL,
  rules TEXT NOT NULL,  -- JSON, as in a join message.
  password_hash TEXT NOT NULL,  -- A salt and a hash, or empty.
  winner_stays INTEGER NOT NULL,
  opened_from TEXT NOT NULL,
  seat_pass TEXT,
  is_quick_match INTEGER NOT NULL,
  seen_at INTEGER NOT NULL,  -- When its server was last known to be running.
  UNIQUE (port, name_key)
) STRICT;

CREATE TABLE places (
  room INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
  number INTEGER NOT NULL,
  player TEXT NOT NULL,  -- An id in `players`. A guest may have none.
  guest_name TEXT NOT NULL,  -- This and the address are empty but for a guest.
  guest_address TEXT NOT NULL,
  is_bot INTEGER NOT NULL,
  seat INTEGER,
  is_held INTEGER NOT NULL,  -- The seat, or with no seat a place in line, is held for them.
  is_maker INTEGER NOT NULL,
  level INTEGER,  -- This and the next two are their handicap.
  garbage INTEGER NOT NULL,
  is_easy INTEGER NOT NULL,
  PRIMARY KEY (room, number)
) STRICT, WITHOUT ROWID;
)sql";

constexpr std::array scripts{version_1, version_2, version_3, version_4,
                             version_5, version_6, version_7};

}  // namespace

std::span<const char* const> migrations() {
  return scripts;
}

}  // namespace rowduel::server
