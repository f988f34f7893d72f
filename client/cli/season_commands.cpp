#include <CLI/CLI.hpp>
#include <nlohmann/json.hpp>
#include <sstream>

#include "client/cli/organiser_link.hpp"
#include "client/cli/table.hpp"
#include "client/words/game_words.hpp"
#include "proto/text.hpp"
#include "proto/typed.hpp"

namespace rowduel::client::cli {
namespace {

struct SeasonOptions : OrganiserOptions {
  std::optional<std::string> id;
};

void print_season(const proto::Season& season) {
  say(fmt::format("{}: {}. Its id is {}", proto::printable(season.name),
                  season.ended ? "ended" : "under way", proto::printable(season.id)));
  Table players{{"PLACE", "NAME", "TEAM", "POINTS", "ATTENDED"}};
  for (const proto::SeasonStanding& each : season.standings) {
    players.push_back({std::to_string(each.place), each.name, each.team.value_or(""),
                       std::to_string(each.points), std::to_string(each.attended)});
  }
  print_table(players, "None of its tournaments has finished yet.");
  if (season.teams.empty()) return;
  Table teams{{"PLACE", "TEAM", "POINTS", "PLAYERS"}};
  for (const proto::TeamStanding& each : season.teams)
    teams.push_back({std::to_string(each.place), each.name, std::to_string(each.points),
                     std::to_string(each.players)});
  say("");
  print_table(teams, "");
}

void send_season_request(const SeasonOptions& options, const std::string& type,
                         nlohmann::json json) {
  Connection link = organiser_link(options, type != "season");
  json["type"] = type;
  if (type != "season_create")
    json["id"] = options.id ? *options.id : link.get<proto::Season>(proto::GetSeason{}).id;
  auto season = link.get<proto::Season>(request_from(json));
  while (season.next) {
    const auto page = link.get<proto::Season>(proto::GetSeason{season.id, *season.next});
    season.standings.insert(season.standings.end(), page.standings.begin(), page.standings.end());
    season.next = page.next > season.next ? page.next : std::nullopt;
  }
  if (options.as_json) return print_message(season);
  json.value("action", "") == "delete" ? say("Done.") : print_season(season);
}

void list_seasons(const SeasonOptions& options) {
  const auto list = organiser_link(options, false).get_all<proto::Seasons>([](std::int64_t from) {
    return proto::ListSeasons{{from, proto::max_page_size}};
  });
  if (options.as_json) return print_message(list);
  Table table{{"ID", "NAME", "BEGUN", ""}};
  for (const proto::SeasonEntry& each : list.entries)
    table.push_back({each.id, each.name, date_text(each.created_at), each.ended ? "ended" : ""});
  print_table(table, "There has been no season yet.");
}

void add_scoring_flags(CLI::App& command, const std::shared_ptr<nlohmann::json>& request) {
  const auto set_points = [request](const std::string& typed) {
    nlohmann::json& points = (*request)["points"] = nlohmann::json::array();
    std::istringstream numbers(proto::narrowed(typed));
    for (std::string each; std::getline(numbers, each, ',');) points.push_back(number_in(each));
  };
  command.add_option_function<std::string>("--points", set_points,
                                           "By place, such as 10,6,3,1. Later places get the last");
  add_number_flag(command, request, "best", "How many of a player's tournaments count");
}

}  // namespace

void add_season_commands(CLI::App& app) {
  const auto options = std::make_shared<SeasonOptions>();
  CLI::App& season = *app.add_subcommand("season", "See or run a season of tournaments");
  add_organiser_options(season, *options);
  season.add_option("--id", options->id, "Which one, by its name or id (default: the newest)");
  season.add_subcommand("list", "List them")->callback([=] { list_seasons(*options); });
  season.add_subcommand("show", "Print its tables")->callback([=] {
    send_season_request(*options, "season", {});
  });

  const auto request = std::make_shared<nlohmann::json>(nlohmann::json::object());
  const auto set_name = [request](const std::string& name) { (*request)["name"] = name; };
  CLI::App& create = *season.add_subcommand("create", "Begin a season");
  create.add_option_function<std::string>("title", set_name, "Its name")->required();
  add_scoring_flags(create, request);
  create.callback([=] { send_season_request(*options, "season_create", *request); });

  const auto change = [=](const nlohmann::json& action) {
    request->update(action);
    send_season_request(*options, "season_change", *request);
  };
  CLI::App& set = add_shortcut(
      season, {"set", "set", "Change its name or points. With --best 0, all count"}, change);
  set.add_option_function<std::string>("--title", set_name, "Its new name");
  add_scoring_flags(set, request);
  add_shortcut(season, {"end", "end", "Name its champion, and keep its teams as they are now"},
               change);
  add_shortcut(season, {"reopen", "reopen", "Undo end"}, change);
  add_shortcut(season, {"delete", "delete", "Delete one that has no tournaments"}, change);
}

}  // namespace rowduel::client::cli
