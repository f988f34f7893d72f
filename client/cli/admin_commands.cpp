#include <fmt/ranges.h>

#include <CLI/CLI.hpp>
#include <iostream>
#include <nlohmann/json.hpp>

#include "client/cli/number_checks.hpp"
#include "client/cli/organiser_link.hpp"
#include "client/cli/roster_commands.hpp"
#include "client/cli/table.hpp"
#include "client/words/game_words.hpp"
#include "common/system/process.hpp"
#include "proto/codec.hpp"
#include "proto/text.hpp"

namespace rowduel::client::cli {
namespace {

void list_people(const OrganiserOptions& options) {
  Connection link = organiser_link(options, true);
  proto::People all{.next = 0};
  while (all.next) {
    const auto page = link.get<proto::People>(proto::ListPeople{*all.next});
    all.entries.insert(all.entries.end(), page.entries.begin(), page.entries.end());
    all.next = page.next > all.next ? page.next : std::nullopt;
  }
  if (options.as_json) return print_message(all);

  Table table{{"NAME", "DOING", "ROOM", "ADDRESS"}};
  for (const proto::PersonEntry& person : all.entries) {
    table.push_back({person.name,
                     person.position ? fmt::format("in line: {}", *person.position)
                                     : std::string(proto::name_of(person.doing)),
                     person.room.value_or(""), person.connected ? person.address : "away"});
  }
  print_table(table, "Nobody is here.");
}

std::string notes_on(const proto::PlayerEntry& player) {
  std::vector<std::string> notes;
  for (const auto& [holds, note] : {std::pair{player.connected, "here"},
                                    {player.has_pin, "PIN"},
                                    {player.guest, "guest"},
                                    {player.muted, "muted"},
                                    {player.banned, "banned"}}) {
    if (holds) notes.emplace_back(note);
  }
  return fmt::format("{}", fmt::join(notes, ", "));
}

struct PlayerSearch {
  std::optional<std::string> name;
  int limit = proto::max_page_size;
};

void list_players(const OrganiserOptions& options, const PlayerSearch& search) {
  Connection link = organiser_link(options, true);
  Table table{{"NAME", "TEAM", "RATING", "GAMES", "DEVICES", "LAST SEEN", "ID", ""}};
  proto::Players page{.next = 0};
  for (int left = search.limit; page.next && left > 0; left -= proto::max_page_size) {
    nlohmann::json request{
        {"type", "players"}, {"from", *page.next}, {"limit", std::min(left, proto::max_page_size)}};
    if (search.name) request["name"] = *search.name;
    page = link.get<proto::Players>(request_from(request));
    if (options.as_json) print_message(page);
    for (const proto::PlayerEntry& player : page.entries) {
      table.push_back({player.name, player.team.value_or(""), std::to_string(player.rating),
                       std::to_string(player.games), std::to_string(player.devices),
                       player.seen_at > 0 ? date_text(player.seen_at) : "", player.id,
                       notes_on(player)});
    }
  }
  if (options.as_json) return;
  print_table(table, "No player was found.");
  if (page.next) say("There are more. Give part of a name, or a higher --limit.");
}

void print_claims(const std::vector<proto::Claim>& claims) {
  constexpr std::array doubts{"claimed twice", "the name's player is connected",
                              "the name has a PIN"};
  Table table{{"WAITING", "SAYS THEY ARE", "DOUBT"}};
  for (const proto::Claim& claim : claims) {
    table.push_back({claim.name, claim.is_new ? "(a new name)" : claim.wants,
                     claim.doubt ? doubts.at(static_cast<std::size_t>(*claim.doubt)) : ""});
  }
  print_table(table, "Nobody is waiting for a name.");
}

void print_status(const proto::OrganiserStatus& status) {
  const auto names = [](const std::vector<std::string>& list) {
    return list.empty() ? "nobody" : fmt::format("{}", fmt::join(list, ", "));
  };
  print_table({{"Banned", names(status.banned)},
               {"Muted", names(status.muted)},
               {"New names", status.needs_approval ? "wait for approval" : "are let in"},
               {"Chat", status.chat_hidden ? "hidden" : "on"},
               {"TV", status.room.value_or(std::string(proto::name_of(status.shows)))}},
              "");
  say("");
  print_claims(status.claims);
  say("");
  Table log{{"NUMBER", "WHEN", "ACTION", "", ""}};
  for (const proto::LoggedAction& entry : status.actions) {
    log.push_back({std::to_string(entry.number), date_text(entry.at), entry.action, entry.subject,
                   entry.can_undo ? "can be undone" : ""});
  }
  print_table(log, "The organiser has done nothing yet.");
}

void organise(const OrganiserOptions& options, nlohmann::json json) {
  json["type"] = "organise";
  const proto::ClientMessage request = request_from(json);
  const auto status = organiser_link(options, true).get<proto::OrganiserStatus>(request);
  if (options.as_json) return print_message(status);
  if (json["action"] == "status") return print_status(status);
  if (status.code) {
    return say(fmt::format("{}\nIt signs one device in, within {} minutes.",
                           proto::printable(status.code->text), (status.code->seconds + 30) / 60));
  }
  if (json["action"] == "undo" && !status.actions.empty())
    return say(fmt::format("Undone: {}", proto::printable(status.actions.front().subject)));
  say("Done.");
  if (json["action"] == "approve_all" && !status.claims.empty()) print_claims(status.claims);
}

/// Throws unless someone at a terminal agrees.
void confirm_erasing(const std::string& name) {
  if (!is_terminal(stdin))
    throw std::runtime_error("Erasing cannot be undone. To go on, add --yes.");
  fmt::print(stderr,
             "Erase \"{}\" from every table, match and replay? This cannot be undone. [y/N] ",
             proto::printable(name));
  std::string answer;
  std::getline(std::cin, answer);
  answer = proto::name_key(proto::trimmed(proto::printable(answer)));
  if (answer != "y" && answer != "yes") throw std::runtime_error("Nothing was erased.");
}

/// Adds the commands whose arguments a `Shortcut` cannot describe.
void add_player_commands(CLI::App& admin, const std::shared_ptr<OrganiserOptions>& options) {
  const auto search = std::make_shared<PlayerSearch>();
  CLI::App& players = *admin.add_subcommand("players", "Find players, present or not");
  players.add_option("name", search->name, "Only those with this in their name");
  players.add_option("--limit", search->limit, "The most to list")
      ->transform(whole_number_from(1, 100'000))
      ->capture_default_str();
  players.callback([=] { list_players(*options, *search); });

  const auto is_agreed = std::make_shared<bool>(false);
  add_shortcut(admin, {"erase", "erase", "Take a name out of everything, for good", {"name"}},
               [=](nlohmann::json request) {
                 if (!*is_agreed) confirm_erasing(request["name"]);
                 organise(*options, std::move(request));
               })
      .add_flag("--yes", *is_agreed, "Do not ask first");

  const auto number = std::make_shared<std::optional<std::int64_t>>();
  CLI::App& undo = *admin.add_subcommand("undo", "Take an action back");
  undo.add_option("number", *number, "As `status` lists it (default: the latest that can be)")
      ->transform(whole_number_from(1, proto::max_integer));
  undo.callback([=] {
    nlohmann::json request{{"action", "undo"}};
    if (*number) request["number"] = **number;
    organise(*options, std::move(request));
  });
}

}  // namespace

void add_admin_commands(CLI::App& app) {
  const auto options = std::make_shared<OrganiserOptions>();
  CLI::App& admin = *app.add_subcommand("admin", "Act as the server's organiser");
  add_organiser_options(admin, *options);
  admin.add_subcommand("people", "List everyone who is here")->callback([=] {
    list_people(*options);
  });

  const std::vector<Shortcut> shortcuts{
      {"status", "status", "Show who waits for a name, the bans, the mutes and the latest actions"},
      {"mute", "mute", "Keep someone out of chat", {"name"}},
      {"unmute", "unmute", "Let them chat again", {"name"}},
      {"remove", "remove", "Disconnect someone, who may come back", {"name"}},
      {"ban", "ban", "Keep a player off the server and out of its tables", {"name"}},
      {"unban", "unban", "Let them in again", {"name"}},
      {"rename", "rename", "Give someone another name", {"name", "to"}},
      {"give-name",
       "give_name",
       "Make two players one: NAME gets the games and devices of TO",
       {"name", "to"}},
      {"set-team", "set_team", "Put a player in a team", {"name", "team"}},
      {"clear-team", "set_team", "Take a player out of their team", {"name"}},
      {"require-approval", "require_approval", "Make each new name wait until you approve it"},
      {"stop-approval", "stop_approval", "Let anyone in again"},
      {"approve", "approve", "Let someone in, or give them the name that they claim", {"name"}},
      {"approve-all", "approve_all", "Approve every claim that raises no doubt"},
      {"decline", "decline", "Turn a claim down", {"name"}},
      {"make-code", "make_code", "Print a code that signs a device in as this player", {"name"}},
      {"clear-pin", "clear_pin", "Remove a PIN that a player has forgotten", {"name"}},
      {"sign-out", "sign_out", "Sign all of a player's devices out", {"name"}},
      {"free-unused-names", "free_unused_names", "Free the names with no games, PIN or connection"},
      {"close-room", "close_room", "Send everyone out of a room", {"room"}},
      {"hide-chat", "hide_chat", "Turn chat off in every room"},
      {"show-chat", "show_chat", "Turn it on again"},
      {"announce", "announce", "Show a line to everyone", {"text"}},
      {"tv",
       "tv",
       "Choose what the TV shows: auto, grid, tournament, season, tonight or invitation",
       {"shows"}},
      {"tv-room", "tv", "Keep the TV on one room", {"room"}},
      {"tv-replay", "tv", "Show a match's replay on the TV", {"match"}},
      {"skip", "skip", "Send someone to the back of their line", {"name"}},
      {"move", "move", "Give someone another place in their line", {"name", "position"}},
      {"hold-queue", "hold_queue", "Stop a room's line from moving", {"room"}},
      {"release-queue", "release_queue", "Let it move again", {"room"}},
      {"void", "void", "Count a match as if it had not been played", {"match"}},
      {"unvoid", "unvoid", "Count it again", {"match"}}};
  for (const Shortcut& shortcut : shortcuts)
    add_shortcut(admin, shortcut,
                 [=](nlohmann::json request) { organise(*options, std::move(request)); });
  add_player_commands(admin, options);
  add_roster_commands(admin, options);
}

}  // namespace rowduel::client::cli
