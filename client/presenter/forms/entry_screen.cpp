#include "client/presenter/forms/dialogs.hpp"
#include "client/presenter/forms/form_screen.hpp"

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

void ask_for_password(Context& context, const proto::Address& server,
                      std::function<void()> try_again) {
  const auto use = [&context, server,
                    try_again = std::move(try_again)](const std::string& password) {
    context.set_password(server, password);
    try_again();
  };
  context.open(password_screen(context, "password.server", use));
}

Item password_button(Context& context, const proto::Address& server,
                     std::function<void()> try_again) {
  return button(context.say("password.enter"),
                [&context, server, try_again = std::move(try_again)] {
                  ask_for_password(context, server, try_again);
                });
}

}  // namespace rowduel::presenter
