// One season of a club, on one database.
#include <fmt/format.h>

#include "client/profile/player_keys.hpp"
#include "server/store/query.hpp"
#include "tests/sim/caller.hpp"
#include "tests/sim/plain_tables.hpp"
#include "tests/sim/simulation.hpp"

namespace rowduel::sim {
namespace {

using Do = proto::Organise::Action;
using Welcomed = proto::Checked<proto::Welcome>;

constexpr int weeks = 10;

struct ClubMember {
  /// What their device asks for.
  std::string name;
  /// The window signs. A browser has a plain key for each address.
  bool uses_window = false;
  int devices_lost = 0;
  std::optional<std::string> pin;
  /// From their very first visit.
  std::string id;
  bool is_erased = false;
  Caller* caller = nullptr;

  bool is_here() const { return caller != nullptr && !caller->is_closed; }
};

template <class T>
T expect_answer(const proto::Checked<T>& answer) {
  if (const auto* error = std::get_if<proto::Error>(&answer))
    throw std::runtime_error(error->message);
  return std::get<T>(answer);
}

class Club {
 public:
  Club(std::uint64_t seed, ClubReport& report) : world_(seed), report_(report) {
    world_.store().storage().now = [this] { return week_ * 7 * 86'400 + world_.now() / 1s; };
    for (int number = 0; number < 7; ++number) members_.push_back({new_name(), below(2) == 0});
  }

  void run() {
    for (week_ = 1; week_ <= weeks; ++week_) {
      if (week_ > 1 && below(2) == 0) address_ = fmt::format("10.0.0.{}", ++report_.moves + 1);
      for (ClubMember& member : members_) member.devices_lost += below(8) == 0 ? 1 : 0;
      open_doors();
      if (week_ == 1)
        expect_answer(callers_.ask<proto::Season>(*organiser_,
                                                  proto::SeasonCreate{"Term", {10, 6, 3, 1}, 6}));
      for (int event = 0; event < 14; ++event) (this->*events[below(events.size())])();
      hold_tournament();
      if (week_ == weeks) end_season();
      for (int event = 0; event < 4; ++event) decide_something();
      check_everything();
    }
  }

 private:
  int below(std::size_t limit) { return static_cast<int>(world_.random().below(limit)); }
  std::string new_name() { return fmt::format("Name{}", ++names_); }
  ClubMember& anyone() { return members_[below(members_.size())]; }

  proto::Checked<proto::OrganiserStatus> organise(const proto::Organise& request) {
    return callers_.ask<proto::OrganiserStatus>(*organiser_, request);
  }
  /// Returns 1 if it was done.
  int try_to(const proto::Organise& request) { return organise(request).index() == 0 ? 1 : 0; }

  Welcomed say_hello(ClubMember& member, proto::Hello hello, bool accepts_move = false) {
    Caller& caller = *(member.caller = &callers_.connect());
    const std::string secret =
        fmt::format("device {} of member {}", member.devices_lost, &member - members_.data());
    hello.name = hello.name.value_or(member.name);
    hello.signs = member.uses_window;
    hello.key = secret + " at " + address_;
    if (member.uses_window) {
      hello.proof = client::keyring_of(secret)->sign(
          expect_answer(callers_.ask<proto::Challenge>(caller, hello)), {address_, accepts_move});
    }
    Welcomed answer = callers_.ask<proto::Welcome>(caller, hello);
    if (answer.index() != 0) member.caller = nullptr;
    return answer;
  }

  Welcomed get_name_back(ClubMember& member, const proto::Error& refusal) {
    ++report_.names_regained;
    if (refusal.cause == proto::Cause::new_address && below(2) == 0)
      return say_hello(member, {}, true);
    if (refusal.has_pin == true && member.pin && below(4) > 0) {
      Welcomed answer = say_hello(member, {.pin = member.pin});
      if (answer.index() == 0) return answer;
    }
    if (below(3) > 0) return say_hello(member, {.claim = true});
    const auto status = expect_answer(organise({.action = Do::make_code, .player = member.id}));
    return say_hello(member, {.code = status.code.value().text});
  }

  /// Whatever has happened to their device or the address, they must end up as themselves.
  void arrive(ClubMember& member) {
    if (member.is_erased || member.is_here()) return;
    if (!member.id.empty()) member.name = present_id_and_name(world_.store(), member.id).second;
    Welcomed answer = say_hello(member, {});
    if (const auto* refusal = std::get_if<proto::Error>(&answer)) {
      if (refusal->cause == proto::Cause::banned) return;
      answer = get_name_back(member, proto::Error(*refusal));
    }
    const proto::Welcome welcome = expect_answer(answer);
    if (member.id.empty()) member.id = welcome.player.value();
    const bool is_banned = !world_.store().tables().player({member.id});
    if (!welcome.claims && !is_banned && welcome.player != member.id)
      throw std::runtime_error(
          fmt::format("{} came back as {}", member.name, welcome.name.value()));
  }

  void open_doors() {
    callers_.hang_up_all();
    world_.restart_server();
    ++report_.restarts;
    organiser_ = &callers_.connect();
    expect_answer(callers_.ask<proto::Welcome>(*organiser_, proto::Hello{.admin = admin_password}));
    for (ClubMember& member : members_) member.caller = nullptr;
    for (ClubMember& member : members_) arrive(member);
  }

  void start_match(const std::vector<Caller*>& players) {
    for (Caller* player : players) player->send(proto::Ready{});
    callers_.run_until([&] { return players[0]->state.phase == proto::Phase::playing; },
                       "a match to start");
  }

  /// The last one tops out, unless they leave without a move.
  void finish_match(const std::vector<Caller*>& players, bool leaves = false) {
    Caller& first = *players.front();
    Caller& last = *players.back();
    const std::vector<Action> moves{Action::far_left, Action::far_right, Action::cw, Action::drop};
    if (&first != &last) first.send(proto::Input{++first.seq, Action::drop});
    if (leaves) last.send(proto::Leave{});
    callers_.run_until(
        [&] {
          for (int move = 0; move < 8 && !leaves && !last.state.summary; ++move)
            last.send(proto::Input{++last.seq, moves[move % 2 == 0 ? 3 : below(4)]});
          return first.state.summary.has_value();
        },
        "a match to end");
    told_[first.state.summary->match] = first.state.winner;
    ++report_.matches;
  }

  void play(const std::vector<Caller*>& players, proto::Join join) {
    join.room = fmt::format("room {}", ++rooms_);
    join.rules.players = static_cast<int>(players.size());
    join.rules.first_to = 1;
    join.rules.countdown = 0;
    for (Caller* player : players) expect_answer(callers_.ask<proto::Snapshot>(*player, join));
    start_match(players);
    if (below(25) == 0) return open_doors();
    finish_match(players, players.size() == 2 && below(10) == 0);
    for (Caller* player : players)
      expect_answer(callers_.ask<proto::Left>(*player, proto::Leave{}));
  }

  void duel_with(const ClubMember& one) {
    const ClubMember& another = anyone();
    if (&one == &another || !one.is_here() || !another.is_here()) return;
    proto::Join join{.rules = {.gravity = below(10) > 0}};
    if (below(8) == 0) join.password = "private";
    play({one.caller, another.caller}, join);
  }
  void duel() { duel_with(anyone()); }

  void play_alone() {
    const ClubMember& member = anyone();
    if (member.is_here())
      play({member.caller},
           {.rules = {.preset = Preset::modern, .width = 9 + below(2), .level = 1 + below(2)}});
  }

  /// Someone plays under a second name, and the organiser then makes the two one player.
  void merge_a_second_name() {
    const ClubMember& member = anyone();
    ClubMember second{new_name()};
    second.caller = &callers_.connect();
    expect_answer(callers_.ask<proto::Welcome>(
        *second.caller, proto::Hello{.name = second.name, .key = "the one key of " + second.name}));
    const int restarts = report_.restarts;
    duel_with(second);
    if (restarts == report_.restarts) play({second.caller}, {.rules = {.preset = Preset::modern}});
    if (restarts == report_.restarts) second.caller->transport->close();
    report_.merges += try_to({.action = Do::give_name, .to = second.name, .player = member.id});
  }

  void change_own_player() {
    ClubMember& member = anyone();
    if (!member.is_here() ||
        expect_answer(callers_.ask<proto::Player>(*member.caller, proto::GetPlayer{})).id !=
            member.id)
      return;
    if (!member.pin && below(3) == 0) {
      member.pin = std::to_string(1000 + below(9000));
      callers_.ask<proto::Player>(*member.caller, proto::SetPin{member.pin});
      return;
    }
    member.caller->transport->close();
    member.caller->is_closed = true;
    const std::string was = present_id_and_name(world_.store(), member.id).second;
    if (expect_answer(say_hello(member, {.name = new_name(), .was = was})).player != member.id)
      throw std::runtime_error("a new name made a new player");
    ++report_.renames;
  }

  void approve_claims() {
    report_.approvals += try_to({Do::approve_all});
    for (const proto::Claim& claim : expect_answer(organise({})).claims) {
      if (below(2) == 0)
        report_.approvals += try_to({.action = Do::approve, .player = claim.player});
    }
  }

  void decide_something() {
    ClubMember& member = anyone();
    const std::string match =
        told_.empty() ? "none" : std::next(told_.begin(), below(told_.size()))->first;
    switch (below(11)) {
      case 0:
        report_.renames += try_to({.action = Do::rename, .to = new_name(), .player = member.id});
        break;
      case 1: report_.bans += try_to({.action = Do::ban, .player = member.id}); break;
      case 2:
        for (const std::string& name : expect_answer(organise({})).banned)
          try_to({Do::unban, name});
        break;
      case 3:
      case 4: report_.voids += try_to({.action = Do::void_match, .match = match}); break;
      case 5: try_to({.action = Do::unvoid, .match = match}); break;
      case 6: correct_a_result(); break;
      case 7: report_.undos += try_to({Do::undo}); break;
      case 8:
      case 9:
        try_to({.action = Do::set_team,
                .player = member.id,
                .team = fmt::format("Team {}", below(3))});
        break;
      default:
        if (below(12) == 0 && try_to({.action = Do::erase, .player = member.id}) > 0)
          member.is_erased = true;
    }
    end_reopened_tournaments();
    // Whoever was sent off finds that out, and whoever may come back does.
    for (ClubMember& each : members_) {
      if (each.is_here()) callers_.ask<proto::Pong>(*each.caller, proto::Ping{});
      arrive(each);
    }
  }

  proto::Tournament look_at(const std::string& id) {
    return expect_answer(callers_.ask<proto::Tournament>(*organiser_, proto::GetTournament{id}));
  }

  /// A correction or an unban can leave a match to be played, which this club does not stay for.
  void end_reopened_tournaments() {
    for (const std::string& id : tournaments_) {
      if (look_at(id).phase == proto::TournamentPhase::finished) continue;
      expect_answer(callers_.ask<proto::Tournament>(
          *organiser_, proto::TournamentChange{id, proto::TournamentChange::Action::end}));
      for (const ClubMember& member : members_) {
        if (member.is_here()) callers_.ask<proto::Left>(*member.caller, proto::Leave{});
      }
    }
  }

  void correct_a_result() {
    if (tournaments_.empty()) return;
    const proto::Tournament last = look_at(tournaments_.back());
    if (last.matches.empty()) return;
    const proto::TournamentChange change{
        .id = last.id,
        .action = proto::TournamentChange::Action::result,
        .number = last.matches.at(below(last.matches.size())).number,
        .winner = below(6) == 0 ? std::nullopt : std::optional(both_seats[below(2)])};
    report_.corrections +=
        callers_.ask<proto::Tournament>(*organiser_, change).index() == 0 ? 1 : 0;
  }

  void hold_tournament() {
    std::vector<Caller*> entrants;
    for (const ClubMember& member : members_) {
      if (member.is_here() && entrants.size() < 4) entrants.push_back(member.caller);
    }
    if (entrants.size() < 2) return;
    constexpr std::array formats{proto::Format::round_robin, proto::Format::single_elimination,
                                 proto::Format::swiss, proto::Format::time_trial};
    proto::TournamentCreate cup{.name = fmt::format("Week {}", week_),
                                .format = formats[below(formats.size())],
                                .rules = {.preset = Preset::modern, .first_to = 1, .countdown = 0},
                                .rounds = 2,
                                .third_place = below(2) == 0,
                                .season = "Term"};
    const bool is_trial = cup.format == proto::Format::time_trial;
    if (is_trial) cup.rules.players = 1;
    const std::string id = expect_answer(callers_.ask<proto::Tournament>(*organiser_, cup)).id;
    for (Caller* entrant : entrants)
      expect_answer(callers_.ask<proto::Tournament>(*entrant, proto::TournamentEnter{id}));
    if (!is_trial) return play_duels_of(id, entrants);

    play_trial(id, entrants);
    cup.format = proto::Format::single_elimination;
    cup.rules.players = 2;
    cup.after = id;
    cup.top = 2;
    play_duels_of(expect_answer(callers_.ask<proto::Tournament>(*organiser_, cup)).id, entrants);
  }

  void start_tournament(const std::string& id) {
    expect_answer(callers_.ask<proto::Tournament>(*organiser_, proto::TournamentStart{id}));
    tournaments_.push_back(id);
  }

  void play_trial(const std::string& id, const std::vector<Caller*>& entrants) {
    start_tournament(id);
    for (Caller* entrant : entrants) {
      callers_.run_until([&] { return entrant->joined.has_value(); }, "a room in a time trial");
      for (int tries = 1 + below(2); tries > 0; --tries) {
        start_match({entrant});
        finish_match({entrant});
      }
    }
    expect_answer(callers_.ask<proto::Tournament>(
        *organiser_, proto::TournamentChange{id, proto::TournamentChange::Action::end}));
    while (look_at(id).phase != proto::TournamentPhase::finished) world_.step(50ms);
  }

  void end_season() {
    expect_answer(callers_.ask<proto::Season>(
        *organiser_, proto::SeasonChange{"Term", proto::SeasonChange::Action::end}));
  }

  void play_duels_of(const std::string& id, const std::vector<Caller*>& entrants) {
    start_tournament(id);
    while (look_at(id).phase != proto::TournamentPhase::finished) {
      std::vector<Caller*> pair;
      callers_.run_until([&] { return (pair = two_who_are_called(entrants)).size() == 2; },
                         "a call");
      if (below(2) == 0) std::swap(pair[0], pair[1]);
      start_match(pair);
      finish_match(pair);
    }
    for (Caller* entrant : entrants) callers_.ask<proto::Left>(*entrant, proto::Leave{});
  }

  static std::vector<Caller*> two_who_are_called(const std::vector<Caller*>& entrants) {
    std::map<std::string, std::vector<Caller*>> rooms;
    for (Caller* entrant : entrants) {
      if (!entrant->joined || entrant->state.phase != proto::Phase::waiting) continue;
      std::vector<Caller*>& room = rooms[entrant->joined->room];
      room.push_back(entrant);
      if (room.size() == 2) return room;
    }
    return {};
  }

  void check_everything() {
    for (const auto& [match, winner] : told_) {
      if (!server::exists(world_.store().database(),
                          "SELECT 1 FROM matches WHERE id = ? AND winner IS ?", match, winner))
        throw std::runtime_error(fmt::format("match {} is not stored as it was told", match));
    }
    check_tables(world_.store());
    std::vector<proto::Tournament> reports;
    for (const std::string& id : tournaments_)
      check_standings(world_.store(), reports.emplace_back(look_at(id)));
    check_season(world_.store(), reports,
                 expect_answer(callers_.ask<proto::Season>(*organiser_, proto::GetSeason{})));
  }

  static constexpr std::array events{&Club::duel,
                                     &Club::duel,
                                     &Club::duel,
                                     &Club::play_alone,
                                     &Club::play_alone,
                                     &Club::merge_a_second_name,
                                     &Club::change_own_player,
                                     &Club::approve_claims,
                                     &Club::decide_something,
                                     &Club::decide_something};

  World world_;
  ClubReport& report_;
  Callers callers_{world_};
  Caller* organiser_ = nullptr;
  std::vector<ClubMember> members_;
  std::string address_ = "10.0.0.1";
  std::int64_t week_ = 0;
  int names_ = 0;
  int rooms_ = 0;
  std::map<std::string, std::optional<Seat>> told_;
  std::vector<std::string> tournaments_;
};

}  // namespace

ClubReport simulate_club(std::uint64_t seed) {
  ClubReport report;
  try {
    Club(seed, report).run();
  } catch (const std::exception& error) {
    report.failure = fmt::format("club, seed {}: {}", seed, error.what());
  }
  return report;
}

}  // namespace rowduel::sim
