#include "client/terminal/game.hpp"

#include "client/core/tcp_transport.hpp"

namespace rowduel::terminal {
namespace {

using namespace std::chrono_literals;
using client::Time;

using server::EmbeddedServer;

constexpr Time key_cost = 5ms;
constexpr Time key_burst = 1s;
constexpr Time notice_time = 8s;

client::SessionOptions joining_options(client::SessionOptions options) {
  // A spectator too, who may come to a seat through the queue.
  options.join.paced = true;
  options.join.queue = options.join.room && options.join.as == proto::Role::player;
  return options;
}

}  // namespace

Game::Game(GamePlan plan, const client::Catalogue& say, Time now)
    : plan_(std::move(plan)),
      say_(say),
      server_(plan_.address
                  ? nullptr
                  : std::make_unique<EmbeddedServer>(EmbeddedServer::Reach::this_machine)),
      address_(server_ ? proto::Address{"127.0.0.1", server_->port()} : *plan_.address),
      session_(client::tcp_transport(address_), joining_options(plan_.options), now),
      player_(session_, {}) {}

void Game::update(Time now) {
  player_.update(now);
  if (bot_) {
    bot_session_->update(now);
    bot_->act(now);
  }
  if (!is_joined()) return;
  if (!std::exchange(has_settled_, true)) settle_in(now);
  for (const proto::Error& refusal : session_.take_refusals()) notify(say_.describe(refusal), now);
  if (pause_.is_spent(session_, !plan_.is_private())) ask_pause(false);
  note_names();
}

void Game::settle_in(Time now) {
  const client::Identity& identity = session_.identity();
  if (identity.number > 1) {
    notify(say_("game.renamed", identity.name, identity.numbered_name()), now);
  }
  if (address_.is_https) notify(say_("game.not_encrypted"), now);
  if (plan_.is_private()) session_.ready();
  if (!plan_.bot_level) return;
  // Only now, so that the person has seat a and its handicap.
  const client::SessionOptions options{
      {.name = say_("game.bot_name", *plan_.bot_level), .is_bot = true},
      {.room = session_.room(), .paced = true}};
  bot_session_.emplace(client::tcp_transport(address_), options, now);
  bot_.emplace(*bot_session_, *plan_.bot_level);
}

void Game::note_names() {
  for (const Seat seat : both_seats) {
    if (state().seats[seat]) {
      names_[seat] = state().seats[seat]->name;
    } else if (state().summary && state().summary->seats[seat]) {
      names_[seat] = state().summary->seats[seat]->name;
    } else if (!state().boards[seat]) {
      names_[seat].clear();
    }
  }
}

bool Game::admit_key(Time now) {
  if (keys_paid_until_ > now + key_burst) return false;
  keys_paid_until_ = std::max(keys_paid_until_, now) + key_cost;
  return true;
}

void Game::tap(client::Control control, Time now) {
  if (!session_.can_play()) return;
  player_.controller().press(control, now);
  player_.controller().release(control, now);
}

void Game::ask_pause(bool on) {
  if (pause_.is_on() != on) session_.ask_pause(on);
  pause_.set(on);
}

bool Game::is_in_match() const {
  return session_.status() != client::Session::Status::failed && session_.seat() &&
         proto::is_running(state().phase);
}

bool Game::offers_queue() const {
  if (!is_joined() || plan_.is_private() || is_in_match()) return false;
  return !session_.seat() || session_.joined().winner_stays || !state().queue.empty();
}

void Game::notify(std::string text, Time now) {
  notice_ = std::move(text);
  notice_until_ = now + notice_time;
}

std::string Game::notice(Time now) const {
  return now < notice_until_ ? notice_ : std::string();
}

}  // namespace rowduel::terminal
