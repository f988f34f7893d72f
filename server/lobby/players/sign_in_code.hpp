#pragma once

#include <string>

#include "proto/players.hpp"
#include "server/lobby/entropy.hpp"
#include "server/records/player_records.hpp"

namespace rowduel::server {

/// A player types their own code at once. The organiser's may have to wait for the next evening.
constexpr int own_code_seconds = 15 * 60;
constexpr int organisers_code_seconds = 8 * 24 * 60 * 60;
/// A roster's codes are printed before the term begins.
constexpr int roster_code_seconds = 60 * 24 * 60 * 60;

/// A code has ten characters that are hard to misread, which is 50 bits.
proto::SignInCode draw_code(const Entropy& entropy, int seconds);
/// Only this hash is stored. Case, spaces, dashes and misread letters make no difference.
std::string hash_of_code(const std::string& code);

/// Puts a code, or a link that ends in one, into a sign-in.
void read_code(const std::string& typed, SignIn& request);

}  // namespace rowduel::server
