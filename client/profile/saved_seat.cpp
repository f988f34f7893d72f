#include "client/profile/saved_seat.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <chrono>
#include <fstream>

namespace rowduel::client {
namespace {

namespace fs = std::filesystem;

constexpr std::chrono::seconds max_age{600};

std::optional<SeatClaim> read_claim(const fs::path& path) {
  std::ifstream file(path);
  std::string address;
  SeatClaim claim;
  file >> address >> claim.token >> claim.paced >> claim.is_solo >> std::ws;
  std::getline(file, claim.name);
  std::getline(file, claim.room);
  const std::optional<proto::Address> parsed = proto::parse_address(address);
  if (!file || !parsed) return std::nullopt;
  claim.address = *parsed;
  return claim;
}

}  // namespace

SavedSeat::SavedSeat(const fs::path& folder, const SeatClaim& claim)
    : path_((folder / "seats" / "XXXXXX").string()) {
  std::error_code ignored;
  fs::create_directories(folder / "seats", ignored);
  file_ = mkostemp(path_.data(), O_CLOEXEC);
  if (file_ < 0) return;
  // Locked before it says anything, so that nobody can read a living owner's token.
  flock(file_, LOCK_EX);
  const std::string text =
      fmt::format("{} {} {:d} {:d}\n{}\n{}\n", claim.address.text(), claim.token, claim.paced,
                  claim.is_solo, claim.name, claim.room);
  if (write(file_, text.data(), text.size()) < 0) unlink(path_.c_str());
}

SavedSeat::~SavedSeat() {
  if (file_ < 0) return;
  unlink(path_.c_str());
  close(file_);
}

void SavedSeat::refresh() const {
  if (file_ >= 0) futimens(file_, nullptr);
}

std::optional<SeatClaim> SavedSeat::take_abandoned(
    const fs::path& folder, const std::function<bool(const SeatClaim&)>& is_wanted) {
  std::optional<SeatClaim> taken;
  std::error_code ignored;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder / "seats", ignored)) {
    const int file = open(entry.path().c_str(), O_RDONLY | O_CLOEXEC);
    if (file < 0) continue;
    if (flock(file, LOCK_EX | LOCK_NB) == 0) {
      const bool is_stale =
          entry.last_write_time(ignored) < fs::file_time_type::clock::now() - max_age;
      const std::optional<SeatClaim> claim = read_claim(entry.path());
      const bool takes_it = claim && !is_stale && !taken && is_wanted(*claim);
      if (takes_it) taken = claim;
      if (takes_it || is_stale) fs::remove(entry.path(), ignored);
    }
    close(file);
  }
  return taken;
}

}  // namespace rowduel::client
