#include "server/lobby/players/proof_check.hpp"

#include <sodium.h>

#include <array>
#include <span>

namespace rowduel::server {
namespace {

bool read_hex(const std::string& hex, std::span<unsigned char> bytes) {
  // Lower case only, so that a key has one spelling.
  return hex.size() == 2 * bytes.size() && hex.find_first_of("ABCDEF") == std::string::npos &&
         sodium_hex2bin(bytes.data(), bytes.size(), hex.data(), hex.size(), nullptr, nullptr,
                        nullptr) == 0;
}

}  // namespace

bool is_genuine(const proto::Proof& proof, const proto::Challenge& challenge) {
  std::array<unsigned char, crypto_sign_PUBLICKEYBYTES> key{};
  std::array<unsigned char, crypto_sign_BYTES> signature{};
  const std::string text = proto::signed_text(challenge, proof);
  return read_hex(proof.public_key, key) && read_hex(proof.signature, signature) &&
         crypto_sign_verify_detached(signature.data(),
                                     reinterpret_cast<const unsigned char*>(text.data()),
                                     text.size(), key.data()) == 0;
}

}  // namespace rowduel::server
