// This part of StoredPlayers decides who a hello is from.
#include "proto/text.hpp"
#include "server/records/refusals.hpp"
#include "server/store/players/device.hpp"
#include "server/store/players/stored_players.hpp"
#include "server/store/query.hpp"

namespace rowduel::server {
namespace {

/// Says what a hello leads to.
struct SignInPlan {
  enum class Step : std::uint8_t {
    read_only,
    play_as_guest,
    sign_in,
    rename,
    add_device,
    take_free_name,
    claim_name
  };

  Step step = Step::read_only;
  /// The device is already signed in as this player, and stays so.
  std::optional<DeviceRow> own;
  /// This is a guest's row, the player who gains the device, or the one whose name it claims.
  std::optional<Person> other;
  /// The code is one that the server gave out, which only the organiser can have done for someone
  /// who was never let in.
  bool has_given_code = false;
};

/// Handles one hello. `plan` only reads, so that a full or locked disk keeps no known player out,
/// and lets nobody in under another's name.
class SignInAttempt {
 public:
  SignInAttempt(SQLite::Database& database, const SignIn& request, std::int64_t now)
      : database_(database),
        request_(request),
        now_(now),
        device_(database, request, now),
        holder_(person_named(database, request.name)) {}

  proto::Checked<SignInPlan> plan() const {
    if (request_.credential.empty()) return plan_for_guest();
    if (!request_.pin_owner.empty() || !request_.code_hash.empty()) return plan_for_new_device();

    std::optional<DeviceRow> own = device_.player_called(request_.name);
    // A claim that has been declined is not made again by asking again.
    if (own && own->person.approval != Approval::declined && means_the_holder_and_not(own->person))
      own.reset();
    const auto former = request_.was ? device_.player_called(*request_.was) : std::nullopt;
    if (former && (!own || is_new_spelling(own->person))) return plan_to_rename(*former);
    if (own) return unless_shut_out(own->person, {SignInPlan::Step::sign_in, own});
    return request_.is_reading ? SignInPlan{} : plan_for_new_name();
  }

  bool needs_writing(const SignInPlan& plan) const {
    if (plan.step == SignInPlan::Step::read_only || plan.step == SignInPlan::Step::play_as_guest)
      return false;
    return plan.step != SignInPlan::Step::sign_in || plan.own->is_inherited ||
           !plan.own->person.is_held || device_.has_changes();
  }

  /// Returns the plan that is left, which needs no writing.
  SignInPlan write(const SignInPlan& plan) {
    Edit edit = plan.step == SignInPlan::Step::rename ? Edit::by_player(database_, plan.own->person)
                                                      : Edit(database_);
    const Person person = find_or_add_player(edit, plan);
    edit.set(Edit::Field::is_held, person.main, 1);
    if (plan.has_given_code) edit.set_approval(person, Approval::let_in);
    if (plan.step == SignInPlan::Step::claim_name)
      edit.set(Edit::Field::claims, person.main, plan.other->main);
    if (plan.step == SignInPlan::Step::rename) {
      edit.rename(person, request_.name);
      edit.set(Edit::Field::claims, person.main, {});
    }
    for (const Person& stand_in : device_.stand_ins_for(person)) edit.merge(person, stand_in);
    execute(database_, "DELETE FROM codes WHERE hash = ?", request_.code_hash);

    std::int64_t row = plan.own ? plan.own->number : 0;
    if (plan.step != SignInPlan::Step::sign_in || plan.own->is_inherited)
      row = device_.link(edit, person,
                         plan.step == SignInPlan::Step::add_device ? person.name : request_.name,
                         plan.own);
    device_.store_changes(edit);
    edit.finish();
    if (plan.step == SignInPlan::Step::rename) leave_guests_results_behind(person);
    return {SignInPlan::Step::sign_in, DeviceRow{person_at(database_, person.number), row, now_}};
  }

  proto::Checked<SignedIn> answer(const SignInPlan& plan) {
    if (plan.step == SignInPlan::Step::read_only) return SignedIn{};
    if (plan.step == SignInPlan::Step::play_as_guest) {
      PlayerState guest = plan.other ? state_of(database_, *plan.other) : PlayerState{};
      // A guest keeps their own spelling, unless the organiser has renamed them.
      if (!plan.other || (holder_ && holder_->main == plan.other->main)) guest.name = request_.name;
      return SignedIn{.state = guest, .is_unapproved = must_be_approved()};
    }
    device_.note_visit(*plan.own);
    if (plan.own->person.approval != Approval::let_in && !request_.is_organiser)
      return keep_waiting(plan.own->person);
    SignedIn signed_in{state_of(database_, plan.own->person), plan.own->number};
    if (device_.is_at_accepted_address()) signed_in.accepted_address = request_.signature->address;
    return signed_in;
  }

