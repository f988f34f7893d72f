#pragma once

#include <SFML/Config.hpp>
#include <SFML/Graphics/Font.hpp>
#include <SFML/Graphics/Image.hpp>
#include <string>

#include "client/gui/draw/geometry.hpp"

/// The drawing calls that SFML 2 and 3 spell differently.
namespace rowduel::gui::sfml {

#if SFML_VERSION_MAJOR >= 3

inline sf::Image blank_image(sf::Vector2u size, sf::Color colour = sf::Color::Transparent) {
  return sf::Image(size, colour);
}
inline sf::Color pixel_at(const sf::Image& image, unsigned x, unsigned y) {
  return image.getPixel({x, y});
}
inline void set_pixel(sf::Image& image, unsigned x, unsigned y, sf::Color colour) {
  image.setPixel({x, y}, colour);
}
inline bool open_font(sf::Font& font, const std::string& file) {
  return font.openFromFile(file);
}
inline Rect rect_of(const sf::FloatRect& rect) {
  return {rect.position.x, rect.position.y, rect.size.x, rect.size.y};
}

#else

inline sf::Image blank_image(sf::Vector2u size, sf::Color colour = sf::Color::Transparent) {
  sf::Image image;
  image.create(size.x, size.y, colour);
  return image;
}
inline sf::Color pixel_at(const sf::Image& image, unsigned x, unsigned y) {
  return image.getPixel(x, y);
}
inline void set_pixel(sf::Image& image, unsigned x, unsigned y, sf::Color colour) {
  image.setPixel(x, y, colour);
}
inline bool open_font(sf::Font& font, const std::string& file) {
  return font.loadFromFile(file);
}
inline Rect rect_of(const sf::FloatRect& rect) {
  return {rect.left, rect.top, rect.width, rect.height};
}

#endif

}  // namespace rowduel::gui::sfml
