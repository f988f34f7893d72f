// This part of StoredOrders changes players and results.
#include <fmt/ranges.h>

#include "proto/text.hpp"
#include "server/records/refusals.hpp"
#include "server/store/organiser/stored_orders.hpp"
#include "server/store/players/edit.hpp"
#include "server/store/players/stored_players.hpp"
#include "server/store/query.hpp"

namespace rowduel::server {
namespace {

using Act = proto::Organise::Action;
using Refused = std::optional<proto::Error>;

proto::Error cannot(std::string why) {
  return {proto::ErrorCode::not_allowed, std::move(why)};
}

proto::Error nothing_to_do(std::string why) {
  return {proto::ErrorCode::not_found, std::move(why)};
}

/// Carries out one order, inside a transaction that is rolled back if the order is refused.
class OrderRunner {
 public:
  OrderRunner(SQLite::Database& database, const Order& order, std::int64_t now)
      : database_(database),
        order_(order),
        now_(now),
        number_(add_to_log(database, now, proto::name_of(order.request.action), "")),
        edit_(database, number_) {}

  Refused carry_out() {
    switch (request().action) {
      case Act::void_match:
      case Act::unvoid: return set_void(request().action == Act::void_match);
      case Act::approve_all: return approve_all();
      case Act::free_unused_names: return free_unused_names();
      case Act::require_approval:
      case Act::stop_approval: return switch_approval(request().action == Act::require_approval);
      case Act::undo: return undo();
      default: break;
    }
    if (!request().player && !request().name) return missing_key("name");
    const std::optional<Person> person =
        request().player ? person_with_id(database_, *request().player) : find(*request().name);
    if (!person || person->is_erased)
      return request().player ? no_such_player() : nobody_named(*request().name);
    done_ = {person->name, person->main_id, person->name};
    execute(database_, "UPDATE actions SET player = ? WHERE number = ?", person->main, number_);
    return act_on(*person);
  }

  OrderDone finish() {
    edit_.finish();
    done_.subject = proto::printable(done_.subject);
    execute(database_, "UPDATE actions SET subject = ? WHERE number = ?", done_.subject, number_);
    return done_;
  }

 private:
  const proto::Organise& request() const { return order_.request; }

  /// A guest who is here, and has not played yet, is not in the records until now.
  std::optional<Person> find(const std::string& name) {
    const auto guest = order_.present.guests.find(proto::name_key(name));
    if (guest != order_.present.guests.end()) return row_for_name(database_, guest->second);
    return person_named(database_, name);
  }

  Refused act_on(const Person& person) {
    switch (request().action) {
      case Act::ban:
      case Act::mute: return restrict(person);
      case Act::unban:
      case Act::unmute: return lift(person);
      case Act::rename: return rename(person);
      case Act::give_name: return give_name(person);
      case Act::approve:
      case Act::decline: return answer_claim(person);
      case Act::set_team: return set_team(person);
      case Act::make_code: return make_code(person);
      case Act::clear_pin:
        edit_.clear_pin(person);
        return unless_changed(fmt::format("\"{}\" has no PIN.", person.name));
      case Act::sign_out:
        edit_.sign_out_everywhere(person);
        return unless_changed(fmt::format("\"{}\" is signed in on no device.", person.name));
      case Act::erase:
        done_.rooms_to_close = erase_player(database_, person);
        done_.subject = proto::hidden_name;
        return std::nullopt;
      default: return cannot("That action is not about a player.");
    }
  }

  Refused unless_changed(std::string why) const {
    return edit_.is_empty() ? Refused(nothing_to_do(std::move(why))) : std::nullopt;
  }

  Refused restrict(const Person& person) {
    const bool is_ban = request().action == Act::ban;
    const auto restricted = column_of(database_, fmt::format(R"(
        SELECT number FROM players WHERE (is_banned OR is_muted) AND {} AND name_key NOT NULL)",
                                                             is_ban ? "is_banned" : "is_muted"));
    if (restricted.size() >= proto::max_restrictions) {
      return cannot(fmt::format("There are {} {} already. Lift one first.", proto::max_restrictions,
                                is_ban ? "bans" : "mutes"));
    }
    edit_.set(is_ban ? Edit::Field::is_banned : Edit::Field::is_muted, person.main, 1);
    return std::nullopt;
  }

  Refused lift(const Person& person) {
    const bool is_ban = request().action == Act::unban;
    edit_.set(is_ban ? Edit::Field::is_banned : Edit::Field::is_muted, person.main, 0);
    return unless_changed(
        fmt::format("\"{}\" is not {}.", person.name, is_ban ? "banned" : "muted"));
  }

