#include "client/presenter/records/list_choice.hpp"

#include "client/words/game_words.hpp"

namespace rowduel::presenter {

std::string ListChoice::List::text_id() const {
  constexpr std::array ids{"endless", "challenge", "bests", "season", "ratings", "matches"};
  return fmt::format("scores.{}",
                     mode != nullptr ? mode->id : ids.at(static_cast<std::size_t>(kind)));
}

std::vector<ListChoice::List> ListChoice::all_lists() {
  std::vector<List> lists{{}};
  for (const Mode& mode : modes) lists.push_back({.mode = &mode});
  lists.insert(
      lists.end(),
      {{Kind::challenge}, {Kind::bests}, {Kind::season}, {Kind::ratings}, {Kind::matches}});
  return lists;
}

ListChoice::ListChoice(const Context& context, proto::ScoreTable table,
                       std::function<void()> on_change)
    : context_(context), on_change_(std::move(on_change)), table_(std::move(table)) {
  const Objective objective = objective_of(table_.rules());
  for (const Mode& mode : modes) {
    const bool is_chosen = mode.kind == objective.kind();
    lengths_.*mode.length = is_chosen ? objective.target().*mode.length : mode.usual_length;
    if (is_chosen) list_.mode = &mode;
  }
  // The other lists take their rules from this table, and must not take its day.
  if (!std::exchange(table_.day, {}).empty()) list_ = {Kind::challenge};
}

proto::ScoreTable ListChoice::chosen_table() const {
  const Target target =
      list_.mode != nullptr ? list_.mode->target(lengths_.*list_.mode->length) : Target{};
  return proto::ScoreTable::of(target.in(table_.rules()));
}

std::string ListChoice::table_name() const {
  return client::table_mode_text(chosen_table(), context_.say) + " · " +
         context_.say("game.rules.solo", client::preset_text(table_.preset, context_.say),
                      table_.width, table_.height);
}

proto::ClientMessage ListChoice::request(proto::ListRange page) const {
  if (kind() == Kind::season)
    return proto::GetSeason{.from = static_cast<int>(page.from), .limit = page.limit};
  if (kind() == Kind::ratings) return proto::ListRatings{page};
  if (kind() == Kind::matches) return proto::ListMatches{page};
  if (kind() == Kind::bests) return proto::ListBests{page};
  if (kind() == Kind::challenge)
    return proto::ListScores{page, proto::ScoreTable::of(challenge_rules()), days_back_};
  return proto::ListScores{page, chosen_table()};
}

Item ListChoice::stepper(const std::string& id, std::string value,
                         std::function<void(int)> adjust) const {
  return value_row(context_, id, std::move(value), [this, adjust = std::move(adjust)](int step) {
    adjust(step);
    on_change_();
  });
}

Item ListChoice::list_row() {
  return stepper("scores.list", context_.say(list_.text_id()),
                 [this](int step) { list_ = neighbour_among(all_lists(), list_, step); });
}

void ListChoice::add_rows(Items& rows) {
  if (list_.mode != nullptr && list_.mode->lengths.size() > 1)
    rows.push_back(length_row(*list_.mode));
  if (kind() == Kind::challenge) rows.push_back(day_row());
  if (kind() == Kind::scores) add_rule_rows(rows);
}

Item ListChoice::length_row(const Mode& mode) {
  int& length = lengths_.*mode.length;
  return stepper("scores.length", std::to_string(length), [&length, &mode](int step) {
    length = neighbour_among(mode.lengths, length, step);
  });
}

/// The days are counted back from the server's today, which may not be this device's.
Item ListChoice::day_row() {
  const std::string day = days_back_ == 0   ? context_.say("scores.day.today")
                          : days_back_ == 1 ? context_.say("scores.day.yesterday")
                                            : context_.say("scores.day.ago", days_back_);
  return stepper("scores.day", day, [this](int step) {
    days_back_ = std::clamp(days_back_ - step, 0, proto::max_days_back);
  });
}

void ListChoice::add_rule_rows(Items& rows) {
  // The first choice replaces the button, so the selection stays in place.
  if (!shows_rules_) {
    return rows.push_back(button(
        context_.say("menu.more"), [this] { shows_rules_ = true; },
        context_.say("scores.more.help")));
  }
  const auto add = [&]<class T>(const RoomSetting& setting, T& value) {
    rows.push_back(setting_item(context_, "setup", setting.name, setting.values,
                                static_cast<int>(value), [this, &value](int chosen) {
                                  value = static_cast<T>(chosen);
                                  table_.holes = std::min(table_.holes, table_.width - 1);
                                  on_change_();
                                }));
  };
  add(room_setting::preset, table_.preset);
  add(room_setting::width, table_.width);
  add(room_setting::height, table_.height);
  add(room_setting::level, table_.start_level);
  if (chosen_table().dig > 0) add(room_setting::holes, table_.holes);
}

}  // namespace rowduel::presenter
