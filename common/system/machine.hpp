#pragma once

#include <string>
#include <vector>

namespace rowduel {

struct Interface {
  std::string name;
  // IPv4, in dotted form.
  std::string address;
  std::string broadcast;
  bool is_loopback = false;
};

/// Those that are up, once for each of their IPv4 addresses.
std::vector<Interface> network_interfaces();

std::string machine_name();
bool is_in_container();
/// ROWDUEL_DISCOVERY is not "off".
bool is_discovery_allowed();

/// From now on, this thread does not push another aside when it wakes.
void yield_to_other_threads();

/// Takes as many file descriptors as the system allows this process.
void raise_descriptor_limit();

}  // namespace rowduel
