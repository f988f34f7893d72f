#include "client/presenter/forms/dialogs.hpp"
#include "client/presenter/player/linked_form.hpp"
#include "client/presenter/player/names.hpp"
#include "client/presenter/player/player_screens.hpp"
#include "client/words/game_words.hpp"
#include "proto/text.hpp"

namespace rowduel::presenter {
namespace {

/// The player's PIN, codes and devices on one server.
class PlayerScreen final : public LinkedForm {
 public:
  using LinkedForm::LinkedForm;

  void update(Time now) override {
    if (std::exchange(is_stale_, false)) request(proto::GetPlayer{});
    LinkedForm::update(now);
  }

  void update_behind(Time now) override {
    LinkedForm::update_behind(now);
    is_stale_ = true;
  }

 private:
  std::string title() const override { return context().say("player.title"); }

  std::string caption() const override {
    const std::string server =
        login().address ? login().address->text() : context().say("setup.here");
    if (!player_) return is_stranger_ ? context().say("player.stranger", server) : "";
    if (player_->claims) return context().say("name.claiming", player_->name, *player_->claims);
    if (player_->games == 0) return context().say("player.at", player_->name, server);
    return context().say("player.rated", player_->name, server, player_->rating);
  }

  Items items() override {
    if (!player_ && !is_stranger_) {
      if (is_stale_ || is_waiting()) return {back_button()};
      return {button(context().say("card.try_again"), [this] { is_stale_ = true; }), back_button()};
    }
    Items list;
    // A game that is under way keeps its player.
    const bool may_change_player = !screens().playing();
    if (std::optional<Item> item = sign_in_button(); item && (may_change_player || is_claiming()))
      list.push_back(std::move(*item));
    // A PIN or code made under a temporary name would be lost once the claim is approved.
    if (player_ && !is_claiming()) add_pin_and_code(list);
    if (player_ && !is_claiming())
      list.push_back(
          action("player.page", screens().link(route::PlayerPage{login(), player_->name})));
    if (may_change_player) {
      list.push_back(action("code.enter", [this] {
        screens().open_dialog(enter_code_screen(context(), login(), "", nullptr));
      }));
    }
    if (player_ && player_->devices && !is_claiming()) {
      for (const proto::Device& device : *player_->devices) list.push_back(device_button(device));
    }
    list.push_back(back_button());
    return list;
  }

  bool is_claiming() const { return player_ && player_->claims; }

  /// Offers to sign in a player whom this server does not yet know by the name that they want.
  std::optional<Item> sign_in_button() {
    const auto label = [&](const std::string& name) {
      return context().say("player.sign_in", name);
    };
    if (is_stranger_) {
      return button(label(shown_name(context(), login())),
                    [this] { sign_in(context(), login(), nullptr); });
    }
    if (is_claiming()) {
      // Only a refusal says whether a name has a PIN, so the field is offered in case.
      const TakenName taken{{*player_->claims}, {.has_pin = true}};
      return button(label(taken.asked.name), [this, taken] {
        screens().open_dialog(proof_screen(context(), login(), taken, nullptr));
      });
    }
    const client::NameRequest rename{name_of(context(), login()),
                                     visit_of(context(), login()).asked};
    if (client::is_same_name(rename.name, *rename.was)) return std::nullopt;
    return button(label(rename.name),
                  [this, rename] { sign_in(context(), login(), rename, nullptr); });
  }

  void add_pin_and_code(Items& list) {
    const auto add_pin_change = [&](const char* id, PinChange change) {
      list.push_back(button(
          context().say(id),
          [this, change] { screens().open_dialog(pin_screen(context(), login(), change)); },
          context().say("pin.detail", player_->name)));
    };
    if (player_->has_pin.value_or(false)) {
      add_pin_change("pin.change", PinChange::change);
      add_pin_change("pin.remove", PinChange::remove);
    } else {
      add_pin_change("pin.set", PinChange::set);
    }
    list.push_back(action("code.show",
                          [this] { screens().open_dialog(show_code_screen(context(), login())); }));
  }

  Item device_button(const proto::Device& device) {
    const std::string label =
        device.label.empty() ? context().say("device.unnamed") : proto::printable(device.label, 40);
    const Question question{context().say("device.sign_out.question", label),
                            context().say("device.sign_out.detail", player_->name),
                            context().say("device.sign_out"),
                            [this, id = device.id] { request(proto::SignOut{id}); }};
    Item item =
        button(label, [this, question] { ask(context(), question); }, context().say("device.help"));
    if (device.seen_at > 0) item.value = client::date_text(device.seen_at);
    if (device.current) item.value = context().say("device.current");
    item.id = fmt::format("device {}", device.id);
    return item;
  }

  void signed_in(const client::SignedIn& heard) override {
    LinkedForm::signed_in(heard);
    is_stranger_ = heard.player.empty();
    if (is_stranger_) player_.reset();
    // The organiser has renamed them, or agreed to their claim.
    is_stale_ = !is_waiting();
  }

  void answered(const proto::Player& player) override { player_ = player; }

  void refused(const client::Failure& failure, const client::NameRequest& asked) override {
    if (is_stranger_ && is_connected()) return;
    if (failure.error.cause == proto::Cause::no_pin) return complain(context().say("device.last"));
    if (!is_connected()) player_.reset();
    is_stranger_ = failure.error.cause == proto::Cause::signed_out;
    LinkedForm::refused(failure, asked);
  }

  bool is_stale_ = true;
  /// The server has answered, and has no player for this device by that name.
  bool is_stranger_ = false;
  std::optional<proto::Player> player_;
};

}  // namespace

std::unique_ptr<Screen> player_screen(Context& context, const Login& login) {
  return std::make_unique<PlayerScreen>(context, login);
}

}  // namespace rowduel::presenter
