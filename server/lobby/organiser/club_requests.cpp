// This part of Organiser takes the requests about seasons and the roster.
#include "server/lobby/organiser/organiser.hpp"
#include "server/lobby/organiser/roster_text.hpp"
#include "server/lobby/players/sign_in_code.hpp"
#include "server/tournament/season.hpp"

namespace rowduel::server {
namespace {

using RosterAction = proto::EnterRoster::Action;

SpareCodes draw_roster_codes(const Entropy& entropy, std::size_t count) {
  SpareCodes spare{.seconds = roster_code_seconds};
  while (spare.codes.size() < count) {
    const std::string text = draw_code(entropy, spare.seconds).text;
    spare.codes.push_back({text, hash_of_code(text)});
  }
  return spare;
}

}  // namespace

void Organiser::change_season(const Member& organiser, const std::string& action,
                              std::function<proto::Checked<proto::Season>(RecordStore&)> work,
                              const Answer& answer) {
  players_.change<proto::Season>(std::move(work), [address = organiser.address, action, answer](
                                                      const proto::Checked<proto::Season>& result) {
    if (const auto* refusal = std::get_if<proto::Error>(&result)) return answer(*refusal);
    const auto& season = std::get<proto::Season>(result);
    ActionLog::print(address, action, season.name);
    answer(page_of(season, {}));
  });
}

void Organiser::handle(const Member& organiser, const proto::SeasonCreate& request,
                       const Answer& answer) {
  change_season(
      organiser, "season_create",
      [request](RecordStore& store) { return store.seasons().create(request); }, answer);
}

void Organiser::handle(const Member& organiser, const proto::SeasonChange& request,
                       const Answer& answer) {
  change_season(
      organiser, fmt::format("season_{}", proto::name_of(request.action)),
      [request](RecordStore& store) { return store.seasons().change(request); }, answer);
}

void Organiser::handle(Member& organiser, const proto::EnterRoster& request, const Answer& answer) {
  std::string text = std::exchange(organiser.roster_text, {});
  text = request.continues ? text + request.text : request.text;
  if (text.size() > proto::max_roster_bytes) {
    return answer(
        proto::Error{proto::ErrorCode::bad_message,
                     fmt::format("A list may have at most {} bytes.", proto::max_roster_bytes)});
  }
  if (request.action == RosterAction::part) {
    organiser.roster_text = std::move(text);
    return answer(proto::Roster{});
  }

  const SpareCodes spare = draw_roster_codes(
      rooms_.entropy(), request.action == RosterAction::check ? 0 : proto::max_roster_names);
  const auto work = [text, spare,
                     action = request.action](RecordStore& store) -> proto::Checked<proto::Roster> {
    if (action == RosterAction::codes) return store.organiser().renew_roster_codes(spare);
    proto::Checked<proto::Roster> read = read_roster(text);
    auto* list = std::get_if<proto::Roster>(&read);
    if (list == nullptr) return read;
    return action == RosterAction::add ? store.organiser().add_roster(std::move(*list), spare)
                                       : store.organiser().check_roster(std::move(*list));
  };
  players_.change<proto::Roster>(work, [address = organiser.address, action = request.action,
                                        answer](const proto::Checked<proto::Roster>& result) {
    if (const auto* refusal = std::get_if<proto::Error>(&result)) return answer(*refusal);
    const auto& roster = std::get<proto::Roster>(result);
    if (action != RosterAction::check)
      ActionLog::print(address, action == RosterAction::add ? "roster" : "roster_codes",
                       std::to_string(roster.entries.size()));
    answer(roster);
  });
}

}  // namespace rowduel::server
