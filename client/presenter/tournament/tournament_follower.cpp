#include "client/presenter/tournament/tournament_follower.hpp"

#include "client/presenter/player/names.hpp"
#include "client/words/game_words.hpp"

namespace rowduel::presenter {
namespace {

constexpr Time reconnect_interval = 1s;
/// A call waits this long after another duel, so that its result can be read.
constexpr Time wait_after_duel = 3s;

}  // namespace

Login TournamentFollower::login() const {
  Login followed = login_;
  if (!followed.address) followed.server = context_.hosted.server();
  return followed;
}

const proto::TournamentNews* TournamentFollower::news_at(const Login& login) const {
  return news_.id && login.destination() == address_ ? &news_ : nullptr;
}

Tick TournamentFollower::time_left() const {
  const Tick passed = news_.paused ? 0 : client::ticks_in(context_.now - news_heard_at_);
  return std::max<Tick>(0, news_.time_left.value_or(0) - passed);
}

bool TournamentFollower::follow(const Login& login) {
  if (login.destination() != address_) {
    if (is_taking_part() && !failure_) return false;
    address_ = login.destination();
    news_ = {};
    link_.reset();
    failure_.reset();
  }
  login_ = login;
  login_.server.reset();
  return true;
}

void TournamentFollower::hear(const std::vector<proto::ServerMessage>& messages,
                              const Login& login) {
  for (const proto::ServerMessage& message : messages) {
    // Two connections could tell the same news out of order.
    take(message,
         std::holds_alternative<proto::TournamentNews>(message) && follow(login) && !link_);
  }
}

void TournamentFollower::listen_to(const Login& login) {
  if (follow(login)) listen_until_ = context_.now + 2s;
}

void TournamentFollower::take(const proto::ServerMessage& message, bool may_take_news) {
  context_.screens.redraw();
  if (const auto* notice = std::get_if<proto::Notice>(&message)) {
    if (notice->kind == proto::Notice::Kind::announcement)
      context_.notices.add(context_.say("notice.announcement", notice->text));
  } else if (const auto* news = std::get_if<proto::TournamentNews>(&message);
             news != nullptr && may_take_news) {
    if (news->may_enter && news->id != news_.id && context_.screens.playing())
      context_.notices.add(context_.say("tournament.opened", news->name));
    if (news->id != news_.id) standings_.reset();
    news_ = *news;
    news_heard_at_ = context_.now;
    is_news_fresh_ = link_.has_value();
  } else if (const auto* tournament = std::get_if<proto::Tournament>(&message)) {
    if (tournament->id == news_.id) standings_ = *tournament;
  } else if (const auto* error = std::get_if<proto::Error>(&message)) {
    context_.notices.add(context_.say.describe(*error));
  }
}

void TournamentFollower::update() {
  if (!login_.address && !context_.hosted.server()) {
    news_ = {};
    listen_until_ = {};
  }
  if (is_taking_part() || context_.now < listen_until_) {
    keep_connected();
  } else {
    link_.reset();
    to_enter_.reset();
  }
  is_news_fresh_ = is_news_fresh_ && link_;
  context_.hosted.set_background_connections(!login_.address && link_ && link_->is_welcome() ? 1
                                                                                             : 0);
  follow_call();
}

void TournamentFollower::keep_connected() {
  // Who is playing, which player the server takes them for, and the server's password.
  const client::Visit visit = visit_of(context_, login_);
  const std::array who{name_of(context_, login_), visit.player,
                       password_of(context_, login_).value_or("")};
  if (std::exchange(connected_as_, who) != who) {
    link_.reset();
    failure_.reset();
    retry_at_ = {};
  }
  // Asking again would not mend a ban, and a wrong password would slow everyone at this address.
  const bool is_shut_out =
      failure_ && (failure_->needs_password() || failure_->error.cause == proto::Cause::banned);
  if (!link_ && (is_shut_out || context_.now < retry_at_)) return;
  if (!link_) {
    link_.emplace(context_.platform.connect(address_), reader_of(context_, login()), context_.now);
    is_news_fresh_ = false;
    revision_asked_ = -1;
  }

  if (to_enter_) link_->ask(proto::TournamentEnter{*std::exchange(to_enter_, std::nullopt)});
  link_->update(context_.now);
  if (const std::optional<client::SignedIn> heard = link_->take_sign_in()) {
    note_sign_in(context_, login_, heard);
    connected_as_[1] = visit_of(context_, login_).player;
  }
  for (const proto::ServerMessage& message : link_->take_news()) take(message, true);
  if (const std::optional<proto::ServerMessage> answer = link_->take_answer()) take(*answer, true);
  if (is_news_fresh_) failure_.reset();
  if (!link_->failure()) return;
  failure_ = link_->failure();
  link_.reset();
  retry_at_ = context_.now + reconnect_interval;
  context_.screens.redraw();
}

const std::optional<proto::Tournament>& TournamentFollower::standings() {
  if (is_news_fresh_ && news_.id && link_->is_idle() &&
      std::exchange(revision_asked_, news_.revision) != news_.revision)
    link_->ask(proto::GetTournament{.id = *news_.id, .limit = 0});
  return standings_;
}

void TournamentFollower::enter() {
  to_enter_ = news_.id;
  context_.platform.keep_passwords(reader_of(context_, login()), {});
}

void TournamentFollower::withdraw() {
  if (link_ && news_.id) link_->ask(proto::TournamentLeave{*news_.id});
}

bool TournamentFollower::is_in_called_room() const {
  const std::optional<Playing> playing = context_.screens.playing();
  return playing && playing->server == address_ && playing->room == news_.room;
}

void TournamentFollower::call_again() {
  go_at_ = context_.now + 2s;
}

void TournamentFollower::follow_call() {
  if (!is_news_fresh_) return;
  if (!news_.room) return called_to_.clear();

  const Time now = context_.now;
  const std::optional<Playing> playing = context_.screens.playing();
  const bool is_in_match = playing && playing->is_in_match;
  if (std::exchange(called_to_, *news_.room) != *news_.room) {
    context_.sounds.play(Sound::call);
    go_at_ = now + (is_in_match ? client::time_of(proto::solo_warning_time) : Time{});
  }
  if (is_in_called_room()) go_at_.reset();
  if (go_at_ && is_in_match && !playing->is_private) go_at_ = now + wait_after_duel;
  if (!go_at_ || now < *go_at_) return;
  go_at_.reset();
  go_to_called_match();
}

void TournamentFollower::go_to_called_match() {
  const GamePlan match{.login = login(), .room = {.name = news_.room, .is_called = true}};
  context_.screens.open(route::Tournament{match.login});
  context_.screens.open(match);
}

void TournamentFollower::go_to_duel() {
  const GamePlan duel{.who = {.is_ready = true}, .login = login(), .rules = {.first_to = 1}};
  context_.screens.open(route::Tournament{duel.login});
  context_.screens.open(duel);
}

std::string TournamentFollower::banner() const {
  if (!is_news_fresh_ || !news_.room || is_in_called_room()) return {};
  // Someone who has stepped out of a time trial knows that it is on, and may play no more.
  if (news_.is_time_trial() && !go_at_) return {};
  const std::optional<Playing> playing = context_.screens.playing();
  if (!go_at_ || !playing || !playing->is_private) return client::news_text(news_, context_.say);
  return context_.say("tournament.called.solo",
                      std::chrono::ceil<std::chrono::seconds>(*go_at_ - context_.now).count());
}

}  // namespace rowduel::presenter
