#include "client/presenter/practice/free_play.hpp"

#include "client/presenter/practice/positions.hpp"
#include "common/bot/route.hpp"

namespace rowduel::presenter {
namespace {

/// A page may show full rows, which no game can have.
proto::fumen::Page without_full_rows(proto::fumen::Page page) {
  for (int y = static_cast<int>(page.rows.size()) - 1; y >= 0; --y) {
    if (page.rows[y].find('.') != std::string::npos) continue;
    page.rows.erase(page.rows.begin() + y);
    if (page.piece && page.piece->y > y) --page.piece->y;
  }
  return page;
}

/// The page's piece, if it can be played there from this board.
std::optional<Piece> target_on(const proto::fumen::Page& page, const Rules& rules,
                               const Round& round) {
  const bool is_reachable =
      page.piece && bot::find_route(rules, round.board(Seat::a).state(), *page.piece);
  return is_reachable ? page.piece : std::nullopt;
}

}  // namespace

FreePlay::FreePlay(Context& context, const Rules& rules)
    : context_(context), round_(context), seed_(rules.seed.value_or(context.now.count())) {
  Rules own = Target{}.in(rules);
  own.players = 1;
  own.gravity = false;
  own.handicap = {};
  const Position start{rules.setup.value_or(Setup{})};
  steps_.push_back(moved_to({own, round_.round(), start}, start));
  go_to(0);
}

FreePlay::Step FreePlay::moved_to(Step from, const Position& position) {
  from.base = position;
  from.rules.setup = position.setup;
  from.round = Round(from.rules, seed_++, 1);
  from.rules.setup.reset();
  return from;
}

FreePlay::Step FreePlay::at_page(Step from, std::size_t page) {
  const std::vector<proto::fumen::Page>& all = from.fumen->pages;
  from.page = page;
  Setup position = proto::fumen::position_of(all[page]);
  Step next = moved_to(from, {position});
  // Without a queue of its own that leads to the page's piece, the pieces come in the pages' order.
  if (position.pieces.empty() ||
      (all[page].piece && !target_on(all[page], next.rules, next.round))) {
    position.pieces.clear();
    for (std::size_t i = page; i < all.size() && position.pieces.size() < max_setup_pieces; ++i) {
      if (all[i].piece) position.pieces.push_back(all[i].piece->kind);
    }
    next = moved_to(from, {position});
  }
  next.target = target_on(all[page], next.rules, next.round);
  return next;
}

void FreePlay::add(Step next) {
  while (steps_.size() > current_ + 1) steps_.pop_back();
  if (steps_.size() > max_undo_steps) steps_.pop_front();
  steps_.push_back(std::move(next));
  current_ = steps_.size() - 1;
  ++changes_;
}

void FreePlay::go_to(std::size_t index) {
  current_ = index;
  ++changes_;
  round_.resume(step().rules, step().round);
}

void FreePlay::update() {
  round_.update([this] { note_lock(); });
}

void FreePlay::note_lock() {
  Step next = step();
  next.round = round_.round();
  const std::optional<Piece> wanted = std::exchange(next.target, std::nullopt);
  if (!wanted) return add(std::move(next));
  if (!round_.board().last_lock->piece.covers_same_cells(*wanted)) {
    announce("lesson.failed", Tone::notable);
    return go_to(current_);
  }
  if (page() + 1 == pages().size()) {
    announce("banner.finish", Tone::good);
    context_.sounds.play(Sound::win);
    return add(std::move(next));
  }
  // The game goes on, with its hold and its combo, for as long as it agrees with the pages.
  const proto::fumen::Page& following = pages()[++next.page];
  next.target = target_on(following, next.rules, next.round);
  if (!next.target || following.rows != round_.board().field.to_rows()) return turn_to(next.page);
  add(std::move(next));
}

void FreePlay::undo() {
  go_to(current_ > 0 ? current_ - 1 : 0);
}

void FreePlay::redo() {
  if (current_ + 1 < steps_.size()) go_to(current_ + 1);
}

void FreePlay::restart() {
  step().fumen ? turn_to(step().fumen->first_page) : set_position(step().start);
}

FreePlay::Position FreePlay::current() const {
  const Position& base = step().base;
  const BoardState& board = round_.board();
  // The first hold takes one more piece from the queue.
  const std::size_t used = board.pieces + (board.hold && !base.setup.hold ? 1 : 0);
  Position now{round_.round().position_of(Seat::a), base.chosen - std::min(base.chosen, used)};
  // The round does not tell all of a long queue.
  for (std::size_t i = now.setup.pieces.size(); i < now.chosen; ++i)
    now.setup.pieces.push_back(base.setup.pieces[used + i]);
  return now;
}

Setup FreePlay::position() const {
  return current().setup;
}

Setup FreePlay::known_position() const {
  auto [setup, chosen] = current();
  setup.pieces.resize(
      std::min(setup.pieces.size(), std::max<std::size_t>(chosen, preview_count + 1)));
  return setup;
}

Rules FreePlay::starting_rules() const {
  Rules starting = rules();
  starting.setup = fitted_to(starting, step().start.setup);
  return starting;
}

void FreePlay::edit(const Setup& edited) {
  if (edited.pieces != known_position().pieces) return set_position({edited});
  const Position now = current();
  set_position({{edited.rows, now.setup.pieces, edited.hold}, now.chosen});
}

void FreePlay::set_position(const Position& position) {
  add(moved_to({rules(), round_.round(), position}, position));
  go_to(current_);
}

void FreePlay::set_gravity(bool is_on) {
  Step next = step();
  next.rules.gravity = is_on;
  add(moved_to(std::move(next), current()));
  go_to(current_);
}

void FreePlay::open(proto::fumen::Fumen fumen) {
  Step next{rules(), round_.round()};
  for (proto::fumen::Page& each : fumen.pages) each = without_full_rows(std::move(each));
  const std::size_t first_page = fumen.first_page;
  next.fumen = std::make_shared<const proto::fumen::Fumen>(std::move(fumen));
  next.rules.width = proto::fumen::width;
  next.rules.height = Rules{}.height;
  next.rules.holes = 1;
  next = at_page(std::move(next), first_page);
  // A reload keeps this position, though not the pages.
  next.start = next.base;
  add(std::move(next));
  go_to(current_);
}

std::span<const proto::fumen::Page> FreePlay::pages() const {
  if (!step().fumen) return {};
  return {step().fumen->pages.data(), step().fumen->pages.size()};
}

void FreePlay::turn_to(std::size_t page) {
  add(at_page(step(), page));
  go_to(current_);
}

void FreePlay::announce(const char* id, Tone tone) {
  banner_ = {context_.say(id), tone};
  banner_.since.start(context_.now);
}

std::optional<Announcement> FreePlay::banner() const {
  Announcement shown = banner_;
  shown.opacity = 1 - shown.since.progress(context_.now, 300ms, 900ms);
  return shown.opacity > 0 ? std::optional(shown) : std::nullopt;
}

}  // namespace rowduel::presenter
