#include <cmath>

#include "client/core/game_words.hpp"
#include "client/gui/draw/art.hpp"
#include "client/gui/game/arena.hpp"
#include "client/gui/records/record_screens.hpp"
#include "common/system/files.hpp"
#include "proto/replay_file.hpp"

namespace rowduel::gui {
namespace {

constexpr std::array replay_speeds{0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0};
constexpr Tick seek_step = seconds(5);

class ReplayScreen final : public Screen {
 public:
  ReplayScreen(Context& context, Playback playback)
      : context_(context), playback_(std::move(playback)), arena_(context) {}

  std::string title() const override {
    if (!is_paused_) return context_.say("replay.title");
    return context_.say("replay.paused", client::clock_text(playback_.position(), true));
  }
  Time redraw_interval() const override { return is_paused_ && now_ - moved_at_ > 2s ? 2s : 0s; }

  void handle(const InputEvent& event) override {
    const bool is_press = event.type == InputEvent::Type::press;
    if (event.nav == Nav::back) {
      context_.close();
    } else if (event.nav == Nav::accept ||
               (is_press && !event.is_repeat &&
                (event.name == "Space" || event.name == key_labelled("P")))) {
      toggle_pause();
    } else if (event.nav == Nav::up || event.nav == Nav::down) {
      change_speed(event.nav == Nav::up ? 1 : -1);
    } else if (event.nav == Nav::left || event.nav == Nav::right) {
      const int direction = event.nav == Nav::left ? -1 : 1;
      // A gamepad has no other way to step.
      event.pad&& is_paused_ ? step(direction)
                             : jump_to(playback_.position() + direction * seek_step);
    } else if (event.is_press_of("KeyComma") || event.is_press_of("KeyPeriod")) {
      step(event.name == "KeyComma" ? -1 : 1);
    } else if (event.is_press_of("Home") || event.is_press_of("End")) {
      jump_to(event.name == "Home" ? 0 : playback_.length());
    } else if (event.is_press_of(key_labelled("S"))) {
      save();
    } else if (event.type == InputEvent::Type::click) {
      click(event.position);
    }
  }

  void update(Time now) override {
    const Time elapsed = std::min<Time>(now - std::exchange(now_, now), 100ms);
    if (!is_paused_) {
      owed_ticks_ +=
          std::chrono::duration<double>(elapsed).count() * ticks_per_second * replay_speeds[speed_];
      const auto ticks = static_cast<Tick>(owed_ticks_);
      owed_ticks_ -= static_cast<double>(ticks);
      playback_.seek(playback_.position() + ticks);
      is_paused_ = playback_.position() == playback_.length();
      moved_at_ = now;
    }
    describe();
    arena_.observe(scene(), now);
  }

  void draw(Canvas& canvas, Time now) override {
    arena_.draw(canvas, scene(), now);
    const Rect all = canvas.bounds();
    const float y = all.bottom() - 19;
    canvas.fill({0, y - 19, all.w, 38}, theme::night.faded(0.85F));
    float x = 14;
    buttons_.clear();
    for (const Control& control : controls()) {
      const float left = x;
      x += draw_key_cap(canvas, control.key, {x, y}) + 4;
      const TextStyle style{14, theme::dim};
      canvas.text(control.label, {x + 2, y}, style);
      if (!control.label.empty()) x += std::max(canvas.width_of(control.label, style), 42.F) + 16;
      buttons_.push_back({left, y - 19, x - left - 2, 38});
    }

    bar_ = {x + 6, y - 3, all.w - x - 166, 6};
    const auto x_of = [&](Tick position) {
      return bar_.x + bar_.w * position / std::max<Tick>(playback_.length(), 1);
    };
    canvas.rounded(bar_, 3, theme::line);
    canvas.rounded({bar_.x, bar_.y, std::max(6.F, x_of(playback_.position()) - bar_.x), bar_.h}, 3,
                   theme::cyan);
    for (std::size_t round = 1; round < playback_.replay().rounds.size(); ++round) {
      canvas.fill(around({x_of(playback_.start_of(round)), y}, 2, 14), theme::gold);
    }
    canvas.rounded(around({x_of(playback_.position()), y}, 14, 14), 7, theme::white);
    canvas.text(fmt::format("{} / {}", client::clock_text(playback_.position(), true),
                            client::clock_text(playback_.length(), true)),
                {all.right() - 14, y},
                {14, theme::text, Align::right, Weight::regular, 200, 1, true});
  }

