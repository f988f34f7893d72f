#pragma once

#include "client/presenter/context/context.hpp"
#include "client/presenter/practice/lessons.hpp"

// A drill is a few lessons on one skill.
namespace rowduel::presenter {

inline constexpr std::array all_drills{Drill::stacking, Drill::finesse, Drill::spins,
                                       Drill::digging, Drill::openers};

/// Returns the id of its name in the catalogue. A browser's address uses it too.
const char* id_of(Drill drill);
Icon icon_of(Drill drill);
std::vector<Lesson> lessons_of(Drill drill);
/// A drill needs graphics, and that of finesse also needs presses that can be counted.
bool can_offer(const Context& context, Drill drill);

}  // namespace rowduel::presenter
