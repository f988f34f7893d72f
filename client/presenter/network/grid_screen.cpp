#include "client/core/server_link.hpp"
#include "client/presenter/forms/form_screen.hpp"
#include "client/presenter/match/grid_view.hpp"
#include "client/presenter/network/network_screens.hpp"
#include "client/presenter/player/names.hpp"

namespace rowduel::presenter {
namespace {

constexpr Time reconnect_interval = 2s;

class GridScreen final : public FormScreen {
 public:
  GridScreen(Context& context, Login login)
      : FormScreen(context, MenuPage::Shape::wide), login_(std::move(login)) {}

  void handle(const Input& event) override {
    // The tiles stand side by side, so Left and Right go through them as Up and Down do.
    Input moved = event;
    if (event.nav() == Nav::left || event.nav() == Nav::right)
      moved.name = event.nav() == Nav::left ? "Up" : "Down";
    FormScreen::handle(moved);
  }

  void update(Time now) override {
    if (!link_ && now >= connect_at_) connect(now);
    if (!link_) return;
    const client::ServerLink::Received received = link_->receive(now);
    std::optional<client::Failure> failure;
    if (received.end) failure = {*received.end};
    for (const proto::ServerMessage& message : received.messages) {
      if (const auto* grid = std::get_if<proto::Grid>(&message)) show(*grid, "");
      if (const auto* error = std::get_if<proto::Error>(&message))
        failure = {client::Fault::refused, *error};
    }
    if (!failure) return;
    link_.reset();
    // A wrong password must not be sent again and again.
    connect_at_ = failure->needs_password() ? Time::max() : now + reconnect_interval;
    show({}, context().say.describe(*failure, login_.destination()));
  }

  void update_behind(Time /*now*/) override { link_.reset(); }
  std::size_t connections_to_hosted_server() const override {
    return login_.server && link_ && link_->is_welcome() ? 1 : 0;
  }

  View view() override {
    View view = FormScreen::view();
    if (grid_.matches.empty()) return view;
    view.grid = view_of_grid(grid_, context().say);
    view.grid->selected = view.page->menu.selected;
    return view;
  }

 private:
  std::string title() const override { return context().say("grid.title"); }
  std::string caption() const override {
    return !problem_.empty() || !grid_.matches.empty() ? problem_ : context().say("grid.empty");
  }

  Items items() override {
    Items list;
    for (const proto::GridMatch& match : grid_.matches) {
      if (list.size() == proto::max_grid_tiles) break;
      list.push_back(
          button(score_line(match),
                 screens().link(GamePlan{{.only_watches = true}, login_, {.name = match.room}})));
      list.back().id = match.room;
    }
    list.push_back(back_button());
    return list;
  }

  void connect(Time now) {
    const client::Identity reader = reader_of(context(), login_);
    proto::Hello hello = reader.hello();
    hello.features = {std::string(proto::feature::grid)};
    link_.emplace(context().platform.connect(login_.destination()));
    link_->open(now);
    link_->greet(reader, hello);
  }

  void show(const proto::Grid& grid, std::string problem) {
    grid_ = grid;
    problem_ = std::move(problem);
    screens().redraw();
  }

  Login login_;
  std::optional<client::ServerLink> link_;
  Time connect_at_{};
  proto::Grid grid_;
  std::string problem_;
};

}  // namespace

std::unique_ptr<Screen> grid_screen(Context& context, const Login& login) {
  return std::make_unique<GridScreen>(context, login);
}

}  // namespace rowduel::presenter
