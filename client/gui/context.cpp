#include "client/gui/context.hpp"

#include <cstdio>

#include "client/profile/player_key.hpp"
#include "client/profile/settings_file.hpp"
#include "common/system/files.hpp"
#include "proto/text.hpp"

namespace rowduel::gui {
namespace {

std::string settings_path() {
  return (config_folder() / "settings.toml").string();
}

std::string pads_path() {
  return (config_folder() / client::PadMaps::file_name).string();
}

client::Language language_of(const client::Settings& settings) {
  if (settings.language == "auto") return client::language_of_locale();
  return settings.language == "en" ? client::Language::english : client::Language::chinese;
}

}  // namespace

Context::Context()
    : memory_(client::Memory::load(data_folder())), key_(client::player_key(data_folder())) {
  client::ParsedSettings parsed;
  std::optional<std::string> unreadable;
  try {
    parsed = client::parse_settings(read_file(settings_path()).value_or(""));
  } catch (const std::runtime_error& error) {
    unreadable = error.what();
  }
  settings_ = parsed.settings;
  apply_settings(true);
  if (unreadable) notify(say("problem.unreadable", settings_path(), *unreadable));
  for (const client::SettingsProblem& problem : parsed.problems) {
    notify(say("problem.at", settings_path(), problem.line, problem.key,
               say(problem.reason, problem.detail)));
  }
  try {
    pad_maps_ = client::PadMaps::load(config_folder());
  } catch (const std::runtime_error& error) {
    notify(say("problem.unreadable", pads_path(), error.what()));
  }
}

void Context::change_settings(const std::function<void(client::Settings&)>& change) {
  const client::Settings before = settings_;
  change(settings_);
  if (settings_ == before) return;
  apply_settings(settings_.skin != before.skin);
  try {
    // Read afresh: a person or another window may have changed it since.
    const std::string text = read_file(settings_path()).value_or("");
    write_atomically(settings_path(), client::edit_settings(text, before, settings_));
  } catch (const std::runtime_error& error) {
    notify(say("problem.unsaved", settings_path(), error.what()));
  }
}

void Context::apply_settings(bool reloads_skin) {
  catalogue_ = client::Catalogue(language_of(settings_));
  bindings_ = keyboard_layout_.resolve(settings_.layouts);
  if (reloads_skin) {
    const auto folder =
        config_folder() / "skins" /
        (settings_.skin.starts_with("~/") ? typed_path(settings_.skin).string() : settings_.skin);
    skin_ = settings_.skin.empty() ? Skin{} : Skin::load(folder, catalogue_);
    for (const std::string& problem : skin_.problems) notify(problem);
  }
  canvas_.set_tile_style({settings_.colour_blind, skin_.tiles});
  speaker_.set_volume(settings_.mute ? 0 : settings_.volume);
}

void Context::change_memory(const std::function<void(client::Memory&)>& change) {
  // Another window may have noted servers, but this one goes on under its own name.
  const std::string name = memory_.name;
  memory_ = client::Memory::load(data_folder());
  if (!name.empty()) memory_.name = name;
  change(memory_);
  memory_.save(data_folder());
}

void Context::set_keyboard_layout(const client::KeyboardLayout& layout) {
  if (layout == keyboard_layout_) return;
  keyboard_layout_ = layout;
  bindings_ = layout.resolve(settings_.layouts);
  redraw();
}

void Context::set_up_pad(const client::PadModel& model, const client::PadMaps::Places& places) {
  try {
    pad_maps_.store(config_folder(), model, places);
  } catch (const std::runtime_error& error) {
    notify(say("problem.unsaved", pads_path(), error.what()));
  }
}

std::string Context::key_label(const std::string& name) const {
  if (std::string label = keyboard_layout_.label_of(name); !label.empty()) return label;
  if (pad_.labels.contains(name)) return pad_.labels.at(name);
  if (name.starts_with("Button")) return say("key.button", name.substr(6));
  if (name.starts_with("Axis")) return say("key.axis", name.substr(4));
  if (name.starts_with("Code")) return say("key.code", name.substr(4));
  return catalogue_.texts().contains("key." + name) ? say("key." + name) : name;
}

void Context::notify(const std::string& text) {
  notices_.push_back(proto::printable(text, 600));
  std::fprintf(stderr, "rowduel: %s\n", notices_.back().c_str());
}

void Context::close() {
  closed_.push_back(std::move(screens_.back()));
  screens_.pop_back();
}

std::optional<std::string> Context::password_for(const proto::Address& server) const {
  const auto found = passwords_.find(server.text());
  return found == passwords_.end() ? std::nullopt : std::optional(found->second);
}

void Context::update_screens_behind(Time now) {
  for (std::size_t i = 0; i + 1 < screens_.size(); ++i) screens_[i]->update_behind(now);
}

void Context::return_to(const Screen& screen) {
  while (screens_.back().get() != &screen) close();
}

void Context::close_all_but(std::size_t count) {
  while (screens_.size() > count) close();
}

}  // namespace rowduel::gui
