#include "server/lobby/missed_results.hpp"

#include <algorithm>

namespace rowduel::server {

void MissedResults::keep(const std::string& token, proto::MissedResult result) {
  if (results_.size() == max_kept) results_.pop_front();
  for (const Seat seat : both_seats) {
    // The graph is most of a summary's size.
    if (auto& totals = result.summary.seats[seat]) totals->heights = std::vector<int>();
  }
  results_.emplace_back(token, std::move(result));
}

proto::Error MissedResults::refusal_of(const std::string& token) const {
  const auto found =
      std::ranges::find_if(results_, [&](const auto& entry) { return entry.first == token; });
  if (found == results_.end()) {
    return {proto::ErrorCode::bad_token, "No seat is kept for that token. The match may be over."};
  }
  const proto::MissedResult& result = found->second;
  const char* message = "The match ended with no winner while you were away.";
  if (result.winner) {
    message = result.winner == result.seat ? "You won the match while you were away."
                                           : "You lost the match while you were away.";
  }
  return {proto::ErrorCode::bad_token, message, result};
}

}  // namespace rowduel::server
