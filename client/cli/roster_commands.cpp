#include "client/cli/roster_commands.hpp"

#include <CLI/CLI.hpp>

#include "client/cli/table.hpp"
#include "common/system/files.hpp"
#include "proto/codec.hpp"
#include "proto/text.hpp"

namespace rowduel::client::cli {
namespace {

using RosterAction = proto::EnterRoster::Action;

void print_roster(const OrganiserOptions& options, const proto::Roster& roster) {
  if (options.as_json) return print_message(roster);
  Table table{{"NAME", "TEAM", "STATE", roster.code_seconds ? "CODE" : ""}};
  for (const proto::RosterEntry& entry : roster.entries)
    table.push_back({entry.name, entry.team.value_or(""), std::string(proto::name_of(entry.state)),
                     entry.code.value_or("")});
  print_table(table, "Everyone on the roster has a device already.");
  if (roster.skipped > 0)
    fmt::print(stderr, "Rows that were skipped, above the headings: {}\n", roster.skipped);
  if (roster.code_seconds && !roster.entries.empty())
    say(fmt::format("Each code signs one device in, within {} days.",
                    *roster.code_seconds / (24 * 60 * 60)));
}

void send_roster(const OrganiserOptions& options, const std::string& file, RosterAction action) {
  const std::optional<std::string> bytes = read_file(typed_path(file));
  if (!bytes)
    throw std::runtime_error(fmt::format("There is no file \"{}\".", proto::printable(file)));
  const std::u32string text = proto::to_code_points(*bytes);
  Connection link = organiser_link(options, true);
  for (std::size_t at = 0; at < text.size(); at += proto::max_roster_part)
    link.get<proto::Roster>(proto::EnterRoster{
        RosterAction::part, proto::to_utf8(text.substr(at, proto::max_roster_part)), true});
  print_roster(options, link.get<proto::Roster>(proto::EnterRoster{action, "", true}));
}

}  // namespace

void add_roster_commands(CLI::App& admin, const std::shared_ptr<OrganiserOptions>& options) {
  const auto file = std::make_shared<std::string>();
  CLI::App& roster =
      *admin.add_subcommand("roster", "Enter people from a CSV file of names and teams");
  roster.add_option("file", *file, "It must be UTF-8")->required();
  const CLI::Option* only_checks =
      roster.add_flag("--check")->description("Only show what would be entered");
  roster.callback([=] {
    send_roster(*options, *file,
                only_checks->count() > 0 ? RosterAction::check : RosterAction::add);
  });

  admin.add_subcommand("roster-codes", "Make new codes for those on the roster who have no device")
      ->callback([=] {
        print_roster(*options, organiser_link(*options, true)
                                   .get<proto::Roster>(proto::EnterRoster{RosterAction::codes}));
      });
}

}  // namespace rowduel::client::cli
