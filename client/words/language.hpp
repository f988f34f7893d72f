#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace rowduel::client {

enum class Language : std::uint8_t { english, chinese, japanese, korean, spanish, portuguese };

struct LanguageName {
  /// Of its file in common/words, and in the settings.
  std::string_view code;
  /// In the language itself.
  std::string_view own_name;
};

/// By `Language`.
inline constexpr std::array<LanguageName, 6> languages{{{"en", "English"},
                                                        {"zh-CN", "简体中文"},
                                                        {"ja", "日本語"},
                                                        {"ko", "한국어"},
                                                        {"es", "Español"},
                                                        {"pt-BR", "Português"}}};

constexpr const LanguageName& name_of(Language language) {
  return languages[static_cast<std::size_t>(language)];
}

/// The first that we have, in any region, of a list such as "fr_FR:pt_PT.UTF-8". Otherwise English.
Language language_among(std::string_view preferred);

/// From LANGUAGE, LC_ALL, LC_MESSAGES and LANG, as gettext does.
Language language_of_locale();

/// The text of its file in common/words. A browser downloads only those that it needs.
std::string words_in(Language language);

}  // namespace rowduel::client
