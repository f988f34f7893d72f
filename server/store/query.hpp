#pragma once

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/ranges.h>

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "proto/records.hpp"

namespace rowduel::server {

/// A query's values are bound, and never pasted into its text.
class Query : public SQLite::Statement {
 public:
  Query(SQLite::Database& database, const std::string& sql, const auto&... values)
      : Statement(database, sql) {
    [[maybe_unused]] int index = 0;
    (put(++index, values), ...);
  }

  SQLite::Column operator[](const char* name) { return getColumn(name); }
  bool is(const char* name) { return getColumn(name).getInt() != 0; }
  std::optional<std::string> text_or_null(const char* name) {
    return isColumnNull(name) ? std::nullopt : std::optional(getColumn(name).getString());
  }

 private:
  void put(int index, const std::string& text) { bind(index, text); }
  void put(int index, std::string_view text) { bind(index, std::string(text)); }
  void put(int index, double number) { bind(index, number); }
  void put(int index, std::integral auto number) { bind(index, static_cast<std::int64_t>(number)); }
  void put(int index, Seat seat) { bind(index, static_cast<int>(seat)); }
  template <class T>
  void put(int index, const std::optional<T>& value) {
    if (value) put(index, *value);
  }
  void put(int /*index*/, std::monostate /*null*/) {}
  template <class... Types>
  void put(int index, const std::variant<Types...>& value) {
    std::visit([&](const auto& held) { this->put(index, held); }, value);
  }
};

/// Returns how many rows it changed.
int execute(SQLite::Database& database, const std::string& sql, const auto&... values) {
  return Query(database, sql, values...).exec();
}

bool exists(SQLite::Database& database, const std::string& sql, const auto&... values) {
  return Query(database, sql, values...).executeStep();
}

/// Returns the first column of every row.
template <class T = std::int64_t>
std::vector<T> column_of(SQLite::Database& database, const std::string& sql,
                         const auto&... values) {
  std::vector<T> found;
  for (Query row(database, sql, values...); row.executeStep();) {
    if constexpr (std::is_same_v<T, std::string>) {
      found.push_back(row.getColumn(0).getString());
    } else {
      found.push_back(row.getColumn(0).getInt64());
    }
  }
  return found;
}

/// A list of numbers is stored, or bound to a query, as JSON.
std::string json_list(const auto& numbers) {
  return fmt::format("[{}]", fmt::join(numbers, ","));
}

inline std::vector<std::int64_t> numbers_in(SQLite::Database& database, const std::string& json) {
  return column_of(database, "SELECT value FROM json_each(?) ORDER BY key", json);
}

/// The query asks for one row more than the page holds, to learn whether there is a next page.
template <class Entry>
proto::Listing<Entry> page_by_offset(Query& rows, const proto::ListRange& page,
                                     const auto& entry_in) {
  proto::Listing<Entry> listing;
  while (rows.executeStep()) listing.entries.push_back(entry_in(rows));
  if (std::ssize(listing.entries) > page.limit) {
    listing.entries.pop_back();
    listing.next = page.from + page.limit;
  }
  return listing;
}

}  // namespace rowduel::server
