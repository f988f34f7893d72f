#include "client/core/records_client.hpp"
#include "client/presenter/forms/dialogs.hpp"
#include "client/presenter/forms/form_screen.hpp"
#include "client/presenter/player/names.hpp"
#include "client/presenter/records/record_screens.hpp"
#include "proto/replay_file.hpp"

namespace rowduel::presenter {
namespace {

class StoredReplayScreen final : public FormScreen {
 public:
  StoredReplayScreen(Context& context, const route::StoredReplay& route)
      : FormScreen(context, MenuPage::Shape::narrow),
        login_(route.login),
        match_(route.match),
        from_(route.from),
        coached_(route.coached) {}

  void update(Time now) override {
    if (!problem_.empty()) return;
    if (!records_) {
      records_.emplace(context().platform.connect(login_.destination()),
                       reader_of(context(), login_), now);
      records_->ask(proto::GetReplay{match_});
    }
    records_->update(now);
    note_sign_in(context(), login_, records_->take_sign_in());
    if (const auto answer = records_->take_answer()) {
      if (const auto* file = std::get_if<proto::ReplayPart>(&*answer)) return play(file->data);
      give_up(context().say("error.no_replay"));
    } else if (const std::optional<client::Failure> failure = records_->failure()) {
      needs_password_ = failure->needs_password();
      give_up(context().say.describe(*failure, login_.destination()));
    }
  }

 private:
  std::string title() const override {
    return context().say(problem_.empty() ? "replay.loading" : "replay.failed");
  }
  std::string caption() const override { return problem_; }

  Items items() override {
    if (!needs_password_) return {back_button()};
    return {password_button(context(), login_.destination(), [this] { problem_.clear(); }),
            back_button()};
  }

  void play(const std::string& file) try {
    Playback playback = proto::read_replay(file);
    playback.seek(from_);
    screens().close();
    if (coached_)
      return screens().open_dialog(coach_screen(context(), std::move(playback), *coached_));
    screens().open(route::Replay{std::move(playback)});
  } catch (const std::runtime_error& error) {
    give_up(context().say("replay.unsound", error.what()));
  }

  void give_up(std::string problem) {
    records_.reset();
    problem_ = std::move(problem);
    screens().redraw();
  }

  Login login_;
  std::string match_;
  Tick from_;
  std::optional<Seat> coached_;
  std::optional<client::RecordsClient> records_;
  std::string problem_;
  bool needs_password_ = false;
};

}  // namespace

std::unique_ptr<Screen> stored_replay_screen(Context& context, const route::StoredReplay& route) {
  return std::make_unique<StoredReplayScreen>(context, route);
}

}  // namespace rowduel::presenter
