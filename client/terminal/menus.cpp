#include <fmt/format.h>

#include "client/bot/levels.hpp"
#include "client/core/server_finder.hpp"
#include "client/terminal/menu.hpp"
#include "client/terminal/screens.hpp"
#include "proto/text.hpp"

namespace rowduel::terminal {
namespace {

using proto::Address;
using proto::Role;
using Items = std::vector<Menu::Item>;
using Problem = std::optional<std::string>;

void open_menu(Context& context, const std::string& heading, Menu::Items items) {
  context.open(std::make_shared<Menu>(context, heading, std::move(items)));
}

/// A game that is left goes back to the title.
void start_from_menu(Context& context, const GamePlan& plan) {
  context.screens.resize(1);
  open_game(context, plan);
}

GamePlan private_plan(const Context& context, int players) {
  const client::SessionOptions& asked = context.launch.options;
  GamePlan plan{{asked.identity, {.rules = asked.join.rules}}};
  plan.options.join.rules.players = players;
  if (players == 1) plan.options.join.rules.handicap.reset();
  return plan;
}

void start_solo(Context& context, int goal) {
  GamePlan plan = private_plan(context, 1);
  plan.options.join.rules.goal = goal;
  start_from_menu(context, plan);
}

void open_bot_levels(Context& context) {
  open_menu(context, context.say("setup.bot_level"), [&context] {
    Items items;
    for (int level = 1; level <= client::max_bot_level; ++level) {
      GamePlan plan = private_plan(context, 2);
      plan.bot_level = level;
      items.push_back({context.say("game.bot_name", level), context.say("setup.bot_level.help"),
                       [&context, plan] { start_from_menu(context, plan); }});
    }
    return items;
  });
}

void ask_for_room(Context& context, Role role, const Address& address) {
  const std::string topic = role == Role::player ? "join.room" : "watch.room";
  open_prompt(context, {.heading = context.say(topic),
                        .help = context.say(topic + ".help"),
                        .if_empty = context.say(topic + ".empty"),
                        .most_characters = proto::max_name_characters,
                        .accept = [&context, role, address](const std::string& room) {
                          GamePlan plan{context.launch.options, address};
                          plan.options.join.as = role;
                          if (!room.empty()) plan.options.join.room = room;
                          start_from_menu(context, plan);
                        }});
}

void ask_for_address(Context& context, Role role) {
  open_prompt(context, {.heading = context.say("join.address"),
                        .help = context.say("join.address.help"),
                        .if_empty = context.say("join.address.empty"),
                        .problem_with = [&context](const std::string& typed) -> Problem {
                          if (proto::parse_address(typed)) return std::nullopt;
                          return context.say("join.bad_address", typed);
                        },
                        .accept =
                            [&context, role](const std::string& typed) {
                              ask_for_room(context, role, *proto::parse_address(typed));
                            }});
}

void ask_for_name(Context& context) {
  open_prompt(context, {.heading = context.say("name.title"),
                        .help = context.say("name.field.help"),
                        .if_empty = context.say("name.field.empty"),
                        .most_characters = proto::max_name_characters,
                        .problem_with = [&context](const std::string& typed) -> Problem {
                          if (!proto::name_problem(typed)) return std::nullopt;
                          return context.say("error.bad_name");
                        },
                        .accept =
                            [&context](const std::string& typed) {
                              context.typed_name = context.launch.options.identity.name = typed;
                            }});
}

Items server_items(Context& context, Role role, const std::vector<client::FoundServer>& found) {
  const client::Catalogue& say = context.say;
  Items items{{say("terminal.type_address"), found.empty() ? say("terminal.none_found") : "",
               [&context, role] { ask_for_address(context, role); }}};
  std::vector<Address> listed;
  const auto add = [&](const std::string& label, const Address& address) {
    if (std::ranges::count(listed, address) > 0) return;
    listed.push_back(address);
    items.push_back({label, address.text(),
                     [&context, role, address] { ask_for_room(context, role, address); }});
  };
  for (const auto& [address, info, ping] : found) {
    add(say(info.locked ? "terminal.server.locked" : "terminal.server", fitted(info.name, 30),
            info.players, ping / 1ms),
        address);
  }
  add(say("setup.here"), context.launch.address);
  for (const std::string& recent : context.recent_servers) {
    if (const auto address = proto::parse_address(recent))
      add(say("join.recent", recent), *address);
  }
  return items;
}

void open_servers(Context& context, Role role) {
  open_menu(context, context.say(role == Role::player ? "mode.join" : "mode.watch"),
            [&context, role, finder = std::make_shared<client::ServerFinder>()] {
              return server_items(context, role, finder->servers());
            });
}

Items start_items(Context& context) {
  const client::Catalogue& say = context.say;
  client::SessionOptions& options = context.launch.options;
  Preset& preset = options.join.rules.preset;
  const int goal = options.join.rules.goal > 0 ? options.join.rules.goal : sprint_lines;
  const std::string preset_key = preset == Preset::modern ? "preset.modern" : "preset.classic";
  return {
      {say("terminal.solo", say("goal.endless")), say("setup.goal.help"),
       [&context] { start_solo(context, 0); }},
      {say("terminal.solo", say("goal.sprint", goal)), say("setup.goal.help"),
       [&context, goal] { start_solo(context, goal); }},
      {say("mode.bot"), say("mode.bot.help"), [&context] { open_bot_levels(context); }},
      {say("mode.join"), say("mode.join.help"),
       [&context] { open_servers(context, Role::player); }},
      {say("mode.watch"), say("mode.watch.help"),
       [&context] { open_servers(context, Role::spectator); }},
      {say("terminal.preset", say(preset_key)), say(preset_key + ".help"),
       [&preset] { preset = preset == Preset::modern ? Preset::classic : Preset::modern; }},
      {say("settings.name", options.identity.name), say("name.field.help"),
       [&context] { ask_for_name(context); }},
  };
}

}  // namespace

void open_title(Context& context) {
  open_menu(context, {}, [&context]() -> Items {
    const client::Catalogue& say = context.say;
    const auto start = [&context] {
      open_menu(context, context.say("setup.start"), [&context] { return start_items(context); });
    };
    return {
        {say("setup.start"), say("terminal.start.help"), start},
        {say("terminal.keys"), say("terminal.keys.help"), [&context] { open_keys_page(context); }},
        {say("title.rules"), say("title.rules.help"), [&context] { open_rules_page(context); }},
        {say("title.quit"), say("title.quit.help"), [&context] { context.close(); }},
    };
  });
}

}  // namespace rowduel::terminal
