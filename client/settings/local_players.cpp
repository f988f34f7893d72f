#include "client/settings/local_players.hpp"

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>

#include "common/bot/rivals.hpp"
#include "proto/text.hpp"

namespace rowduel::client {
namespace {

using StoredPlayer = nlohmann::json;

constexpr int max_key_number = 1'000'000;
constexpr std::array<std::pair<const char*, std::string Visit::*>, 7> visit_texts{
    {{"address", &Visit::address},
     {"server_id", &Visit::server_id},
     {"own_name", &Visit::own_name},
     {"asked", &Visit::asked},
     {"player", &Visit::player},
     {"name", &Visit::name},
     {"claims", &Visit::claims}}};

/// Null if `object` is no object, or lacks the key.
StoredPlayer part_of(const StoredPlayer& object, const char* key) {
  return object.contains(key) ? object[key] : StoredPlayer();
}

std::string text_in(const StoredPlayer& value) {
  return value.is_string() ? value.get<std::string>() : "";
}

Visit visit_from(const StoredPlayer& stored) {
  Visit visit{.was_offered_pin = part_of(stored, "was_offered_pin") == true};
  for (const auto& [key, member] : visit_texts) visit.*member = text_in(part_of(stored, key));
  return visit;
}

LocalPlayer player_from(const StoredPlayer& stored) {
  LocalPlayer player{.name = text_in(part_of(stored, "name"))};
  if (const StoredPlayer number = part_of(stored, "key_number"); number.is_number_integer())
    player.key_number = std::clamp(number.get<int>(), 0, max_key_number);
  for (const StoredPlayer& name : part_of(stored, "names")) {
    if (!proto::stored_name_problem(text_in(name))) player.note_name(text_in(name));
  }
  player.note_name(player.name);
  for (const StoredPlayer& each : part_of(stored, "visits")) {
    Visit visit = visit_from(each);
    if (player.visits.size() < LocalPlayer::visits_kept &&
        !proto::stored_name_problem(visit.asked) && !proto::stored_name_problem(visit.name))
      player.visits.push_back(std::move(visit));
  }
  for (const StoredPlayer& level : part_of(stored, "beaten_rivals")) {
    if (level.is_number_integer() && level >= 1 && level <= bot::rivals.size())
      player.beaten_rivals.insert(level.get<int>());
  }
  return player;
}

}  // namespace

bool is_same_name(std::string_view one, std::string_view other) {
  return one == other || proto::name_key(one) == proto::name_key(other);
}

bool LocalPlayer::has_used(std::string_view other) const {
  return std::ranges::any_of(names, [&](const auto& used) { return is_same_name(used, other); });
}

void LocalPlayer::note_name(const std::string& used) {
  if (has_used(used)) return;
  // The oldest stays, since it is the one that a server with no visit may have.
  if (names.size() == names_kept) names.erase(names.begin() + 1);
  names.push_back(used);
}

const Visit* LocalPlayer::visit_to(const std::string& address, const std::string& server_id) const {
  for (const Visit& visit : visits) {
    if (server_id.empty() ? visit.address == address : visit.server_id == server_id) return &visit;
  }
  return nullptr;
}

void LocalPlayer::note_visit(const Visit& visit) {
  std::erase_if(visits, [&](const Visit& old) {
    return old.server_id.empty() ? old.address == visit.address : old.server_id == visit.server_id;
  });
  visits.insert(visits.begin(), visit);
  visits.resize(std::min(visits.size(), visits_kept));
  note_name(visit.asked);
}

NameRequest LocalPlayer::request_at(const Visit* visit) const {
  if (visit != nullptr && visit->own_name == name) return {visit->asked};
  // Earlier versions kept no visits, so any other server may know the first name.
  const std::string& known_as = visit != nullptr ? visit->asked : names.front();
  return {name, known_as == name ? std::nullopt : std::optional(known_as)};
}

const std::string& LocalPlayer::name_at(const Visit* visit) const {
  return visit != nullptr && visit->own_name == name ? visit->name : name;
}

LocalPlayers LocalPlayers::from_text(std::string_view text) {
  LocalPlayers read;
  for (const StoredPlayer& stored : StoredPlayer::parse(text, nullptr, false)) {
    LocalPlayer player = player_from(stored);
    if (std::ssize(read.players_) < proto::max_names_per_device &&
        !proto::stored_name_problem(player.name))
      read.players_.push_back(std::move(player));
  }
  return read;
}

std::string LocalPlayers::text() const {
  StoredPlayer list = StoredPlayer::array();
  for (const LocalPlayer& player : players_) {
    StoredPlayer stored{
        {"name", player.name}, {"names", player.names}, {"key_number", player.key_number}};
    if (!player.beaten_rivals.empty()) stored["beaten_rivals"] = player.beaten_rivals;
    for (const Visit& visit : player.visits) {
      StoredPlayer each{{"was_offered_pin", visit.was_offered_pin}};
      for (const auto& [key, member] : visit_texts) each[key] = visit.*member;
      stored["visits"].push_back(std::move(each));
    }
    list.push_back(std::move(stored));
  }
  return list.dump(-1, ' ', false, StoredPlayer::error_handler_t::replace);
}

LocalPlayer LocalPlayers::named(const std::string& name) const {
  int last_number = 0;
  for (const LocalPlayer& player : players_) {
    if (is_same_name(player.name, name)) return player;
    last_number = std::max(last_number, player.key_number);
  }
  LocalPlayer newcomer{.name = name, .names = {name}};
  if (is_anothers(name, newcomer)) newcomer.key_number = last_number + 1;
  return newcomer;
}

void LocalPlayers::replace(const std::string& name, LocalPlayer player) {
  std::erase_if(players_, [&](const LocalPlayer& old) { return is_same_name(old.name, name); });
  players_.insert(players_.begin(), std::move(player));
  players_.resize(std::min<std::size_t>(players_.size(), proto::max_names_per_device));
}

bool LocalPlayers::is_anothers(std::string_view name, const LocalPlayer& player) const {
  return std::ranges::any_of(players_, [&](const LocalPlayer& other) {
    return !is_same_name(other.name, player.name) &&
           (is_same_name(other.name, name) ||
            (other.key_number == player.key_number && other.has_used(name)));
  });
}

}  // namespace rowduel::client
