#include "client/presenter/presenter.hpp"

#include <algorithm>

#include "client/presenter/game/game_screen.hpp"
#include "client/presenter/menus/screens.hpp"
#include "client/presenter/network/network_screens.hpp"
#include "client/presenter/player/player_screens.hpp"
#include "client/presenter/records/record_screens.hpp"
#include "client/presenter/tournament/tournament_follower.hpp"

namespace rowduel::presenter {
namespace {

constexpr Time notice_time = 10s;
constexpr int notices_shown = 3;

}  // namespace

void Presenter::open_title(const GamePlan& plan) {
  context_.open(title_screen(context_, plan));
}

void Presenter::ask_for_name() {
  context_.open(first_name_screen(context_));
}

void Presenter::start_game(const GamePlan& plan) {
  presenter::start_game(context_, plan);
}

void Presenter::open_replay(Playback playback) {
  context_.open(replay_screen(context_, std::move(playback)));
}

void Presenter::handle(const Input& input) {
  if (!is_running()) return;
  context_.set_now(std::max(context_.now(), input.at));
  context_.redraw();
  // A letter or digit comes as a press, and then as text. If the press opened a screen, the text
  // must not be typed into it.
  const bool is_used = std::exchange(screen_opened_at_, std::nullopt) == input.at;
  if (is_used && input.type == Input::Type::text && !input.row) return;
  const Screen* before = context_.screen();
  input.type == Input::Type::quit ? quit_or_ask() : context_.screen()->handle(input);
  if (context_.screen() != before && input.name.starts_with("Key")) screen_opened_at_ = input.at;
}

void Presenter::quit_or_ask() {
  if (context_.screen()->asks_to_stop_server() || !context_.has_guests())
    return context_.close_all();
  context_.open(stop_hosting_screen(context_, [this] { context_.close_all(); }));
}

void Presenter::update(Time now) {
  context_.set_now(now);
  if (is_running()) context_.tournament().update();
  context_.update_screens_behind();
  // A screen that comes to the front is updated before it is shown.
  for (Screen* updated = nullptr; is_running() && updated != context_.screen();) {
    updated = context_.screen();
    updated->update(now);
  }
  context_.discard_closed();
  update_notices();
}

void Presenter::update_notices() {
  const Time now = context_.now();
  for (const std::string& text : context_.take_withdrawn_notices())
    std::erase_if(notices_, [&](const Notice& notice) { return notice.text == text; });
  for (const std::string& text : context_.take_notices()) {
    if (std::ranges::count(notices_, text, &Notice::text) > 0) continue;
    notices_.push_back({text, now + notice_time * (1 + std::ssize(notices_) / notices_shown)});
    context_.redraw();
  }
  if (std::erase_if(notices_, [&](const Notice& n) { return now >= n.until; }) > 0)
    context_.redraw();
}

View Presenter::view() {
  View view = context_.screen()->view();
  if (std::string call = context_.tournament().banner(); !call.empty())
    view.banner = std::move(call);
  for (const Notice& notice : notices_) {
    if (std::ssize(view.notices) < notices_shown) view.notices.push_back(notice.text);
  }
  return view;
}

}  // namespace rowduel::presenter
