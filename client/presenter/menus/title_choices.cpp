#include "client/presenter/menus/title_choices.hpp"

#include "client/presenter/player/names.hpp"
#include "client/presenter/setup/ladder.hpp"
#include "client/presenter/setup/remembered.hpp"
#include "client/words/game_words.hpp"

namespace rowduel::presenter {
namespace {

std::string game_text(const Context& context, const GamePlan& plan) {
  if (plan.who.is_solo()) return client::mode_text(plan.rules, context.say);
  if (plan.who.has_bot()) return context.say("again.bot", rival_name(plan.who.bot_level));
  if (plan.hosts()) return context.say("mode.host");
  if (plan.who.shares_keyboard()) {
    const PerSeat<std::string> names = local_names(context, plan.login);
    return context.say("again.local", names.a, names.b);
  }
  return context.say("again.join",
                     plan.room.name ? client::room_title(*plan.room.name, context.say)
                                    : context.say("rooms.quick"),
                     plan.login.destination().text());
}

}  // namespace

std::optional<Item> first_choice(Context& context) {
  if (const std::optional<GamePlan> last = last_game(context)) {
    return wide(button(
                    context.say("card.play_again"),
                    [&context, plan = *last] { start_and_remember(context, plan); },
                    game_text(context, *last)),
                icons::again);
  }
  if (!is_newcomer(context) || !context.platform.abilities().has_graphics) return std::nullopt;
  return wide(tile(context, "title.learn", icons::learn, context.screens.link(route::Tutorial{})),
              icons::learn);
}

Item solo_tile(Context& context) {
  return tile(context, "mode.solo", icons::solo, context.screens.link(route::SoloModes{}));
}

Item bot_tile(Context& context) {
  return tile(context, "mode.bot", icons::bot, context.screens.link(route::BotLevels{}));
}

void add_small_choices(Items& list, Context& context) {
  const auto add = [&](const char* id, const Route& route) {
    list.push_back(small(button(context.say(id), context.screens.link(route))));
  };
  add("title.scores", route::Scores{usual_login(context), context.command_line.rules});
  add("title.help", route::Help{});
  add("title.settings", route::Settings{});
  if (is_shared(context)) add("title.change_player", route::Name{});
}

bool is_shared(const Context& context) {
  return !context.command_line.name && context.memory->players.all().size() > 1;
}

}  // namespace rowduel::presenter
