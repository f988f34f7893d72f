#include "client/presenter/forms/question_screen.hpp"

#include "client/presenter/forms/dialogs.hpp"

namespace rowduel::presenter {

void ask(Context& context, std::string heading, std::string detail, Items answers) {
  context.open(std::make_unique<QuestionScreen>(context, std::move(heading), std::move(detail),
                                                std::move(answers)));
}

void ask(Context& context, Question question) {
  ask(context, std::move(question.heading), std::move(question.detail),
      {button(context.say("menu.cancel"), [] {}), button(question.yes, std::move(question.act))});
}

}  // namespace rowduel::presenter
