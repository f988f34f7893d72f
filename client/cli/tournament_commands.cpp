#include <CLI/CLI.hpp>
#include <nlohmann/json.hpp>

#include "client/cli/organiser_link.hpp"
#include "client/cli/table.hpp"
#include "client/words/game_words.hpp"
#include "proto/codec.hpp"
#include "proto/text.hpp"
#include "proto/typed.hpp"

namespace rowduel::client::cli {
namespace {

struct TournamentOptions : OrganiserOptions {
  std::optional<std::string> id;
};

std::string state_of(const proto::TournamentMatch& match) {
  if (!match.ending)
    return match.room ? fmt::format("{} in {}", match.ready_in ? "called" : "playing", *match.room)
                      : "";
  std::string how(proto::name_of(*match.ending));
  if (match.wins && match.wins->size() == 2) {
    const std::string score = fmt::format("{}-{}", match.wins->front(), match.wins->back());
    how = match.ending == proto::Ending::played ? score : score + ", " + how;
  }
  if (match.voided.value_or(false)) how += ", voided";
  if (!match.winner)
    return fmt::format("{} ({})", match.ending == proto::Ending::played ? "drawn" : "both lost",
                       how);
  return fmt::format("{} won ({})",
                     match.players.at(static_cast<std::size_t>(*match.winner)).value_or(""), how);
}

std::string phase_of(const proto::TournamentEntry& entry) {
  return std::string(entry.cancelled.value_or(false) ? "cancelled" : proto::name_of(entry.phase));
}

Table standings_table(const proto::Tournament& tournament, const Catalogue& words) {
  const bool is_trial = tournament.format == proto::Format::time_trial;
  Table table{{"PLACE", "NAME", "SEED", "WON", "DRAWN", "LOST", "TIE-BREAK", ""}};
  if (is_trial) table = {{"PLACE", "NAME", "BEST", "TRIES", ""}};
  for (const proto::Standing& each : tournament.standings) {
    const bool has_place = each.place && tournament.phase != proto::TournamentPhase::open;
    auto& row =
        table.emplace_back(std::vector{has_place ? std::to_string(*each.place) : "", each.name});
    if (is_trial) {
      row.insert(row.end(),
                 {best_try_text(tournament, each), std::to_string(each.tries.value_or(0))});
    } else {
      row.insert(row.end(),
                 {std::to_string(each.seed), std::to_string(each.wins), std::to_string(each.draws),
                  std::to_string(each.losses), tie_break_text(each, words)});
    }
    row.emplace_back(each.withdrawn ? "withdrawn" : "");
  }
  return table;
}

void print_tournament(const proto::Tournament& tournament) {
  say(fmt::format("{}: {}, {}{}. Its id is {}", proto::printable(tournament.name),
                  proto::name_of(tournament.format), phase_of(tournament),
                  tournament.paused ? ", paused" : "", proto::printable(tournament.id)));
  const Catalogue words("en");
  if (tournament.early_end) say(early_end_text(tournament, words));
  print_table(standings_table(tournament, words), "Nobody has entered yet.");

  std::vector<proto::TournamentMatch> matches = tournament.matches;
  if (tournament.format == proto::Format::timed)
    matches.insert(matches.end(), tournament.current.begin(), tournament.current.end());
  if (matches.empty()) return;
  Table table{{"NUMBER", "ROUND", "A", "B", ""}};
  for (const proto::TournamentMatch& match : matches) {
    table.push_back({std::to_string(match.number), round_text(match.round, words),
                     match.players.at(0).value_or("?"), match.players.at(1).value_or("?"),
                     state_of(match)});
  }
  say("");
  print_table(table, "");
}

/// Fetches and prints every page of the tournament's matches.
void print_whole(Connection& link, proto::Tournament tournament, bool as_json) {
  while (tournament.next) {
    const auto page =
        link.get<proto::Tournament>(proto::GetTournament{tournament.id, *tournament.next});
    tournament.matches.insert(tournament.matches.end(), page.matches.begin(), page.matches.end());
    tournament.next = page.next > tournament.next ? page.next : std::nullopt;
  }
  as_json ? print_message(tournament) : print_tournament(tournament);
}

std::string newest_id(Connection& link) {
  const auto list = link.get<proto::Tournaments>(proto::ListTournaments{{.limit = 1}});
  if (list.entries.empty())
    throw std::runtime_error("There is no tournament yet. `tournament create` opens one.");
  return list.entries.front().id;
}

void send_request(const TournamentOptions& options, const std::string& type, nlohmann::json json) {
  Connection link = organiser_link(options, type != "tournament");
  json["type"] = type;
  if (type != "tournament_create" || json.contains("top"))
    json[json.contains("top") ? "after" : "id"] = options.id ? *options.id : newest_id(link);
  print_whole(link, link.get<proto::Tournament>(request_from(json)), options.as_json);
}

void list_tournaments(const TournamentOptions& options) {
  const auto list =
      organiser_link(options, false)
          .get<proto::Tournaments>(proto::ListTournaments{{.limit = proto::max_page_size}});
  if (options.as_json) return print_message(list);
  Table table{{"ID", "NAME", "FORMAT", "PHASE", "ENTRANTS", "OPENED"}};
  for (const proto::TournamentEntry& entry : list.entries) {
    table.push_back({entry.id, entry.name, std::string(proto::name_of(entry.format)),
                     phase_of(entry), std::to_string(entry.entrants), date_text(entry.created_at)});
  }
  print_table(table, "There has been no tournament yet.");
}

nlohmann::json wins_in(const std::string& typed) {
  const std::string text = proto::narrowed(typed);
  const std::size_t dash = text.find_first_of("-:");
  if (dash == 0 || dash == std::string::npos) {
    throw std::runtime_error(
        fmt::format("--wins: \"{}\" is not a score, such as 1-2.", proto::printable(typed, 40)));
  }
  return nlohmann::json::array({number_in(text.substr(0, dash)), number_in(text.substr(dash + 1))});
}

void add_pace_flags(CLI::App& command, const std::shared_ptr<nlohmann::json>& request) {
  add_number_flag(command, request, "no_show", "Seconds to get ready once called (at first, 180)");
  add_number_flag(command, request, "matches_at_once", "0 is no limit");
}

void add_create_command(CLI::App& parent, const std::shared_ptr<TournamentOptions>& options) {
  const auto request = std::make_shared<nlohmann::json>(nlohmann::json{{"format", "single"}});
  CLI::App& create = *parent.add_subcommand("create", "Open a tournament for entries");
  create
      .add_option_function<std::string>(
          "title", [request](const std::string& name) { (*request)["name"] = name; }, "Its name")
      ->required();
  add_text_flag(create, request, "format",
                "single (the default), double, round_robin, swiss, timed or time_trial");
  add_text_flag(create, request, "seeding", "rating (the default), random or manual");
  add_text_flag(create, request, "season", "The name or id of the season that it counts for");
  create.add_option_function<std::string>(
      "--rules",
      [request](const std::string& rules) {
        (*request)["rules"] =
            nlohmann::json::parse(proto::rules_to_give(proto::rules_from(rules), rules));
      },
      "The settings of every match, as JSON");
  add_number_flag(create, request, "final_first_to", "Round wins that take the final");
  add_number_flag(create, request, "minutes",
                  "How long a timed one or a time trial lasts (default: 30)");
  add_number_flag(create, request, "rounds", "Of a Swiss one (default: 5)");
  add_number_flag(create, request, "top",
                  "Enter this many of the best from the newest tournament, or from --id");
  create.add_flag_callback(
      "--third-place", [request] { (*request)["third_place"] = true; },
      "The losers of the semi-finals play each other");
  create.add_flag_callback(
      "--hold-final", [request] { (*request)["hold_final"] = true; },
      "The final waits for `tournament start-final`");
  add_pace_flags(create, request);
  create.callback([=] {
    if (request->at("format") == "time_trial") {
      if (!request->contains("rules")) (*request)["rules"] = {{"goal", 40}};
      (*request)["rules"]["players"] = 1;
    }
    send_request(*options, "tournament_create", *request);
  });
}

}  // namespace

void add_tournament_commands(CLI::App& app) {
  const auto options = std::make_shared<TournamentOptions>();
  CLI::App& tournament = *app.add_subcommand("tournament", "See or run a tournament");
  add_organiser_options(tournament, *options);
  tournament.add_option("--id", options->id, "Which one (default: the newest)");

  tournament.add_subcommand("list", "List them")->callback([=] { list_tournaments(*options); });
  tournament.add_subcommand("show", "Print its standings and matches")->callback([=] {
    send_request(*options, "tournament", {});
  });
  add_create_command(tournament, options);
  tournament.add_subcommand("start", "Close the entries, and call the first matches")
      ->callback([=] { send_request(*options, "tournament_start", {}); });

  const std::vector<Shortcut> shortcuts{
      {"add", "add", "Enter any player, or put back one who was withdrawn", {"name"}},
      {"withdraw", "withdraw", "Take someone out", {"name"}},
      {"seed", "seed", "Give someone another seed, before the start", {"name", "position"}},
      {"pause", "pause", "Call no more matches"},
      {"resume", "resume", "Call them again"},
      {"drop-absent", "drop_absent", "Withdraw everyone who is not connected"},
      {"both-lose", "result", "Decide a match against both players", {"number"}},
      {"replay", "replay", "Have a match played again", {"number"}},
      {"end", "end", "Stop it where it stands; before the start, delete it"},
      {"cancel", "cancel", "Stop it, and give nobody a place"},
      {"reopen", "reopen", "Undo end or cancel"}};
  const auto change = [=](nlohmann::json request) {
    send_request(*options, "tournament_change", std::move(request));
  };
  for (const Shortcut& shortcut : shortcuts) add_shortcut(tournament, shortcut, change);
  tournament.add_subcommand("hold-final", "Make the final wait")->callback([=] {
    change({{"action", "set"}, {"hold_final", true}});
  });
  tournament.add_subcommand("start-final", "Let it be called")->callback([=] {
    change({{"action", "set"}, {"hold_final", false}});
  });

  const auto wins = std::make_shared<std::optional<std::string>>();
  const Shortcut result{"result",
                        "result",
                        "Give a walkover, or correct a result. The winner is a or b",
                        {"number", "winner"}};
  add_shortcut(tournament, result, [=](nlohmann::json request) {
    if (*wins) request["wins"] = wins_in(**wins);
    change(std::move(request));
  }).add_option("--wins", *wins, "The rounds that a and b won, such as 1-2");

  const auto pace = std::make_shared<nlohmann::json>(nlohmann::json{{"action", "set"}});
  CLI::App& set = *tournament.add_subcommand("set", "Change how matches are called, or its season");
  add_text_flag(set, pace, "season", "The season's name or id, or \"\" for none");
  add_pace_flags(set, pace);
  set.callback([=] { change(*pace); });
}

}  // namespace rowduel::client::cli
