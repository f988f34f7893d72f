#include "server/tournament/swiss_pairing.hpp"

#include <algorithm>
#include <span>

namespace rowduel::server {
namespace {

/// People go by their positions in `ranked`. With an odd number, the bye is one more person.
class SwissPairer {
 public:
  explicit SwissPairer(const std::vector<SwissPlayer>& ranked)
      : ranked_(ranked), bye_(static_cast<int>(ranked.size())), matching_(allowed_meetings()) {}

  std::optional<SwissRound> pair() && {
    give_bye_to_the_last();
    pair_equal_scores();
    // Whoever is still single has met all the others who are, so other pairs must change.
    const Matching::Group everyone = Matching::Group().set();
    for (int person = matching_.size() - 1; person >= 0; --person) {
      if (matching_.is_single(person) && !matching_.make_room_for(person, everyone))
        return std::nullopt;
    }
    while (swap_partners_to_close_gaps()) {
    }

    SwissRound round;
    for (int person = 0; person < bye_; ++person) {
      const int partner = matching_.partner_of(person);
      if (person < partner && partner != bye_)
        round.insert(round.end(), {ranked_[person].entrant, ranked_[partner].entrant});
    }
    if (has_bye()) round.push_back(ranked_[matching_.partner_of(bye_)].entrant);
    return round;
  }

 private:
  bool has_bye() const { return ranked_.size() % 2 == 1; }

  std::vector<Matching::Group> allowed_meetings() const {
    std::vector<Matching::Group> allowed(ranked_.size() + (has_bye() ? 1 : 0));
    for (int one = 0; one < bye_; ++one) {
      for (int another = 0; another < bye_; ++another)
        allowed[one][another] = one != another && !ranked_[one].has_met[ranked_[another].entrant];
      if (has_bye()) allowed[one][bye_] = allowed[bye_][one] = !ranked_[one].has_had_bye;
    }
    return allowed;
  }

  void give_bye_to_the_last() {
    for (int person = bye_ - 1; has_bye() && person >= 0; --person) {
      if (matching_.may_meet(person, bye_)) return matching_.pair(person, bye_);
    }
  }

  /// Goes down the scores. Those who find nobody with their own move down to the next.
  void pair_equal_scores() {
    std::vector<int> moved_down;
    for (int next = 0; next < bye_;) {
      std::vector<int> equals;
      for (const int points = ranked_[next].points; next < bye_ && ranked_[next].points == points;
           ++next) {
        if (matching_.is_single(next)) equals.push_back(next);
      }
      std::vector<int> pool = moved_down;
      pool.insert(pool.end(), equals.begin(), equals.end());

      for (const int person : moved_down) pair_with_first_of(person, equals);
      keep_singles(equals);
      const std::size_t half = equals.size() / 2;
      for (const int person : std::span(equals).first(half))
        pair_with_first_of(person, std::span(equals).subspan(half));

      Matching::Group group;
      for (const int person : pool) group.set(person);
      for (const int person : pool) {
        if (matching_.is_single(person)) matching_.make_room_for(person, group);
      }
      moved_down = std::move(pool);
      keep_singles(moved_down);
    }
  }

  void keep_singles(std::vector<int>& people) const {
    std::erase_if(people, [this](int person) { return !matching_.is_single(person); });
  }

  void pair_with_first_of(int person, std::span<const int> others) {
    const auto found = std::ranges::find_if(others, [&](int other) {
      return matching_.is_single(other) && matching_.may_meet(person, other);
    });
    if (found != others.end()) matching_.pair(person, *found);
  }

  /// The gap in points is squared, so that two small gaps are better than one large one. A bye for
  /// a lower score matters more than any gap.
  std::int64_t cost_of(int one, int another) const {
    if (one == bye_ || another == bye_)
      return std::int64_t{1'000'000} * ranked_[std::min(one, another)].points;
    const std::int64_t gap = ranked_[one].points - ranked_[another].points;
    return gap * gap;
  }

  /// Returns whether any two pairs were better off with each other's partners.
  bool swap_partners_to_close_gaps() {
    bool has_swapped = false;
    for (int one = 0; one < matching_.size(); ++one) {
      for (int another = one + 1; another < matching_.size(); ++another) {
        const int first = matching_.partner_of(one);
        const int second = matching_.partner_of(another);
        if (first == another || !matching_.may_meet(one, another) ||
            !matching_.may_meet(first, second) ||
            cost_of(one, another) + cost_of(first, second) >=
                cost_of(one, first) + cost_of(another, second))
          continue;
        matching_.pair(one, another);
        matching_.pair(first, second);
        has_swapped = true;
      }
    }
    return has_swapped;
  }

  const std::vector<SwissPlayer>& ranked_;
  /// This is the bye's position, which is also the number of real people.
  int bye_;
  Matching matching_;
};

}  // namespace

std::optional<SwissRound> pair_swiss_round(const std::vector<SwissPlayer>& ranked) {
  return SwissPairer(ranked).pair();
}

}  // namespace rowduel::server
