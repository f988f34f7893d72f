#include "client/presenter/practice/positions.hpp"

#include "client/presenter/forms/dialogs.hpp"
#include "client/presenter/player/names.hpp"
#include "client/presenter/setup/remembered.hpp"

namespace rowduel::presenter {
namespace {

/// Copying more pieces would only make the text longer.
constexpr std::size_t pieces_copied = 14;

void copy_as_fumen(Context& context, const Rules& rules, Setup position) {
  if (rules.width != proto::fumen::width || position.rows.size() > proto::fumen::height)
    return context.notices.add(context.say("fumen.does_not_fit"));
  position.pieces.resize(std::min(position.pieces.size(), pieces_copied));
  const std::string text = proto::fumen::encode(std::array{proto::fumen::page_of(position)});
  if (context.platform.copy_text(text)) return context.notices.add(context.say("fumen.copied"));
  context.screens.open_dialog(topics_screen(context, context.say("fumen.copy"), {{"", text}}));
}

void start_against_bot(Context& context, const Rules& rules, const PerSeat<Setup>& positions) {
  GamePlan plan = usual_plan(context, Opponent::bot);
  plan.rules = Target{}.in(rules);
  plan.rules.race = plan.rules.keep_close = plan.rules.challenge = false;
  plan.rules.handicap = {};
  plan.rules.seed.reset();
  plan.rules.gravity = true;
  plan.rules.first_to = 1;
  plan.rules.countdown = Rules{}.countdown;
  plan.rules.setup = fitted_to(rules, positions.a);
  plan.rules.setup_b = fitted_to(rules, positions.b);
  // A browser runs one bot at a time, and the game that this replay came from may have one.
  if (plan.login.address && context.screens.playing().value_or(Playing{}).is_private)
    context.screens.return_home();
  context.screens.open(plan);
}

}  // namespace

Setup fitted_to(const Rules& rules, Setup position) {
  position.rows.resize(std::min<std::size_t>(position.rows.size(), rules.height));
  position.pieces.resize(std::min<std::size_t>(position.pieces.size(), max_setup_pieces));
  return position;
}

MatchView still_view(const Context& context, const Rules& rules, const BoardState& board) {
  return {.rules = rules,
          .tick = board.tick,
          .sides = {{.is_own = true, .board = board, .shows_ghost = false}},
          .has_aside = true,
          .hold_label = context.say("hud.hold"),
          .next_label = context.say("hud.next")};
}

Item copy_fumen_button(Context& context, const Rules& rules, std::function<Setup()> position) {
  return button(context.say("fumen.copy"), [&context, rules, position = std::move(position)] {
    copy_as_fumen(context, rules, position());
  });
}

std::string fumen_problem(const Context& context, const proto::fumen::Error& error) {
  constexpr std::array ids{"fumen.not_fumen",    "fumen.old_version", "fumen.bad_character",
                           "fumen.cut_short",    "fumen.damaged",     "fumen.too_long",
                           "fumen.does_not_fit", "fumen.no_such_page"};
  return context.say(ids.at(static_cast<std::size_t>(error.cause())));
}

std::optional<Item> against_bot_button(Context& context, const Rules& rules,
                                       std::function<PerSeat<Setup>()> positions) {
  if (!may_start_game(context)) return std::nullopt;
  return button(context.say("study.against_bot"),
                [&context, rules, positions = std::move(positions)] {
                  start_against_bot(context, rules, positions());
                });
}

}  // namespace rowduel::presenter
