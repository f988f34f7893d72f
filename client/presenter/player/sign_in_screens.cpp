// What happens when a name is taken: "Is this you?", and where its two answers lead.
#include "client/presenter/forms/dialogs.hpp"
#include "client/presenter/player/linked_form.hpp"
#include "client/presenter/player/names.hpp"
#include "client/presenter/player/pin.hpp"
#include "client/presenter/player/player_screens.hpp"
#include "proto/text.hpp"

namespace rowduel::presenter {
namespace {

client::Identity asking_for(const Context& context, const Login& login,
                            const client::NameRequest& request) {
  client::Identity identity = identity_of(context, login);
  identity.name = request.name;
  identity.was = request.was;
  identity.names_by_server.clear();
  return identity;
}

class SignInScreen final : public LinkedForm {
 public:
  SignInScreen(Context& context, const Login& login, client::Identity identity,
               std::function<void()> then)
      : LinkedForm(context, login, then),
        wanted_(std::move(identity)),
        after_question_(std::move(then)) {
    sign_in_with(wanted_);
  }

 private:
  std::string title() const override {
    return context().say(awaits_approval() ? "sign_in.waiting" : "sign_in.go");
  }

  Items items() override {
    if (is_waiting() || awaits_approval()) return {back_button()};
    return {button(context().say("card.try_again"), [this] { sign_in_with(wanted_); }),
            back_button()};
  }

  void refused(const client::Failure& failure, const client::NameRequest& asked) override {
    if (!failure.is_name_taken()) return LinkedForm::refused(failure, asked);
    screens().close();
    ask_whose_name(context(), login(), {asked, failure.error}, after_question_);
  }

  client::Identity wanted_;
  std::function<void()> after_question_;
};

class OtherNameScreen final : public LinkedForm {
 public:
  OtherNameScreen(Context& context, const Login& login, std::optional<std::string> was,
                  std::function<void()> then)
      : LinkedForm(context, login, std::move(then)), was_(std::move(was)) {}

 private:
  std::string title() const override { return context().say("sign_in.other"); }
  std::string caption() const override {
    if (context().platform.only_server()) return {};
    return context().say("sign_in.other.detail", name_of(context(), login()));
  }

  Items items() override {
    const auto submit = [this] {
      if (proto::name_problem(name_.text())) return complain(context().say("error.bad_name"));
      if (context().memory->players.is_anothers(name_.text(), player_of(context(), login())))
        return complain(context().say("name.used_here"));
      sign_in_with(asking_for(context(), login(), {name_.text(), was_}));
    };
    return {text_item("name.field", name_, submit), button(context().say("menu.done"), submit),
            back_button()};
  }

  void refused(const client::Failure& failure, const client::NameRequest& asked) override {
    if (!failure.is_name_taken()) return LinkedForm::refused(failure, asked);
    // It may be the name that they went by here before.
    ask_whose_name(context(), login(), {asked, failure.error}, [this] { finish(); });
  }

  std::optional<std::string> was_;
  TextField name_{"", proto::max_name_characters};
};

class WhoseNameScreen final : public LinkedForm {
 public:
  WhoseNameScreen(Context& context, const Login& login, TakenName taken, std::function<void()> then)
      : LinkedForm(context, login, std::move(then)), taken_(std::move(taken)) {}

 private:
  std::string title() const override { return context().say("sign_in.taken"); }
  std::string caption() const override {
    const bool has_moved = taken_.refusal.cause == proto::Cause::new_address;
    return context().say(has_moved ? "sign_in.moved.detail" : "sign_in.taken.detail",
                         taken_.asked.name);
  }

  Items items() override {
    const auto done = [this] { finish(); };
    const std::optional<std::string>& was = taken_.asked.was;
    Items list{
        button(
            context().say("sign_in.mine", taken_.asked.name),
            [=, this] { screens().open_dialog(proof_screen(context(), login(), taken_, done)); }),
        button(context().say("sign_in.not_mine"), [=, this] {
          screens().open_dialog(std::make_unique<OtherNameScreen>(context(), login(), was, done));
        })};
    if (was) {
      list.insert(list.begin(), button(context().say("sign_in.stay", *was), [=, this] {
                    sign_in_with(asking_for(context(), login(), {*was}));
                  }));
    }
    return list;
  }

  void refused(const client::Failure& failure, const client::NameRequest& asked) override {
    if (!failure.is_name_taken()) return LinkedForm::refused(failure, asked);
    ask_whose_name(context(), login(), {asked, failure.error}, [this] { finish(); });
  }

