#include "client/gui/platform/speaker.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <SFML/Audio/Sound.hpp>
#include <SFML/Audio/SoundBuffer.hpp>
#include <array>
#include <optional>
#include <tuple>

namespace rowduel::gui {
namespace {

/// OpenAL and ALSA print pages while they look for a device that is not there.
class QuietStderr {
 public:
  QuietStderr() {
    const int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
    if (nowhere < 0) return;
    dup2(nowhere, STDERR_FILENO);
    close(nowhere);
  }
  QuietStderr(const QuietStderr&) = delete;
  QuietStderr& operator=(const QuietStderr&) = delete;
  ~QuietStderr() {
    if (saved_ < 0) return;
    dup2(saved_, STDERR_FILENO);
    close(saved_);
  }

 private:
  int saved_ = dup(STDERR_FILENO);
};

}  // namespace

struct Speaker::Device {
  std::array<sf::SoundBuffer, sound_count> buffers;
  std::array<std::optional<sf::Sound>, 16> voices;
  std::size_t next_voice = 0;
};

Speaker::Speaker() = default;

Speaker::~Speaker() {
  const QuietStderr quiet;
  device_.reset();
}

void Speaker::warm_up() {
  if (device_ || volume_ == 0) return;
  const QuietStderr quiet;
  device_ = std::make_unique<Device>();
  for (std::size_t i = 0; i < sound_count; ++i) {
    const std::vector<std::int16_t> samples = synthesise(static_cast<Sound>(i));
    // A sound that cannot be loaded stays silent.
#if SFML_VERSION_MAJOR >= 3
    std::ignore = device_->buffers[i].loadFromSamples(samples.data(), samples.size(), 1,
                                                      sample_rate, {sf::SoundChannel::Mono});
#else
    device_->buffers[i].loadFromSamples(samples.data(), samples.size(), 1, sample_rate);
#endif
  }
  // SFML 3 opens the device with its first sound.
  for (std::optional<sf::Sound>& voice : device_->voices) {
    voice.emplace(device_->buffers.front());
  }
}

void Speaker::play(Sound sound, float loudness) {
  if (volume_ == 0) return;
  warm_up();
  sf::Sound& voice = *device_->voices[device_->next_voice++ % device_->voices.size()];
  voice.setBuffer(device_->buffers[static_cast<std::size_t>(sound)]);
  // Squared, because hearing is not linear.
  voice.setVolume(static_cast<float>(volume_ * volume_) / 100 * loudness);
  voice.play();
}

}  // namespace rowduel::gui
