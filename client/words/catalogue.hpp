#pragma once

#include <fmt/format.h>

#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <string_view>

#include "client/core/failure.hpp"
#include "client/words/language.hpp"
#include "proto/address.hpp"

namespace rowduel::client {

/// Every word that the game shows, in one language. The texts are in common/words.
class Catalogue {
 public:
  using Texts = std::map<std::string, std::string, std::less<>>;

  explicit Catalogue(Language language) : Catalogue(words_in(language)) {}
  /// From the text of such a file.
  explicit Catalogue(std::string_view words);

  /// The text for `key`, with {0}, {1}... filled in. One that this language lacks is in English,
  /// and an unknown key stands for itself.
  template <class... Args>
  std::string operator()(std::string_view key, const Args&... args) const {
    const std::string* text = find(key);
    return text == nullptr ? std::string(key) : fmt::vformat(*text, fmt::make_format_args(args...));
  }

  std::string describe(const Failure& failure, const Address& address) const;
  /// Worded from its cause or code. The server's own message is English, so only English quotes it.
  std::string describe(const proto::Error& error) const;
  const Texts& texts() const { return texts_; }

 private:
  const std::string* find(std::string_view key) const;

  Texts texts_;
  /// Read when a text is first missed.
  mutable std::shared_ptr<const Catalogue> english_;
};

}  // namespace rowduel::client
