#pragma once

#include <fmt/format.h>

#include <cstdint>
#include <map>
#include <string>
#include <string_view>

#include "client/core/failure.hpp"
#include "proto/address.hpp"

namespace rowduel::client {

enum class Language : std::uint8_t { english, chinese };

/// From LANGUAGE, LC_ALL, LC_MESSAGES and LANG, as gettext does.
Language language_of_locale();

/// The text of its file in common/words. A browser downloads only the one that it needs.
std::string words_in(Language language);

/// Every word that the game shows, in one language. The texts are in common/words.
class Catalogue {
 public:
  using Texts = std::map<std::string, std::string, std::less<>>;

  explicit Catalogue(Language language);

  /// The text for `key`, with {0}, {1}... filled in. An unknown key stands for itself.
  template <class... Args>
  std::string operator()(std::string_view key, const Args&... args) const {
    const auto found = texts_.find(key);
    if (found == texts_.end()) return std::string(key);
    return fmt::vformat(found->second, fmt::make_format_args(args...));
  }

  std::string describe(const Failure& failure, const Address& address) const;
  /// Worded from its cause or code. The server's own message is English, so only English quotes it.
  std::string describe(const proto::Error& error) const;
  const Texts& texts() const { return texts_; }

 private:
  Texts texts_;
};

}  // namespace rowduel::client
