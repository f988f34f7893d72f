#include "client/presenter/forms/dialogs.hpp"
#include "client/presenter/menus/screens.hpp"

namespace rowduel::presenter {

std::unique_ptr<Screen> rules_screen(Context& context) {
  std::vector<Labelled> topics;
  for (const std::string topic : {"rules.aim", "rules.garbage", "rules.score", "rules.levels",
                                  "rules.modern", "rules.league"}) {
    topics.push_back({context.say(topic), context.say(topic + ".text")});
  }
  return topics_screen(context, context.say("title.rules"), std::move(topics));
}

}  // namespace rowduel::presenter
