#pragma once

#include "proto/sign_in.hpp"

namespace rowduel::server {

/// Whether the proof was signed for this challenge, by the key that it names.
bool is_genuine(const proto::Proof& proof, const proto::Challenge& challenge);

}  // namespace rowduel::server
