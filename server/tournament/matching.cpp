#include "server/tournament/matching.hpp"

#include <numeric>

namespace rowduel::server {
namespace {

/// This is Edmonds' blossom algorithm. It looks for a chain that starts and ends with a single
/// person, in which every second link is a present pair. Making pairs of the other links then
/// pairs two more people. A ring with an odd number of people is treated as one person, its base,
/// since a chain can go round it in either direction.
class ChainSearch {
 public:
  ChainSearch(const Matching& matching, int start)
      : matching_(matching),
        reached_from_(matching.size(), Matching::nobody),
        bases_(matching.size()) {
    std::iota(bases_.begin(), bases_.end(), 0);
    free_up(start);
  }

  /// Returns the single person at the other end of a chain, or `nobody`.
  int find_end(const Matching::Group& group) {
    // The queue grows while it is read.
    for (std::size_t next = 0; next < queue_.size();) {
      const int person = queue_[next++];
      // The last people are tried first, so that the leaders' pairs are the least disturbed.
      for (int other = matching_.size() - 1; other >= 0; --other) {
        if (!group[other] || !matching_.may_meet(person, other) ||
            bases_[person] == bases_[other] || matching_.partner_of(person) == other)
          continue;
        if (is_freed_[other]) {
          shrink_ring(person, other);
        } else if (reached_from_[other] == Matching::nobody) {
          reached_from_[other] = person;
          if (matching_.is_single(other)) return other;
          free_up(matching_.partner_of(other));
        }
      }
    }
    return Matching::nobody;
  }

  int reached_from(int person) const { return reached_from_[person]; }

 private:
  /// Notes that some chain would leave this person in need of a new partner.
  void free_up(int person) {
    if (!is_freed_[person]) queue_.push_back(person);
    is_freed_.set(person);
  }

  int two_links_back(int person) const { return reached_from_[matching_.partner_of(person)]; }

  /// Returns where the chains from the start to these two part ways.
  int fork_of(int one, int another) const {
    Matching::Group on_first_chain;
    for (one = bases_[one];; one = bases_[two_links_back(one)]) {
      on_first_chain.set(one);
      if (matching_.is_single(one)) break;
    }
    for (another = bases_[another]; !on_first_chain[another];)
      another = bases_[two_links_back(another)];
    return another;
  }

  void shrink_ring(int one, int another) {
    const int fork = fork_of(one, another);
    Matching::Group ring;
    for (auto [person, across] : {std::pair(one, another), std::pair(another, one)}) {
      for (; bases_[person] != fork; person = two_links_back(person)) {
        ring.set(bases_[person]).set(bases_[matching_.partner_of(person)]);
        reached_from_[person] = across;
        across = matching_.partner_of(person);
      }
    }
    for (int person = 0; person < matching_.size(); ++person) {
      if (!ring[bases_[person]]) continue;
      bases_[person] = fork;
      free_up(person);
    }
  }

  const Matching& matching_;
  std::vector<int> reached_from_;
  std::vector<int> bases_;
  Matching::Group is_freed_;
  std::vector<int> queue_;
};

}  // namespace

bool Matching::make_room_for(int single, const Group& group) {
  ChainSearch search(*this, single);
  for (int person = search.find_end(group); person != nobody;) {
    const int partner = search.reached_from(person);
    const int left_behind = partner_of(partner);
    pair(person, partner);
    person = left_behind;
  }
  return !is_single(single);
}

}  // namespace rowduel::server
