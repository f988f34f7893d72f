#include "client/presenter/context.hpp"

#include "client/presenter/tournament/tournament_follower.hpp"
#include "proto/text.hpp"

namespace rowduel::presenter {

Context::Context(Platform& platform, Time now)
    : platform_(platform),
      now_(now),
      settings_(platform.load_settings()),
      memory_(platform.load_memory()),
      device_(platform.device()),
      language_(platform.language(settings_.language)),
      tournament_(std::make_unique<TournamentFollower>(*this)) {
  apply_settings();
  for (const std::string& problem : platform.file_problems(catalogue_)) notify(problem);
}

Context::~Context() = default;

void Context::change_settings(const std::function<void(client::Settings&)>& change) {
  const client::Settings before = settings_;
  change(settings_);
  if (settings_ == before) return;
  apply_settings();
  if (const auto problem = platform_.save_settings(before, settings_, catalogue_)) notify(*problem);
}

void Context::apply_settings() {
  const client::Language language = platform_.language(settings_.language);
  if (std::exchange(language_, language) != language) catalogue_ = client::Catalogue(language);
  bindings_ = keyboard_layout_.resolve(settings_.layouts);
}

void Context::change_memory(const std::function<void(client::Memory&)>& change) {
  // Another window may have noted servers, but this one goes on under its own name.
  const std::string name = memory_.name;
  memory_ = platform_.load_memory();
  if (!name.empty()) memory_.name = name;
  change(memory_);
  platform_.save_memory(memory_);
}

std::string Context::usual_name() const {
  if (!memory_.name.empty()) return memory_.name;
  const std::string login = platform_.login_name();
  return proto::name_problem(login) ? say("name.default") : login;
}

std::optional<std::string> Context::password_for(const proto::Address& server) const {
  const auto found = passwords_.find(server.text());
  return found == passwords_.end() ? std::nullopt : std::optional(found->second);
}

void Context::set_keyboard_layout(const client::KeyboardLayout& layout) {
  if (layout == keyboard_layout_) return;
  keyboard_layout_ = layout;
  bindings_ = layout.resolve(settings_.layouts);
  redraw();
}

std::string Context::key_label(const std::string& name) const {
  if (std::string label = keyboard_layout_.label_of(name); !label.empty()) return label;
  if (std::string label = platform_.button_label(name); !label.empty()) return label;
  if (name.starts_with("Button")) return say("key.button", name.substr(6));
  if (name.starts_with("Axis")) return say("key.axis", name.substr(4));
  if (name.starts_with("Code")) return say("key.code", name.substr(4));
  return catalogue_.texts().contains("key." + name) ? say("key." + name) : name;
}

std::string Context::hint_text(client::Control control) const {
  return say(fmt::format("hint.{}", client::control_names[static_cast<std::size_t>(control)]));
}

void Context::add_hint(std::vector<Hint>& hints, client::Control control,
                       client::Layout layout) const {
  const std::vector<std::string>& keys = bindings(layout).of(control);
  if (!keys.empty()) hints.push_back(hint(keys.front(), hint_text(control)));
}

bool Context::has_guests() const {
  const std::shared_ptr<LocalServer> server = hosted_server();
  if (!server) return false;
  std::size_t own = tournament_->is_connected_to(server->address()) ? 1 : 0;
  for (const auto& screen : screens_) own += screen->connections_to_hosted_server();
  return server->connections() > own || !server->matches().empty();
}

std::optional<Playing> Context::playing() const {
  for (const auto& screen : screens_) {
    if (std::optional<Playing> game = screen->playing()) return game;
  }
  return std::nullopt;
}

void Context::notify(const std::string& text) {
  notices_.push_back(proto::printable(text, 600));
  platform_.log(notices_.back());
}

void Context::open(std::unique_ptr<Screen> screen) {
  screens_.push_back(std::move(screen));
  redraw();
}

void Context::close() {
  closed_.push_back(std::move(screens_.back()));
  screens_.pop_back();
  redraw();
}

void Context::close_all() {
  while (screen() != nullptr) close();
}

void Context::return_to_title() {
  while (screen() != nullptr && !screen()->is_title()) close();
}

void Context::return_to(const Screen& screen) {
  while (screens_.back().get() != &screen) close();
}

bool Context::return_to_tournament() {
  const auto found = std::ranges::find_if(screens_, &Screen::is_tournament);
  if (found == screens_.end()) return false;
  return_to(**found);
  return true;
}

void Context::update_screens_behind() {
  for (std::size_t i = 0; i + 1 < screens_.size(); ++i) screens_[i]->update_behind(now_);
}

}  // namespace rowduel::presenter
