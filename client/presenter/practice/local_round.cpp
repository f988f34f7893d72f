#include "client/presenter/practice/local_round.hpp"

namespace rowduel::presenter {

void LocalRound::begin(const Rules& rules) {
  rules_ = rules;
  round_ = Round(rules, rules.seed.value_or(++rounds_begun_), 1);
  began_at_ = context_.now();
  state_.seats = {proto::SeatState{}, proto::SeatState{context_.say("side.opponent")}};
  controller_.set_playing(true, began_at_);
  tracker_.forget_boards();
  tracker_.observe(scene());
}

std::optional<client::Control> LocalRound::control_of(const Input& event) const {
  const std::optional<client::Control> control =
      event.control_in(context_.bindings(event.pad ? client::Layout::gamepad : layout_));
  return control == client::Control::pause ? std::nullopt : control;
}

void LocalRound::steer(const Input& event) {
  if (event.type == Input::Type::focus_lost) release_all();
  const std::optional<client::Control> control = control_of(event);
  if (control && event.is_new_press()) controller_.press(*control, event.at);
  if (control && event.type == Input::Type::release) controller_.release(*control, event.at);
}

void LocalRound::update() {
  controller_.set_handling(context_.settings().handling_of(layout_));
  for (const client::TimedAction& timed : controller_.take(context_.now())) {
    round_.advance_to(client::ticks_in(timed.at - began_at_));
    round_.apply(Seat::a, timed.action);
  }
  round_.advance_to(client::ticks_in(context_.now() - began_at_));
  tracker_.observe(scene());
}

MatchView LocalRound::view() const {
  MatchView view = tracker_.view(scene());
  view.has_aside = true;
  view.clock = {};
  view.round.clear();
  for (Side& side : view.sides) {
    side.figures.clear();
    // This board has no pause.
    std::erase_if(side.keys,
                  [this](const Hint& hint) { return hint.text == context_.say("hint.pause"); });
  }
  return view;
}

Scene LocalRound::scene() const {
  Scene scene{.rules = rules_, .state = state_, .tick = round_.tick()};
  scene.keys.a = &context_.bindings(layout_);
  for (const Seat seat : round_.seats()) scene.boards[seat] = &round_.board(seat).state();
  return scene;
}

}  // namespace rowduel::presenter
