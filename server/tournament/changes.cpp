#include "server/tournament/changes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>

namespace rowduel::server::tournament {
namespace {

using proto::ErrorCode;
using proto::TournamentPhase;

/// Whether every match that has begun or been decided is still between the same two.
bool fits(const TournamentRecord& record, std::span<const Pairing> begun) {
  if (!proto::is_elimination(record.settings.format)) return true;
  const Tournament changed(record);
  return changed.is_consistent() && std::ranges::all_of(begun, [&](const Pairing& match) {
           const Pairing* now = changed.pairing(match.number);
           return now != nullptr && now->entrants == match.entrants;
         });
}

void number_seeds(TournamentRecord& record) {
  for (int seed = 0; TournamentEntrant & entrant : record.entrants) entrant.seed = ++seed;
}

/// The latecomer plays someone who had a bye, if that person's next match has not begun.
Refusal take_a_bye(TournamentRecord& record, TournamentEntrant latecomer,
                   std::span<const Pairing> begun) {
  const int size = static_cast<int>(std::bit_ceil(record.entrants.size()));
  for (latecomer.seed = 1; latecomer.seed <= size; ++latecomer.seed) {
    if (std::ranges::count(record.entrants, latecomer.seed, &TournamentEntrant::seed) > 0) continue;
    record.entrants.push_back(latecomer);
    if (fits(record, begun)) return std::nullopt;
    record.entrants.pop_back();
  }
  return proto::Error{
      ErrorCode::not_allowed,
      "The bracket has no free place left: a latecomer needs a bye that is still unused."};
}

proto::Error has_started() {
  return {ErrorCode::not_allowed, "The tournament has already started."};
}

}  // namespace

Refusal check_entry(const TournamentRecord& record, const std::string& key_hash,
                    bool is_by_organiser) {
  if (key_hash.empty())
    return proto::Error{ErrorCode::not_allowed, "An entrant needs a \"key\" in its hello.",
                        proto::Cause::key_needed};

  const bool is_known = entrant_with_key(record, key_hash) != no_entrant;
  const bool takes_latecomer = record.settings.format == proto::Format::timed
                                   ? record.time_left > 0
                                   : is_by_organiser && !is_known;
  if (record.phase == TournamentPhase::finished ||
      (record.phase == TournamentPhase::running && !takes_latecomer))
    return proto::Error{ErrorCode::not_allowed, "It is too late to enter.",
                        proto::Cause::entries_closed};
  if (!is_known && std::ssize(record.entrants) >= proto::max_entrants) {
    return proto::Error{ErrorCode::room_full,
                        fmt::format("A tournament takes at most {} entrants.", proto::max_entrants),
                        proto::Cause::tournament_full};
  }
  return std::nullopt;
}

Refusal enter(TournamentRecord& record, TournamentEntrant entrant, bool is_by_organiser,
              std::span<const Pairing> begun) {
  const int known = entrant_with_key(record, entrant.key_hash);
  if (known != no_entrant && !record.entrants[known].is_withdrawn) return std::nullopt;
  if (Refusal refusal = check_entry(record, entrant.key_hash, is_by_organiser)) return refusal;
  if (known != no_entrant) {
    record.entrants[known].is_withdrawn = false;
    return std::nullopt;
  }
  if (entrant_named(record, entrant.name) != no_entrant)
    return proto::Error{ErrorCode::name_taken, "Another entrant has that name."};

  if (record.phase == TournamentPhase::running && proto::is_elimination(record.settings.format))
    return take_a_bye(record, std::move(entrant), begun);
  record.entrants.push_back(std::move(entrant));
  number_seeds(record);
  return std::nullopt;
}

void withdraw(TournamentRecord& record, int entrant) {
  if (record.phase == TournamentPhase::running) record.entrants[entrant].is_withdrawn = true;
  if (record.phase != TournamentPhase::open) return;
  record.entrants.erase(record.entrants.begin() + entrant);
  number_seeds(record);
}

Refusal seed(TournamentRecord& record, int entrant, int position) {
  if (record.phase != TournamentPhase::open) return has_started();
  std::vector<TournamentEntrant>& entrants = record.entrants;
  const TournamentEntrant moved = entrants[entrant];
  entrants.erase(entrants.begin() + entrant);
  entrants.insert(entrants.begin() + std::min<std::ptrdiff_t>(position - 1, std::ssize(entrants)),
                  moved);
  number_seeds(record);
  record.settings.seeding = proto::Seeding::manual;
  return std::nullopt;
}

Refusal start(TournamentRecord& record, const std::map<std::string, double>& merit_by_key) {
  if (record.phase != TournamentPhase::open) return has_started();
  if (record.entrants.size() < 2 && record.settings.format != proto::Format::timed)
    return proto::Error{ErrorCode::not_allowed, "A tournament needs at least two entrants."};

  std::ranges::stable_sort(record.entrants, std::greater(), [&](const TournamentEntrant& entrant) {
    const auto found = merit_by_key.find(entrant.key_hash);
    return found == merit_by_key.end() ? 0 : found->second;
  });
  number_seeds(record);
  record.phase = TournamentPhase::running;
  return std::nullopt;
}

Refusal decide(TournamentRecord& record, int number, const std::optional<Decision>& decision,
               std::span<const Pairing> begun) {
  TournamentRecord changed = record;
  changed.decisions.erase(number);
  if (decision) changed.decisions[number] = *decision;
  if (!fits(changed, begun))
    return proto::Error{ErrorCode::not_allowed,
                        "A match that depends on this one has already begun."};
  record = std::move(changed);
  return std::nullopt;
}

}  // namespace rowduel::server::tournament
