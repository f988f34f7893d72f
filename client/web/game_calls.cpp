#include <algorithm>
#include <nlohmann/json.hpp>

#include "client/art/backdrop.hpp"
#include "client/art/match.hpp"
#include "client/art/pictures.hpp"
#include "client/presenter/player/names.hpp"
#include "client/presenter/presenter.hpp"
#include "client/sound/music.hpp"
#include "client/sound/synth.hpp"
#include "client/web/addresses.hpp"
#include "client/web/browser_platform.hpp"
#include "client/web/host.hpp"
#include "client/web/page_surface.hpp"
#include "client/web/socket_transport.hpp"
#include "client/web/speaker.hpp"
#include "client/web/swipe.hpp"
#include "client/web/view_json.hpp"
#include "proto/codec.hpp"
#include "proto/text.hpp"

namespace rowduel::web {

// What the page's script calls. Times are its milliseconds, and texts come through `take_text`.

namespace {

using presenter::Input;

struct Client {
  Client(Browser browser, client::Time now)
      : platform(std::move(browser)), presenter(platform, now) {}

  const client::Settings& settings() { return presenter.context().settings.get(); }

  BrowserPlatform platform;
  presenter::Presenter presenter;
  PageSurface surface;
  PageSurface backdrop_surface;
  art::Backdrop backdrop;
  std::optional<sound::MusicSynth> music;
  std::vector<std::int16_t> music_samples;
  /// By finger.
  std::map<int, Swipe> swipes;
  /// The last one that was given to the script.
  presenter::View view;
  std::string view_json;
  std::optional<Rules> rules_to_reopen;
  std::optional<std::string> stored_for_other_pages;
  client::Time drawn_at{};
};

std::optional<Client> page_client;

Input input_from(const nlohmann::json& json) {
  constexpr std::array types{"none",   "press",      "release",      "text",   "hover",
                             "select", "choose",     "adjust",       "scroll", "seek",
                             "paint",  "focus_lost", "pad_unplugged"};
  Input input{.type = static_cast<Input::Type>(
                  std::ranges::find(types, json.at("type").get<std::string>()) - types.begin()),
              .at = time_from(json.at("at")),
              .name = json.value("name", ""),
              .input = json.value("name", ""),
              .is_repeat = json.value("isRepeat", false),
              .text = json.value("text", ""),
              .step = json.value("step", 0),
              .share = json.value("share", 0.0),
              .share_down = json.value("shareDown", 0.0)};
  if (json.contains("pad")) input.pad = json["pad"].get<unsigned>();
  if (json.contains("row")) input.row = json["row"].get<std::size_t>();
  if (json.contains("tableRow")) input.table_row = json["tableRow"].get<std::size_t>();
  if (json.contains("control")) {
    input.control = static_cast<client::Control>(
        std::ranges::find(client::control_names, json["control"].get<std::string>()) -
        client::control_names.begin());
  }
  return input;
}

/// A page that is not served by HTTPS learns what is printed on a key only when it is pressed.
void learn_label(const std::string& name, const std::string& label) {
  client::KeyboardLayout layout = page_client->presenter.context().keys.layout();
  layout.add(name, label, U"");
  page_client->presenter.set_keyboard_layout(layout);
}

void tap(const Swipe::Controls& controls, client::Time at) {
  for (const client::Control control : controls) {
    for (const auto type : {Input::Type::press, Input::Type::release})
      page_client->presenter.handle({.type = type, .at = at, .control = control});
  }
}

/// Returns the milliseconds of each buzz and of the gaps between them, or nothing.
std::string_view vibration_for(presenter::Sound sound) {
  if (!page_client->settings().vibration) return {};
  if (sound == presenter::Sound::call) return "300 120 300 120 300";
  // A replay, or a match between others, is not felt.
  const std::optional<presenter::Status>& status = page_client->view.status;
  if (!status || !status->takes_controls) return {};
  if (sound == presenter::Sound::knockout) return "250";
  return sound == presenter::Sound::incoming ? "40" : "";
}

/// A slow device does without the effects that move.
art::Stage stage_on(PageSurface& surface, bool is_slow) {
  art::Stage stage = art::Stage::of(surface, page_client->drawn_at, page_client->settings());
  stage.has_motion = stage.has_motion && !is_slow;
  return stage;
}

/// Leaves what calls.js needs in order to call this player on the site's other pages.
void store_for_other_pages() {
  const presenter::Context& context = page_client->presenter.context();
  const presenter::Login home{.address = page_client->platform.only_server()->address};
  std::string text;
  if (!presenter::visit_of(context, home).player.empty()) {
    proto::Hello hello = presenter::reader_of(context, home).hello();
    hello.password.reset();
    text = nlohmann::json{{"hello", nlohmann::json::parse(proto::encode_client(hello))},
                          {"gain", page_client->settings().sound_gain()},
                          {"vibration", vibration_for(presenter::Sound::call)}}
               .dump();
  }
  if (std::exchange(page_client->stored_for_other_pages, text) != text)
    call_host("store", "calls", text);
}

}  // namespace

ROWDUEL_EXPORT(start) void start_client(double now) {
  const auto json = nlohmann::json::parse(take_text());
  page_client.emplace(Browser{json.at("page"), json.at("prefersStillness"), json.at("hasTouch"),
                              json.at("device"), json.at("isHandheld")},
                      time_from(now));
}

ROWDUEL_EXPORT(open) void open_link(double now) {
  presenter::Presenter& presenter = page_client->presenter;
  presenter.context().now = time_from(now);
  const auto link = nlohmann::json::parse(take_text());
  const Trail trail = link.at("trail");
  const presenter::Login home{.address = page_client->platform.only_server()->address};
  if (const std::string password = link.at("password"); !password.empty())
    presenter.context().passwords[home.address->text()] = password;

  Arrival arrival{.room_passwords = BrowserPlatform::room_passwords()};
  if (const std::string password = link.at("roomPassword"); !password.empty())
    arrival.room_passwords[proto::name_key(link.at("room").get<std::string>())] = password;
  const std::string code = link.at("code");
  if (code.empty() && link.at("mayPlay")) arrival.claim = page_client->platform.take_claim();
  open_trail(presenter, trail, arrival);
  if (!code.empty()) presenter.open(presenter::route::SignInCode{home, code});
}

ROWDUEL_EXPORT(go_back) void go_back(std::size_t depth) {
  go_back_to(page_client->presenter, depth);
}

ROWDUEL_EXPORT(go_forward) void go_forward() {
  go_forward_to(page_client->presenter, nlohmann::json::parse(take_text()),
                {.room_passwords = BrowserPlatform::room_passwords()});
}

ROWDUEL_EXPORT(say) void say_text() {
  call_host("answer", page_client->presenter.context().say(take_text()));
}

ROWDUEL_EXPORT(input) void take_input() {
  const auto json = nlohmann::json::parse(take_text());
  const Input input = input_from(json);
  if (json.contains("label")) learn_label(input.name, json["label"]);
  page_client->presenter.handle(input);
}

/// `phase` is 0 as a finger comes down, 1 as it moves, 2 as it lifts and 3 if the browser takes it.
/// `x` and `y` are shares of the width of the player's field.
ROWDUEL_EXPORT(swipe)
void take_swipe(int finger, int phase, float x, float y, bool is_on_right, double time) {
  const float columns = page_client->view.match ? page_client->view.match->rules.width : 1;
  const art::Vec at{x * columns, y * columns};
  const client::Time now = time_from(time);
  Swipe& swipe = page_client->swipes[finger];
  if (phase == 0) return swipe.begin(at, is_on_right != page_client->settings().left_handed, now);
  if (phase != 3) tap(swipe.move(at, now), now);
  if (phase == 2) tap(swipe.end(at, now), now);
  if (phase != 1) page_client->swipes.erase(finger);
}

ROWDUEL_EXPORT(update) void update_client(double now) {
  presenter::Presenter& presenter = page_client->presenter;
  presenter.update(std::max(time_from(now), presenter.context().now));
  const float gain = page_client->settings().sound_gain();
  for (const presenter::SoundCue& cue : presenter.take_sounds()) {
    play_sound(cue, gain);
    if (const std::string_view pattern = vibration_for(cue.sound); !pattern.empty())
      call_host("vibrate", pattern);
  }
}

ROWDUEL_EXPORT(is_entrant) bool is_entrant() {
  const presenter::TournamentFollower& tournament = page_client->presenter.tournament();
  return tournament.is_taking_part() && tournament.news().phase != proto::TournamentPhase::finished;
}

/// Returns whether there is a new view. If more than its boards has changed, the script is shown
/// it.
ROWDUEL_EXPORT(refresh) bool refresh_view(bool is_forced) {
  presenter::Presenter& presenter = page_client->presenter;
  const client::Time now = presenter.context().now;
  if (!presenter.take_redraw() && !is_forced &&
      now - page_client->drawn_at < presenter.redraw_interval())
    return false;
  page_client->drawn_at = now;
  page_client->view = presenter.view();
  const std::string json = json_of(page_client->view, page_client->settings());
  // An undo in free play changes only the board, but the history must hear of it.
  const presenter::Screen* front = presenter.context().screens.front();
  const std::optional<Rules> rules = front != nullptr ? front->rules_to_reopen() : std::nullopt;
  const bool has_new_rules = std::exchange(page_client->rules_to_reopen, rules) != rules;
  if (std::exchange(page_client->view_json, json) != json || has_new_rules) {
    call_host("show", json, nlohmann::json(trail_of(presenter)).dump());
    store_for_other_pages();
  }
  return true;
}

/// The size is in pixels, and `density` is how many make one of the page's own.
ROWDUEL_EXPORT(draw)
void draw_canvas(float width, float height, float density, bool is_new, bool is_slow) {
  const presenter::View& view = page_client->view;
  const float full_scale = std::min(width / art::full_size.x, height / art::full_size.y);
  // play.css moves the status line at the same size.
  const bool is_small = full_scale < 0.72F * density;
  PageSurface& surface = page_client->surface;
  surface.begin({width, height}, is_small ? density : full_scale,
                page_client->settings().colour_blind);
  const art::Stage stage = stage_on(surface, is_slow);
  if (view.match)
    (is_small ? art::draw_small_match : art::draw_match)(stage, *view.match, view.card.has_value());
  surface.finish(is_new);
}

ROWDUEL_EXPORT(draw_backdrop)
void draw_backdrop_canvas(float width, float height, bool is_new, bool is_slow) {
  PageSurface& surface = page_client->backdrop_surface;
  const art::Backdrop backdrop = art::Backdrop::of(
      stage_on(surface, is_slow), page_client->settings().chosen_theme(), page_client->view);
  if (std::exchange(page_client->backdrop, backdrop) == backdrop && !is_new) return;
  surface.begin({width, height}, 1, false);
  backdrop.draw(surface);
  surface.finish(is_new);
}

ROWDUEL_EXPORT(draw_icon) void draw_icon_canvas(float width, float height) {
  PageSurface& surface = page_client->surface;
  surface.begin({width, height}, 1, false);
  art::draw_icon(surface, take_text(), surface.bounds());
  surface.finish(true);
}

ROWDUEL_EXPORT(music_gain) float music_gain() {
  return page_client->settings().music_gain();
}

/// The next `count` samples. They last until the next call.
ROWDUEL_EXPORT(make_music) const std::int16_t* make_music(std::size_t count, unsigned rate) {
  std::optional<sound::MusicSynth>& music = page_client->music;
  if (!music) music.emplace(rate);
  page_client->music_samples.resize(count);
  music->fill(page_client->music_samples, page_client->presenter.music());
  return page_client->music_samples.data();
}

}  // namespace rowduel::web
