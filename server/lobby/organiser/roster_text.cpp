#include "server/lobby/organiser/roster_text.hpp"

#include <algorithm>
#include <cctype>
#include <map>
#include <span>

#include "proto/text.hpp"
#include "server/lobby/organiser/csv_rows.hpp"
#include "server/records/refusals.hpp"

namespace rowduel::server {
namespace {

// These are the headings that are understood, as `proto::name_key` gives them. The first of a list
// that a row has is the one that is used.
constexpr std::string_view name_headings =
    "nickname|player|player name|name|names|full name|student|student name|pupil|pupil name|"
    "member|participant|nombre|"
    "jugador|nome|jogador|nom|joueur|spieler|имя|игрок|名前|氏名|이름|姓名|名字";
constexpr std::string_view first_name_headings =
    "first name|firstname|given name|forename|vorname|prénom|nombre|nome|имя";
constexpr std::string_view last_name_headings =
    "last name|lastname|surname|family name|nachname|nom|apellido|apellidos|sobrenome|фамилия";
constexpr std::string_view team_headings =
    "team|teams|team name|class|department|group|tutor group|year group|house|form|"
    "equipo|clase|grupo|equipe|turma|équipe|"
    "classe|klasse|abteilung|команда|класс|チーム|クラス|部署|팀|반|부서|队伍|班级|部门|隊伍|班級|"
    "部門";
/// A title and other notes may stand above the headings, in up to this many rows.
constexpr std::size_t most_title_rows = 10;

proto::Error bad_list(std::string problem) {
  return {proto::ErrorCode::bad_message, std::move(problem)};
}

/// Says where in each row the name and the team are.
struct Layout {
  /// A first and a last name are joined.
  std::vector<std::size_t> name_columns{0};
  std::optional<std::size_t> team_column = 1;
  std::size_t width = 2;
  /// This is the index of the row of headings, if there is one.
  std::optional<std::size_t> headings;
};

std::optional<std::size_t> column_headed(const std::vector<std::string>& keys,
                                         std::string_view headings) {
  while (!headings.empty()) {
    const std::string_view heading = headings.substr(0, headings.find('|'));
    if (const auto found = std::ranges::find(keys, heading); found != keys.end())
      return found - keys.begin();
    headings.remove_prefix(std::min(heading.size() + 1, headings.size()));
  }
  return std::nullopt;
}

Layout layout_of(const std::vector<CsvRow>& rows) {
  for (std::size_t index = 0; index < std::min(rows.size(), most_title_rows + 1); ++index) {
    std::vector<std::string> keys;
    for (const std::string& cell : rows[index].cells) {
      std::string& key = keys.emplace_back(proto::name_key(cell));
      std::ranges::replace(key, '_', ' ');
      if (key.ends_with(':')) key.pop_back();
    }
    Layout layout{{}, column_headed(keys, team_headings), keys.size(), index};
    // In a list with no headings, someone's team may be called Student or Member.
    const bool follows_a_person =
        index > 0 && keys.size() > 1 && rows[index - 1].cells.size() == keys.size();
    if (follows_a_person && !layout.team_column) continue;
    const auto whole = column_headed(keys, name_headings);
    const auto first = column_headed(keys, first_name_headings);
    const auto last = column_headed(keys, last_name_headings);
    if (first && last && (!whole || whole == first || whole == last)) {
      layout.name_columns = {*first, *last};
    } else if (whole || first) {
      layout.name_columns = {whole ? *whole : *first};
    } else if (index > 0 || !column_headed({keys.front()}, team_headings)) {
      continue;
    }
    return layout;
  }
  return {};
}

/// Drops what wraps a list without being part of it: a chat's code fence, and Excel's first line.
void drop_wrapping(std::vector<CsvRow>& rows) {
  std::erase_if(rows, [](const CsvRow& row) {
    return row.cells.front().starts_with("```") ||
           (row.line == 1 && row.cells.front().starts_with("sep="));
  });
}

/// Uses the separator that gives the most rows a second cell.
proto::Checked<std::vector<CsvRow>> rows_of(std::string_view text) {
  proto::Checked<std::vector<CsvRow>> best;
  std::ptrdiff_t most_split = -1;
  std::optional<proto::Error> problem;
  for (const char separator : {'\t', ';', ','}) {
    proto::Checked<std::vector<CsvRow>> split = csv_rows(text, separator);
    auto* rows = std::get_if<std::vector<CsvRow>>(&split);
    if (rows == nullptr) {
      problem = std::get<proto::Error>(split);
      continue;
    }
    drop_wrapping(*rows);
    const auto count =
        std::ranges::count_if(*rows, [](const CsvRow& row) { return row.cells.size() > 1; });
    // With no second cell anywhere, rows may still end with a separator, and so lose it.
    const bool is_better =
        count > most_split || (count == 0 && most_split == 0 && text.find(separator) != text.npos);
    if (!is_better) continue;
    best = std::move(split);
    most_split = count;
  }
  // An unclosed quotation mark after a separator would otherwise pass for part of a name.
  return problem && most_split <= 0 ? *problem : best;
}

/// Makes every run of spaces one plain space, and takes off the mark that our own files put before
/// a text which a spreadsheet would take for a number.
std::string tidied(const std::string& cell) {
  std::u32string tidy;
  for (const char32_t character : proto::to_code_points(proto::composed(cell))) {
    const bool is_space = proto::trimmed(proto::to_utf8({&character, 1})).empty();
    if (!is_space || !tidy.ends_with(U' ')) tidy += is_space ? U' ' : character;
  }
  const bool is_marked = tidy.size() > 1 && tidy[0] == U'\'' && tidy[1] < 0x80 &&
                         std::isalpha(static_cast<int>(tidy[1])) == 0;
  return proto::trimmed(proto::to_utf8(std::u32string_view(tidy).substr(is_marked ? 1 : 0)));
}

proto::Checked<proto::RosterEntry> entry_in(const CsvRow& row, const Layout& layout) {
  const auto cell = [&](std::size_t column) {
    return column < row.cells.size() ? row.cells[column] : "";
  };
  if (row.cells.size() > layout.width) {
    return problem_in_line(row.line, layout.headings
                                         ? "has more columns than there are headings. Put a name "
                                           "that has a comma in quotation marks"
                                         : "has more than a name and a team. Add a first row that "
                                           "says Name and Team over those two columns");
  }
  std::string name;
  for (const std::size_t column : layout.name_columns) name += ' ' + cell(column);
  proto::RosterEntry entry{tidied(proto::trimmed(name))};
  if (layout.team_column && !cell(*layout.team_column).empty())
    entry.team = tidied(cell(*layout.team_column));

  if (entry.name.empty()) return problem_in_line(row.line, "has no name");
  for (const auto& [what, text] :
       {std::pair("name", std::optional(entry.name)), {"team", entry.team}}) {
    if (const auto problem = text ? proto::name_problem(*text) : std::nullopt) {
      return problem_in_line(row.line, fmt::format("has the {0} \"{1}\", but a {0} {2}", what,
                                                   proto::printable(*text, 60), *problem));
    }
  }
  if (check_not_reserved(entry.name))
    return problem_in_line(row.line, "has a name that only the organiser may use");
  return entry;
}

proto::Checked<proto::Roster> roster_in(std::span<const CsvRow> rows, const Layout& layout) {
  if (rows.empty()) return bad_list("The list has no names.");
  if (rows.size() > proto::max_roster_names) {
    return bad_list(fmt::format("The list has {} rows. Enter at most {} at a time.", rows.size(),
                                proto::max_roster_names));
  }
  proto::Roster roster{.skipped = static_cast<int>(layout.headings.value_or(0))};
  std::map<std::string, int> lines_by_name;
  for (const CsvRow& row : rows) {
    proto::Checked<proto::RosterEntry> entry = entry_in(row, layout);
    if (const auto* error = std::get_if<proto::Error>(&entry)) return *error;
    const std::string& name =
        roster.entries.emplace_back(std::get<proto::RosterEntry>(std::move(entry))).name;
    if (const auto [earlier, is_new] = lines_by_name.try_emplace(proto::name_key(name), row.line);
        !is_new) {
      return bad_list(
          fmt::format("Lines {} and {} both have the name \"{}\". Each person needs their own.",
                      earlier->second, row.line, name));
    }
  }
  const auto is_number = [](const proto::RosterEntry& entry) {
    return entry.name.find_first_not_of("0123456789.") == std::string::npos;
  };
  if (!layout.headings && std::ranges::all_of(roster.entries, is_number))
    return bad_list(
        "The first column has only numbers. Add a first row that says Name over the names.");
  return roster;
}

}  // namespace

proto::Checked<proto::Roster> read_roster(std::string_view text) {
  // Whoever decoded the file has put this character in place of each byte that was not UTF-8.
  if (text.find("\uFFFD") != std::string_view::npos)
    return bad_list(
        "The file is not UTF-8 text. In your spreadsheet, save it as CSV UTF-8, or copy the cells "
        "and paste them.");
  if (constexpr std::string_view byte_order_mark = "\uFEFF"; text.starts_with(byte_order_mark))
    text.remove_prefix(byte_order_mark.size());

  const proto::Checked<std::vector<CsvRow>> split = rows_of(text);
  if (const auto* error = std::get_if<proto::Error>(&split)) return *error;
  const auto& rows = std::get<std::vector<CsvRow>>(split);
  const Layout layout = layout_of(rows);
  if (layout.name_columns.empty())
    return problem_in_line(rows[*layout.headings].line, "has headings, but none of them is Name");
  return roster_in(std::span(rows).subspan(layout.headings ? *layout.headings + 1 : 0), layout);
}

}  // namespace rowduel::server
