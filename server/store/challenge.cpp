#include "server/store/challenge.hpp"

#include <sodium.h>

#include <array>

#include "proto/limits.hpp"
#include "server/store/query.hpp"

namespace rowduel::server {
namespace {

/// It is a hash, so that the seeds of earlier days, which anyone can read, say nothing of the next.
std::uint64_t seed_of_day(const std::string& secret, const std::string& day) {
  const std::string text = secret + ' ' + day;
  std::array<unsigned char, crypto_generichash_BYTES> hash{};
  crypto_generichash(hash.data(), hash.size(), reinterpret_cast<const unsigned char*>(text.data()),
                     text.size(), nullptr, 0);
  std::uint64_t seed = 0;
  for (std::size_t at = 0; at < sizeof seed; ++at) seed = seed << 8 | hash.at(at);
  return seed & proto::max_integer;
}

}  // namespace

std::string day_at(SQLite::Database& database, std::int64_t time) {
  return column_of<std::string>(database, "SELECT date(?, 'unixepoch', 'localtime')", time).front();
}

std::string day_before(SQLite::Database& database, const std::string& day, int days) {
  return column_of<std::string>(database, "SELECT ifnull(date(?1, ?2 || ' days'), ?1)", day, -days)
      .front();
}

DaysChallenge challenge_at(SQLite::Database& database, std::int64_t time) {
  const std::string day = day_at(database, time);
  const std::string secret = database.execAndGet("SELECT challenge_secret FROM server").getString();
  return {day, seed_of_day(secret, day)};
}

}  // namespace rowduel::server
