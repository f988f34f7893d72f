#pragma once

#include <memory>

#include "client/core/transport.hpp"
#include "proto/address.hpp"

namespace rowduel::client {

std::unique_ptr<Transport> tcp_transport(Address address);

}  // namespace rowduel::client
