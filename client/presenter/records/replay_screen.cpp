#include <cmath>

#include "client/presenter/match/match_tracker.hpp"
#include "client/presenter/match/replay_state.hpp"
#include "client/presenter/practice/positions.hpp"
#include "client/presenter/records/record_screens.hpp"
#include "client/presenter/records/study.hpp"
#include "client/words/game_words.hpp"

namespace rowduel::presenter {
namespace {

constexpr std::array replay_speeds{0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0};
constexpr Tick seek_step = seconds(5);

class ReplayScreen final : public Screen {
 public:
  ReplayScreen(Context& context, Playback playback)
      : context_(context),
        playback_(std::move(playback)),
        study_(context, playback_),
        tracker_(context.now, context.say, context.sounds),
        now_(context.now) {}

  std::string title() const {
    if (!is_paused_) return context_.say("replay.title");
    return context_.say("replay.paused", client::clock_text(playback_.position(), true));
  }
  Time redraw_interval() const override { return is_paused_ && now_ - moved_at_ > 2s ? 2s : 0s; }

  MusicCue music() const override { return is_paused_ ? MusicCue{} : tracker_.music(scene()); }

  void handle(const Input& event) override {
    if (shows_menu_ && event.nav() != Nav::back && !event.is_press_of("Tab")) {
      menu_.handle(context_, event, items());
    } else if (shows_menu_ || event.is_press_of("Tab") || event.is_press_of("Start")) {
      shows_menu_ = !shows_menu_;
      is_paused_ = true;
    } else if (event.nav() == Nav::back) {
      context_.screens.close();
    } else {
      use_key(event);
    }
  }

  void update(Time now) override {
    const Time elapsed = std::min<Time>(now - std::exchange(now_, now), 100ms);
    if (!is_paused_) {
      stopped_at_piece_.reset();
      owed_ticks_ +=
          std::chrono::duration<double>(elapsed).count() * ticks_per_second * replay_speeds[speed_];
      const auto ticks = static_cast<Tick>(owed_ticks_);
      owed_ticks_ -= static_cast<double>(ticks);
      playback_.seek(playback_.position() + ticks);
      is_paused_ = playback_.position() == playback_.length();
      moved_at_ = now;
    }
    state_ = state_of_replay(playback_, playback_.is_round_over() && !stopped_at_piece_);
    tracker_.observe(scene());
  }

  View view() override {
    const auto share_of = [this](Tick position) {
      return static_cast<float>(position) /
             static_cast<float>(std::max<Tick>(playback_.length(), 1));
    };
    ReplayBar bar{.hints = hints(),
                  .position = share_of(playback_.position()),
                  .time = fmt::format("{} / {}", client::clock_text(playback_.position(), true),
                                      client::clock_text(playback_.length(), true))};
    for (std::size_t round = 1; round < playback_.replay().rounds.size(); ++round) {
      bar.round_starts.push_back(share_of(playback_.start_of(round)));
    }
    View view{.title = title(), .match = tracker_.view(scene()), .replay = std::move(bar)};
    for (const Seat seat : playback_.round().seats()) add_keys(view, seat);
    if (shows_menu_)
      view.card = Card{.heading = context_.say("study.title"), .menu = menu_.view(items())};
    return view;
  }

 private:
  void use_key(const Input& event) {
    if (event.is_press_of("KeyZ") || event.is_press_of("LeftShoulder")) {
      step_piece(-1);
    } else if (event.is_press_of("KeyX") || event.is_press_of("RightShoulder")) {
      step_piece(1);
    } else if (event.nav() == Nav::accept ||
               (event.is_new_press() &&
                (event.name == "Space" || event.name == context_.keys.layout().position_of("P")))) {
      toggle_pause();
    } else if (event.nav() == Nav::up || event.nav() == Nav::down) {
      change_speed(event.nav() == Nav::up ? 1 : -1);
    } else if (event.nav() == Nav::left || event.nav() == Nav::right) {
      const int direction = event.nav() == Nav::left ? -1 : 1;
      // A gamepad has no other way to step.
      event.pad&& is_paused_ ? step(direction)
                             : jump_to(playback_.position() + direction * seek_step);
    } else if (event.is_press_of("KeyComma") || event.is_press_of("KeyPeriod")) {
      step(event.name == "KeyComma" ? -1 : 1);
    } else if (event.is_press_of("Home") || event.is_press_of("End")) {
      jump_to(event.name == "Home" ? 0 : playback_.length());
    } else if (event.is_press_of(context_.keys.layout().position_of("S"))) {
      save();
    } else if (event.type == Input::Type::seek) {
      jump_to(std::lround(event.share * static_cast<double>(playback_.length())));
    }
  }

  std::optional<std::size_t> piece_of(Seat seat) const {
    return stopped_at_piece_ && seat == study_.seat() ? stopped_at_piece_
                                                      : study_.piece_in_play(seat);
  }

