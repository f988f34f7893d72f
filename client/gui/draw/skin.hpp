#pragma once

#include <SFML/Graphics/Texture.hpp>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "client/art/tile_art.hpp"
#include "client/words/catalogue.hpp"

namespace rowduel::gui {

/// A user's own pictures. Whatever is missing or broken is drawn the game's own way.
struct Skin {
  std::optional<art::Image> tiles;
  std::optional<sf::Texture> background;
  std::optional<sf::Texture> pause;
  std::optional<sf::Texture> game_over;
  /// In the player's language.
  std::vector<std::string> problems;

  static Skin load(const std::filesystem::path& folder, const client::Catalogue& say);
};

}  // namespace rowduel::gui
