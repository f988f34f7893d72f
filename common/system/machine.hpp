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
/// As `uname -r` prints it.
std::string kernel_release();
/// ROWDUEL_DISCOVERY is not "off", "false", "no" or "0".
bool is_discovery_allowed();

/// SIGINT and SIGTERM, and SIGHUP unless it is being ignored, as under nohup.
std::vector<int> stop_signals();

/// From now on, this thread does not push another aside when it wakes.
void yield_to_other_threads();

/// Asks the desktop to open the link in a browser. Returns false if it has no `xdg-open`.
bool open_in_browser(const std::string& link);

/// Takes as many file descriptors as the system allows this process.
void raise_descriptor_limit();

}  // namespace rowduel
