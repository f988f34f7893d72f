#pragma once

#include "client/core/records_client.hpp"
#include "client/presenter/forms/form_screen.hpp"

namespace rowduel::presenter {

/// A form with a connection of its own to the login's server, for as long as it is in front.
class LinkedForm : public FormScreen {
 public:
  /// `then` runs once the form has done its job and has closed.
  LinkedForm(Context& context, const Login& login, std::function<void()> then = {})
      : FormScreen(context), login_(login), then_(std::move(then)) {}

  void update(Time now) override;
  void update_behind(Time /*now*/) override { link_.reset(); }
  std::size_t connections_to_hosted_server() const override {
    return login_.server && link_ && link_->is_welcome() ? 1 : 0;
  }

 protected:
  const Login& login() const { return login_; }
  bool is_connected() const { return link_.has_value(); }
  bool is_waiting() const { return link_ && (!link_->is_welcome() || !link_->is_idle()); }

  /// The form says hello again and again, until the organiser has answered.
  bool awaits_approval() const { return asks_again_at_.has_value(); }

  /// Says hello, and finishes if the server agrees. A second press while it waits does nothing.
  void sign_in_with(client::Identity identity);
  /// Asks as the player, on a connection that takes no name.
  void request(const proto::ClientMessage& message);
  /// Closes this form and any that are over it.
  void finish();

  virtual void signed_in(const client::SignedIn& heard);
  virtual void answered(const proto::Player& /*player*/) {}
  /// The server has refused the hello or a request, or the connection has ended.
  virtual void refused(const client::Failure& failure, const client::NameRequest& asked);
  void complete(MenuPage& page) const override;

 private:
  void connect();

  Login login_;
  std::function<void()> then_;
  client::Identity identity_;
  std::optional<client::RecordsClient> link_;
  std::optional<Time> asks_again_at_;
};

}  // namespace rowduel::presenter