  Refused rename(const Person& person) {
    if (!request().to) return missing_key("to");
    const std::string& name = *request().to;
    if (Refused refusal = check_not_reserved(name)) return refusal;
    const std::optional<Person> holder = find(name);
    if (holder && holder->main != person.main &&
        (holder->is_held || holder->is_banned ||
         order_.present.guests.contains(proto::name_key(name))))
      return name_taken(name);
    // A guest has no device to be known by, and will go on asking for the old name.
    if (!person.is_held) {
      execute(database_, "REPLACE INTO devices (credential, name_key, player) VALUES ('', ?, ?)",
              proto::name_key(person.name), person.main);
    }
    edit_.rename(person, name);
    done_.subject += " → " + name;
    return std::nullopt;
  }

  Refused give_name(const Person& kept) {
    if (!request().to) return missing_key("to");
    const std::optional<Person> joining = find(*request().to);
    if (!joining) return nobody_named(*request().to);
    done_.subject = fmt::format("{} → {}", joining->name, kept.name);
    return merge(kept, *joining);
  }

  Refused merge(const Person& kept, const Person& joining) {
    if (kept.main == joining.main) return cannot("Those two are one player already.");
    for (const Person* person : {&kept, &joining}) {
      if (!person->is_held)
        return cannot(fmt::format("\"{}\" is a guest, and has no player to merge.", person->name));
    }
    if (joining.is_banned)
      return cannot(fmt::format("\"{}\" is banned. Lift the ban first.", joining.name));
    edit_.merge(person_at(database_, kept.main), joining);
    return std::nullopt;
  }

  Refused answer_claim(const Person& claimant) {
    const std::optional<Person> wanted = claimed_by(database_, claimant);
    if (!wanted && claimant.approval == Approval::let_in)
      return nothing_to_do(fmt::format("\"{}\" is not asking for a name.", claimant.name));
    if (wanted) done_.subject += " → " + wanted->name;
    // The claim may have changed since the organiser looked at it.
    const std::string name = wanted ? wanted->name : claimant.name;
    if (request().to && proto::name_key(*request().to) != proto::name_key(name))
      return cannot(fmt::format(R"("{}" is asking for "{}" now.)", claimant.name, name));
    if (request().action == Act::approve) return approve({claimant, wanted.value_or(claimant)});

    edit_.set(Edit::Field::claims, claimant.main, {});
    if (claimant.approval != Approval::let_in) {
      edit_.set_approval(claimant, Approval::declined);
      // The name may be someone else's, who has yet to come.
      edit_.set(Edit::Field::is_held, claimant.main, 0);
      return std::nullopt;
    }
    // The next time that their device asks for the name, they are asked whether it is theirs.
    execute(database_,
            "UPDATE OR IGNORE devices SET name_key = ? WHERE player = ? AND name_key = ?",
            proto::name_key(claimant.name), claimant.main, proto::name_key(name));
    return std::nullopt;
  }

  Refused approve(const WaitingClaim& claim) {
    // Whoever finds the slip that they have lost must not be able to use it.
    edit_.withdraw_codes_of(claim.wanted.main);
    if (!claim.is_new_name()) return merge(claim.wanted, claim.claimant);
    edit_.set_approval(claim.claimant, Approval::let_in);
    return std::nullopt;
  }

  /// Turning it off lets in those who were waiting, so that they are not shut out again later.
  Refused switch_approval(bool is_needed) {
    execute(database_, "UPDATE server SET needs_approval = ?", is_needed);
    if (!is_needed) database_.exec("UPDATE players SET approval = 0 WHERE approval != 0");
    return std::nullopt;
  }

  Refused set_team(const Person& person) {
    if (!request().team) {
      edit_.set(Edit::Field::team, person.main, {});
      return unless_changed(fmt::format("\"{}\" is in no team.", person.name));
    }
    const std::string team = TeamSpellings(database_).of(*request().team);
    edit_.set(Edit::Field::team, person.main, team);
    done_.subject += " → " + team;
    return std::nullopt;
  }

  Refused approve_all() {
    std::vector<std::string> names;
    const std::vector<WaitingClaim> claims = waiting_claims(database_, order_.present, now_);
    for (const WaitingClaim& claim : claims) {
      if (!claim.doubt && !approve(claim)) names.push_back(claim.wanted.name);
    }
    done_.subject = fmt::format("{}", fmt::join(names, ", "));
    return unless_changed(claims.empty() ? "Nobody is asking for a name."
                                         : "Each of these claims needs an answer of its own.");
  }