 private:
  /// A key's hint, which can be clicked too.
  struct Control {
    std::string key;
    std::string label;
    std::function<void()> use;
  };

  std::string key_labelled(const std::string& letter) const {
    return context_.keyboard_layout().position_of(letter);
  }

  std::vector<Control> controls() {
    return {
        {context_.key_label("Esc"), context_.say("menu.back"), [this] { context_.close(); }},
        {context_.key_label("Space"), context_.say(is_paused_ ? "replay.play" : "hint.pause"),
         [this] { toggle_pause(); }},
        {context_.key_label("KeyComma"), "", [this] { step(-1); }},
        {context_.key_label("KeyPeriod"), context_.say("replay.step"), [this] { step(1); }},
        {"↓", "", [this] { change_speed(-1); }},
        {"↑", fmt::format("{}×", replay_speeds[speed_]), [this] { change_speed(1); }},
        {context_.key_label(key_labelled("S")), context_.say("replay.save"), [this] { save(); }}};
  }

  void click(Vec position) {
    for (std::size_t i = 0; i < buttons_.size(); ++i) {
      if (buttons_[i].contains(position)) return controls()[i].use();
    }
    if (bar_.grown(14).contains(position))
      jump_to(std::lround((position.x - bar_.x) / bar_.w * playback_.length()));
  }

  void toggle_pause() {
    if (playback_.position() == playback_.length()) jump_to(0);
    is_paused_ = !is_paused_;
  }

  void change_speed(int by) { speed_ = std::clamp<int>(speed_ + by, 0, replay_speeds.size() - 1); }

  void step(int direction) {
    is_paused_ = true;
    if (direction < 0) ++jumps_;
    playback_.seek(playback_.position() + direction);
    moved_at_ = now_;
  }

  void jump_to(Tick position) {
    playback_.seek(position);
    ++jumps_;
  }

  void save() {
    const Replay& replay = playback_.replay();
    // Named by its hash, since its id is another machine's text.
    const auto path = data_folder() / "replays" / fmt::format("{:016x}.replay", replay.hash);
    try {
      write_atomically(path, proto::write_replay(replay));
      context_.notify(context_.say("replay.saved", path.string()));
    } catch (const std::runtime_error& error) {
      context_.notify(context_.say("replay.unsaved", path.string(), error.what()));
    }
  }

  /// As a spectator would have had it.
  void describe() {
    const bool is_over = playback_.is_round_over();
    const proto::Phase ending =
        playback_.is_last_round() ? proto::Phase::match_over : proto::Phase::round_over;
    state_.phase = is_over ? ending : proto::Phase::playing;
    state_.round = playback_.round_number();
    state_.winner = is_over ? playback_.verdict().winner : std::nullopt;
    state_.reason = is_over ? std::optional(playback_.verdict().reason) : std::nullopt;
    for (const Seat seat : playback_.round().seats()) {
      state_.seats[seat] = {.name = playback_.replay().players[static_cast<std::size_t>(seat)],
                            .wins = playback_.wins(seat)};
    }
  }

  Scene scene() const {
    Scene scene{.rules = playback_.replay().rules,
                .state = state_,
                .tick = playback_.round().tick(),
                .snapshots = jumps_};
    for (const Seat seat : playback_.round().seats())
      scene.boards[seat] = &playback_.round().board(seat).state();
    return scene;
  }

  Context& context_;
  Playback playback_;
  Arena arena_;
  proto::RoomState state_;

  bool is_paused_ = false;
  int speed_ = 3;
  double owed_ticks_ = 0;
  int jumps_ = 1;
  Time now_ = client::steady_now();
  Time moved_at_{};

  Rect bar_;
  std::vector<Rect> buttons_;
};

}  // namespace

std::unique_ptr<Screen> replay_screen(Context& context, Playback playback) {
  return std::make_unique<ReplayScreen>(context, std::move(playback));
}

}  // namespace rowduel::gui
