#include "client/terminal/app.hpp"

#include "client/profile/memory.hpp"
#include "client/profile/player_key.hpp"
#include "client/terminal/display.hpp"
#include "client/terminal/screens.hpp"
#include "common/system/files.hpp"

namespace rowduel::terminal {
namespace {

void run_screens(Context& context) {
  Display display(context.say);
  const Launch& launch = context.launch;
  const bool only_watches = launch.options.join.as == proto::Role::spectator;
  if (!only_watches) open_title(context);
  if (launch.skips_menu) open_game(context, {launch.options, launch.address});

  // Each call is made on a copy of the pointer, since a screen may close itself.
  const auto top = [&] { return context.screens.back(); };
  while (!context.screens.empty() && !display.should_quit()) {
    if (display.should_suspend()) {
      top()->suspend();
      display.suspend();
      if (display.should_quit()) break;
    }
    const Time now = client::steady_now();
    top()->update(now);
    Picture picture = display.blank_picture();
    top()->draw(picture, now);
    display.show(std::move(picture));
    for (const Key pressed : display.read_keys(top()->interval())) {
      if (!context.screens.empty()) top()->handle(pressed, client::steady_now());
    }
  }
  context.screens.clear();
}

/// Once the terminal is restored, where a complaint about the disk can be read.
void remember(const Context& context) {
  if (!context.typed_name && context.joined_servers.empty()) return;
  client::Memory memory = client::Memory::load(data_folder());
  memory.name = context.typed_name.value_or(memory.name);
  for (const std::string& server : context.joined_servers) memory.note_server(server);
  memory.save(data_folder());
}

}  // namespace

void run(Launch launch) {
  adopt_locale();
  const client::Memory memory = client::Memory::load(data_folder());
  Context context{client::Catalogue(can_show_chinese() ? client::language_of_locale()
                                                       : client::Language::english),
                  std::move(launch), memory.servers};
  client::Identity& identity = context.launch.options.identity;
  if (identity.name.empty()) identity.name = memory.usual_name(context.say);
  identity.key = client::player_key(data_folder());
  run_screens(context);
  remember(context);
}

}  // namespace rowduel::terminal
