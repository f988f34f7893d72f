// The real screens and the embedded server, driven by a gamepad's events. It needs a display.
#include "client/gui/menus/screens.hpp"

#include <gtest/gtest.h>

#include <thread>

#include "client/gui/game/game.hpp"
#include "client/gui/platform/window.hpp"
#include "folder.hpp"

namespace rowduel::gui {
namespace {

class Screens : public testing::Test {
 protected:
  Screens() {
    setenv("XDG_CONFIG_HOME", home.path.c_str(), 1);
    setenv("XDG_DATA_HOME", home.path.c_str(), 1);
    context.emplace();
  }

  void press(Nav nav, int times = 1) {
    for (int count = 0; count < times; ++count) {
      context->screen()->handle({.type = InputEvent::Type::press, .pad = 0, .nav = nav});
      if (context->screen() == nullptr) return;
      context->canvas().begin(window.target());
      context->screen()->draw(context->canvas(), {});
      context->canvas().finish();
    }
  }

  static void run_until(Game& game, const std::function<bool()>& is_done) {
    for (const Time deadline = client::steady_now() + 60s; !is_done();) {
      if (client::steady_now() > deadline) throw std::runtime_error("it never happened");
      game.update(client::steady_now());
      std::this_thread::yield();
    }
  }

  test::Folder home;
  client::PadMaps pad_maps;
  Window window{false, pad_maps};
  std::optional<Context> context;
};

TEST_F(Screens, AGamepadTypesAPasswordOnTheScreen) {
  std::string password;
  context->open(password_screen(*context, "password.room",
                                [&](const std::string& typed) { password = typed; }));
  press(Nav::accept, 2);  // Opens the keyboard, and types its first key.
  press(Nav::down);
  press(Nav::right);
  press(Nav::accept, 2);
  press(Nav::up, 2);
  press(Nav::left, 2);
  press(Nav::accept);  // The last key erases.
  press(Nav::back);
  press(Nav::down);
  press(Nav::accept);
  EXPECT_EQ(password, "1b");
}

TEST_F(Screens, AHandicapThatIsTakenBackLeavesAnEvenGame) {
  GamePlan plan{.mode = Mode::local};
  context->open(new_game_screen(*context, plan));
  press(Nav::up, 2);
  press(Nav::right, 2);
  press(Nav::up);
  press(Nav::right, 3);
  EXPECT_EQ(plan.rules.handicap, (Handicaps{{}, Handicap{3, 150}}));

  press(Nav::left, 3);
  press(Nav::down);
  press(Nav::left, 2);
  EXPECT_FALSE(plan.rules.is_practice());
}

TEST_F(Screens, HandlingStepsDownToInstantAndIsSaved) {
  context->open(settings_screen(*context));
  press(Nav::down, 2);
  press(Nav::right);
  press(Nav::down);
  press(Nav::left, 10);
  EXPECT_EQ(Context().settings().handling, (client::Handling{.delay = 183, .repeat = 0}));
}

TEST_F(Screens, AGamepadIsSetUpByPressingEachButton) {
  const client::PadModel model{1, 2, 20};
  context->open(pad_setup_screen(*context));
  for (int button = 19; context->screen() != nullptr; --button) {
    context->screen()->handle({.type = InputEvent::Type::press,
                               .input = "Button" + std::to_string(button),
                               .pad = 0,
                               .pad_model = model,
                               .nav = Nav::back});
  }
  const client::PadMap map = Context().pad_maps().of(model);
  EXPECT_EQ(map.name_of("Button19"), "PadSouth");
  EXPECT_EQ(map.name_of("Button8"), "PadRight");
}

TEST_F(Screens, TheFirstGamepadTakesTheChosenSideAndTheSecondTheOther) {
  Game game(*context,
            {.mode = Mode::local,
             .rules = {.countdown = 0, .gravity = false},
             .first_pad = Seat::b,
             .readies_itself = true},
            client::steady_now());
  const auto holds = [&](unsigned pad, Seat seat) {
    run_until(game, [&] {
      for (const auto type : {InputEvent::Type::press, InputEvent::Type::release}) {
        game.steer({.type = type, .at = client::steady_now(), .name = "LeftShoulder", .pad = pad});
      }
      return game.board(seat) != nullptr && game.board(seat)->hold;
    });
  };
  run_until(game, [&] { return game.session().can_play(); });
  holds(5, Seat::b);
  EXPECT_FALSE(game.board(Seat::a)->hold);
  holds(2, Seat::a);
  EXPECT_EQ(game.bindings_at(Seat::a), &context->bindings(client::Layout::gamepad));
}

}  // namespace
}  // namespace rowduel::gui
