#include "proto/fumen.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <utility>

#include "proto/text.hpp"

// A fumen is a run of numbers, each a fixed count of base-64 digits, lowest first. Each page has
// its field, as runs of differences from what the page before left; an action; and perhaps a
// comment.
namespace rowduel::proto::fumen {
namespace {

using Cause = Error::Cause;

constexpr std::string_view alphabet =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
constexpr int base = 64;
constexpr std::string_view cell_letters = ".ILOZTJSG";
/// Differences are stored with this added.
constexpr int no_change = 8;
/// From the top left. Under the field is one more row, which a page can raise as garbage.
constexpr int cell_count = width * (height + 1);
constexpr int unchanged_field = no_change * cell_count + cell_count - 1;
constexpr std::array facings{Facing::south, Facing::east, Facing::north, Facing::west};
/// A comment's characters go four to a number, counted from the space.
constexpr int comment_base = 96;
constexpr std::size_t max_comment = 4095;
constexpr std::string_view quiz_mark = "#Q=";

/// The bits of an action that follow its piece.
enum Flag : std::uint8_t {
  rises = 1,
  mirrors = 2,
  has_colours = 4,
  has_comment = 8,
  stays_unlocked = 16
};

/// Indexes into `cell_letters`.
using Grid = std::array<int, cell_count>;

int index_of(Point cell) {
  return (height - 1 - cell.y) * width + cell.x;
}

bool is_inside(const Piece& piece) {
  return std::ranges::all_of(piece.cells(), [](Point cell) {
    return cell.x >= 0 && cell.x < width && cell.y >= 0 && cell.y < height;
  });
}

int code_of(Kind kind) {
  return static_cast<int>(cell_letters.find(letter_of(kind)));
}

/// From the cell by which the format places a piece to our centre.
Point centre_offset(Kind kind, Facing facing) {
  const bool is_even = kind == Kind::o || kind == Kind::i;
  if (facing == Facing::north)
    return {0, kind == Kind::o || kind == Kind::s || kind == Kind::z ? -1 : 0};
  if (facing == Facing::east) return {kind == Kind::s ? -1 : 0, 0};
  if (facing == Facing::south) return {is_even ? 1 : 0, 0};
  return {kind == Kind::o || kind == Kind::z ? 1 : 0, is_even ? -1 : 0};
}

/// Makes the grid what the next page starts from.
void lock_page(Grid& grid, const std::optional<Piece>& piece, int flags) {
  if (piece) {
    for (const Point cell : piece->cells()) grid[index_of(cell)] = code_of(piece->kind);
  }
  const auto row = [&](int y) { return grid.begin() + index_of({0, y}); };
  for (int y = height - 1; y >= 0; --y) {
    if (std::count(row(y), row(y - 1), 0) > 0) continue;
    std::copy_backward(grid.begin(), row(y), row(y - 1));
    std::fill_n(grid.begin(), width, 0);
  }
  if ((flags & rises) != 0)
    std::fill(std::copy(row(height - 2), grid.end(), grid.begin()), grid.end(), 0);
  for (int y = 0; (flags & mirrors) != 0 && y < height; ++y) std::reverse(row(y), row(y - 1));
}

std::vector<std::string> rows_of(const Grid& grid) {
  std::vector<std::string> rows(height);
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) rows[y] += cell_letters[grid[index_of({x, y})]];
  }
  while (!rows.empty() && rows.back() == std::string(width, '.')) rows.pop_back();
  return rows;
}

Grid grid_of(const std::vector<std::string>& rows) {
  const auto is_row = [](const std::string& row) {
    return row.size() == width && row.find_first_not_of(cell_letters) == std::string::npos;
  };
  if (rows.size() > height || !std::ranges::all_of(rows, is_row)) {
    throw Error(Cause::does_not_fit,
                fmt::format("a fumen holds up to {} rows, each {} of the letters {}", height, width,
                            cell_letters));
  }
  Grid grid{};
  for (int y = 0; y < std::ssize(rows); ++y) {
    for (int x = 0; x < width; ++x)
      grid[index_of({x, y})] = static_cast<int>(cell_letters.find(rows[y][x]));
  }
  return grid;
}

/// Undoes %XX and %uXXXX, which both links and comments use. Comments count in UTF-16.
std::u32string unescaped(std::string_view text) {
  std::u32string result;
  while (!text.empty()) {
    const std::size_t mark = text.starts_with("%u") ? 2 : 1;
    const std::string_view hex = text.substr(mark, 2 * mark);
    unsigned unit = 0;
    const char* end = std::from_chars(hex.data(), hex.data() + hex.size(), unit, 16).ptr;
    const bool is_escape =
        text[0] == '%' && end - hex.data() == std::ssize(hex) && hex.size() == 2 * mark;
    if (!is_escape) unit = static_cast<unsigned char>(text[0]);
    text.remove_prefix(is_escape ? 3 * mark : 1);
    if (unit >> 10 == 0x37 && !result.empty() && result.back() >> 10 == 0x36) {
      result.back() = 0x10000 + ((result.back() & 0x3FF) << 10 | (unit & 0x3FF));
    } else {
      result += static_cast<char32_t>(unit);
    }
  }
  std::ranges::replace_if(result, [](char32_t each) { return each >> 11 == 0x1B; }, U'\uFFFD');
  return result;
}

