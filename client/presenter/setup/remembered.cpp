#include "client/presenter/setup/remembered.hpp"

#include <charconv>

#include "client/bot/levels.hpp"
#include "client/presenter/player/names.hpp"
#include "proto/codec.hpp"
#include "proto/text.hpp"
#include "proto/typed.hpp"

namespace rowduel::presenter {
namespace {

using Choices = std::map<std::string, std::string>;

std::string recall(const Context& context, const std::string& id) {
  const auto found = context.memory->choices.find(id);
  return found == context.memory->choices.end() ? "" : found->second;
}

void remember(Context& context, Choices choices) {
  std::erase_if(choices,
                [&](const auto& each) { return recall(context, each.first) == each.second; });
  if (choices.empty()) return;
  context.memory.change([&](client::Memory& memory) {
    for (const auto& [id, value] : choices) memory.choices[id] = value;
  });
}

std::optional<Rules> recall_rules(const Context& context, const std::string& id) try {
  return proto::rules_from(recall(context, id));
} catch (const std::runtime_error&) {
  return std::nullopt;
}

/// Only what a menu can show. A setting that the player could not see must not be remembered.
Rules with_options_of(const Rules& chosen, Rules rules = {}) {
  for_each_room_setting([&](const RoomSetting& setting, auto member) {
    if (setting.menu != RoomSetting::Menu::none) rules.*member = chosen.*member;
  });
  return rules;
}

Choices options_of(const GamePlan& plan, const std::string& prefix) {
  return {{prefix + ".rules", proto::json_of(with_options_of(plan.rules))},
          {prefix + ".bot_level", std::to_string(plan.who.bot_level)},
          {prefix + ".first_pad", plan.who.first_pad == Seat::b ? "right" : ""},
          {prefix + ".winner_stays", plan.room.winner_stays ? "on" : ""}};
}

void recall_options(const Context& context, const std::string& prefix, GamePlan& plan) {
  const std::optional<Rules> rules = recall_rules(context, prefix + ".rules");
  if (!rules) return;
  // Rules from the command line come first.
  if (plan.rules == Rules{}) plan.rules = with_options_of(*rules);
  const std::string level = recall(context, prefix + ".bot_level");
  std::from_chars(level.data(), level.data() + level.size(), plan.who.bot_level);
  plan.who.bot_level = std::clamp(plan.who.bot_level, 1, client::max_bot_level);
  plan.who.first_pad = recall(context, prefix + ".first_pad").empty() ? Seat::a : Seat::b;
  plan.room.winner_stays =
      plan.room.winner_stays || !recall(context, prefix + ".winner_stays").empty();
}

/// The name under which the options of that kind of game are stored.
std::string kind_of(const GamePlan& plan) {
  constexpr std::array by_opponent{"mode.join", "mode.solo", "mode.local", "mode.bot"};
  return plan.hosts() ? "mode.host" : by_opponent.at(static_cast<std::size_t>(plan.who.opponent));
}

const char* name_key_of(Seat seat) {
  return seat == Seat::a ? "name.left" : "name.right";
}

}  // namespace

GamePlan plain_plan(const Context& context) {
  return {.login = usual_login(context),
          .room = {.winner_stays = context.command_line.winner_stays},
          .rules = context.command_line.rules};
}

GamePlan with_usual_options(const Context& context, GamePlan plan) {
  recall_options(context, kind_of(plan), plan);
  return plan;
}

GamePlan usual_plan(const Context& context, Opponent opponent) {
  GamePlan plan = plain_plan(context);
  plan.who.opponent = opponent;
  return with_usual_options(context, plan);
}

void remember_options(Context& context, const GamePlan& plan) {
  if (context.command_line.rules == Rules{}) remember(context, options_of(plan, kind_of(plan)));
}

void remember_game(Context& context, const GamePlan& plan) {
  const bool has_password =
      !plan.login.host_password.empty() || !plan.room.password.value_or("").empty();
  if (!has_password && !plan.login.server && !plan.who.only_watches &&
      plan.who.stand_in_level == 0) {
    Choices choices = options_of(plan, "last");
    choices.insert({{"last.mode", kind_of(plan)},
                    {"last.challenge", plan.rules.challenge ? "on" : ""},
                    {"last.server", plan.login.address ? plan.login.address->text() : ""},
                    {"last.room", plan.room.name.value_or("")}});
    remember(context, choices);
  }
}

void start_and_remember(Context& context, const GamePlan& plan) {
  remember_game(context, plan);
  context.screens.open(plan);
}

std::optional<GamePlan> last_game(const Context& context) {
  GamePlan plan = plain_plan(context);
  recall_options(context, "last", plan);
  if (!plan.login.address)
    plan.login.address = proto::parse_address(recall(context, "last.server"));
  if (const std::string room = recall(context, "last.room"); !proto::name_problem(room))
    plan.room.name = room;
  plan.room.queues = plan.room.name.has_value();
  plan.who.is_ready = true;

  using enum Opponent;
  for (const Opponent opponent : {anyone, nobody, same_keyboard, bot}) {
    plan.who.opponent = opponent;
    if (recall(context, "last.mode") != kind_of(plan)) continue;
    if (opponent == nobody)
      plan.rules = Target::of(recall_rules(context, "last.rules").value_or(Rules{})).in(plan.rules);
    if (!recall(context, "last.challenge").empty()) plan.rules = challenge_rules();
    // The window and the terminal share one memory.
    if (opponent != same_keyboard || context.platform.abilities().reads_held_keys) return plan;
  }
  return std::nullopt;
}

PerSeat<std::string> local_names(const Context& context, const Login& login) {
  PerSeat<std::string> names{name_of(context, login), context.say("name.friend")};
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

std::optional<proto::Address> last_solo_server(const Context& context) {
  const std::optional<LastResult> last = last_result(context);
  if (last && last->table && last->server) return last->server;
  return proto::parse_address(recall(context, "result.solo_server"));
}

void remember_result(Context& context, const Login& login, const Rules& rules) {
  const Rules listed{.players = proto::has_score_table(rules) ? 1 : 2,
                     .challenge = rules.challenge};
  Choices choices{{"result.rules", proto::json_of(with_options_of(rules, listed))},
                  {"result.server", login.address ? login.address->text() : ""}};
  if (login.address && proto::has_score_table(rules))
    choices["result.solo_server"] = login.address->text();
  remember(context, choices);
}

bool is_newcomer(const Context& context) {
  return std::ranges::all_of(std::array{"tutorial", "last.mode", "result.rules"},
                             [&](const char* id) { return recall(context, id).empty(); });
}

void remember_tutorial(Context& context) {
  remember(context, {{"tutorial", "opened"}});
}

void count_game_for_key_hints(Context& context) {
  constexpr std::int64_t games_with_hints = 5;
  const Platform::Abilities can = context.platform.abilities();
  const std::int64_t played =
      proto::whole_number_in(recall(context, "games_with_hints"), 0, games_with_hints).value_or(0);
  if (played == games_with_hints || !can.has_graphics || can.is_handheld) return;
  remember(context, {{"games_with_hints", std::to_string(played + 1)}});
  if (played + 1 < games_with_hints || !context.settings->show_keys) return;
  context.settings.change([](client::Settings& settings) { settings.show_keys = false; });
  context.notices.add(context.say("hint.hidden"));
}

void remember_server(Context& context, const proto::Address& server) {
  context.memory.change(
      [&](client::Memory& memory) { client::Memory::note(memory.servers, server.text()); });
}

std::optional<proto::Address> neighbouring_server(const Context& context,
                                                  const std::optional<proto::Address>& server,
                                                  int step) {
  const std::vector<std::string>& servers = context.memory->servers;
  const auto count = std::ssize(servers) + 1;
  const auto place = std::ranges::find(servers, server ? server->text() : "") - servers.begin();
  const auto index = (place + step + count) % count;
  return index + 1 == count ? std::nullopt : proto::parse_address(servers[index]);
}

}  // namespace rowduel::presenter
