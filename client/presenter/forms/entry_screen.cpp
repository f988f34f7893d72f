#include "client/presenter/forms/form_screen.hpp"
#include "client/presenter/menus/screens.hpp"

namespace rowduel::presenter {
namespace {

class EntryScreen final : public FormScreen {
 public:
  EntryScreen(Context& context, Entry entry) : FormScreen(context), entry_(std::move(entry)) {}

 private:
  std::string title() const override { return entry_.heading; }
  std::string caption() const override { return entry_.caption; }

  Items items() override {
    const auto submit = [this] {
      const std::string text = entry_.field.text();
      if (const std::string problem = entry_.check ? entry_.check(text) : ""; !problem.empty())
        return complain(problem);
      context().close();
      entry_.use(text);
    };
    return {text_item(entry_.key, entry_.field, submit), button(context().say("menu.done"), submit),
            back_button()};
  }

  Entry entry_;
};

}  // namespace

std::unique_ptr<Screen> entry_screen(Context& context, Entry entry) {
  return std::make_unique<EntryScreen>(context, std::move(entry));
}

std::unique_ptr<Screen> password_screen(Context& context, const std::string& title_key,
                                        std::function<void(const std::string&)> use) {
  return entry_screen(context, {context.say(title_key), "password.field", TextField::for_password(),
                                std::move(use)});
}

}  // namespace rowduel::presenter
