#pragma once

#include "evening_fixture.hpp"

namespace rowduel::test {

using proto::Cause;

/// An evening at which Ada and Bo have signed in, each on a device named after them.
class Players : public Evening {
 protected:
  Players() {
    store.storage().now = [this] { return date; };
  }

  Guest& on(const std::string& device, proto::Hello hello) {
    hello.key = "the secret key of " + device;
    hello.device = device;
    hello.features = proto::own_features();
    Guest& guest = connect();
    guest.say(hello);
    return guest;
  }
  Guest& claim(const std::string& device, const char* name) {
    return on(device, {.name = name, .claim = true});
  }
  static std::string id_of(const Guest& guest) {
    const auto welcomes = guest.all<proto::Welcome>();
    return welcomes.empty() ? "refused" : welcomes[0].player.value_or("guest");
  }
  static std::optional<Cause> cause_of(const Guest& guest) {
    return guest.all<proto::Error>().back().cause;
  }
  static proto::Player answer_to(Guest& guest, const proto::ClientMessage& request) {
    guest.say(request);
    return guest.all<proto::Player>().back();
  }
  proto::OrganiserStatus status() {
    act(proto::Organise{});
    return organiser.all<proto::OrganiserStatus>().back();
  }

  Tick date = 1'800'000'000;
  server::Store& store = store_queue.store;
  Guest& ada = on("Ada", {.name = "Ada"});
  Guest& bo = on("Bo", {.name = "Bo"});
};

}  // namespace rowduel::test
