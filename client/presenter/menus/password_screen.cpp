#include "client/presenter/menus/form_screen.hpp"
#include "client/presenter/menus/screens.hpp"

namespace rowduel::presenter {
namespace {

class PasswordScreen final : public FormScreen {
 public:
  PasswordScreen(Context& context, std::string title_key,
                 std::function<void(const std::string&)> use)
      : FormScreen(context), title_key_(std::move(title_key)), use_(std::move(use)) {}

  std::string title() const override { return context().say(title_key_); }

 private:
  Items items() override {
    const auto submit = [this] {
      context().close();
      use_(password_.text());
    };
    return {text_item("password.field", password_, submit),
            button(context().say("menu.done"), submit), back_button()};
  }

  std::string title_key_;
  std::function<void(const std::string&)> use_;
  TextField password_ = TextField::for_password();
};

}  // namespace

std::unique_ptr<Screen> password_screen(Context& context, std::string title_key,
                                        std::function<void(const std::string&)> use) {
  return std::make_unique<PasswordScreen>(context, std::move(title_key), std::move(use));
}

}  // namespace rowduel::presenter
