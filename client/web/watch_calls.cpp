#include <algorithm>
#include <nlohmann/json.hpp>
#include <utility>

#include "client/art/broadcast.hpp"
#include "client/art/grid.hpp"
#include "client/art/match.hpp"
#include "client/presenter/match/grid_view.hpp"
#include "client/presenter/watch/replay_stream.hpp"
#include "client/presenter/watch/spectator.hpp"
#include "client/web/browser_platform.hpp"
#include "client/web/host.hpp"
#include "client/web/page_surface.hpp"
#include "client/web/socket_transport.hpp"
#include "client/web/speaker.hpp"
#include "client/web/view_json.hpp"
#include "proto/replay_file.hpp"

namespace rowduel::web {

// What spectator.js calls. Times are its milliseconds, and texts come through `take_text`.

namespace {

/// These are in the order of `overlays` in spectator.js.
enum class Overlay : std::uint8_t { none, both, scoreboard, boards };

/// The server sends a new grid this often.
constexpr client::Time grid_interval = std::chrono::milliseconds(100);

struct ShownReplay {
  ShownReplay(Playback playback, const client::Catalogue& say, client::Time now)
      : stream(std::move(playback), say("replay.title"), now), spectator(say) {}

  presenter::ReplayStream stream;
  presenter::Spectator spectator;
};

struct Watcher {
  presenter::Spectator& shown() { return replay ? replay->spectator : live; }

  client::Catalogue say{"auto"};
  presenter::Spectator live{say};
  /// A replay or the grid is shown in place of the live match, which is still followed.
  std::optional<ShownReplay> replay;
  bool shows_grid = false;
  bool colour_blind = false;
  bool reduced_motion = false;
  Overlay overlay = Overlay::none;
  PageSurface surface;
  /// The last one that was given to the script.
  std::optional<presenter::WatchView> view;
  std::string view_json;
  client::Time drawn_at{};
};

std::optional<Watcher> watcher;

/// Only what is in the picture is heard.
void play_new_sounds() {
  if (watcher->replay || watcher->shows_grid) watcher->live.take_sounds();
  for (const presenter::SoundCue& cue : watcher->shown().take_sounds()) play_sound(cue, 1);
}

/// Takes out of the view what this page does not draw.
void trim(presenter::WatchView& view, bool is_small) {
  presenter::MatchView& match = view.match;
  if (watcher->overlay == Overlay::boards) match.broadcast.reset();
  if (match.broadcast) match.broadcast->shows_boards = watcher->overlay != Overlay::scoreboard;
  // An overlay has no card.
  if (!view.card || watcher->overlay != Overlay::none) return;
  // The card would cut through the figures, and on a small screen through the banners too.
  for (presenter::Side& side : match.sides) {
    side.figures.clear();
    if (is_small && view.card->summary) side.banner.reset();
  }
}

/// Returns the pixels to a unit. The small layouts grow with the screen, to stay readable on one
/// that stands upright across a room.
float small_scale_for(art::Vec pixels, float density) {
  const auto fitting = [&](art::Vec size) {
    return std::min(pixels.x / size.x, pixels.y / size.y);
  };
  return std::max({density, fitting({400, 500}), fitting({720, 360})});
}

}  // namespace

ROWDUEL_EXPORT(start_watching) void start_watching(bool is_colour_blind, int overlay) {
  watcher.emplace();
  const client::Settings settings = BrowserPlatform({}).load_settings();
  watcher->colour_blind = is_colour_blind || settings.colour_blind;
  watcher->reduced_motion = settings.reduced_motion;
  watcher->overlay = static_cast<Overlay>(overlay);
}

ROWDUEL_EXPORT(hear_line) void hear_line(double now) {
  watcher->live.hear(take_text(), time_from(now));
  play_new_sounds();
}

ROWDUEL_EXPORT(show_grid) void show_grid(bool is_shown) {
  watcher->shows_grid = is_shown;
}

/// The text is a replay file, or empty to go back to the live match. Returns whether it is shown.
ROWDUEL_EXPORT(show_replay) bool show_replay(double now) try {
  watcher->replay.reset();
  const std::string file = take_text();
  if (!file.empty())
    watcher->replay.emplace(proto::read_replay(file), watcher->say, time_from(now));
  return watcher->replay.has_value();
} catch (const std::runtime_error&) {
  return false;
}

/// Returns whether there is a new view. If more than its boards has changed, the script is shown
/// it.
ROWDUEL_EXPORT(refresh_watching) bool refresh_watching(double time, bool is_forced) {
  const client::Time now = time_from(time);
  presenter::Spectator& spectator = watcher->shown();
  const client::Time interval =
      watcher->shows_grid ? grid_interval : spectator.redraw_interval(now);
  if (!is_forced && now - watcher->drawn_at < interval) return false;
  watcher->drawn_at = now;
  if (watcher->replay) {
    for (const std::string& line : watcher->replay->stream.lines_until(now))
      spectator.hear(line, now);
  }
  watcher->view = spectator.view(now);
  play_new_sounds();
  if (!watcher->view) return watcher->shows_grid;
  const std::string json = json_of(*watcher->view);
  if (std::exchange(watcher->view_json, json) != json) call_host("show", json);
  return true;
}

/// The size is in pixels, and `density` is how many make one of the page's own.
ROWDUEL_EXPORT(draw_watching)
void draw_watching(float width, float height, float density, bool is_new, bool is_still) {
  const bool is_scoreboard = watcher->overlay == Overlay::scoreboard;
  // The window keeps its lowest units for the status line, which here is outside the canvas.
  const float full_height =
      is_scoreboard ? art::scoreboard_height_with_story : art::full_size.y - 20;
  const float full_scale = std::min(width / art::full_size.x, height / full_height);
  const bool is_small = !is_scoreboard && (full_scale < 0.72F * density || height > width);
  PageSurface& surface = watcher->surface;
  surface.begin({width, height}, is_small ? small_scale_for({width, height}, density) : full_scale,
                watcher->colour_blind);
  const art::Stage stage{surface, watcher->drawn_at, !watcher->reduced_motion && !is_still,
                         watcher->overlay != Overlay::none};
  if (watcher->shows_grid) {
    presenter::GridView grid = presenter::view_of_grid(watcher->live.grid(), watcher->say);
    if (stage.is_over_video) grid.if_empty.clear();
    art::draw_grid(stage, surface.bounds(), grid);
  } else if (watcher->view && (!is_scoreboard || watcher->view->match.broadcast)) {
    trim(*watcher->view, is_small);
    (is_small ? art::draw_small_match : art::draw_match)(stage, watcher->view->match, false);
  }
  surface.finish(is_new);
}

/// Both pages call this for a result's card. The text is the `chances` of its summary.
ROWDUEL_EXPORT(draw_chances) void draw_chances(float width, float height) {
  const nlohmann::json given = nlohmann::json::parse(take_text());
  presenter::ChanceGraph graph{given["values"].get<std::vector<float>>()};
  if (given["turningPoint"] >= 0) graph.turning_point = given["turningPoint"].get<float>();
  PageSurface surface;
  surface.begin({width, height}, 1, false);
  art::draw_chance_graph(surface, surface.bounds().grown(-6), graph);
  surface.finish(true);
}

}  // namespace rowduel::web
