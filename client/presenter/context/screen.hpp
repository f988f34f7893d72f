#pragma once

#include <string>

#include "client/presenter/view/input.hpp"
#include "client/presenter/view/sound.hpp"
#include "client/presenter/view/view.hpp"
#include "proto/address.hpp"

namespace rowduel::presenter {

/// The game that a screen has the player in.
struct Playing {
  proto::Address server;
  std::string room;
  bool is_in_match = false;
  /// Nobody elsewhere is playing, so the game can be ended without harm.
  bool is_private = false;
  /// The player has neither a seat nor a place in line.
  bool only_watches = false;
};

class Screen {
 public:
  Screen() = default;
  Screen(const Screen&) = delete;
  Screen& operator=(const Screen&) = delete;
  virtual ~Screen() = default;

  virtual void handle(const Input& event) = 0;
  virtual void update(Time /*now*/) {}
  /// This is called in place of `update` while another screen is over this one.
  virtual void update_behind(Time /*now*/) {}
  virtual View view() = 0;
  virtual MusicCue music() const { return {}; }
  /// Counts its connections to the hosted server. One that the server has not answered yet
  /// is left out: the server may not count it either, and a guest would be taken for it.
  virtual std::size_t connections_to_hosted_server() const { return 0; }
  virtual std::optional<Playing> playing() const { return std::nullopt; }
  /// The rules with which a reload opens it again, if it keeps its own.
  virtual std::optional<Rules> rules_to_reopen() const { return std::nullopt; }
  /// The longest time between frames when there are no events; zero to animate.
  virtual Time redraw_interval() const { return 2s; }
};

}  // namespace rowduel::presenter
