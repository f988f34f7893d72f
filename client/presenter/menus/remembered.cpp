#include "client/presenter/menus/remembered.hpp"

#include <charconv>

#include "client/bot/levels.hpp"
#include "client/presenter/game/game_screen.hpp"
#include "client/presenter/menus/modes.hpp"
#include "proto/codec.hpp"
#include "proto/text.hpp"

namespace rowduel::presenter {
namespace {

using Choices = std::map<std::string, std::string>;

std::string recall(const Context& context, const std::string& key) {
  const auto found = context.memory().choices.find(key);
  return found == context.memory().choices.end() ? "" : found->second;
}

void remember(Context& context, Choices choices) {
  std::erase_if(choices,
                [&](const auto& each) { return recall(context, each.first) == each.second; });
  if (choices.empty()) return;
  context.change_memory([&](client::Memory& memory) {
    for (const auto& [key, value] : choices) memory.choices[key] = value;
  });
}

std::optional<Rules> recall_rules(const Context& context, const std::string& key) try {
  return proto::rules_from(recall(context, key));
} catch (const std::runtime_error&) {
  return std::nullopt;
}

/// Only what a menu can show. A setting that the player could not see must not be remembered.
Rules with_options_of(const Rules& chosen, Rules rules = {}) {
  for (const auto number :
       {&Rules::goal, &Rules::first_to, &Rules::level, &Rules::width, &Rules::height, &Rules::holes,
        &Rules::countdown, &Rules::time, &Rules::dig, &Rules::garbage_cap, &Rules::garbage_delay,
        &Rules::messiness}) {
    rules.*number = chosen.*number;
  }
  rules.preset = chosen.preset;
  rules.race = chosen.race;
  rules.kicks = chosen.kicks;
  rules.spins = chosen.spins;
  rules.handicap = chosen.handicap;
  rules.keep_close = chosen.keep_close;
  return rules;
}

Choices options_of(const GamePlan& plan, const std::string& prefix) {
  return {{prefix + ".rules", proto::json_of(with_options_of(plan.rules))},
          {prefix + ".bot_level", std::to_string(plan.bot_level)},
          {prefix + ".first_pad", plan.first_pad == Seat::b ? "right" : ""},
          {prefix + ".winner_stays", plan.winner_stays ? "on" : ""}};
}

void recall_options(const Context& context, const std::string& prefix, GamePlan& plan) {
  const std::optional<Rules> rules = recall_rules(context, prefix + ".rules");
  if (!rules) return;
  if (!plan.has_given_rules) plan.rules = with_options_of(*rules);
  const std::string level = recall(context, prefix + ".bot_level");
  std::from_chars(level.data(), level.data() + level.size(), plan.bot_level);
  plan.bot_level = std::clamp(plan.bot_level, 1, client::max_bot_level);
  plan.first_pad = recall(context, prefix + ".first_pad").empty() ? Seat::a : Seat::b;
  plan.winner_stays = plan.winner_stays || !recall(context, prefix + ".winner_stays").empty();
}

const char* name_key_of(Seat seat) {
  return seat == Seat::a ? "name.left" : "name.right";
}

}  // namespace

GamePlan usual_plan(const Context& context, GamePlan base, Mode mode) {
  base.mode = mode;
  base.has_given_rules = base.rules != Rules{};
  recall_options(context, key_of(mode), base);
  return base;
}

void remember_options(Context& context, const GamePlan& plan) {
  if (!plan.has_given_rules) remember(context, options_of(plan, key_of(plan.mode)));
}

void start_and_remember(Context& context, const GamePlan& plan) {
  const bool has_password = !plan.host_password.empty() || !plan.room_password.value_or("").empty();
  if (!has_password && !plan.server && plan.mode != Mode::watch && plan.stand_in_level == 0) {
    Choices choices = options_of(plan, "last");
    choices.insert({{"last.mode", key_of(plan.mode)},
                    {"last.server", plan.address ? plan.address->text() : ""},
                    {"last.room", plan.room.value_or("")}});
    remember(context, choices);
  }
  start_game(context, plan);
}

std::optional<GamePlan> last_game(const Context& context, GamePlan base) {
  for (const Mode mode : {Mode::solo, Mode::local, Mode::bot, Mode::host, Mode::join}) {
    if (recall(context, "last.mode") != key_of(mode)) continue;
    base.mode = mode;
    base.has_given_rules = base.rules != Rules{};
    recall_options(context, "last", base);
    if (mode == Mode::solo)
      base.rules = Target::of(recall_rules(context, "last.rules").value_or(Rules{})).in(base.rules);
    if (!base.address) base.address = proto::parse_address(recall(context, "last.server"));
    const std::string room = recall(context, "last.room");
    base.room = proto::name_problem(room) ? std::nullopt : std::optional(room);
    base.queues = base.room.has_value();
    base.readies_itself = true;
    // The window and the terminal share one memory.
    const bool can_play = mode != Mode::local || context.platform().abilities().reads_held_keys;
    if (can_play && (mode != Mode::join || base.address)) return base;
  }
  return std::nullopt;
}

PerSeat<std::string> local_names(const Context& context, const GamePlan& plan) {
  PerSeat<std::string> names{name_of(context, plan), context.say("name.friend")};
  for (const Seat seat : both_seats) {
    if (std::string name = recall(context, name_key_of(seat)); !proto::name_problem(name))
      names[seat] = std::move(name);
  }
  return names;
}

void remember_local_name(Context& context, Seat seat, const std::string& name) {
  remember(context, {{name_key_of(seat), name}});
}

std::optional<LastResult> last_result(const Context& context) {
  const std::optional<Rules> rules = recall_rules(context, "result.rules");
  if (!rules) return std::nullopt;
  LastResult result{proto::parse_address(recall(context, "result.server"))};
  if (objective_of(*rules).is_solo()) result.table = proto::ScoreTable::of(*rules);
  return result;
}

void remember_result(Context& context, const GamePlan& plan, const Rules& rules) {
  const Rules listed{.players = proto::has_score_table(rules) ? 1 : 2};
  remember(context, {{"result.rules", proto::json_of(with_options_of(rules, listed))},
                     {"result.server", plan.address ? plan.address->text() : ""}});
}

bool is_newcomer(const Context& context) {
  return std::ranges::all_of(std::array{"tutorial", "last.mode", "result.rules"},
                             [&](const char* key) { return recall(context, key).empty(); });
}

void remember_tutorial(Context& context) {
  remember(context, {{"tutorial", "opened"}});
}

void remember_server(Context& context, const proto::Address& server) {
  context.change_memory(
      [&](client::Memory& memory) { client::Memory::note(memory.servers, server.text()); });
}

std::optional<proto::Address> neighbouring_server(const Context& context,
                                                  const std::optional<proto::Address>& server,
                                                  int step) {
  const std::vector<std::string>& servers = context.memory().servers;
  const auto count = std::ssize(servers) + 1;
  const auto place = std::ranges::find(servers, server ? server->text() : "") - servers.begin();
  const auto index = (place + step + count) % count;
  return index + 1 == count ? std::nullopt : proto::parse_address(servers[index]);
}

}  // namespace rowduel::presenter
