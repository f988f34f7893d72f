#pragma once

#include <functional>
#include <optional>

#include "client/presenter/context/context.hpp"

namespace rowduel::presenter {

/// Lets the pointer or the keys pick a row of the table that stands beside a menu.
class RowPicker {
 public:
  std::optional<std::size_t> marked() const { return marked_; }
  /// Gives the keys to the table.
  void begin() { marked_ = 0; }
  void end() { marked_.reset(); }

  /// The first `count` rows can be picked. Returns whether the table has taken the event.
  bool handle(const Input& event, std::size_t count, const std::function<void(std::size_t)>& pick);
  /// While a row is marked, this shows the text with the id `help`, or with ".touch" after that.
  void show_in(MenuPage& page, const Context& context, const std::string& help) const;

 private:
  std::optional<std::size_t> marked_;
};

}  // namespace rowduel::presenter
