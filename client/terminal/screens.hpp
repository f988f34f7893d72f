#pragma once

#include <functional>

#include "client/terminal/game_plan.hpp"
#include "client/terminal/screen.hpp"

namespace rowduel::terminal {

struct Question {
  std::string heading;
  std::string help;
  /// Shown while nothing is typed.
  std::string if_empty;
  std::size_t most_characters = 256;
  bool is_secret = false;
  /// Why an answer will not do.
  std::function<std::optional<std::string>(const std::string&)> problem_with;
  /// Called once the prompt has closed.
  std::function<void(const std::string&)> accept;
};

void open_title(Context& context);
void open_keys_page(Context& context);
void open_rules_page(Context& context);
void open_prompt(Context& context, Question question);
void open_game(Context& context, const GamePlan& plan);

}  // namespace rowduel::terminal
