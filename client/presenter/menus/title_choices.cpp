#include "client/presenter/menus/title_choices.hpp"

#include "client/presenter/menus/remembered.hpp"
#include "client/presenter/menus/screens.hpp"
#include "client/presenter/player/player_screens.hpp"
#include "client/presenter/practice/practice_screens.hpp"
#include "client/presenter/records/record_screens.hpp"
#include "client/words/game_words.hpp"

namespace rowduel::presenter {
namespace {

std::string game_text(const Context& context, const GamePlan& plan) {
  switch (plan.mode) {
    case Mode::solo: return client::mode_text(plan.rules, context.catalogue());
    case Mode::bot: return context.say("again.bot", plan.bot_level);
    case Mode::local: {
      const PerSeat<std::string> names = local_names(context, plan);
      return context.say("again.local", names.a, names.b);
    }
    case Mode::host: return context.say("mode.host");
    default:
      return context.say("again.join",
                         plan.room ? client::room_title(*plan.room, context.catalogue())
                                   : context.say("rooms.quick"),
                         plan.destination().text());
  }
}

}  // namespace

std::optional<Item> first_choice(Context& context, const GamePlan& base) {
  if (const std::optional<GamePlan> last = last_game(context, base)) {
    return wide(button(
                    context.say("card.play_again"),
                    [&context, plan = *last] { start_and_remember(context, plan); },
                    game_text(context, *last)),
                Icon::again);
  }
  if (!is_newcomer(context) || !context.platform().abilities().has_graphics) return std::nullopt;
  return wide(tile(context, "title.learn", Icon::learn,
                   [&context, base] { context.open(tutorial_screen(context, base)); }),
              Icon::learn);
}

Item solo_tile(Context& context, const GamePlan& base) {
  return tile(context, "mode.solo", Icon::solo,
              [&context, base] { context.open(solo_screen(context, base)); });
}

Item bot_tile(Context& context, const GamePlan& base) {
  return tile(context, "mode.bot", Icon::bot_casual,
              [&context, base] { context.open(bot_screen(context, base)); });
}

void add_small_choices(Items& list, Context& context, const GamePlan& base) {
  const auto add = [&](const char* key, std::function<void()> activate) {
    list.push_back(small(button(context.say(key), std::move(activate))));
  };
  add("title.scores", [&context, base] { context.open(last_scores_screen(context, base)); });
  add("title.help", [&context, base] { context.open(help_screen(context, base)); });
  add("title.settings", [&context] { context.open(settings_screen(context)); });
  if (is_shared(context, base))
    add("title.change_player", [&context] { context.open(name_screen(context)); });
}

bool is_shared(const Context& context, const GamePlan& base) {
  return !base.name && context.memory().players.all().size() > 1;
}

}  // namespace rowduel::presenter