 private:
  bool must_be_approved() const { return !request_.is_organiser && needs_approval(database_); }

  proto::Checked<SignedIn> keep_waiting(const Person& person) const {
    if (request_.is_reading) return SignedIn{};
    proto::Error error = awaiting_approval();
    // The PIN of the name that they claim would let them in at once.
    if (const std::optional<Person> wanted = claimed_by(database_, person))
      error.has_pin = has_pin(database_, *wanted);
    return error;
  }

  bool is_taken() const { return holder_ && (holder_->is_held || holder_->is_banned); }

  /// The device's own player once had this name. A PIN or a claim is for whoever has it now.
  bool means_the_holder_and_not(const Person& own) const {
    if (!is_taken() || holder_->main == own.main || (!request_.has_pin && !request_.claim))
      return false;
    const std::optional<Person> wanted = claimed_by(database_, own);
    return !wanted || wanted->main != holder_->main;
  }

  bool is_new_spelling(const Person& own) const {
    return holder_ && holder_->main == own.main && own.name != request_.name &&
           proto::name_key(*request_.was) == proto::name_key(request_.name);
  }

  proto::Checked<SignInPlan> unless_shut_out(const Person& person, SignInPlan plan) const {
    if ((!person.is_banned && person.approval != Approval::declined) || request_.is_organiser)
      return plan;
    if (request_.is_reading) return SignInPlan{};
    if (person.is_banned) return banned();
    return proto::Error{proto::ErrorCode::not_allowed, "The organiser has not let that name in.",
                        proto::Cause::declined};
  }

  /// Refuses a name that no new player may have.
  std::optional<proto::Error> check_name() const {
    if (!is_taken()) {
      const std::optional<Person> twin = person_named(database_, latin_look_alike(request_.name));
      if (twin && twin->is_held) return name_misleads(request_.name);
      return request_.is_organiser ? std::nullopt : check_not_reserved(request_.name);
    }
    if (holder_->is_banned) return banned();
    proto::Error error = name_taken(request_.name);
    error.has_pin = has_pin(database_, *holder_);
    return error;
  }

  bool claims_name() const { return request_.claim && is_taken() && !holder_->is_banned; }

  static proto::Error too_many_names() {
    return {proto::ErrorCode::not_allowed,
            fmt::format("One device can have at most {} names here. Use one of those.",
                        proto::max_names_per_device),
            proto::Cause::too_many_names};
  }

  proto::Checked<SignInPlan> plan_for_guest() const {
    if (request_.is_reading) return SignInPlan{};
    if (must_be_approved() && !request_.is_bot) return approval_needs_key();
    if (auto refusal = check_name()) return *refusal;
    std::optional<Person> guest = holder_;
    for (const std::int64_t renamed :
         column_of(database_, "SELECT player FROM devices WHERE credential = '' AND name_key = ?",
                   proto::name_key(request_.name))) {
      if (Person person = person_at(database_, renamed); !person.is_held) guest = std::move(person);
    }
    return unless_shut_out(guest.value_or(Person{}),
                           {.step = SignInPlan::Step::play_as_guest, .other = guest});
  }

  proto::Checked<SignInPlan> plan_for_new_device() const {
    std::optional<Person> person = person_with_id(database_, request_.pin_owner);
    if (!person) person = player_on_device(database_, request_.credential_in_code, request_.name);
    const auto owners =
        column_of(database_, "SELECT player FROM codes WHERE hash = ? AND expires_at > ?",
                  request_.code_hash, now_);
    if (!owners.empty()) person = person_at(database_, owners.front());
    if (!person) {
      return proto::Error{proto::ErrorCode::bad_password,
                          "That code is wrong, or has been used, or is too old.",
                          proto::Cause::code_wrong};
    }
    if (person->is_banned) return banned();
    if (device_.name_count() >= proto::max_names_per_device) return too_many_names();
    const SignInPlan plan{SignInPlan::Step::add_device, std::nullopt, person, !owners.empty()};
    return plan.has_given_code ? plan : unless_shut_out(*person, plan);
  }

