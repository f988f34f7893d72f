#pragma once

#include <optional>
#include <string>

#include "client/profile/pad_map.hpp"

namespace rowduel::client {

/// Learns a gamepad's buttons as the player presses each of `pad_buttons` in turn.
class PadSetup {
 public:
  /// The first pad to be pressed is the one that is set up. A button counts once.
  void press(const PadModel& model, const std::string& input) {
    if (!model_) model_ = model;
    if (is_done() || model.id() != model_->id()) return;
    if (places_.emplace(input, pad_buttons.at(step_)).second) ++step_;
  }
  void skip() { ++step_; }

  /// An index into `pad_buttons`.
  std::size_t step() const { return step_; }
  bool is_done() const { return step_ >= pad_buttons.size(); }
  const std::optional<PadModel>& model() const { return model_; }
  const PadMaps::Places& places() const { return places_; }

 private:
  std::size_t step_ = 0;
  std::optional<PadModel> model_;
  PadMaps::Places places_;
};

}  // namespace rowduel::client
