#pragma once

#include <memory>

#include "client/art/synth.hpp"

namespace rowduel::gui {

using namespace art;

/// Opens the sound device when it first has something to play. With none, it stays quiet.
class Speaker {
 public:
  Speaker();
  ~Speaker();

  /// From 0 to 100.
  void set_volume(int volume) { volume_ = volume; }
  /// Opening the device takes a moment, which is better spent before a game than in it.
  void warm_up();
  void play(Sound sound, float loudness = 1);

 private:
  struct Device;
  std::unique_ptr<Device> device_;
  int volume_ = 0;
};

}  // namespace rowduel::gui
