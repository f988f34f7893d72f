#include "client/presenter/game/game.hpp"

#include <utility>

#include "client/presenter/player/names.hpp"
#include "client/presenter/setup/hosting.hpp"
#include "client/presenter/setup/ladder.hpp"
#include "client/presenter/setup/remembered.hpp"
#include "client/words/game_words.hpp"
#include "common/fingerprint.hpp"
#include "common/handicap.hpp"
#include "proto/codec.hpp"

namespace rowduel::presenter {

using client::Layout;
using client::Session;
using proto::Phase;

namespace {

/// A match is stored with its room's name, so that must not hold the player's, which can be erased.
std::string bot_room_name(const std::string& player, Time now) {
  Fingerprint mixed;
  mixed.add_bytes(fmt::format("{} {}", player, now.count()));
  return fmt::format("bot-{:06x}", mixed.value() % 0x1000000);
}

}  // namespace

Game::Person::Person(std::unique_ptr<client::Transport> transport, client::SessionOptions options,
                     client::Handling handling, Layout keys, Time now)
    : session(std::move(transport), std::move(options), now),
      player(session, handling),
      layout(keys) {}

Game::Game(Context& context, TournamentFollower& follower, GamePlan plan)
    : context_(context),
      follower_(follower),
      plan_(std::move(plan)),
      owes_ready_(plan_.who.is_ready || plan_.who.is_solo() || plan_.who.has_bot()) {
  const Time now = context.now;
  // Only someone who joins a server can ask for a solo room by the rules alone.
  const bool joins = !plan_.who.is_private() && !plan_.who.only_watches && !plan_.hosts();
  if (!joins) plan_.rules.players = plan_.who.is_solo() ? 1 : 2;
  if (plan_.who.is_solo()) {
    const Handicap own{.easy = plan_.rules.is_easy(Seat::a)};
    plan_.rules.handicap = {};
    set_handicap(plan_.rules, Seat::a, own);
  }
  if (joins && !plan_.claim && objective_of(plan_.rules).is_solo())
    plan_.who.opponent = Opponent::nobody;

  Login& login = plan_.login;
  if (plan_.hosts()) {
    login.server = start_hosting(context, plan_);
  } else if (!login.has_server()) {
    login.server = context.platform.start_server(std::nullopt);
  }
  address_ = plan_.login.destination();
  if (plan_.who.has_bot() && plan_.login.address && !plan_.claim) {
    // On a shared server, quick match would bring a stranger in the bot's place.
    plan_.room.name = bot_room_name(name_of(context, plan_.login), now);
  }

  local_names_ = local_names(context, plan_.login);
  const Layout layout = plan_.who.shares_keyboard() ? Layout::left : Layout::single;
  client::SessionOptions options = options_for(identity_of(context, login_for(layout)));
  if (plan_.who.only_watches || plan_.who.stand_in_level > 0)
    options.join.as = proto::Role::spectator;
  options.join.reserve = plan_.who.is_solo() || (plan_.who.has_bot() && plan_.room.name);
  options.join.create = plan_.room.is_new;
  if (plan_.claim) {
    options.resume = plan_.claim->token;
    options.join.paced = plan_.claim->paced;
  }
  people_.emplace_back(context_.platform.connect(address_), options, context.settings->handling,
                       layout, now);
}

Game::~Game() {
  for (Person& person : people_) person.session.leave();
}

Login Game::login_for(Layout layout) const {
  Login own = plan_.login;
  if (layout != Layout::single) own.name = local_names_[layout == Layout::left ? Seat::a : Seat::b];
  return own;
}

std::optional<std::pair<Login, TakenName>> Game::taken_name() const {
  for (const Person& person : people_) {
    const Session& refused = person.session;
    if (refused.status() == Session::Status::failed &&
        (refused.failure().is_name_taken() || refused.failure().awaits_approval()))
      return {{login_for(person.layout), {refused.link().name_request(), refused.failure().error}}};
  }
  return std::nullopt;
}

client::SessionOptions Game::options_for(client::Identity identity) const {
  // A menu that has shown the rules gets just those. Someone who only joins gets the house's.
  std::optional<std::string> given_rules;
  if (!plan_.who.is_private() && !plan_.room.is_new)
    given_rules = proto::rules_to_give(plan_.rules, context_.command_line.typed_rules);
  return {std::move(identity),
          {.room = plan_.room.name,
           .paced = context_.command_line.paced,
           .rules = plan_.rules,
           .password = plan_.room.password,
           .winner_stays = plan_.room.winner_stays,
           .queue = plan_.room.queues,
           .given_rules = given_rules},
          std::nullopt,
          plan_.login.address.has_value()};
}

void Game::update(Time now) {
  for (Person& person : people_) {
    person.player.controller().set_handling(context_.settings->handling_of(person.layout));
    person.session.set_hidden(context_.platform.is_out_of_sight());
    person.player.update(now);
    if (const std::optional<client::SignedIn> heard = person.session.take_sign_in())
      note_sign_in(context_, login_for(person.layout), heard);
  }
  // Two bots would begin their rematch before the result could be read.
  const bool is_over = session().state().phase == Phase::match_over;
  if (!is_over) last_played_at_ = now;
  const bool are_bots_resting = bots_.size() == 2 && is_over && now - last_played_at_ < 7s;
  for (const auto& bot : bots_) bot->update(now, !are_bots_resting);
  if (plan_.who.stand_in_level > 0 && bots_.size() == 1 && bots_.front()->is_seated())
    add_bot(plan_.who.bot_level, now);
  show_refusals();
  if (const auto missed = people_.front().session.take_missed_result())
    context_.notices.add(client::outcome_text(*missed, context_.say));
  if (const auto restart = people_.front().session.take_restart()) {
    pause_.set(false);
    context_.notices.add(context_.say(
        restart == client::ServerRestart::in_match ? "error.server_restarted" : "game.restarted"));
  }
  follower_.hear(people_.front().session.take_news(), plan_.login);

  const Session::Status status = session().status();
  // The server forgets that a player who drops was ready.
  if (status == Session::Status::reconnecting && is_ready_and_waiting()) owes_ready_ = true;
  if (status != Session::Status::joined && status != Session::Status::awaiting_match) return;
  if (!std::exchange(has_joined_, true)) {
    if (std::exchange(plan_.room.is_new, false)) remember_game(context_, plan_);
    if (session().is_room_unlocked()) {
      plan_.room.password.reset();
      context_.notices.add(context_.say("game.not_locked"));
    }
    // Only now, so that the first player has seat a and its handicap.
    seat_second_player(now);
    if (plan_.login.address) {
      context_.platform.keep_passwords(session().identity(), options_for({}).join);
      remember_server(context_, address_);
    }
  }
  if (restart_after_ != session().snapshots()) restart_after_.reset();
  // The game ended just as the key was pressed.
  if (restart_after_ && !is_in_match()) restart();
  if (owes_ready_ && people_.back().session.status() == Session::Status::joined) {
    owes_ready_ = false;
    ready();
  }

  if (pause_.should_withdraw(session(), !plan_.who.is_private())) ask_pause(false);
  store_claim(now);
}

std::optional<Labelled> Game::invitation() const {
  if (plan_.who.is_private() || session().joined().tournament) return std::nullopt;
  const std::string room = client::is_quick_match(session().room()) ? "" : session().room();
  if (const std::optional<OnlyServer> home = context_.platform.only_server()) {
    return Labelled{context_.say("card.invite"), proto::invitation_link(home->page, room)};
  }
  return is_hosting() ? invitation_to(context_, *plan_.login.server, room) : std::nullopt;
}

void Game::seat_second_player(Time now) {
  if (plan_.who.shares_keyboard()) {
    people_.emplace_back(context_.platform.connect(address_),
                         options_for(identity_of(context_, login_for(Layout::right))),
                         context_.settings->handling, Layout::right, now);
  } else if (plan_.who.has_bot()) {
    add_bot(plan_.who.stand_in_level > 0 ? plan_.who.stand_in_level : plan_.who.bot_level, now);
  }
}

void Game::add_bot(int level, Time now) {
  client::SessionOptions options = options_for({.name = rival_name(level), .is_bot = true});
  options.join.paced = true;
  options.join.seat_pass = session().joined().seat_pass;
  options.identity.password = session().identity().password;
  if (plan_.claim) options.resume = plan_.claim->bot_token;
  bots_.push_back(context_.platform.start_bot(address_, options, level, now));
}

void Game::show_refusals() {
  for (const proto::Error& refusal : people_.front().session.take_refusals()) {
    restart_after_.reset();
    // A key that was pressed just as the queue moved on is no mistake.
    if (refusal.code != proto::ErrorCode::not_a_player)
      context_.notices.add(context_.say.describe(refusal));
  }
}

bool Game::is_ready_and_waiting() const {
  return !is_in_match() && session().is_ready();
}

void Game::store_claim(Time now) {
  const std::optional<std::string>& token = session().token();
  // A browser is reloaded between matches too, and the server then keeps its place.
  const bool waits_in_browser = context_.platform.abilities().may_be_reloaded &&
                                !plan_.who.is_private() && (session().seat() || is_in_line());
  if (!plan_.login.address || !token || !(is_in_match() || waits_in_browser)) return claim_.reset();
  const std::pair claimed(*token, is_ready_and_waiting());
  if (std::exchange(claimed_, claimed) != claimed) claim_.reset();
  if (!claim_) {
    const std::optional<std::string> bot_token = bots_.empty() ? std::nullopt : bots_[0]->token();
    if (plan_.who.has_bot() && !bot_token) return;
    const bool paced = plan_.claim ? plan_.claim->paced : context_.command_line.paced;
    claim_ = context_.platform.store_claim(client::SeatClaim{
        address_, *token, paced, plan_.who.is_solo(), name_of(context_, plan_.login),
        plan_.room.name.value_or(""), bot_token ? plan_.who.bot_level : 0, bot_token.value_or(""),
        claimed.second});
  }
  if (now - claim_refreshed_at_ < 5s) return;
  claim_refreshed_at_ = now;
  claim_->refresh();
}

std::optional<client::Control> Game::control_of(const Input& event) const {
  for (const Person& person : people_) {
    const Layout layout = event.pad ? Layout::gamepad : person.layout;
    if (const auto control = event.control_in(context_.keys.bindings(layout))) {
      return control;
    }
  }
  return std::nullopt;
}

/// The first pad to be used goes to the side that the plan names, and the second to the other.
Game::Person& Game::owner_of_pad(unsigned pad) {
  if (const auto found = pad_owners_.find(pad); found != pad_owners_.end()) return *found->second;
  Person& first = plan_.who.first_pad == Seat::a ? people_.front() : people_.back();
  Person& second = plan_.who.first_pad == Seat::a ? people_.back() : people_.front();
  const auto is_first = [&](const auto& entry) { return entry.second == &first; };
  Person& owner = std::ranges::any_of(pad_owners_, is_first) ? second : first;
  pad_owners_[pad] = &owner;
  return owner;
}

void Game::steer(const Input& event) {
  if (event.type == Input::Type::pad_unplugged && event.pad) pad_owners_.erase(*event.pad);
  const bool is_press = event.type == Input::Type::press;
  if (event.is_repeat || (!is_press && event.type != Input::Type::release)) return;

  for (Person& person : people_) {
    const Layout layout = event.pad ? Layout::gamepad : person.layout;
    const auto control = event.control_in(context_.keys.bindings(layout));
    if (!control || (event.pad && &owner_of_pad(*event.pad) != &person)) continue;
    if (moves_piece(*control)) person.uses_pad = event.pad.has_value();
    client::Controller& controller = person.player.controller();
    is_press ? controller.press(*control, event.at) : controller.release(*control, event.at);
  }
}

void Game::release_all(Time now) {
  for (Person& person : people_) person.player.controller().release_all(now);
}

void Game::ready() {
  owes_ready_ = people_.back().session.status() == Session::Status::connecting;
  for (Person& person : people_) person.session.ready();
}

bool Game::can_restart() const {
  const bool is_own_game = (plan_.who.is_solo() || plan_.who.has_bot()) && !is_tournament_match();
  return (is_own_game || is_time_trial()) && session().seat() &&
         session().status() == Session::Status::joined;
}

std::string Game::unread_chat_text() const {
  const auto& chat = session().chat();
  const auto count = std::count_if(chat.begin(), chat.end(), [this](const client::ChatLine& line) {
    return line.heard_at > chat_read_at_ && line.from != session().name();
  });
  return count == 0 ? "" : context_.say("room.unread", count);
}

void Game::restart() {
  restart_after_.reset();
  if (!is_in_match()) return ready();
  restart_after_ = session().snapshots();
  request(proto::Restart{});
}

void Game::ask_pause(bool on) {
  pause_.set(on);
  for (Person& person : people_) person.session.ask_pause(on);
}

const Game::Person* Game::person_at(Seat seat) const {
  const auto found =
      std::ranges::find(people_, seat, [](const Person& p) { return p.session.seat(); });
  return found == people_.end() ? nullptr : &*found;
}

const BoardState* Game::board(Seat seat) const {
  const Person* person = person_at(seat);
  // The two connections hear of a new round a moment apart.
  const bool is_in_step = person != nullptr &&
                          person->session.state().round == session().state().round &&
                          person->session.state().phase == session().state().phase;
  return (is_in_step ? person->session : session()).board(seat);
}

const client::Technique* Game::technique_at(Seat seat) const {
  const Person* person = person_at(seat);
  return person != nullptr && context_.command_line.paced && context_.keys.can_count_presses()
             ? &person->player.technique()
             : nullptr;
}

std::optional<Layout> Game::layout_at(Seat seat) const {
  const Person* person = person_at(seat);
  if (person == nullptr) return std::nullopt;
  return person->uses_pad ? Layout::gamepad : person->layout;
}

}  // namespace rowduel::presenter
