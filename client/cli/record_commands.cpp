#include <fmt/format.h>

#include <fmt/ranges.h>
#include <CLI/CLI.hpp>
#include <memory>
#include <nlohmann/json.hpp>

#include "client/cli/destination.hpp"
#include "client/cli/number_checks.hpp"
#include "client/cli/replay_stats.hpp"
#include "client/cli/table.hpp"
#include "client/profile/replay_files.hpp"
#include "client/words/game_words.hpp"
#include "common/system/files.hpp"
#include "proto/codec.hpp"
#include "proto/replay_file.hpp"
#include "proto/text.hpp"
#include "server/embedded.hpp"

namespace rowduel::client::cli {
namespace {

/// With no address and no server running here, this machine's own records are opened.
Connection open_records(const Destination& destination,
                        std::optional<server::EmbeddedServer>& own_server) {
  Connection records(address_of(destination), reader_of(destination));
  try {
    if (!destination.address) records.get<proto::Rooms>(proto::ListRooms{});
    return records;
  } catch (const std::runtime_error&) {
    if (!records.failure() || records.failure()->fault != Fault::not_listening) throw;
    own_server.emplace(server::EmbeddedServer::Reach::this_machine);
    return {{"127.0.0.1", own_server->port()}, reader_of(destination)};
  }
}

struct ScoreOptions {
  int limit = 10;
  std::optional<std::string> rules;
  std::optional<std::string> day;
};

std::string table_text(const proto::ScoreTable& table, bool is_solo = true) {
  std::string board =
      fmt::format("{} {}x{}", proto::name_of(table.preset), table.width, table.height);
  if (!is_solo && Target::of(table.rules()) == Target{}) return board;
  return board + ", " + table_mode_text(table, Catalogue("en"));
}

proto::ScoreTable table_named(const std::string& json) {
  Rules rules = proto::rules_from(json);
  rules.players = 1;
  if (const auto cause = objective_of(rules).why_unscored()) {
    throw std::runtime_error("no table has those rules. " + unscored_text(*cause, Catalogue("en")));
  }
  return proto::ScoreTable::of(rules);
}

struct Ranking {
  proto::ScoreTable table;
  proto::Scores scores;
};

void print_ranking(const Ranking& ranking) {
  const bool ranks_by_time = objective_of(ranking.table.rules()).ranks_by_time();
  Table table{{"SCORES", "NAME", "POINTS", "LINES", "TIME", "RULES", "MATCH"}};
  for (const proto::ScoreEntry& entry : ranking.scores.entries) {
    table.push_back({std::to_string(table.size()), entry.name, std::to_string(entry.score),
                     std::to_string(entry.lines), clock_text(entry.ticks, true), table_text(entry),
                     entry.match});
  }
  // The measure that decides the places comes first.
  if (ranks_by_time) {
    for (std::vector<std::string>& row : table) std::swap(row[2], row[4]);
  }
  print_table(table, "No scores yet.");
  say("");
}

void print_records(const std::vector<Ranking>& rankings, const proto::Ratings& ratings,
                   const proto::Matches& matches) {
  for (const Ranking& ranking : rankings) print_ranking(ranking);
  if (rankings.empty()) print_ranking({});
  Table table{{"RATINGS", "NAME", "RATING", "WON"}};
  for (const proto::RatingEntry& entry : ratings.entries) {
    table.push_back(
        {std::to_string(table.size()), entry.name,
         fmt::format("{}{} ± {}", entry.rating, entry.provisional ? "?" : "", entry.deviation),
         fmt::format("{} of {}", entry.wins, entry.games)});
  }
  print_table(table, "No ratings yet.");
  say("");
  table = {{"HISTORY", "PLAYERS", "ROUNDS", "RESULT", "RULES", "MATCH"}};
  for (const proto::MatchEntry& entry : matches.entries) {
    table.push_back(
        {date_text(entry.ended_at), fmt::format("{}", fmt::join(entry.players, " against ")),
         entry.players.size() == 2 ? fmt::format("{}", fmt::join(entry.wins, "-")) : "solo",
         outcome_text(entry, Catalogue("en")), table_text(entry, entry.players.size() == 1),
         entry.id});
  }
  print_table(table, "No matches yet.");
}

/// The server lists all rooms together, so one room's matches are picked from page after page.
proto::Matches latest_matches(Connection& records, int limit,
                              const std::optional<std::string>& room) {
  if (!room) return records.get<proto::Matches>(proto::ListMatches{{.limit = limit}});
  constexpr int most_pages = 100;
  proto::Matches found{.next = 0};
  for (int pages = 0; found.next && pages < most_pages; ++pages) {
    const auto page =
        records.get<proto::Matches>(proto::ListMatches{{*found.next, proto::max_page_size}});
    for (const proto::MatchEntry& match : page.entries) {
      if (proto::name_key(match.room) == proto::name_key(*room)) found.entries.push_back(match);
      if (std::ssize(found.entries) == limit) return found;
    }
    found.next = page.next;
  }
  return found;
}

void list_records(const Destination& destination, const ScoreOptions& options, bool as_json) {
  const proto::ListRange page{.limit = options.limit};
  proto::ScoreTables tables;
  if (options.rules) tables.entries = {table_named(*options.rules)};
  if (options.day) tables.entries.emplace_back().day = *options.day;
  std::optional<server::EmbeddedServer> own_server;
  Connection records = open_records(destination, own_server);
  const auto tables_from = [](auto from) {
    return proto::ListScoreTables{{from, proto::max_page_size}};
  };
  if (tables.entries.empty()) tables = records.get_all<proto::ScoreTables>(tables_from);
  std::vector<Ranking> rankings;
  rankings.reserve(tables.entries.size());
  for (const proto::ScoreTable& table : tables.entries)
    rankings.push_back({table, records.get<proto::Scores>(proto::ListScores{page, table})});
  const auto ratings = records.get<proto::Ratings>(proto::ListRatings{page});
  const proto::Matches matches = latest_matches(records, options.limit, destination.room);
  if (!as_json) return print_records(rankings, ratings, matches);

  nlohmann::json all{{"scores", nlohmann::json::array()}};
  const auto add = [&all](const proto::ServerMessage& list) {
    const auto message = nlohmann::json::parse(proto::encode_server(list));
    const std::string type = message["type"];
    all.emplace(type, nlohmann::json::array());
    for (const nlohmann::json& entry : message[type]) all[type].push_back(entry);
  };
  for (const Ranking& ranking : rankings) add(ranking.scores);
  add(ratings);
  add(matches);
  say(all.dump());
}

void verify_replay(const std::string& path) {
  const Playback playback = load_replay(path);
  const Replay& replay = playback.replay();
  say(fmt::format("ok: {}, {} {}, {}, hash {:016x}", fmt::join(replay.players, " against "),
                  replay.rounds.size(), replay.rounds.size() == 1 ? "round" : "rounds",
                  replay.winner
                      ? "won by " + replay.players[static_cast<std::size_t>(*replay.winner)]
                      : "no winner",
                  replay.hash));
}

void fetch_replay(const Destination& destination, const std::string& match) {
  std::optional<server::EmbeddedServer> own_server;
  const std::string text =
      open_records(destination, own_server).get<proto::ReplayPart>(proto::GetReplay{match}).data;
  try {
    // The file is encoded again, so that only a valid replay reaches the terminal or the disk.
    std::fputs(proto::write_replay(proto::read_replay(text).replay()).c_str(), stdout);
  } catch (const std::runtime_error& error) {
    throw std::runtime_error(fmt::format("the server's replay {}.", error.what()));
  }
}

}  // namespace

void add_record_commands(CLI::App& app) {
  const auto destination = std::make_shared<Destination>();
  const auto options = std::make_shared<ScoreOptions>();
  CLI::App& scores = *app.add_subcommand("scores", "Print scores, ratings and history");
  add_destination(scores, *destination,
                  "Of the history, only this room's, among the last 10,000 matches");
  scores.add_option("--limit", options->limit, "Entries in each list and score table")
      ->transform(whole_number_from(1, proto::max_page_size))
      ->capture_default_str();
  scores.add_option("--rules", options->rules,
                    R"(One score table, such as {"preset":"modern","goal":40})");
  scores
      .add_option("--day", options->day, "The challenge of one day: today, or such as 2027-01-31")
      ->excludes("--rules");
  const CLI::Option* json = scores.add_flag("--json")->description("Print one JSON object");
  scores.callback([=] { list_records(*destination, *options, json->count() > 0); });

  const auto subject = std::make_shared<std::string>();
  CLI::App& replay =
      *app.add_subcommand("replay", "Check, study or download a replay")->require_subcommand(1);
  CLI::App& verify =
      *replay.add_subcommand("verify", "Run a replay again, and fail if it is not sound");
  verify.add_option("FILE", *subject, "The replay")->required();
  verify.callback([=] { verify_replay(*subject); });
  CLI::App& stats = *replay.add_subcommand("stats", "Print a match's figures and chances as JSON");
  stats.add_option("FILE", *subject, "The replay")->required();
  stats.callback([=] { say(replay_stats(load_replay(*subject))); });
  CLI::App& fetch = *replay.add_subcommand("fetch", "Print a match's replay file");
  fetch.add_option("MATCH", *subject, "Its id, as `scores` lists it")->required();
  add_destination(fetch, *destination, nullptr);
  fetch.callback([=] { fetch_replay(*destination, *subject); });
}

}  // namespace rowduel::client::cli
