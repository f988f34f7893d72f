#pragma once

#include <memory>

#include "client/core/address.hpp"
#include "client/core/transport.hpp"

namespace rowduel::client {

std::unique_ptr<Transport> tcp_transport(Address address);

}  // namespace rowduel::client
