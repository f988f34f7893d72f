#include "client/presenter/forms/dialogs.hpp"
#include "client/presenter/forms/form_screen.hpp"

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

}  // namespace rowduel::presenter
