#include <fmt/format.h>
#include <fmt/ranges.h>

#include "client/presenter/forms/form_screen.hpp"
#include "client/presenter/menus/screens.hpp"

namespace rowduel::presenter {
namespace {

class QuestionScreen : public FormScreen {
 public:
  QuestionScreen(Context& context, std::string heading, std::string detail, Items answers)
      : FormScreen(context, Page::Shape::narrow),
        heading_(std::move(heading)),
        detail_(std::move(detail)),
        answers_(std::move(answers)),
        opened_at_(context.now()) {}

  void handle(const Input& event) override {
    // The second half of a double click is no answer.
    if (event.row && event.at - opened_at_ < 500ms) return;
    FormScreen::handle(event);
  }

 private:
  std::string title() const override { return heading_; }
  std::string caption() const override { return detail_; }

  Items items() override {
    Items list = answers_;
    for (Item& answer : list) {
      answer.activate = [this, act = answer.activate] {
        context().close();
        act();
      };
    }
    return list;
  }

  std::string heading_;
  std::string detail_;
  Items answers_;
  Time opened_at_;
};

class StopHostingScreen final : public QuestionScreen {
 public:
  StopHostingScreen(Context& context, std::function<void()> stop)
      : QuestionScreen(context, context.say("hosting.stop.question"), "",
                       {button(context.say("hosting.keep"), [] {}),
                        button(context.say("hosting.stop"), std::move(stop),
                               context.say("hosting.stop.help"))}),
        server_(context.hosted_server()) {}

  bool asks_to_stop_server() const override { return true; }
  Time redraw_interval() const override { return 500ms; }

 private:
  std::string caption() const override {
    constexpr std::size_t most_named = 2;
    const std::vector<std::vector<std::string>> matches = server_->matches();
    if (matches.empty()) return context().say("hosting.nobody_plays");
    std::vector<std::string> named;
    for (std::size_t i = 0; i < std::min(matches.size(), most_named); ++i) {
      named.push_back(fmt::format("{}", fmt::join(matches[i], " – ")));
    }
    return context().say(matches.size() > most_named ? "hosting.playing.more" : "hosting.playing",
                         fmt::format("{}", fmt::join(named, ",  ")), matches.size() - named.size());
  }

  std::shared_ptr<LocalServer> server_;
};

}  // namespace

void ask(Context& context, std::string heading, std::string detail, Items answers) {
  context.open(std::make_unique<QuestionScreen>(context, std::move(heading), std::move(detail),
                                                std::move(answers)));
}

void ask(Context& context, Question question) {
  ask(context, std::move(question.heading), std::move(question.detail),
      {button(context.say("menu.cancel"), [] {}), button(question.yes, std::move(question.act))});
}

std::unique_ptr<Screen> stop_hosting_screen(Context& context, std::function<void()> stop) {
  return std::make_unique<StopHostingScreen>(context, std::move(stop));
}

}  // namespace rowduel::presenter
