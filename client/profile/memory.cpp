#include "client/profile/memory.hpp"

#include <toml++/toml.h>

#include <cstdio>
#include <sstream>

#include "common/system/files.hpp"
#include "proto/address.hpp"
#include "proto/text.hpp"

namespace rowduel::client {
namespace {

constexpr const char* file_name = "remembered.toml";
constexpr std::size_t servers_kept = 4;

}  // namespace

Memory Memory::load(const std::filesystem::path& folder) {
  Memory memory;
  try {
    const toml::table table = toml::parse(read_file(folder / file_name).value_or(""));
    const std::string name = table["name"].value_or("");
    if (!proto::name_problem(name)) memory.name = name;
    for (std::size_t i = 0; i < servers_kept; ++i) {
      const std::string server = table["servers"][i].value_or("");
      if (proto::parse_address(server)) memory.servers.push_back(server);
    }
  } catch (const std::runtime_error& error) {
    std::fprintf(stderr, "rowduel: cannot read %s: %s\n", (folder / file_name).c_str(),
                 error.what());
  }
  return memory;
}

void Memory::save(const std::filesystem::path& folder) const {
  toml::array list;
  for (const std::string& server : servers) list.push_back(server);
  std::ostringstream text;
  text << toml::table{{"name", name}, {"servers", list}} << '\n';
  try {
    write_atomically(folder / file_name, text.str());
  } catch (const std::runtime_error& error) {
    std::fprintf(stderr, "rowduel: cannot write %s: %s\n", (folder / file_name).c_str(),
                 error.what());
  }
}

std::string Memory::usual_name(const Catalogue& say) const {
  if (!name.empty()) return name;
  const char* user = std::getenv("USER");
  return user != nullptr && !proto::name_problem(user) ? user : say("name.default");
}

void Memory::note_server(const std::string& address) {
  std::erase(servers, address);
  servers.insert(servers.begin(), address);
  servers.resize(std::min(servers.size(), servers_kept));
}

}  // namespace rowduel::client
