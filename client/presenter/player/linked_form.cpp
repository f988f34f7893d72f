#include "client/presenter/player/linked_form.hpp"

#include "client/presenter/forms/dialogs.hpp"
#include "client/presenter/player/names.hpp"

namespace rowduel::presenter {

void LinkedForm::connect() {
  identity_.password = password_of(context(), login_);
  link_.emplace(context().platform.connect(login_.destination()), identity_, context().now);
  screens().redraw();
}

void LinkedForm::sign_in_with(client::Identity identity) {
  if (is_waiting()) return;
  identity_ = std::move(identity);
  connect();
}

void LinkedForm::request(const proto::ClientMessage& message) {
  if (!link_) {
    identity_ = reader_of(context(), login_);
    connect();
  }
  link_->ask(message);
}

void LinkedForm::update(Time now) {
  if (!link_ && asks_again_at_ && now >= *asks_again_at_) connect();
  if (!link_) return;
  link_->update(now);
  const client::NameRequest asked = link_->link().name_request();
  if (const std::optional<client::SignedIn> heard = link_->take_sign_in()) {
    signed_in(*heard);
    if (!identity_.reading) {
      context().platform.keep_passwords(identity_, {});
      return finish();
    }
  }
  if (const std::optional<proto::ServerMessage> answer = link_->take_answer()) {
    screens().redraw();
    if (const auto* player = std::get_if<proto::Player>(&*answer)) answered(*player);
    if (const auto* error = std::get_if<proto::Error>(&*answer))
      refused({client::Fault::refused, *error}, asked);
  } else if (const std::optional<client::Failure> failure = link_->failure()) {
    screens().redraw();
    link_.reset();
    asks_again_at_ = failure->awaits_approval() ? std::optional(now + 2s) : std::nullopt;
    refused(*failure, asked);
    if (failure->needs_password())
      ask_for_password(context(), login_.destination(), [this] {
        complain({});
        if (!identity_.reading) connect();
      });
  }
}

void LinkedForm::signed_in(const client::SignedIn& heard) {
  note_sign_in(context(), login_, heard);
}

void LinkedForm::refused(const client::Failure& failure, const client::NameRequest& /*asked*/) {
  complain(context().say.describe(failure, login_.destination()));
}

void LinkedForm::complete(MenuPage& page) const {
  if (is_waiting() && !page.menu.is_problem) page.menu.help = context().say("card.connecting");
}

void LinkedForm::finish() {
  link_.reset();
  screens().return_to(*this);
  screens().close();
  if (then_) then_();
}

}  // namespace rowduel::presenter
