#pragma once

#include <cstdint>
#include <string_view>

namespace rowduel::server {

/// Returns the seed for one `occasion`, such as a day or a try. It is a hash, so that the seeds
/// which people have seen say nothing of the others.
std::uint64_t seed_from_secret(std::string_view secret, std::string_view occasion);

}  // namespace rowduel::server
