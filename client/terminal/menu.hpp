#pragma once

#include <functional>

#include "client/terminal/screen.hpp"

namespace rowduel::terminal {

/// A numbered list. A digit chooses at once, and the arrows and Enter do too.
class Menu : public Screen {
 public:
  struct Item {
    std::string label;
    std::string help;
    std::function<void()> choose;
  };
  /// Asked each time, so the list may change while it is shown.
  using Items = std::function<std::vector<Item>()>;

  /// With no heading it is the title, which Esc does not close.
  Menu(Context& context, std::string heading, Items items)
      : context_(context), heading_(std::move(heading)), items_(std::move(items)) {}

  void handle(Key pressed, Time now) override;
  void draw(Picture& picture, Time now) override;

 private:
  /// Returns the first free row.
  int draw_heading(Picture& picture, Area page) const;

  Context& context_;
  std::string heading_;
  Items items_;
  int chosen_ = 0;
};

}  // namespace rowduel::terminal
