#include "client/profile/player_keys.hpp"
#include "lobby_fixture.hpp"

namespace rowduel::test {
namespace {

constexpr const char* shared_key = "the key that every server was sent";

class SignIn : public LobbyFixture {
 protected:
  SignIn() : LobbyFixture({.admin_password = "secret"}) {}

  Guest& organiser() {
    Guest& guest = connect();
    guest.say(proto::Hello{.admin = "secret"});
    return guest;
  }
  static proto::Hello hello(const char* name, std::optional<proto::Proof> proof = {}) {
    return {
        .name = name, .key = "a key for this address", .signs = true, .proof = std::move(proof)};
  }
  proto::Proof proof_for(Guest& guest, proto::Proof claims, const char* secret = "Ada's") {
    guest.say(hello("Ada"));
    return client::keyring_of(secret)->sign(guest.all<proto::Challenge>().at(0), std::move(claims));
  }
  Guest& sign_in(proto::Proof claims, const char* name = "Ada", const char* secret = "Ada's") {
    Guest& guest = connect();
    guest.say(hello(name, proof_for(guest, std::move(claims), secret)));
    return guest;
  }
  Guest& with_key(const std::string& key, const char* name = "Ada") {
    Guest& guest = connect();
    guest.say(proto::Hello{.name = name, .key = key});
    return guest;
  }
  static std::string id_of(const Guest& guest) {
    return guest.all<proto::Welcome>().at(0).player.value();
  }
  static bool is_in(const Guest& guest) { return guest.all<proto::Welcome>().size() == 1; }
};

TEST_F(SignIn, ANameGoesToItsSignerAndToNothingThatWasSent) {
  Guest& ada = connect();
  const proto::Proof proof = proof_for(ada, {"den"});
  ada.say(hello("Ada", proof));
  EXPECT_TRUE(is_in(ada));
  EXPECT_TRUE(is_in(sign_in({"den"})));

  EXPECT_EQ(sign_in({"den"}, "Ada", "Bo's").refusal(), "name_taken");
  for (const std::string& key : {*hello("").key, proof.public_key, "signed " + proof.public_key})
    EXPECT_EQ(with_key(key).refusal(), "name_taken");
  Guest& listener = connect();
  listener.say(hello("Ada", proof));
  EXPECT_EQ(listener.refusal(), "bad_message");
  listener.say(hello("Ada"));
  listener.say(hello("Ada", proof));
  EXPECT_EQ(listener.refusal(), "bad_message");
}

TEST_F(SignIn, EachServerGetsAnotherKey) {
  const auto keyring = client::keyring_of("Ada's");
  EXPECT_NE(keyring->sign({"one", "1"}, {}).public_key, keyring->sign({"two", "1"}, {}).public_key);
}

TEST_F(SignIn, NoPartOfAProofCanBeChanged) {
  const std::vector<std::function<void(proto::Proof&)>> changes{
      [](auto& proof) { proof.address = "10.0.0.1"; },
      [](auto& proof) { proof.accepts_move = true; },
      [](auto& proof) { proof.earlier_key = shared_key; },
      [](auto& proof) { proof.signature[0] = 'z'; },
      [](auto& proof) {
        std::ranges::transform(proof.public_key, proof.public_key.begin(), toupper);
      }};
  for (const auto& change : changes) {
    Guest& relay = connect();
    proto::Proof proof = proof_for(relay, {"relay"});
    change(proof);
    relay.say(hello("Ada", proof));
    EXPECT_EQ(relay.refusal(), "bad_message");
  }
}

TEST_F(SignIn, AProofThatWasMadeForAnotherAddressNeedsThePlayersWord) {
  sign_in({"den"});
  EXPECT_EQ(sign_in({"relay"}).all<proto::Error>().at(0).cause, proto::Cause::new_address);
  EXPECT_TRUE(is_in(sign_in({"den"})));
  EXPECT_TRUE(is_in(sign_in({"lair", true})));
  EXPECT_TRUE(is_in(sign_in({"lair"})));
  EXPECT_FALSE(is_in(sign_in({"den"})));
}

TEST_F(SignIn, AtTheServersOwnAddressNobodyIsAskedAndARelayThatCameFirstIsSentAway) {
  Guest& relay = sign_in({"relay"});
  Guest& ada = sign_in({"10.0.0.1"});
  EXPECT_TRUE(is_in(ada));
  EXPECT_TRUE(relay.is_closing());
  EXPECT_TRUE(come_back(relay).is_closing());
  EXPECT_FALSE(is_in(sign_in({"relay"})));
  sign_in({"den", true});
  EXPECT_FALSE(ada.is_closing());
}

TEST_F(SignIn, ANewNameAtANewAddressSharesNothingUntilThePlayerUsesItAtTheirOwn) {
  Guest& ada = sign_in({"den"});
  Guest& relay = sign_in({"relay"}, "Bo");
  EXPECT_TRUE(is_in(relay));
  EXPECT_NE(id_of(relay), id_of(ada));
  sign_in({"den"});
  EXPECT_FALSE(ada.is_closing() || relay.is_closing());
  EXPECT_TRUE(is_in(sign_in({"relay"}, "Bo")));
  EXPECT_FALSE(is_in(sign_in({"lair"}, "Bo")));

  EXPECT_TRUE(is_in(sign_in({"den"}, "Bo")));
  EXPECT_TRUE(relay.is_closing());
  EXPECT_FALSE(is_in(sign_in({"relay"}, "Bo")));
}

TEST_F(SignIn, AnEntryFollowsItsNameToTheAcceptedAddress) {
  Guest& host = organiser();
  host.say(proto::TournamentCreate{.name = "Cup"});
  const std::string id = host.all<proto::Tournament>().at(0).id;
  sign_in({"den"});
  sign_in({"lair"}, "Bo").say(proto::TournamentEnter{id});
  Guest& bo = sign_in({"den"}, "Bo");
  bo.say(proto::TournamentLeave{id});
  EXPECT_EQ(bo.all<proto::Tournament>().at(0).entrants, 0);
}

TEST_F(SignIn, AtANewAddressAPinOrTheOrganiserGivesTheNameBackWithoutAcceptingTheMove) {
  Guest& ada = sign_in({"den"});
  ada.say(proto::SetPin{"4821"});
  sign_in({"den"}, "Ida");
  const auto come = [this](const char* address,
                           const std::function<void(proto::Hello&)>& change) -> Guest& {
    Guest& guest = connect();
    proto::Hello asking = hello("Ada", proof_for(guest, {address}));
    change(asking);
    guest.say(asking);
    return guest;
  };
  EXPECT_EQ(sign_in({"lair"}).all<proto::Error>().at(0).has_pin, true);
  EXPECT_EQ(id_of(come("lair", [](auto& asking) { asking.pin = "4821"; })), id_of(ada));
  EXPECT_NE(id_of(come("hall", [](auto& asking) { asking.claim = true; })), id_of(ada));
  organiser().say(proto::Organise{proto::Organise::Action::approve, "Ada 2"});
  for (const char* address : {"den", "lair", "hall"})
    EXPECT_EQ(id_of(sign_in({address})), id_of(ada));
  EXPECT_FALSE(is_in(sign_in({"lair"}, "Ida")));
  EXPECT_FALSE(ada.is_closing());
}

TEST_F(SignIn, ABanHoldsAtEveryAddress) {
  sign_in({"den"});
  organiser().say(proto::Organise{.action = proto::Organise::Action::ban, .name = "Ada"});
  EXPECT_EQ(sign_in({"lair"}, "Eve").all<proto::Error>().at(0).cause, proto::Cause::banned);
}

TEST_F(SignIn, AnEarlierKeyHandsOverItsNamesOnceAndThenOpensNothing) {
  const std::string ada = id_of(with_key(shared_key));
  const std::string ida = id_of(with_key(shared_key, "Ida"));
  EXPECT_EQ(sign_in({"den"}).refusal(), "name_taken");
  EXPECT_EQ(sign_in({"den", false, "some other key of hers"}).refusal(), "name_taken");

  EXPECT_EQ(id_of(sign_in({"den", false, shared_key})), ada);
  EXPECT_EQ(id_of(sign_in({"den"})), ada);
  EXPECT_EQ(id_of(sign_in({"den"}, "Ida")), ida);
  for (const char* name : {"Ada", "Ida"}) {
    EXPECT_EQ(with_key(shared_key, name).refusal(), "name_taken");
    EXPECT_EQ(sign_in({"den", false, shared_key}, name, "a host's").refusal(), "name_taken");
  }
}

TEST_F(SignIn, AnEarlierKeyThatDoesNotHoldTheNameGainsNothing) {
  EXPECT_TRUE(is_in(sign_in({"den", false, shared_key})));
  EXPECT_EQ(with_key(shared_key).refusal(), "name_taken");
}

}  // namespace
}  // namespace rowduel::test