  proto::Checked<SignInPlan> plan_to_rename(const DeviceRow& former) const {
    const bool is_own_name = holder_ && holder_->main == former.person.main;
    const std::optional<proto::Error> refusal = is_own_name ? std::nullopt : check_name();
    if (!refusal) return unless_shut_out(former.person, {SignInPlan::Step::rename, former});
    if (request_.is_reading)
      return unless_shut_out(former.person, {SignInPlan::Step::sign_in, former});
    if (claims_name())
      return unless_shut_out(former.person, {SignInPlan::Step::claim_name, former, holder_});
    return *refusal;
  }

  proto::Checked<SignInPlan> plan_for_new_name() const {
    if (!request_.is_organiser && device_.has_player_who(&Person::is_banned)) return banned();
    if (holder_ && holder_->is_banned) return banned();
    const bool is_known_elsewhere = device_.has_elsewhere(request_.name) ||
                                    (request_.was && device_.has_elsewhere(*request_.was));
    if (is_known_elsewhere && !claims_name()) {
      return proto::Error{.code = proto::ErrorCode::not_allowed,
                          .message = "You have signed in here at another address before.",
                          .cause = proto::Cause::new_address,
                          .has_pin = holder_ && has_pin(database_, *holder_)};
    }

    const bool is_full = exists(database_, "SELECT 1 FROM players WHERE number >= ?", max_players);
    if (auto refusal = check_name(); refusal && (!claims_name() || is_full)) return *refusal;
    if (is_full && must_be_approved()) return too_many_names();
    if (is_full) return SignInPlan{SignInPlan::Step::play_as_guest};
    if (device_.name_count() >= proto::max_names_per_device) return too_many_names();
    return SignInPlan{
        .step = claims_name() ? SignInPlan::Step::claim_name : SignInPlan::Step::take_free_name,
        .other = holder_};
  }

  Person find_or_add_player(Edit& edit, const SignInPlan& plan) {
    if (plan.own) return plan.own->person;
    if (plan.step == SignInPlan::Step::add_device) return *plan.other;
    const std::string name = plan.step == SignInPlan::Step::claim_name
                                 ? numbered_name(database_, plan.other->name)
                                 : request_.name;
    Person person = row_for_name(database_, name);
    edit.sign_out_everywhere(person);
    edit.set(Edit::Field::name, person.number, name);
    edit.set_approval(person, must_be_approved() ? Approval::waiting : Approval::let_in);
    // A new name is no way out of a mute.
    if (device_.has_player_who(&Person::is_muted))
      edit.set(Edit::Field::is_muted, person.number, 1);
    return person;
  }

  /// What guests played under the old name keeps that name. Otherwise anyone could put their own
  /// name on a guest's high score, by taking the guest's name and then changing it.
  void leave_guests_results_behind(const Person& before) {
    for (const auto& [table, column, condition] :
         {std::tuple("seats", "player", "is_guest"), {"scores", "shown_as", "1"}}) {
      const std::string theirs = fmt::format(
          "{} IN (SELECT number FROM players WHERE main = ?1) AND {}", column, condition);
      if (!exists(database_, fmt::format("SELECT 1 FROM {} WHERE {}", table, theirs), before.main))
        continue;
      execute(database_, fmt::format("UPDATE {} SET {} = ?2 WHERE {}", table, column, theirs),
              before.main, row_for_name(database_, before.name).number);
    }
  }

  SQLite::Database& database_;
  const SignIn& request_;
  std::int64_t now_;
  Device device_;
  /// This player has the name that the hello asks for.
  std::optional<Person> holder_;
};

}  // namespace

proto::Checked<SignedIn> StoredPlayers::sign_in(const SignIn& request) {
  SQLite::Database& database = storage_.database();
  std::optional<WriteTransaction> transaction;
  // It plans a second time before it writes, since another program may have changed the records.
  for (;; transaction.emplace(database)) {
    SignInAttempt arrival(database, request, storage_.now());
    const proto::Checked<SignInPlan> planned = arrival.plan();
    if (const auto* refusal = std::get_if<proto::Error>(&planned)) return *refusal;
    SignInPlan plan = std::get<SignInPlan>(planned);
    if (arrival.needs_writing(plan)) {
      if (!transaction) continue;
      plan = arrival.write(plan);
    }
    if (transaction) transaction->commit();
    return arrival.answer(plan);
  }
}

}  // namespace rowduel::server
