#include <fmt/ranges.h>

#include <CLI/CLI.hpp>
#include <nlohmann/json.hpp>

#include "client/cli/organiser_link.hpp"
#include "client/cli/table.hpp"
#include "client/words/game_words.hpp"
#include "proto/codec.hpp"

namespace rowduel::client::cli {
namespace {

void list_people(const OrganiserOptions& options) {
  OrganiserLink link(options, true);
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

void print_status(const proto::OrganiserStatus& status) {
  const auto names = [](const std::vector<std::string>& list) {
    return list.empty() ? "nobody" : fmt::format("{}", fmt::join(list, ", "));
  };
  print_table({{"Banned", names(status.banned)},
               {"Muted", names(status.muted)},
               {"Chat", status.chat_hidden ? "hidden" : "on"},
               {"TV", status.room.value_or(std::string(proto::name_of(status.shows)))}},
              "");
  say("");
  Table log{{"WHEN", "ACTION", ""}};
  for (const proto::LoggedAction& entry : status.actions)
    log.push_back({date_text(entry.at), entry.action, entry.subject});
  print_table(log, "The organiser has done nothing yet.");
}

void organise(const OrganiserOptions& options, nlohmann::json json) {
  json["type"] = "organise";
  const proto::ClientMessage request = request_from(json);
  const auto status = OrganiserLink(options, true).get<proto::OrganiserStatus>(request);
  if (options.as_json) return print_message(status);
  json["action"] == "status" ? print_status(status) : say("Done.");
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
      {"status", "status", "Show the bans, the mutes and the latest actions"},
      {"mute", "mute", "Keep someone out of chat", {"name"}},
      {"unmute", "unmute", "Let them chat again", {"name"}},
      {"remove", "remove", "Disconnect someone, who may come back", {"name"}},
      {"ban", "ban", "Keep someone's key and name off the server", {"name"}},
      {"unban", "unban", "Let them in again", {"name"}},
      {"rename", "rename", "Give someone another name", {"name", "to"}},
      {"give-name",
       "give_name",
       "Hand a name and its rating to someone who is here under another",
       {"name", "to"}},
      {"close-room", "close_room", "Send everyone out of a room", {"room"}},
      {"hide-chat", "hide_chat", "Turn chat off in every room"},
      {"show-chat", "show_chat", "Turn it on again"},
      {"announce", "announce", "Show a line to everyone", {"text"}},
      {"tv", "tv", "Choose what the TV shows: auto, tournament, tonight or invitation", {"shows"}},
      {"tv-room", "tv", "Keep the TV on one room", {"room"}},
      {"skip", "skip", "Send someone to the back of their line", {"name"}},
      {"move", "move", "Give someone another place in their line", {"name", "position"}},
      {"hold-queue", "hold_queue", "Stop a room's line from moving", {"room"}},
      {"release-queue", "release_queue", "Let it move again", {"room"}},
      {"void", "void", "Remove a match's score, or take back its rating changes", {"match"}}};
  for (const Shortcut& shortcut : shortcuts)
    add_shortcut(admin, shortcut,
                 [=](nlohmann::json request) { organise(*options, std::move(request)); });
}

}  // namespace rowduel::client::cli
