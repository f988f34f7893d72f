#include "client/presenter/forms/row_picker.hpp"

namespace rowduel::presenter {

bool RowPicker::handle(const Input& event, std::size_t count,
                       const std::function<void(std::size_t)>& pick) {
  if (event.type == Input::Type::hover || event.is_click()) marked_ = event.table_row;
  if (marked_ >= count) marked_.reset();
  if (!marked_) return false;
  if (event.nav() == Nav::up) marked_ = (*marked_ + count - 1) % count;
  if (event.nav() == Nav::down) marked_ = (*marked_ + 1) % count;
  if (event.nav() == Nav::accept || event.is_click()) pick(*marked_);
  if (event.nav() == Nav::back || event.nav() == Nav::left) marked_.reset();
  return true;
}

void RowPicker::show_in(MenuPage& page, const Context& context, const std::string& help) const {
  if (!marked_ || !page.table || *marked_ >= page.table->rows.size()) return;
  page.table->marked = marked_;
  page.menu.has_focus = false;
  page.menu.help = context.say(context.platform.abilities().is_handheld ? help + ".touch" : help);
}

}  // namespace rowduel::presenter
