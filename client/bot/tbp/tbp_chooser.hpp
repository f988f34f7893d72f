#pragma once

#include <optional>
#include <string>

#include "client/bot/move_chooser.hpp"
#include "client/bot/tbp/bag_tracker.hpp"
#include "client/bot/tbp/child_process.hpp"
#include "client/bot/tbp/messages.hpp"

namespace rowduel::client::tbp {

struct Timeouts {
  /// Between showing the bot a position and asking for its move. Many search in the meantime.
  Time thinking{};
  /// For each answer, its greeting included.
  Time answer = 10s;
};

/// Someone else's bot, run as a child process.
class TbpChooser final : public MoveChooser {
 public:
  /// Starts the command, and returns once the bot has said that it is ready for these rules.
  TbpChooser(const std::string& command, const Rules& rules, Timeouts timeouts);
  ~TbpChooser() override;

  /// Its own name and version, safe to print.
  const std::string& name() const { return name_; }

  void check(const Rules& rules) const override;
  std::vector<Piece> choose(const Rules& rules, const BoardState& board) override;
  void interrupt() override { process_.kill(); }

 private:
  void send_rules(const Rules& rules);
  void show(const BoardState& board);
  bool continue_game(const BoardState& board);
  void send(const Message& message);
  template <class Expected>
  Expected receive(const char* type);
  [[noreturn]] void fail(const std::string& fault);

  ChildProcess process_;
  Timeouts timeouts_;
  std::string name_;
  /// What the bot believes, and what it last suggested there.
  std::optional<Game> game_;
  Suggestion suggestion_;
  std::optional<Randomizer> randomizer_;
  BagTracker bag_;
};

}  // namespace rowduel::client::tbp
