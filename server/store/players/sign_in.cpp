// The part of StoredPlayers that decides who a hello is from.
#include <spdlog/spdlog.h>

#include "proto/text.hpp"
#include "server/records/refusals.hpp"
#include "server/store/players/edit.hpp"
#include "server/store/players/stored_players.hpp"
#include "server/store/query.hpp"

namespace rowduel::server {
namespace {

/// A device's `seen_at` is written no more often, so that most sign-ins only read.
constexpr int seen_interval = 60 * 60;

/// A row of `devices`, and its player.
struct DeviceRow {
  Person person;
  std::int64_t device = 0;
  /// The row is this very device's, and not one that it takes over.
  bool is_exact = true;
  std::int64_t seen_at = 0;
};

/// What a hello leads to.
struct Plan {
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
  /// Who the device will be, if the records have them already.
  std::optional<DeviceRow> row;
  /// For a claim: the number of the player who has the name.
  std::int64_t wanted = 0;
};

/// One hello. `plan` only reads, so that a full or locked disk keeps no known player out, and lets
/// nobody in under another's name.
class Arrival {
 public:
  Arrival(SQLite::Database& database, const SignIn& request, std::int64_t now)
      : database_(database), request_(request), now_(now) {
    if (request.signature) read_signer(*request.signature);
  }

  proto::Checked<Plan> plan() {
    if (request_.credential.empty()) return plan_for_guest();
    if (!request_.pin_owner.empty() || !request_.code_hash.empty()) return plan_for_new_device();

    const std::optional<DeviceRow> own = own_row(request_.name);
    const std::optional<DeviceRow> former = request_.was ? own_row(*request_.was) : std::nullopt;
    if (former && (!own || is_new_spelling(own->person))) return plan_to_rename(*former);
    if (own) return unless_banned({Plan::Step::sign_in, own});
    return request_.is_reading ? Plan{} : plan_for_new_name();
  }

  bool needs_writing(const Plan& plan) const {
    if (plan.step == Plan::Step::read_only || plan.step == Plan::Step::play_as_guest) return false;
    return plan.step != Plan::Step::sign_in || !plan.row->is_exact || !plan.row->person.is_held ||
           is_signer_changed_ || has_earlier_devices();
  }

  /// Returns the plan that is left, which needs no writing.
  Plan write(const Plan& plan) {
    Edit edit(database_);
    Person person = plan.row ? plan.row->person : Person{};
    std::string asked_name = request_.name;
    if (plan.step == Plan::Step::take_free_name) person = add_player(edit, request_.name);
    if (plan.step == Plan::Step::claim_name) {
      if (!plan.row)
        person = add_player(edit, numbered_name(database_, person_at(database_, plan.wanted).name));
      edit.set(Edit::Field::claims, person.main, plan.wanted);
    }
    if (plan.step == Plan::Step::add_device) asked_name = person.name;
    if (plan.step == Plan::Step::rename) {
      edit.rename(person, request_.name);
      edit.set(Edit::Field::claims, person.main, {});
    }
    edit.set(Edit::Field::is_held, person.main, 1);
    execute(database_, "DELETE FROM codes WHERE hash = ?", request_.code_hash);

    merge_stand_ins(edit, person);
    const std::int64_t device = link_device(edit, plan, person, asked_name);
    write_signer(edit);
    edit.finish();
    return {Plan::Step::sign_in,
            DeviceRow{person_at(database_, person.number), device, true, now_}};
  }

  SignedIn answer(const Plan& plan) {
    if (plan.step == Plan::Step::read_only) return {};
    if (!plan.row) return {{.name = request_.name}};
    const DeviceRow& row = *plan.row;
    SignedIn signed_in{state_of(database_, row.person)};
    if (plan.step == Plan::Step::play_as_guest) {
      // Unless the organiser has renamed them, a guest's own spelling stands.
      if (row.device == 0) signed_in.state.name = request_.name;
      return signed_in;
    }
    if (now_ - row.seen_at >= seen_interval) note_visit(row.device);
    signed_in.device = row.device;
    signed_in.claims = claim_of(database_, row.person);
    if (request_.signature && address_.empty())
      signed_in.accepted_address = request_.signature->address;
    return signed_in;
  }