std::string escaped(std::string_view text) {
  std::string result;
  for (const std::uint32_t each : to_code_points(text)) {
    if (each < 0x80 &&
        (alphabet.find(static_cast<char>(each)) != std::string_view::npos ||
         std::string_view("@*_-.").find(static_cast<char>(each)) != std::string_view::npos)) {
      result += static_cast<char>(each);
    } else if (each < 0x100) {
      result += fmt::format("%{:02X}", each);
    } else if (each < 0x10000) {
      result += fmt::format("%u{:04X}", each);
    } else {
      result += fmt::format("%u{:04X}%u{:04X}", 0xD7C0 + (each >> 10), 0xDC00 + (each & 0x3FF));
    }
  }
  return result;
}

/// The values of the digits that follow the version.
std::vector<int> digits_in(std::string_view link) {
  if (link.size() > max_characters)
    throw Error(Cause::too_long,
                fmt::format("a fumen may have at most {} characters", max_characters));
  const std::u32string text = unescaped(link);
  const std::size_t version = text.find(U"115@");
  if (version == std::u32string::npos) {
    for (const char32_t* old : {U"110@", U"105@", U"100@"}) {
      if (text.find(old) != std::u32string::npos)
        throw Error(Cause::old_version, "that fumen is of an older version: only v115 can be read");
    }
    throw Error(Cause::not_fumen, "that is not a fumen: one starts with v115@");
  }
  std::vector<int> digits;
  for (const char32_t each : text.substr(version + 4)) {
    // What follows is the rest of a link, or of the message that it was copied from.
    if (std::u32string_view(U"&#)>\"'`").find(each) != std::u32string_view::npos) break;
    if (each == U'?' || each <= U' ') continue;
    const std::size_t digit =
        each < 0x80 ? alphabet.find(static_cast<char>(each)) : std::string_view::npos;
    if (digit == std::string_view::npos) {
      throw Error(
          Cause::bad_character,
          fmt::format("the fumen has a character that does not belong, {} characters after the @",
                      digits.size() + 1));
    }
    digits.push_back(static_cast<int>(digit));
  }
  return digits;
}

class Decoder {
 public:
  explicit Decoder(std::vector<int> digits) : digits_(std::move(digits)) {}

  std::vector<Page> pages() && {
    while (pages_.empty() || next_ < digits_.size()) {
      if (pages_.size() == max_pages)
        throw Error(Cause::too_long, fmt::format("a fumen may have at most {} pages", max_pages));
      read_page();
    }
    return std::move(pages_);
  }

 private:
  int take(std::size_t count) {
    if (next_ + count > digits_.size())
      throw Error(Cause::cut_short,
                  fmt::format("the fumen is cut short, in page {}", pages_.size() + 1));
    int value = 0;
    for (std::size_t i = count; i-- > 0;) value = value * base + digits_[next_ + i];
    next_ += count;
    return value;
  }

  void expect(bool holds, const char* part) const {
    if (!holds)
      throw Error(Cause::damaged, fmt::format("the fumen is damaged, in the {} of page {}", part,
                                              pages_.size() + 1));
  }

  void read_field() {
    if (repeats_ > 0) {
      --repeats_;
      return;
    }
    for (int index = 0; index < cell_count;) {
      const int run = take(2);
      const int end = index + run % cell_count + 1;
      expect(end <= cell_count, "field");
      for (; index < end; ++index) {
        grid_[index] += run / cell_count - no_change;
        expect(grid_[index] >= 0 && grid_[index] < std::ssize(cell_letters), "field");
      }
      if (run == unchanged_field) repeats_ = take(1);
    }
  }

  std::string read_comment() {
    const auto length = static_cast<std::size_t>(take(2));
    std::string text;
    while (text.size() < length) {
      for (int value = take(5), i = 0; i < 4; ++i, value /= comment_base)
        text += static_cast<char>(' ' + value % comment_base);
    }
    return to_utf8(unescaped(text.substr(0, length)));
  }

