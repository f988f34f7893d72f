#include "client/terminal/card.hpp"
#include "client/terminal/screens.hpp"
#include "proto/text.hpp"

namespace rowduel::terminal {
namespace {

class Prompt final : public Screen {
 public:
  Prompt(Context& context, Question question) : context_(context), question_(std::move(question)) {}

  void handle(Key pressed, Time /*now*/) override {
    problem_.reset();
    if (pressed == key::escape) return context_.close();
    if (pressed == key::enter) return finish();
    if (pressed == key::erase_line) typed_.clear();
    if (pressed == key::backspace && !typed_.empty()) typed_.pop_back();
    const bool is_text = pressed < key::up && !proto::is_control(pressed);
    if (is_text && typed_.size() < question_.most_characters) typed_ += pressed;
  }

  void draw(Picture& picture, Time /*now*/) override {
    const Area page = picture.middle(76, 24);
    Area box = picture.middle(48, 3);
    box.y = page.y + page.height / 5 + 1;
    picture.centre({page.x, box.y - 2, page.width}, question_.heading, heading_style);
    picture.frame(box, Ink::dim);

    const int room = box.width - 5;
    const int end = picture.write(box.x + 2, box.y + 1, end_of_text(room));
    picture.write(end, box.y + 1, " ", {.background = Ink::yellow});
    if (typed_.empty())
      picture.write(end + 1, box.y + 1, fitted(question_.if_empty, room), {Ink::dim});

    picture.centre_lines({page.x, box.bottom() + 1, page.width}, problem_.value_or(question_.help),
                         {problem_ ? Ink::red : Ink::dim});
    draw_hints(picture, {page.x, page.bottom() - 1, page.width},
               {{key::enter, context_.say("menu.done")}, {key::escape, context_.say("menu.back")}},
               context_.say);
  }

 private:
  std::string end_of_text(int width) const {
    std::u32string shown = question_.is_secret ? std::u32string(typed_.size(), U'*') : typed_;
    while (!shown.empty() && width_of(proto::to_utf8(shown)) > width) shown.erase(0, 1);
    return proto::to_utf8(shown);
  }

  void finish() {
    std::string answer = proto::to_utf8(typed_);
    if (!question_.is_secret) answer = proto::trimmed(answer);
    if (question_.problem_with) problem_ = question_.problem_with(answer);
    if (problem_) return;
    context_.close();
    question_.accept(answer);
  }

  Context& context_;
  Question question_;
  std::u32string typed_;
  std::optional<std::string> problem_;
};

}  // namespace

void open_prompt(Context& context, Question question) {
  context.open(std::make_shared<Prompt>(context, std::move(question)));
}

}  // namespace rowduel::terminal
