#include <benchmark/benchmark.h>

#include <cstdio>

#include "client/gui/platform/window.hpp"
#include "client/gui/system/desktop.hpp"
#include "client/gui/views/renderer.hpp"
#include "client/gui/window_platform.hpp"
#include "client/presenter/context/context.hpp"
#include "client/presenter/match/broadcaster.hpp"
#include "client/presenter/match/grid_view.hpp"

namespace rowduel::gui {
namespace {

/// A stack near the top, just after a four-line clear, with garbage waiting.
BoardState busy_board(const Rules& rules, int pieces) {
  BoardState board = Round(rules, 1, 1).board(Seat::a).state();
  board.field.set_rows(std::vector<std::string>(17, "IOTL.JSZGG"));
  board.hold = Kind::t;
  board.incoming.assign(6, {1, 0});
  board.pieces = pieces;
  board.raised = 4 * pieces;
  board.last_lock = Lock{{Kind::i, 4, 5, Facing::east}, 0, true};
  board.last_clear = Clear{pieces, {3, 4, 5, 6}, Spin::none, 3, true};
  return board;
}

/// The cost of showing anything at all in this window.
void blank_frame(benchmark::State& state, Window& window) {
  while (state.KeepRunning()) {
    window.target().clear();
    window.show();
  }
}

void busy_frame(benchmark::State& state, Window& window, Renderer& renderer,
                presenter::Context& context, bool is_played) {
  const Rules rules;
  const proto::RoomState room{.phase = proto::Phase::playing,
                              .round = 1,
                              .seats = {proto::SeatState{"Ada"}, proto::SeatState{"李雷"}}};
  presenter::MatchTracker tracker(context.now, context.say, context.sounds);
  presenter::Broadcaster broadcaster(context.now, context.say, context.sounds);
  const proto::Joined joined{.room = "den"};
  for (int frame = 0; state.KeepRunning(); ++frame) {
    // Both boards clear four lines, three times a second.
    const BoardState board = busy_board(rules, frame / 20);
    const presenter::Scene scene{rules,   room, {&board, &board}, {is_played, is_played},
                                 Seat::a, frame};
    context.now = client::time_of(frame);
    tracker.observe(scene);
    broadcaster.observe(scene, joined, tracker.names());
    context.sounds.take();
    presenter::MatchView match = tracker.view(scene);
    broadcaster.add_to(match, scene, joined);
    for (presenter::Side& side : match.sides) {
      if (is_played) side.keys = context.keys.board_hints(rules, client::Layout::single);
    }
    renderer.draw(window.target(), {.match = std::move(match)}, context.now,
                  context.settings.get());
    window.show();
  }
}

/// Eight matches have the same busy boards, and four more are in the ticker.
void grid_frame(benchmark::State& state, Window& window, Renderer& renderer,
                const client::Catalogue& say) {
  const BoardState board = busy_board({}, 0);
  const proto::GridMatch match{.room = "den",
                               .players = {"Ada", "李雷"},
                               .wins = {1, 0},
                               .first_to = 2,
                               .chance = 60,
                               .boards = {2, {board.field, board.piece, 6}}};
  const proto::Grid grid{{12, match}};
  const client::Settings settings;
  while (state.KeepRunning()) {
    const presenter::View view{.page = presenter::MenuPage{.menu = {{{.label = "Back"}}}},
                               .grid = presenter::view_of_grid(grid, say)};
    renderer.draw(window.target(), view, {}, settings);
    window.show();
  }
}

}  // namespace
}  // namespace rowduel::gui

int main(int argc, char** argv) try {
  using namespace rowduel::gui;
  benchmark::Initialize(&argc, argv);
  setenv("XDG_CONFIG_HOME", "/nonexistent", 1);
  require_display();
  WindowPlatform platform;
  rowduel::presenter::Context context(platform, {}, nullptr);
  Renderer renderer;
  Window window(false, platform.pad_maps(), renderer.targets());
  const auto add = [&](const char* name, sf::Vector2u size, const auto& draw_frames) {
    return benchmark::RegisterBenchmark(
        name, [&window, size, draw_frames](benchmark::State& state) {
          dynamic_cast<sf::RenderWindow&>(window.target()).setSize(size);
          draw_frames(state);
        });
  };
  const sf::Vector2u laptop{1280, 720};
  const sf::Vector2u tv{1920, 1080};
  for (auto* each :
       {add("blank_frame", laptop, [&](auto& s) { blank_frame(s, window); }),
        add("busy_frame", laptop, [&](auto& s) { busy_frame(s, window, renderer, context, true); }),
        add("blank_frame_1080p", tv, [&](auto& s) { blank_frame(s, window); }),
        add("watched_frame_1080p", tv,
            [&](auto& s) { busy_frame(s, window, renderer, context, false); }),
        add("grid_frame_1080p", tv,
            [&](auto& s) { grid_frame(s, window, renderer, context.say); })}) {
    each->UseRealTime()->MeasureProcessCPUTime()->Unit(benchmark::kMillisecond)->MinTime(3);
  }
  benchmark::RunSpecifiedBenchmarks();
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
