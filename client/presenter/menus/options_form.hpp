#pragma once

#include "client/presenter/forms/form_screen.hpp"
#include "client/presenter/game/game_plan.hpp"

namespace rowduel::presenter {

/// A form whose rows change a game's plan.
class OptionsForm : public FormScreen {
 protected:
  OptionsForm(Context& context, GamePlan& plan)
      : FormScreen(context), plan_(plan), rules_(plan.rules) {}

  GamePlan& plan() const { return plan_; }

  /// Easy mode and, for a duel, who is stronger.
  void add_handicap(Items& list);
  /// A battle, or one of the races.
  void add_game(Items& list);
  void add_rules(Items& list);
  Item winner_stays();
  Item number(const std::string& key, int& value, int min, int max);
  /// As the rows call the players.
  virtual PerSeat<std::string> names() const;

 private:
  Item preset();
  void add_fine_rules(Items& list);
  Item setting(const std::string& key, int& value, const std::vector<int>& stops);
  Item stronger();
  Item easy_mode();
  void set_easy(Seat seat, bool is_easy);

  GamePlan& plan_;
  Rules& rules_;
  bool shows_fine_rules_ = false;
};

}  // namespace rowduel::presenter
