#pragma once

#include "client/presenter/context.hpp"

namespace rowduel::presenter {

/// How held keys repeat, beside a board to try it on.
std::unique_ptr<Screen> handling_screen(Context& context);

}  // namespace rowduel::presenter
