#include "client/bot/recipe.hpp"

#include <fmt/format.h>

#include <stdexcept>
#include <string>

#include "client/bot/levels.hpp"
#include "common/bot/rivals.hpp"
#include "proto/text.hpp"
#include "proto/typed.hpp"

namespace rowduel::client {
namespace {

constexpr int max_depth = preview_count + 1;
constexpr int max_breadth = 10'000;
constexpr int max_error = 100'000;

/// Returns the text before `separator`, and removes both from `text`.
std::string_view take_until(std::string_view& text, char separator) {
  const std::string_view head = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(text.size(), head.size() + 1));
  return head;
}

int whole_number(std::string_view what, std::string_view text, int least, int most) {
  const std::optional<std::int64_t> value = proto::whole_number_in(text, least, most);
  if (!value) {
    throw std::runtime_error(fmt::format("{} must be a whole number from {} to {}, not \"{}\".",
                                         what, least, most, proto::printable(text, 40)));
  }
  return static_cast<int>(*value);
}

void change(BotSpec& recipe, std::string_view name, std::string_view value) {
  if (name == "depth") {
    recipe.skill.depth = whole_number(name, value, 1, max_depth);
  } else if (name == "breadth") {
    recipe.skill.breadth = whole_number(name, value, 1, max_breadth);
  } else if (name == "error") {
    recipe.skill.error = whole_number(name, value, 0, max_error);
  } else if (const auto* found =
                 std::ranges::find(bot::named_weights, name, &bot::NamedWeight::name);
             found != bot::named_weights.end()) {
    recipe.weights.*found->member = whole_number(name, value, -bot::max_weight, bot::max_weight);
  } else {
    std::string known = "depth, breadth, error";
    for (const bot::NamedWeight& weight : bot::named_weights)
      known += fmt::format(", {}", weight.name);
    throw std::runtime_error(fmt::format("Our bot has no setting \"{}\". It has: {}.",
                                         proto::printable(name, 40), known));
  }
}

BotSpec spec_named(std::string_view name, Preset preset) {
  for (int level = 1; const bot::Rival& rival : bot::rivals) {
    if (proto::name_key(rival.name) == proto::name_key(name))
      return {level, skill_of_bot_level(level), in_style(bot::weights_for(preset), rival.style)};
    ++level;
  }
  const int level =
      whole_number("A bot that is not a rival's name or tbp:COMMAND", name, 1, max_bot_level);
  return {level, skill_of_bot_level(level), bot::weights_for(preset)};
}

}  // namespace

BotSpec read_bot_spec(std::string_view typed, Preset preset) {
  const std::string plain = proto::narrowed(typed);
  std::string_view text = plain;
  BotSpec recipe = spec_named(take_until(text, ':'), preset);
  while (!text.empty()) {
    std::string_view setting = take_until(text, ',');
    const std::string name = proto::name_key(take_until(setting, '='));
    change(recipe, name, setting);
  }
  return recipe;
}

}  // namespace rowduel::client
