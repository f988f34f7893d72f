#include "client/cli/table.hpp"

#include <algorithm>

#include "client/cli/commands.hpp"
#include "proto/text.hpp"

namespace rowduel::client::cli {

void print_table(const Table& table, const std::string& if_empty) {
  if (table.size() == 1) return say(if_empty);
  std::vector<int> widths(table.front().size());
  for (const auto& row : table) {
    for (std::size_t i = 0; i < row.size(); ++i)
      widths[i] = std::max(widths[i], proto::columns_of(proto::printable(row[i])));
  }
  for (const auto& row : table) {
    std::string line;
    for (std::size_t i = 0; i < row.size(); ++i) {
      const std::string cell = proto::printable(row[i]);
      line += cell + std::string(widths[i] + 2 - proto::columns_of(cell), ' ');
    }
    line.erase(line.find_last_not_of(' ') + 1);
    say(line);
  }
}

}  // namespace rowduel::client::cli
