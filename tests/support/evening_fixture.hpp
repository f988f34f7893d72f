#pragma once

#include "lobby_fixture.hpp"

namespace rowduel::test {

using Do = proto::Organise::Action;

/// A server with an organiser, whose guests have keys.
class Evening : public LobbyFixture {
 protected:
  Evening() : LobbyFixture({.admin_password = "open sesame"}) {
    organiser.say(proto::Hello{.admin = "open sesame"});
  }

  Guest& arrive(const std::string& name, const proto::Features& features = {},
                const std::string& key = {}) {
    Guest& guest = connect();
    guest.say(proto::Hello{.name = name,
                           .key = "the secret key of " + (key.empty() ? name : key),
                           .features = features});
    return guest;
  }

  /// Returns the code of the refusal, or "none".
  std::string_view act(const proto::ClientMessage& request) {
    organiser.say(request);
    return organiser.refusal();
  }

  static Rules short_match() {
    Rules rules = sudden_death();
    rules.countdown = 0;
    return rules;
  }

  void beat(Guest& winner, Guest& loser) {
    winner.say(proto::Ready{});
    loser.say(proto::Ready{});
    loser.play({Action::drop});
    wait(2);
  }

  /// Returns the match's id. Both then leave the room.
  std::string rated_duel(Guest& winner, Guest& loser, const char* room = "duel") {
    for (Guest* each : {&winner, &loser}) {
      each->say(proto::Join{.room = room, .rules = {.first_to = 1, .countdown = 0}});
      each->say(proto::Ready{});
    }
    winner.play({Action::drop});
    while (!loser.state.summary) {
      loser.play({Action::drop});
      wait(1);
    }
    for (Guest* each : {&winner, &loser}) each->say(proto::Leave{});
    return loser.state.summary->match;
  }

  Guest& organiser = connect();
};

}  // namespace rowduel::test