  void read_page() {
    read_field();
    Page page{rows_of(grid_)};
    const int action = take(3);
    const int place = action / 32 % cell_count;
    const int flags = action / 32 / cell_count;
    if (const std::optional<Kind> kind = kind_from(cell_letters[action % 8])) {
      const Facing facing = facings[action / 8 % 4];
      page.piece = Piece{*kind, place % width, height - 1 - place / width, facing}.moved(
          centre_offset(*kind, facing));
      expect(is_inside(*page.piece), "piece");
    }
    if ((flags & has_comment) != 0) {
      page.comment = read_comment();
    } else if (!pages_.empty() && !pages_.back().comment.starts_with(quiz_mark)) {
      page.comment = pages_.back().comment;
    }
    if ((flags & stays_unlocked) == 0) lock_page(grid_, page.piece, flags);
    pages_.push_back(std::move(page));
  }

  std::vector<int> digits_;
  std::size_t next_ = 0;
  std::vector<Page> pages_;
  Grid grid_{};
  /// Pages to come whose fields are left out, since nothing but their pieces changes them.
  int repeats_ = 0;
};

class Encoder {
 public:
  void add(const Page& page) {
    const bool is_first = digits_.empty();
    write_field(grid_of(page.rows));
    const bool is_new_comment = std::exchange(comment_, page.comment) != page.comment;
    const int flags = (is_first ? has_colours : 0) | (is_new_comment ? has_comment : 0);
    put(32 * cell_count * flags + (page.piece ? value_of(*page.piece) : 0), 3);
    if (is_new_comment) write_comment(escaped(page.comment).substr(0, max_comment));
    lock_page(grid_, page.piece, 0);
  }

  /// With the question marks that let a long one wrap.
  std::string text() const {
    constexpr std::size_t line_length = 47;
    std::string text = "v115@";
    for (const int digit : digits_) {
      if (text.size() % (line_length + 1) == line_length) text += '?';
      text += alphabet[digit];
    }
    return text;
  }

 private:
  void put(int value, int count) {
    for (; count > 0; --count, value /= base) digits_.push_back(value % base);
  }

  static int value_of(const Piece& piece) {
    if (!is_inside(piece)) throw Error(Cause::does_not_fit, "a piece lies outside a fumen's field");
    const int place = index_of(Point{piece.x, piece.y} - centre_offset(piece.kind, piece.facing));
    const auto facing =
        static_cast<int>(std::ranges::find(facings, piece.facing) - facings.begin());
    return 32 * place + 8 * facing + code_of(piece.kind);
  }

  void write_field(const Grid& grid) {
    if (grid != grid_) {
      repeats_at_.reset();
      const auto change_at = [&](int index) { return grid[index] - grid_[index] + no_change; };
      for (int first = 0, end = 0; first < cell_count; first = end) {
        while (end < cell_count && change_at(end) == change_at(first)) ++end;
        put(change_at(first) * cell_count + end - first - 1, 2);
      }
      grid_ = grid;
    } else if (repeats_at_ && digits_[*repeats_at_] < base - 1) {
      ++digits_[*repeats_at_];
    } else {
      put(unchanged_field, 2);
      repeats_at_ = digits_.size();
      put(0, 1);
    }
  }

  void write_comment(std::string_view text) {
    put(static_cast<int>(text.size()), 2);
    for (std::size_t first = 0; first < text.size(); first += 4) {
      int value = 0;
      for (std::size_t i = std::min(first + 4, text.size()); i-- > first;)
        value = value * comment_base + text[i] - ' ';
      put(value, 5);
    }
  }

  std::vector<int> digits_;
  Grid grid_{};
  std::string comment_;
  /// The digit that counts the unchanged fields in a row.
  std::optional<std::size_t> repeats_at_;
};

}  // namespace

std::vector<Page> decode(std::string_view text) {
  return Decoder(digits_in(text)).pages();
}

std::string encode(std::span<const Page> pages) {
  if (pages.empty() || pages.size() > max_pages)
    throw Error(Cause::does_not_fit, fmt::format("a fumen has from 1 to {} pages", max_pages));
  Encoder encoder;
  for (const Page& page : pages) encoder.add(page);
  return encoder.text();
}

Page page_of(const Setup& position) {
  Page page{position.rows};
  if (position.pieces.empty()) return page;
  const std::string queue = letters_of(position.pieces);
  page.comment = fmt::format("{}[{}]({}){}", quiz_mark,
                             position.hold ? std::string(1, letter_of(*position.hold)) : "",
                             queue[0], queue.substr(1));
  return page;
}

Setup position_of(const Page& page) {
  Setup position{page.rows};
  const std::string_view quiz = std::string_view(page.comment).substr(0, page.comment.find(';'));
  const std::size_t hold_end = quiz.find(']');
  if (!quiz.starts_with(quiz_mark) || hold_end == std::string_view::npos) return position;
  if (const std::vector<Kind> held = kinds_in(quiz.substr(0, hold_end)); !held.empty())
    position.hold = held.front();
  position.pieces = kinds_in(quiz.substr(hold_end));
  position.pieces.resize(std::min<std::size_t>(position.pieces.size(), max_setup_pieces));
  return position;
}

}  // namespace rowduel::proto::fumen
