#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "common/rules.hpp"

/// Fumen, version 115: the text in which players share positions.
namespace rowduel::proto::fumen {

constexpr int width = 10;
constexpr int height = 23;
constexpr std::size_t max_characters = 100'000;
constexpr std::size_t max_pages = 2000;

struct Page {
  /// Before the piece locks. As in the protocol: bottom first, up to the highest filled row.
  std::vector<std::string> rows;
  std::optional<Piece> piece;
  std::string comment;

  bool operator==(const Page&) const = default;
};

class Error : public std::runtime_error {
 public:
  /// The message is in English. A screen words it from this.
  enum class Cause : std::uint8_t {
    not_fumen,
    old_version,
    bad_character,
    cut_short,
    damaged,
    too_long,
    does_not_fit
  };

  Error(Cause cause, const std::string& message) : std::runtime_error(message), cause_(cause) {}
  Cause cause() const { return cause_; }

 private:
  Cause cause_;
};

/// `text` is the string, or a link that holds one. Gives at least one page, or throws `Error`.
std::vector<Page> decode(std::string_view text);
/// Throws `Error` for a page that the format cannot hold.
std::string encode(std::span<const Page> pages);

/// The position, with its queue and hold as a quiz comment: `#Q=[hold](piece)next`.
Page page_of(const Setup& position);
/// The page's field, and the queue and hold of its quiz comment, if it has one.
Setup position_of(const Page& page);

}  // namespace rowduel::proto::fumen