  TakenName taken_;
};

class ProofScreen final : public LinkedForm {
 public:
  ProofScreen(Context& context, const Login& login, TakenName taken, std::function<void()> then)
      : LinkedForm(context, login, std::move(then)), taken_(std::move(taken)) {}

 private:
  std::string title() const override { return context().say("player.sign_in", name()); }
  const std::string& name() const { return taken_.asked.name; }
  client::Identity identity() const { return asking_for(context(), login(), taken_.asked); }

  Items items() override {
    Items list;
    if (taken_.refusal.has_pin.value_or(false)) {
      list.push_back(text_item("sign_in.pin", pin_, [this] { send_pin(); }));
      list.push_back(button(context().say("sign_in.go"), [this] { send_pin(); }));
    }
    list.push_back(action("sign_in.claim", [this] {
      client::Identity claimant = identity();
      claimant.claim = true;
      sign_in_with(claimant);
    }));
    list.push_back(action("code.enter", [this] {
      screens().open_dialog(enter_code_screen(context(), login(), name(), [this] { finish(); }));
    }));
    if (context().device.keyring) add_risky_choices(list);
    list.push_back(back_button());
    return list;
  }

  void send_pin() {
    client::Identity owner = identity();
    owner.pin = pin_digits(pin_.text());
    if (!owner.pin) return complain(context().say("pin.not_digits"));
    pin_ = TextField::for_pin();
    sign_in_with(owner);
  }

  /// A false server could make use of what each of these sends.
  void add_risky_choices(Items& list) {
    const Device& device = context().device;
    if (taken_.refusal.cause == proto::Cause::new_address)
      list.push_back(risky_choice("sign_in.moved", "", {.accepts_move = true}));
    if (device.earlier_key)
      list.push_back(risky_choice("sign_in.old_key", "", {.earlier_key = device.earlier_key}));
    // The latest few, in case this is one of them at a new address; and this one, however long ago.
    for (std::size_t place = 0; const std::string& text : context().memory->older_servers) {
      const std::optional<proto::Address> address = proto::parse_address(text);
      if (address && (place++ < client::Memory::servers_kept || address == login().address)) {
        list.push_back(risky_choice("sign_in.old_key_at", text,
                                    {.earlier_key = device.keyring->key_for(*address)}));
      }
    }
  }

  /// The button first shows a warning, on which Cancel is selected.
  Item risky_choice(const std::string& id, const std::string& address, const proto::Proof& sent) {
    const auto agree = [this, sent] {
      client::Identity owner = identity();
      owner.proof.accepts_move = sent.accepts_move;
      owner.proof.earlier_key = sent.earlier_key;
      sign_in_with(owner);
    };
    const Question question{context().say(id, address), context().say(id + ".help"),
                            context().say("sign_in.trust"), agree};
    return button(
        question.heading, [this, question] { ask(context(), question); }, question.detail);
  }

  TakenName taken_;
  TextField pin_ = TextField::for_pin();
};

}  // namespace

void sign_in(Context& context, const Login& login, std::function<void()> then) {
  context.screens.open_dialog(
      std::make_unique<SignInScreen>(context, login, identity_of(context, login), std::move(then)));
}

void sign_in(Context& context, const Login& login, const client::NameRequest& request,
             std::function<void()> then) {
  context.screens.open_dialog(std::make_unique<SignInScreen>(
      context, login, asking_for(context, login, request), std::move(then)));
}

void ask_whose_name(Context& context, const Login& login, const TakenName& taken,
                    std::function<void()> then) {
  if (taken.refusal.cause == proto::Cause::awaiting_approval)
    return sign_in(context, login, taken.asked, std::move(then));
  if (taken.refusal.cause != proto::Cause::new_address || !taken.asked.was)
    return context.screens.open_dialog(
        std::make_unique<WhoseNameScreen>(context, login, taken, std::move(then)));

  // The server has moved before it heard of a rename, so it is the old name that must be got back.
  // The refusal was about the new one, and does not say whether the old one has a PIN.
  TakenName old{{*taken.asked.was}, taken.refusal};
  old.refusal.has_pin = true;
  ask_whose_name(context, login, old,
                 [&context, login, rename = taken.asked, then = std::move(then)] {
                   const client::Visit visit = visit_of(context, login);
                   if (visit.claims.empty() && client::is_same_name(visit.asked, *rename.was)) {
                     sign_in(context, login, rename, then);
                   } else if (then) {
                     then();
                   }
                 });
}

std::unique_ptr<Screen> proof_screen(Context& context, const Login& login, const TakenName& taken,
                                     std::function<void()> then) {
  return std::make_unique<ProofScreen>(context, login, taken, std::move(then));
}

}  // namespace rowduel::presenter
