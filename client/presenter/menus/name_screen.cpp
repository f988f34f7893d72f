#include "client/presenter/forms/form_screen.hpp"
#include "client/presenter/menus/screens.hpp"
#include "proto/text.hpp"

namespace rowduel::presenter {
namespace {

class NameScreen final : public FormScreen {
 public:
  explicit NameScreen(Context& context)
      : FormScreen(context), name_(name_of(context, {}), proto::max_name_characters) {}

  std::string title() const override { return context().say("name.title"); }

 private:
  Items items() override {
    const auto submit = [this] {
      if (proto::name_problem(name_.text())) return complain(context().say("error.bad_name"));
      context().change_memory([this](client::Memory& memory) { memory.name = name_.text(); });
      context().close();
    };
    return {text_item("name.field", name_, submit), button(context().say("menu.done"), submit)};
  }

  TextField name_;
};

}  // namespace

std::unique_ptr<Screen> name_screen(Context& context) {
  return std::make_unique<NameScreen>(context);
}

}  // namespace rowduel::presenter
