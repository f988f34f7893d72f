#include "client/presenter/practice/lesson_screen.hpp"

#include "common/finesse.hpp"

namespace rowduel::presenter {
namespace {

/// The screen rests this long after a lesson, so that the player can see what they have just done.
constexpr Time lesson_rest = 1600ms;

}  // namespace

LessonScreen::LessonScreen(Context& context, std::vector<Lesson> lessons)
    : context_(context),
      round_(context),
      lessons_(std::move(lessons)),
      uses_touch_(context.platform.abilities().has_touch) {
  begin(0);
}

void LessonScreen::begin(std::size_t index) {
  index_ = index;
  rest_ends_at_.reset();
  slip_.reset();
  if (is_finished()) return;
  round_.begin(lesson().rules);
  round_.receive_garbage(lesson().garbage);
  attempt_ = {round_.board()};
  before_piece_ = round_.round();
  faults_before_piece_ = round_.finesse_faults();
  next_garbage_at_ = lesson().garbage_interval;
}

void LessonScreen::handle(const Input& event) {
  const bool is_control = !is_finished() && round_.control_of(event);
  if (is_control && event.is_new_press()) {
    uses_touch_ = event.control.has_value();
    uses_pad_ = event.pad.has_value();
  }
  if (!is_control && event.nav() == Nav::back) return context_.screens.close();
  if (is_finished()) return menu_.handle(context_, event, last_items());
  if (!is_control && (event.nav() == Nav::accept || event.is_press_of("Start")))
    return begin(index_ + 1);
  if (event.is_new_press() &&
      event.control_in(context_.keys.bindings(client::Layout::single)) == client::Control::restart)
    return begin(index_);
  if (!rest_ends_at_ || event.type != Input::Type::press) round_.steer(event);
}

void LessonScreen::judge_lock() {
  const BoardState& before = before_piece_->board(Seat::a).state();
  slip_ = lesson().slip_in(before, round_.board(), round_.finesse_faults() - faults_before_piece_);
  if (slip_) {
    slipped_.start(context_.now);
    context_.sounds.play(Sound::incoming);
    round_.resume(lesson().rules, *before_piece_);
  } else {
    before_piece_ = round_.round();
  }
  faults_before_piece_ = round_.finesse_faults();
}

void LessonScreen::update(Time now) {
  if (is_finished()) return;
  round_.update([this] { judge_lock(); });
  attempt_.watch(round_.board());
  attempt_.clears = round_.round().tally(Seat::a);
  if (rest_ends_at_) {
    if (now >= *rest_ends_at_) begin(has_passed_ ? index_ + 1 : index_);
    return;
  }
  if (round_.round().tick() >= next_garbage_at_) {
    next_garbage_at_ = round_.round().tick() + lesson().garbage_interval;
    round_.receive_garbage(1);
  }
  has_passed_ = lesson().is_done(attempt_);
  if (!has_passed_ && attempt_.board.pieces < lesson().pieces && !attempt_.board.lost) return;
  rest_ends_at_ = now + lesson_rest;
  rest_began_.start(now);
  round_.release_all();
  if (has_passed_)
    context_.sounds.play(index_ + 1 == lessons_.size() ? Sound::win : Sound::level_up);
}

std::optional<Piece> LessonScreen::marked_place() const {
  const auto placed = static_cast<std::size_t>(round_.board().pieces);
  if (placed >= lesson().places.size()) return std::nullopt;
  return lesson().places[placed];
}

View LessonScreen::view() {
  if (is_finished()) {
    const MenuPage page{.shape = MenuPage::Shape::choices,
                        .heading = context_.say(last_page_id()),
                        .caption = context_.say(last_page_id() + ".text"),
                        .menu = menu_.view(last_items())};
    return {.title = page.heading, .page = page};
  }
  View view{.match = round_.view(), .card = card()};
  view.title = view.card->heading;
  Side& own = view.match->sides.front();
  own.keys.clear();
  if (const std::optional<Piece> place = marked_place()) own.marks = {Mark::of(*place, Tone::good)};
  if (rest_ends_at_) {
    own.banner = {context_.say(has_passed_ ? "lesson.passed" : "lesson.failed"),
                  has_passed_ ? Tone::good : Tone::notable, rest_began_};
  } else if (const float left = 1 - slipped_.progress(context_.now, 300ms, 500ms);
             slip_ && left > 0) {
    own.banner = {context_.say("lesson.failed"), Tone::notable, slipped_, left};
  }
  view.status = {true,
                 {context_.keys.hint(uses_pad_ ? "Select" : "Esc", context_.say("lesson.leave")),
                  context_.keys.hint(uses_pad_ ? "Start" : "Enter", context_.say("lesson.skip"))}};
  // A long lesson can reach a dead end.
  if (lesson().places.empty() && lesson().pieces > 5 && !uses_pad_)
    context_.keys.add_hint(view.status->hints, client::Control::restart);
  return view;
}

Card LessonScreen::card() const {
  Card card{.occasion = Card::Occasion::aside,
            .heading = context_.say(lesson().id),
            .detail = context_.say(slip_.value_or(lesson().id + ".text")),
            .progress = Place{static_cast<int>(index_), static_cast<int>(lessons_.size())}};
  if (const std::optional<Lesson::Count>& count = lesson().count)
    card.highlight =
        fmt::format("{} / {}", std::min(count->of(attempt_), count->goal), count->goal);
  for (const client::Control control : lesson().controls)
    add_key(card, control, context_.keys.hint_text(control));
  const std::optional<Piece> place = marked_place();
  // With no gravity, a piece that has been turned into its place would lie there for ever.
  if (place && round_.board().piece && round_.board().piece->covers_same_cells(*place)) {
    card.detail = context_.say("lesson.drop_now");
    card.keys.clear();
    add_key(card, client::Control::hard_drop, context_.keys.press_text(Action::drop));
    return card;
  }
  if (lesson().rule != Lesson::Rule::fewest_presses || !place) return card;
  const auto presses = fewest_presses(round_.board().field, *place, lesson().rules.kicks);
  for (const Action press : presses.value_or(std::vector<Action>{}))
    add_key(card, client::control_for(press), context_.keys.press_text(press));
  add_key(card, client::Control::hard_drop, context_.keys.press_text(Action::drop));
  return card;
}

/// Names the control as it is on the device that the player last used.
void LessonScreen::add_key(Card& card, client::Control control, const std::string& text) const {
  const std::string_view name = client::control_names[static_cast<std::size_t>(control)];
  const auto& keys =
      context_.keys.bindings(uses_pad_ ? client::Layout::gamepad : client::Layout::single)
          .of(control);
  if (uses_touch_) {
    const char* scheme = context_.settings->swipes ? "swipe" : "tap";
    card.keys.push_back({"", context_.say(fmt::format("{}.{}", scheme, name)), text});
  } else if (!keys.empty()) {
    card.keys.push_back(context_.keys.hint(keys.front(), text));
  }
}

}  // namespace rowduel::presenter