 private:
  /// Another server could pass a signature on. So at an address that the signer has not accepted,
  /// it counts as a separate device, which has none of the signer's names.
  void read_signer(const SignIn::Signature& signature) {
    Query known(database_, "SELECT * FROM signers WHERE credential = ?", request_.credential);
    const bool is_new = !known.executeStep();
    const bool has_moved = !is_new && known["address"].getString() != signature.address;
    earlier_credential_ = signature.earlier_credential;
    if (has_moved && !signature.address.empty() && !signature.accepts_move) {
      address_ = signature.address;
      return;
    }
    is_signer_changed_ = is_new || has_moved;
    // Before version 5, a plain key went on working after a signer had shown it.
    if (!is_new && earlier_credential_.empty())
      earlier_credential_ = known["earlier_credential"].getString();
  }

  /// The player who has this name, or had it when this device last asked for it.
  std::optional<DeviceRow> own_row(const std::string& name) {
    Query row(database_, R"(
        SELECT people.*, devices.number AS device, seen_at,
               credential = ?1 AND address = ?2 AS is_exact
        FROM devices JOIN people ON people.number = player
        WHERE credential IN (?1, nullif(?3, '')) AND ?2 IN ('', iif(credential = ?1, address, ?2))
          AND ?4 IN (devices.name_key, people.name_key) AND NOT is_signed_out
        ORDER BY people.name_key = ?4 DESC, is_exact DESC)",
              request_.credential, address_, earlier_credential_, proto::name_key(name));
    if (!row.executeStep()) return std::nullopt;
    return DeviceRow{person_in(row), row["device"].getInt64(), row.is("is_exact"),
                     row["seen_at"].getInt64()};
  }

  /// Whether any of this device's players, at any address, meets the condition.
  bool has_player_where(const std::string& condition, const auto&... values) {
    return exists(database_,
                  R"(
        SELECT 1 FROM devices JOIN people ON people.number = player WHERE credential = ?1 AND )" +
                      condition,
                  request_.credential, values...);
  }

  bool is_new_spelling(const Person& person) const {
    const std::string key = proto::name_key(request_.name);
    return person.name != request_.name && proto::name_key(person.name) == key &&
           proto::name_key(*request_.was) == key;
  }

  proto::Checked<Plan> unless_banned(Plan plan) const {
    if (!plan.row->person.is_banned || request_.is_organiser) return plan;
    if (request_.is_reading) return Plan{};
    return banned();
  }

  proto::Error refusal_of_name(const Person& holder) {
    if (holder.is_banned) return banned();
    proto::Error error = name_taken(request_.name);
    error.has_pin = has_pin(database_, holder);
    return error;
  }

