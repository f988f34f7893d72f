#pragma once

#include "client/presenter/forms/menu.hpp"
#include "client/presenter/practice/lessons.hpp"
#include "client/presenter/practice/local_round.hpp"

namespace rowduel::presenter {

/// Takes the player through some lessons, and then shows a page of choices.
class LessonScreen : public Screen {
 public:
  LessonScreen(Context& context, std::vector<Lesson> lessons);

  Time redraw_interval() const override { return is_finished() ? 2s : 0s; }
  MusicCue music() const override { return is_finished() ? MusicCue{} : round_.music(); }
  void handle(const Input& event) override;
  void update(Time now) override;
  View view() override;

 protected:
  /// The last page's heading is this text of the catalogue, and its caption is `id`.text.
  virtual std::string last_page_id() const = 0;
  virtual Items last_items() = 0;

  Context& context() const { return context_; }
  void begin(std::size_t index);

 private:
  bool is_finished() const { return index_ == lessons_.size(); }
  const Lesson& lesson() const { return lessons_[index_]; }
  /// Returns where the piece in play must go, if the lesson says.
  std::optional<Piece> marked_place() const;
  void judge_lock();
  Card card() const;
  void add_key(Card& card, client::Control control, const std::string& text) const;

  Context& context_;
  LocalRound round_;
  Menu menu_;
  std::vector<Lesson> lessons_;
  std::size_t index_ = 0;
  Attempt attempt_;
  /// A piece that breaks the lesson's rule is tried again from here.
  std::optional<Round> before_piece_;
  int faults_before_piece_ = 0;
  /// This is the id of the text that says what was wrong with the last try.
  std::optional<std::string> slip_;
  Moment slipped_;
  Tick next_garbage_at_ = never;
  std::optional<Time> rest_ends_at_;
  Moment rest_began_;
  bool has_passed_ = false;
  bool uses_touch_;
  bool uses_pad_ = false;
};

}  // namespace rowduel::presenter
