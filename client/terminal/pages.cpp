#include <algorithm>

#include "client/terminal/card.hpp"
#include "client/terminal/screens.hpp"

namespace rowduel::terminal {
namespace {

/// Terms and their meanings, in two columns. It scrolls if it must.
class Page final : public Screen {
 public:
  using Entries = std::vector<std::pair<std::string, std::string>>;

  Page(Context& context, std::string heading, Entries entries, bool is_spaced)
      : context_(context),
        heading_(std::move(heading)),
        entries_(std::move(entries)),
        is_spaced_(is_spaced) {}

  void handle(Key pressed, Time /*now*/) override {
    if (pressed == key::up) --first_row_;
    if (pressed == key::down) ++first_row_;
    if (pressed == key::enter || pressed == key::escape) context_.close();
  }

  void draw(Picture& picture, Time /*now*/) override {
    const Area page = picture.middle(78, 24);
    int indent = 0;
    for (const auto& entry : entries_) indent = std::max(indent, width_of(entry.first) + 2);
    indent = std::min(indent, page.width / 3);
    const Entries rows = rows_within(page.width - indent);
    int width = 0;
    for (const auto& row : rows) width = std::max(width, width_of(row.second));

    const int count = static_cast<int>(rows.size());
    const int shown = std::clamp(page.height - 3, 1, count);
    first_row_ = std::clamp(first_row_, 0, count - shown);
    const int x = page.x + (page.width - indent - width) / 2;
    int y = page.y + std::max(0, page.height - 3 - shown) / 2;
    picture.centre({page.x, y++, page.width}, heading_, heading_style);
    for (const auto& [term, meaning] : std::span(rows).subspan(first_row_, shown)) {
      picture.write(x, ++y, fitted(term, indent - 1), {Ink::cyan, true});
      picture.write(x + indent, y, meaning);
    }

    std::vector<Hint> hints{{key::escape, context_.say("menu.back")}};
    if (first_row_ + shown < count) hints.push_back({key::down, context_.say("terminal.more")});
    draw_hints(picture, {page.x, page.bottom() - 1, page.width}, hints, context_.say);
  }

 private:
  Entries rows_within(int width) const {
    Entries rows;
    for (auto [term, meaning] : entries_) {
      if (is_spaced_ && !rows.empty()) rows.emplace_back();
      for (std::string& line : wrapped(meaning, width)) {
        rows.emplace_back(std::exchange(term, {}), std::move(line));
      }
    }
    return rows;
  }

  Context& context_;
  std::string heading_;
  Entries entries_;
  bool is_spaced_;
  int first_row_ = 0;
};

}  // namespace

void open_keys_page(Context& context) {
  const client::Catalogue& say = context.say;
  Page::Entries entries;
  for (const Binding& binding : bindings) {
    std::string keys = label_of(binding.first, say);
    if (binding.second) keys += " / " + label_of(*binding.second, say);
    entries.emplace_back(keys, say(fmt::format("control.{}", binding.name)));
  }
  entries.emplace_back(label_of(key::enter, say), say("card.ready"));
  entries.emplace_back(label_of(queue_key, say), say("terminal.queue.key"));
  entries.emplace_back(label_of(key::escape, say), say("menu.back"));
  entries.emplace_back("Ctrl+C", say("title.quit"));
  context.open(std::make_shared<Page>(context, say("terminal.keys"), entries, false));
}

void open_rules_page(Context& context) {
  Page::Entries entries;
  for (const std::string topic :
       {"rules.aim", "rules.garbage", "rules.score", "rules.levels", "rules.modern"}) {
    entries.emplace_back(context.say(topic), context.say(topic + ".text"));
  }
  context.open(std::make_shared<Page>(context, context.say("title.rules"), entries, true));
}

}  // namespace rowduel::terminal
