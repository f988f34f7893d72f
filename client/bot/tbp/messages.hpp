#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "client/bot/tbp/game.hpp"
#include "common/rules.hpp"

namespace rowduel::client::tbp {

constexpr std::size_t max_line_bytes = std::size_t{1} << 20;
constexpr std::size_t max_queue = 1000;
/// Any further moves of a suggestion are passed over.
constexpr std::size_t max_moves = 256;

// From the front end.
struct AskRules {
  /// Nothing is the protocol's "unknown".
  std::optional<Randomizer> randomizer;
};
struct Start {
  Game game;
  /// As in `rules`.
  std::optional<Randomizer> randomizer;
  /// What is left in the bag at the end of the queue.
  std::vector<Kind> bag;
};
struct Suggest {};
struct Play {
  bot::Placement move;
};
struct NewPiece {
  Kind kind;
};
struct Stop {};
struct Quit {};

// From the bot.
struct Info {
  std::string name;
  std::string version;
  std::string author;
};
struct Ready {};
struct Refusal {
  std::string reason;
};
struct Suggestion {
  std::vector<bot::Placement> moves;
};

/// Of a type that some extension defines. Both ends pass over these.
struct Unknown {};

using Message = std::variant<Unknown, AskRules, Start, Suggest, Play, NewPiece, Stop, Quit, Info,
                             Ready, Refusal, Suggestion>;

/// Says what is wrong with a line, in words that are safe to print.
class BadMessage : public std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// One line of JSON, without its newline.
std::string encode(const Message& message);
/// Throws BadMessage.
Message decode(std::string_view line);

/// For a person: "T facing south at (4, 1)".
std::string describe(const Piece& piece);

}  // namespace rowduel::client::tbp