  Refused make_code(const Person& person) {
    if (person.is_banned) return cannot(fmt::format("\"{}\" is banned.", person.name));
    store_code(database_, person_at(database_, person.main), order_.code_hash,
               now_ + order_.code_seconds);
    return std::nullopt;
  }

  /// Their devices still have these names, until someone else takes them.
  Refused free_unused_names() {
    Query row(database_, R"(
        SELECT number, id FROM players AS own
        WHERE is_held AND name_key NOT NULL AND claims IS NULL AND NOT is_banned AND NOT is_muted
          AND NOT EXISTS (
            SELECT 1 FROM players WHERE main = own.number AND (
              is_on_roster OR pin_hash NOT NULL OR EXISTS (SELECT 1 FROM seats WHERE player = number)
              OR number IN (SELECT player FROM starting_ratings UNION SELECT player FROM entrants))))");
    std::vector<std::int64_t> unused;
    while (row.executeStep()) {
      if (!order_.present.players.contains(row["id"].getString()))
        unused.push_back(row["number"].getInt64());
    }
    for (const std::int64_t player : unused) edit_.set(Edit::Field::is_held, player, 0);
    done_.subject = std::to_string(unused.size());
    return unless_changed("Every name has a game or a PIN, is on the roster, or is in use now.");
  }

  Refused set_void(bool is_void) {
    if (!request().match) return missing_key("match");
    const auto found =
        column_of(database_, "SELECT number FROM matches WHERE id = ?", *request().match);
    if (found.empty()) return nothing_to_do("There is no match with that id.");
    edit_.set(Edit::Field::is_void, found.front(), is_void ? 1 : 0);
    done_.subject = *request().match;
    return is_void ? std::nullopt : unless_changed("That match has not been voided.");
  }

  Refused undo() {
    // With no number, only the latest action is tried, since undoing an earlier one would surprise.
    Query row(database_, R"(
        SELECT * FROM actions
        WHERE number = ifnull(?, (SELECT max(number) FROM actions WHERE action != 'undo'))
          AND EXISTS (SELECT 1 FROM undo_steps WHERE undo_steps.action = number))",
              request().number);
    if (!row.executeStep()) {
      return nothing_to_do(
          request().number
              ? "That cannot be undone, or it has been changed again since."
              : "The latest action cannot be undone. For an earlier one, give its number.");
    }
    const std::int64_t action = row["number"].getInt64();
    done_.subject = fmt::format("{}: {}", row["action"].getString(), row["subject"].getString());
    row.reset();
    execute(database_,
            "UPDATE actions SET player = (SELECT player FROM actions WHERE number = ?) WHERE "
            "number = ?",
            action, number_);
    edit_.undo(action);
    return unless_changed("That has been changed again since.");
  }

  SQLite::Database& database_;
  const Order& order_;
  std::int64_t now_;
  std::int64_t number_;
  Edit edit_;
  OrderDone done_;
};

}  // namespace

std::int64_t add_to_log(SQLite::Database& database, std::int64_t now, std::string_view action,
                        const std::string& subject) {
  constexpr int actions_kept = 10'000;
  execute(database, "INSERT INTO actions (at, action, subject) VALUES (?, ?, ?)", now, action,
          subject);
  const std::int64_t number = database.getLastInsertRowid();
  execute(database, "DELETE FROM actions WHERE number <= ?", number - actions_kept);
  return number;
}

proto::Checked<OrderDone> StoredOrders::carry_out(const Order& order) {
  SQLite::Database& database = storage_.database();
  WriteTransaction transaction(database);
  OrderRunner in_hand(database, order, storage_.now());
  if (Refused refusal = in_hand.carry_out()) return std::move(*refusal);
  OrderDone done = in_hand.finish();
  transaction.commit();
  // Without a checkpoint, the write-ahead log keeps older copies of the pages that held the name.
  if (order.request.action == Act::erase) database.tryExec("PRAGMA wal_checkpoint(TRUNCATE)");
  return done;
}

void StoredOrders::set_chat_hidden(bool is_hidden) {
  execute(storage_.database(), "UPDATE server SET is_chat_hidden = ?", is_hidden);
}

void StoredOrders::log_action(const std::string& action, const std::string& subject) {
  SQLite::Database& database = storage_.database();
  WriteTransaction transaction(database);
  add_to_log(database, storage_.now(), action, subject);
  transaction.commit();
}

}  // namespace rowduel::server
