#include <fmt/format.h>
#include <fmt/ranges.h>

#include "client/gui/menus/form_screen.hpp"
#include "client/gui/menus/screens.hpp"

namespace rowduel::gui {
namespace {

class StopHostingScreen final : public FormScreen {
 public:
  StopHostingScreen(Context& context, std::shared_ptr<server::EmbeddedServer> server,
                    std::function<void()> stop)
      : FormScreen(context, 460), server_(std::move(server)), stop_(std::move(stop)) {}

  std::string title() const override { return context().say("hosting.stop.question"); }
  bool is_question() const override { return true; }
  Time redraw_interval() const override { return 500ms; }

 private:
  std::string caption() const override {
    std::vector<std::string> matches;
    for (const std::vector<std::string>& players : server_->attendance().matches) {
      matches.push_back(fmt::format("{}", fmt::join(players, " – ")));
    }
    if (matches.empty()) return context().say("hosting.nobody_plays");
    return context().say("hosting.playing", fmt::format("{}", fmt::join(matches, ",  ")));
  }

  Items items() override {
    return {button(context().say("hosting.keep"), [this] { context().close(); }),
            button(context().say("hosting.stop"), stop_, context().say("hosting.stop.help"))};
  }

  std::shared_ptr<server::EmbeddedServer> server_;
  std::function<void()> stop_;
};

}  // namespace

bool has_guests(const server::EmbeddedServer& server) {
  // The host has one connection, for a room or for the list of them.
  const server::Attendance attendance = server.attendance();
  return attendance.people > 1 || !attendance.matches.empty();
}

std::unique_ptr<Screen> stop_hosting_screen(Context& context,
                                            std::shared_ptr<server::EmbeddedServer> server,
                                            std::function<void()> stop) {
  return std::make_unique<StopHostingScreen>(context, std::move(server), std::move(stop));
}

}  // namespace rowduel::gui