  std::optional<proto::Error> check_name_count() {
    const auto names = column_of(database_, R"(
        SELECT DISTINCT main FROM devices JOIN people ON people.number = player
        WHERE credential = ? AND is_held AND NOT is_signed_out)",
                                 request_.credential);
    if (std::ssize(names) < proto::max_names_per_device) return std::nullopt;
    return proto::Error{proto::ErrorCode::not_allowed,
                        fmt::format("One device can have at most {} names here. Use one of those.",
                                    proto::max_names_per_device),
                        proto::Cause::too_many_names};
  }

  proto::Checked<Plan> plan_for_guest() {
    if (request_.is_reading) return Plan{};
    if (const std::optional<DeviceRow> renamed = own_row(request_.name))
      return unless_banned({Plan::Step::play_as_guest, renamed});
    const std::optional<Person> holder = person_named(database_, request_.name);
    if (!holder) return Plan{Plan::Step::play_as_guest};
    if (holder->is_held) return refusal_of_name(*holder);
    return unless_banned({Plan::Step::play_as_guest, DeviceRow{*holder}});
  }

  proto::Checked<Plan> plan_for_new_device() {
    std::optional<Person> person = person_with_id(database_, request_.pin_owner);
    if (!person) person = player_on_device(database_, request_.credential_in_code, request_.name);
    for (const std::int64_t owner :
         column_of(database_, "SELECT player FROM codes WHERE hash = ? AND expires_at > ?",
                   request_.code_hash, now_))
      person = person_at(database_, owner);
    if (!person) {
      return proto::Error{proto::ErrorCode::bad_password,
                          "That code is wrong, or has been used, or is too old.",
                          proto::Cause::code_wrong};
    }
    if (person->is_banned) return banned();
    if (auto refusal = check_name_count()) return *refusal;
    return Plan{Plan::Step::add_device, DeviceRow{*person}};
  }

  proto::Checked<Plan> plan_to_rename(const DeviceRow& former) {
    const std::optional<Person> holder = person_named(database_, request_.name);
    const bool is_taken =
        holder && holder->main != former.person.main && (holder->is_held || holder->is_banned);
    if (!is_taken) return unless_banned({Plan::Step::rename, former});
    if (request_.is_reading) return unless_banned({Plan::Step::sign_in, former});
    if (!request_.claim || holder->is_banned) return refusal_of_name(*holder);
    return unless_banned({Plan::Step::claim_name, former, holder->main});
  }

  proto::Checked<Plan> plan_for_new_name() {
    if (!request_.is_organiser && has_player_where("is_banned")) return banned();
    const std::optional<Person> holder = person_named(database_, request_.name);
    const bool is_taken = holder && (holder->is_held || holder->is_banned);

    const auto is_own_elsewhere = [this](const std::string& name) {
      return has_player_where("?2 IN (devices.name_key, people.name_key) AND NOT is_signed_out",
                              proto::name_key(name));
    };
    if (!address_.empty() && !(request_.claim && is_taken) &&
        (is_own_elsewhere(request_.name) || is_own_elsewhere(request_.was.value_or("")))) {
      return proto::Error{.code = proto::ErrorCode::not_allowed,
                          .message = "You have signed in here at another address before.",
                          .cause = proto::Cause::new_address,
                          .has_pin = holder && has_pin(database_, *holder)};
    }

    const bool is_full = exists(database_, "SELECT 1 FROM players WHERE number >= ?", max_players);
    if (is_taken && (!request_.claim || holder->is_banned || is_full))
      return refusal_of_name(*holder);
    if (is_full) return Plan{Plan::Step::play_as_guest};
    if (auto refusal = check_name_count()) return *refusal;
    return is_taken ? Plan{.step = Plan::Step::claim_name, .wanted = holder->main}
                    : Plan{Plan::Step::take_free_name};
  }

  Person add_player(Edit& edit, const std::string& name) {
    const Person person = row_for_name(database_, name);
    edit.sign_out_everywhere(person);
    edit.set(Edit::Field::name, person.number, name);
    // A new name is no way out of a mute.
    if (has_player_where("is_muted")) edit.set(Edit::Field::is_muted, person.number, 1);
    return person;
  }

  /// What this device played while it waited for the name is now that player's.
  void merge_stand_ins(Edit& edit, const Person& person) {
    const std::string typed_address = request_.signature ? request_.signature->address : "";
    for (const std::int64_t stand_in :
         column_of(database_, R"(
        SELECT DISTINCT players.number FROM devices JOIN players ON players.number = player
        WHERE credential = ?1 AND address IN (?2, ?3) AND NOT is_signed_out AND NOT is_banned
          AND main != ?4 AND claims IN (SELECT number FROM players WHERE main = ?4))",
                   request_.credential, address_, typed_address, person.main))
      edit.merge(person, person_at(database_, stand_in));
  }

  std::int64_t link_device(Edit& edit, const Plan& plan, const Person& person,
                           const std::string& asked_name) {
    const std::string key = proto::name_key(asked_name);
    const std::int64_t old_row = plan.row ? plan.row->device : 0;
    // Where this device has a row already, that is kept, and so are the connections that use it.
    if (old_row != 0 && plan.row->is_exact) {
      if (plan.step != Plan::Step::sign_in)
        execute(database_, "UPDATE OR REPLACE devices SET name_key = ? WHERE number = ?", key,
                old_row);
      return old_row;
    }
    const std::int64_t device =
        column_of(database_, R"(
        INSERT INTO devices (credential, address, name_key, player, label, seen_at)
        VALUES (?1, ?2, ?3, ?4, ?5, ?6) ON CONFLICT (credential, address, name_key)
        DO UPDATE SET player = ?4, label = ?5, seen_at = ?6, is_signed_out = 0 RETURNING number)",
                  request_.credential, address_, key, person.number, request_.device_label, now_)
            .front();
    execute(database_, "DELETE FROM devices WHERE number = ? AND number != ?", old_row, device);
    execute(database_, R"(
        DELETE FROM devices WHERE number IN (
          SELECT devices.number FROM devices JOIN players ON players.number = player WHERE main = ?
          ORDER BY is_signed_out, seen_at DESC, devices.number DESC LIMIT -1 OFFSET ?))",
            person.main, proto::max_devices_per_player);
    edit.touch(person.number);
    return device;
  }

  bool has_earlier_devices() const {
    return !earlier_credential_.empty() &&
           exists(database_, "SELECT 1 FROM devices WHERE credential = ?", earlier_credential_);
  }

  void write_signer(Edit& edit) {
    if (is_signer_changed_) {
      execute(database_, R"(
          INSERT INTO signers VALUES (?1, ?2, '') ON CONFLICT (credential) DO UPDATE SET address = ?2)",
              request_.credential, request_.signature->address);
    }
    if (!has_earlier_devices()) return;
    // Every host was sent that key, so it must stop working once its names have a safer one.
    execute(database_, R"(
        INSERT OR IGNORE INTO devices (credential, address, name_key, player, label, seen_at)
        SELECT ?, ?, name_key, player, ?, seen_at FROM devices
        WHERE credential = ? AND NOT is_signed_out)",
            request_.credential, address_, request_.device_label, earlier_credential_);
    for (const std::int64_t player :
         column_of(database_, "DELETE FROM devices WHERE credential = ? RETURNING player",
                   earlier_credential_))
      edit.touch(player);
    execute(database_, "UPDATE signers SET earlier_credential = '' WHERE earlier_credential = ?",
            earlier_credential_);
  }

  void note_visit(std::int64_t device) try {
    WriteTransaction transaction(database_);
    execute(database_, "UPDATE devices SET seen_at = ?, label = ? WHERE number = ?", now_,
            request_.device_label, device);
    transaction.commit();
  } catch (const std::runtime_error& error) {
    spdlog::debug("the time of a sign-in was not stored: {}", error.what());
  }

  SQLite::Database& database_;
  const SignIn& request_;
  std::int64_t now_;
  /// As in `devices`.
  std::string address_;
  std::string earlier_credential_;
  bool is_signer_changed_ = false;
};

}  // namespace

proto::Checked<SignedIn> StoredPlayers::sign_in(const SignIn& request) {
  SQLite::Database& database = storage_.database();
  std::optional<WriteTransaction> transaction;
  // At most twice: another program may change the records before the write lock is had.
  for (;; transaction.emplace(database)) {
    Arrival arrival(database, request, storage_.now());
    const proto::Checked<Plan> planned = arrival.plan();
    if (const auto* refusal = std::get_if<proto::Error>(&planned)) return *refusal;
    Plan plan = std::get<Plan>(planned);
    if (arrival.needs_writing(plan)) {
      if (!transaction) continue;
      plan = arrival.write(plan);
    }
    if (transaction) transaction->commit();
    return arrival.answer(plan);
  }
}

}  // namespace rowduel::server
