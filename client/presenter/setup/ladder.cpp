#include "client/presenter/setup/ladder.hpp"

#include "client/bot/levels.hpp"
#include "client/presenter/player/names.hpp"
#include "common/bot/rivals.hpp"

namespace rowduel::presenter {

static_assert(bot::rivals.size() == client::max_bot_level);

std::string rival_name(int level) {
  return std::string(bot::rival_of_level(level).name);
}

std::set<int> beaten_rivals(const Context& context) {
  return player_of(context, usual_login(context)).beaten_rivals;
}

int next_rival(const Context& context) {
  const std::set<int> beaten = beaten_rivals(context);
  return beaten.empty() ? 1 : std::min(*beaten.rbegin() + 1, client::max_bot_level);
}

bool is_for_the_ladder(const GamePlan& plan, const Rules& rules) {
  return plan.who.has_bot() && plan.who.stand_in_level == 0 && objective_of(rules).is_duel() &&
         !rules.is_practice();
}

void remember_beaten_rival(Context& context, const GamePlan& plan) {
  context.memory.change([&](client::Memory& memory) {
    client::LocalPlayer player = player_of(context, plan.login);
    player.beaten_rivals.insert(plan.who.bot_level);
    memory.players.replace(player.name, player);
  });
}

}  // namespace rowduel::presenter
