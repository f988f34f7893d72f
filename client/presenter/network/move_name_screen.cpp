#include <algorithm>

#include "client/presenter/forms/dialogs.hpp"
#include "client/presenter/forms/form_screen.hpp"
#include "client/presenter/network/network_screens.hpp"
#include "proto/text.hpp"

namespace rowduel::presenter {
namespace {

/// A code is the key in groups of four, a slash, and the name: "ABCD-…-WXYZ/Ada".
constexpr std::size_t code_key_length = 20;

std::string code_of(const std::string& key, const std::string& name) {
  std::string code;
  for (std::size_t i = 0; i < key.size(); i += 4)
    code += key.substr(i, 4) + (i + 4 < key.size() ? "-" : "/");
  return code + name;
}

class MoveNameScreen final : public FormScreen {
 public:
  using FormScreen::FormScreen;

 private:
  std::string title() const override { return context().say("move.title"); }
  std::string caption() const override {
    return context().say(context().memory().name.empty() ? "move.enter.help" : "move.caption");
  }

  Items items() override {
    const auto submit = [this] {
      if (!offer_name(context(), code_.text())) complain(context().say("move.bad_code"));
    };
    return {text_item("move.enter", code_, submit), button(context().say("move.use"), submit),
            back_button()};
  }

  void complete(Page& page) const override {
    if (context().memory().name.empty()) return;
    const std::string code = code_of(context().key().value_or(""), context().memory().name);
    const std::string link =
        context().platform().home_server().value().page + "play#" + proto::percent_encoded(code);
    page.to_copy = {{context().say("move.link"), link}, {context().say("move.code"), code}};
  }

  TextField code_{"", 80};
};

}  // namespace

std::unique_ptr<Screen> move_name_screen(Context& context) {
  return std::make_unique<MoveNameScreen>(context);
}

bool offer_name(Context& context, std::string_view code) {
  const std::size_t slash = code.find('/');
  if (slash == std::string_view::npos) return false;
  std::string key;
  for (const char letter : proto::name_key(code.substr(0, slash))) {
    if (letter == '-' || letter == ' ') continue;
    // A key has no O, I or L, so those are misread digits.
    if (letter == 'o' || letter == 'i' || letter == 'l') {
      key += letter == 'o' ? '0' : '1';
    } else {
      key += static_cast<char>(letter >= 'a' && letter <= 'z' ? letter - 'a' + 'A' : letter);
    }
  }
  const std::string name = proto::trimmed(code.substr(slash + 1));
  const auto is_plain = [](char c) { return (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9'); };
  if (key.size() != code_key_length || !std::ranges::all_of(key, is_plain) ||
      proto::name_problem(name))
    return false;

  const auto take = [&context, key, name] {
    context.set_key(key);
    context.change_memory([&](client::Memory& memory) { memory.name = name; });
    context.return_to_title();
    context.notify(context.say("move.done", name));
  };
  const std::string& present = context.memory().name;
  if (present.empty() || key == context.key()) {
    take();
  } else {
    ask(context, {context.say("move.question", name), context.say("move.question.detail", present),
                  context.say("move.use"), take});
  }
  return true;
}

}  // namespace rowduel::presenter