  void add_keys(View& view, Seat seat) const {
    const std::optional<std::size_t> piece = piece_of(seat);
    if (!piece || (playback_.is_round_over() && !stopped_at_piece_)) return;
    Side& side = view.match->sides[static_cast<std::size_t>(seat)];
    side.keys = study_.keys_of(seat, *piece);
    if (seat != study_.seat() || !is_paused_) return;
    side.marks = {Mark::of(study_.pieces()[*piece].placed, Tone::plain)};
    side.shows_ghost = false;
    std::string& note = view.replay->note =
        context_.say("study.piece", *piece + 1, study_.pieces().size());
    for (const Hint& key : side.keys) note += " · " + (key.text.empty() ? key.key_label : key.text);
  }

  Items items() {
    const std::optional<std::size_t> piece = piece_of(study_.seat());
    Items list;
    if (!study_.pieces().empty())
      list.push_back(button(context_.say("study.coach"), [this] {
        context_.screens.open_dialog(coach_screen(context_, playback_, study_.seat()));
      }));
    list.push_back(
        button(context_.say("study.alone"), [this, piece] { study_.play_on_alone(piece); }));
    if (std::optional<Item> item = against_bot_button(
            context_, study_.rules(), [this, piece] { return study_.positions_at(piece); }))
      list.push_back(std::move(*item));
    list.push_back(copy_fumen_button(context_, study_.rules(),
                                     [this] { return study_.positions_at(stopped_at_piece_).a; }));
    if (study_.rules().players == 2) {
      list.push_back(value_row(context_.say("study.player"), study_.name(), [this](int) {
        stopped_at_piece_.reset();
        study_.set_seat(other(study_.seat()));
      }));
    }
    list.push_back(button(context_.say("replay.save"), [this] { save(); }));
    list.push_back(button(context_.say("menu.back"), [this] { shows_menu_ = false; }));
    return list;
  }

  void save() {
    context_.notices.add(context_.platform.save_replay(playback_.replay(), context_.say));
  }

  void step_piece(int direction) {
    const std::vector<PlayedPiece>& pieces = study_.pieces();
    if (pieces.empty()) return;
    // From the middle of a piece, a step back goes to its start.
    const auto from = static_cast<std::ptrdiff_t>(piece_of(study_.seat()).value_or(0));
    const auto to = std::clamp<std::ptrdiff_t>(
        from + (direction < 0 && !stopped_at_piece_ ? 0 : direction), 0, std::ssize(pieces) - 1);
    jump_to(pieces[to].began_at);
    stopped_at_piece_ = to;
    is_paused_ = true;
  }

  std::vector<Hint> hints() const {
    return {context_.keys.hint("Esc", context_.say("menu.back")),
            context_.keys.hint("Space", context_.say(is_paused_ ? "replay.play" : "hint.pause")),
            context_.keys.hint("KeyZ", ""),
            context_.keys.hint("KeyX", context_.say("replay.piece")),
            context_.keys.hint("KeyComma", ""),
            context_.keys.hint("KeyPeriod", context_.say("replay.step")),
            context_.keys.hint("Down", ""),
            context_.keys.hint("Up", fmt::format("{}×", replay_speeds[speed_])),
            context_.keys.hint("Tab", context_.say("study.title"))};
  }

  void toggle_pause() {
    if (playback_.position() == playback_.length()) jump_to(0);
    is_paused_ = !is_paused_;
  }

  void change_speed(int by) { speed_ = std::clamp<int>(speed_ + by, 0, replay_speeds.size() - 1); }

  void step(int direction) {
    is_paused_ = true;
    stopped_at_piece_.reset();
    if (direction < 0) ++jumps_;
    playback_.seek(playback_.position() + direction);
    moved_at_ = now_;
  }

  void jump_to(Tick position) {
    stopped_at_piece_.reset();
    playback_.seek(position);
    ++jumps_;
  }

  Scene scene() const {
    Scene scene{.rules = playback_.replay().rules,
                .state = state_,
                .tick = playback_.round().tick(),
                .snapshots = jumps_};
    for (const Seat seat : playback_.round().seats())
      scene.boards[seat] = &playback_.round().board(seat).state();
    // The tick in which a piece appears may also hold its first moves.
    if (stopped_at_piece_)
      scene.boards[study_.seat()] = &study_.pieces()[*stopped_at_piece_].before;
    return scene;
  }

  Context& context_;
  Playback playback_;
  Study study_;
  MatchTracker tracker_;
  proto::RoomState state_;
  Menu menu_;
  bool shows_menu_ = false;
  std::optional<std::size_t> stopped_at_piece_;

  bool is_paused_ = false;
  int speed_ = 3;
  double owed_ticks_ = 0;
  int jumps_ = 1;
  Time now_;
  Time moved_at_{};
};

}  // namespace

std::unique_ptr<Screen> replay_screen(Context& context, Playback playback) {
  return std::make_unique<ReplayScreen>(context, std::move(playback));
}

}  // namespace rowduel::presenter
