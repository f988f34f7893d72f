#pragma once

#include <string>

#include "client/presenter/input.hpp"
#include "client/presenter/sound.hpp"
#include "client/presenter/view.hpp"
#include "proto/address.hpp"

namespace rowduel::presenter {

/// The game that a screen has the player in.
struct Playing {
  proto::Address server;
  std::string room;
  bool is_in_match = false;
  /// Nobody else would mind if it ended.
  bool is_private = false;
};

class Screen {
 public:
  Screen() = default;
  Screen(const Screen&) = delete;
  Screen& operator=(const Screen&) = delete;
  virtual ~Screen() = default;

  virtual void handle(const Input& event) = 0;
  virtual void update(Time /*now*/) {}
  /// In place of `update`, while another screen is over this one.
  virtual void update_behind(Time /*now*/) {}
  virtual View view() = 0;
  virtual MusicCue music() const { return {}; }
  /// How many it has to the server that this game hosts. One that the server has not answered yet
  /// is left out: the server may not count it either, and a guest would be taken for it.
  virtual std::size_t connections_to_hosted_server() const { return 0; }
  virtual bool is_title() const { return false; }
  virtual bool is_tournament() const { return false; }
  virtual std::optional<Playing> playing() const { return std::nullopt; }
  /// It asks whether to stop the server, and stays in front of a game that goes on.
  virtual bool asks_to_stop_server() const { return false; }
  /// The longest time between frames when there are no events; zero to animate.
  virtual Time redraw_interval() const { return 2s; }
};

}  // namespace rowduel::presenter
