#include "server/lobby/players/sign_in_code.hpp"

#include <cctype>

#include "proto/address.hpp"
#include "proto/text.hpp"
#include "server/lobby/password_check.hpp"

namespace rowduel::server {
namespace {

std::string as_it_was_drawn(const std::string& typed) {
  std::string code;
  for (const unsigned char letter : proto::name_key(typed)) {
    // A code has no O, I or L, so those are misread digits.
    if (letter == 'o' || letter == 'i' || letter == 'l') {
      code += letter == 'o' ? '0' : '1';
    } else if (std::isalnum(letter) != 0) {
      code += static_cast<char>(std::toupper(letter));
    }
  }
  return code;
}

}  // namespace

proto::SignInCode draw_code(const Entropy& entropy, int seconds) {
  constexpr std::string_view characters = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
  std::string text;
  for (int count = 0; count < 10; ++count) {
    if (count == 5) text += '-';
    text += characters[entropy() % characters.size()];
  }
  return {text, seconds};
}

std::string hash_of_code(const std::string& code) {
  return hash_of_secret("code " + as_it_was_drawn(code));
}

void read_code(const std::string& typed, SignIn& request) {
  std::string code = typed;
  if (const std::size_t at = typed.find('#'); typed.find("/play") < at && at != std::string::npos)
    code = proto::percent_decoded(typed.substr(at + 1));
  request.code_hash = hash_of_code(code);

  // Version 6e03abf told people to note down a code that is a key, a slash and a name.
  if (const std::size_t slash = code.find('/'); slash != std::string::npos) {
    request.credential_in_code = hash_of_secret(as_it_was_drawn(code.substr(0, slash)));
    request.name =
        proto::printable(proto::trimmed(code.substr(slash + 1)), proto::max_name_characters);
  }
}

}  // namespace rowduel::server
