#pragma once

#include <filesystem>
#include <string>

namespace rowduel::server {

/// The organiser's secret, from the data folder. The first call makes it. Throws
/// std::runtime_error if it can be neither read nor kept.
std::string stored_admin_secret(const std::filesystem::path& data_dir);
/// 80 random bits, short enough to type on a phone.
std::string new_admin_secret();

/// The secret follows the #, which a browser keeps out of its requests.
std::string admin_link(const std::string& page, const std::string& secret);

}  // namespace rowduel::server
