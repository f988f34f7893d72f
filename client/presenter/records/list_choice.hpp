#pragma once

#include "client/presenter/forms/menu.hpp"
#include "client/presenter/setup/modes.hpp"
#include "proto/messages.hpp"

namespace rowduel::presenter {

/// Holds which list the scores screen shows, and makes the rows that choose it.
class ListChoice {
 public:
  enum class Kind : std::uint8_t { scores, challenge, bests, season, ratings, matches };

  /// It starts at that table. `on_change` is called after each choice of the player's.
  ListChoice(const Context& context, proto::ScoreTable table, std::function<void()> on_change);

  Kind kind() const { return list_.kind; }
  void start_at(Kind kind) { list_ = {kind}; }
  /// Names the mode and rules of a table of scores.
  std::string table_name() const;
  proto::ClientMessage request(proto::ListRange page) const;

  Item list_row();
  /// Adds the rows that only some lists have: a length, a day, or the rules.
  void add_rows(Items& rows);

 private:
  struct List {
    Kind kind = Kind::scores;
    /// Null for the scores of endless games.
    const Mode* mode = nullptr;

    std::string text_id() const;
    bool operator==(const List&) const = default;
  };

  static std::vector<List> all_lists();
  proto::ScoreTable chosen_table() const;
  Item stepper(const std::string& id, std::string value, std::function<void(int)> adjust) const;
  Item length_row(const Mode& mode);
  Item day_row();
  void add_rule_rows(Items& rows);

  const Context& context_;
  std::function<void()> on_change_;
  List list_;
  proto::ScoreTable table_;
  /// The length that is chosen for each mode.
  Target lengths_;
  int days_back_ = 0;
  bool shows_rules_ = false;
};

}  // namespace rowduel::presenter
