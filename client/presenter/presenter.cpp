#include "client/presenter/presenter.hpp"

#include <algorithm>
#include <array>

#include "client/presenter/router.hpp"

namespace rowduel::presenter {

Presenter::Presenter(Platform& platform, Time now)
    : context_(platform, now,
               [this](const Route& route) { return screen_for(route, context_, follower_); }) {
  for (const std::string& problem : platform.file_problems(context_.say))
    context_.notices.add(problem);
}

void Presenter::handle(const Input& input) {
  if (!is_running()) return;
  ScreenStack& screens = context_.screens;
  context_.now = std::max(context_.now, input.at);
  screens.redraw();
  // A letter or digit comes as a press, and then as text. If the press opened a screen, the text
  // must not be typed into it.
  const bool is_used = std::exchange(screen_opened_at_, std::nullopt) == input.at;
  if (is_used && input.type == Input::Type::text && !input.row) return;
  const Screen* before = screens.front();
  input.type == Input::Type::quit ? quit_or_ask() : screens.front()->handle(input);
  if (screens.front() != before && input.name.starts_with("Key")) screen_opened_at_ = input.at;
}

void Presenter::quit_or_ask() {
  if (context_.screens.has_in_front<route::StopHosting>() || !context_.hosted.has_guests())
    return context_.screens.close_all();
  open(route::StopHosting{.then_quits = true});
}

void Presenter::set_keyboard_layout(const client::KeyboardLayout& layout) {
  if (layout == context_.keys.layout()) return;
  context_.keys.set_layout(layout);
  context_.screens.redraw();
}

void Presenter::update(Time now) {
  ScreenStack& screens = context_.screens;
  context_.now = now;
  if (is_running()) follower_.update();
  screens.update_behind(now);
  // A screen that comes to the front is updated before it is shown.
  for (Screen* updated = nullptr; is_running() && updated != screens.front();) {
    updated = screens.front();
    updated->update(now);
  }
  screens.discard_closed();
  if (context_.hosted.take_stop() && is_running())
    context_.notices.add(context_.say("hosting.stopped"));
  const std::vector<std::string> before = std::exchange(notices_, context_.notices.shown());
  if (notices_ != before) screens.redraw();
}

MusicCue Presenter::music() const {
  constexpr std::array tunes{Tune::none, Tune::sea, Tune::forest, Tune::sunset};
  const Tune themed = tunes.at(static_cast<std::size_t>(context_.settings->chosen_theme()));
  MusicCue cue = context_.screens.front()->music();
  if (cue.tune >= Tune::first_game && themed != Tune::none) cue.tune = themed;
  return cue;
}

View Presenter::view() {
  View view = context_.screens.front()->view();
  if (std::string call = follower_.banner(); !call.empty()) view.banner = std::move(call);
  view.notices = notices_;
  if (view.match && !context_.settings->ghost) {
    for (Side& side : view.match->sides) side.shows_ghost = false;
  }
  if (const auto& opened = context_.screens.entries().back().route)
    view.route_kind = opened->index();
  return view;
}

}  // namespace rowduel::presenter
