#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "client/core/catalogue.hpp"
#include "client/terminal/app.hpp"
#include "client/terminal/keys.hpp"
#include "client/terminal/picture.hpp"

namespace rowduel::terminal {

using client::Time;
using namespace std::chrono_literals;

class Screen {
 public:
  virtual ~Screen() = default;

  virtual void handle(Key pressed, Time now) = 0;
  virtual void update(Time /*now*/) {}
  virtual void draw(Picture& picture, Time now) = 0;
  /// The process is about to be stopped.
  virtual void suspend() {}
  /// The longest wait between two updates.
  virtual Time interval() const { return 100ms; }
};

/// What the screens share, and the stack of them. Only the top one runs.
struct Context {
  client::Catalogue say;
  Launch launch;
  std::vector<std::string> recent_servers;
  /// To be remembered.
  std::optional<std::string> typed_name;
  std::vector<std::string> joined_servers;

  std::vector<std::shared_ptr<Screen>> screens;

  void open(std::shared_ptr<Screen> screen) { screens.push_back(std::move(screen)); }
  void close() { screens.pop_back(); }
};

}  // namespace rowduel::terminal
