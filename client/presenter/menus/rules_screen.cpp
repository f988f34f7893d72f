#include "client/presenter/forms/form_screen.hpp"
#include "client/presenter/menus/screens.hpp"

namespace rowduel::presenter {
namespace {

class TopicsScreen final : public FormScreen {
 public:
  TopicsScreen(Context& context, std::string title, std::vector<Labelled> topics)
      : FormScreen(context), title_(std::move(title)), topics_(std::move(topics)) {}

 private:
  std::string title() const override { return title_; }
  Items items() override { return {back_button()}; }
  void complete(Page& page) const override { page.topics = topics_; }

  std::string title_;
  std::vector<Labelled> topics_;
};

}  // namespace

std::unique_ptr<Screen> topics_screen(Context& context, std::string title,
                                      std::vector<Labelled> topics) {
  return std::make_unique<TopicsScreen>(context, std::move(title), std::move(topics));
}

std::unique_ptr<Screen> rules_screen(Context& context) {
  std::vector<Labelled> topics;
  for (const std::string topic : {"rules.aim", "rules.garbage", "rules.score", "rules.levels",
                                  "rules.modern", "rules.league"}) {
    topics.push_back({context.say(topic), context.say(topic + ".text")});
  }
  return topics_screen(context, context.say("title.rules"), std::move(topics));
}

}  // namespace rowduel::presenter
