#include "server/web/page.hpp"

#include <fmt/format.h>

#include <qrcodegen/qrcodegen.hpp>

namespace rowduel::server {
namespace {

const std::map<std::string_view, std::string_view>& page_files() {
  static const std::map<std::string_view, std::string_view> files{
#include "page.inc"
  };
  return files;
}

std::string type_of_file(std::string_view name) {
  if (name.ends_with(".wasm")) return "application/wasm";
  if (name.ends_with(".txt")) return "text/plain; charset=utf-8";
  if (name.ends_with(".svg")) return "image/svg+xml";
  if (name.ends_with(".js")) return "text/javascript; charset=utf-8";
  return name.ends_with(".css") ? "text/css; charset=utf-8" : "text/html; charset=utf-8";
}

}  // namespace

std::optional<Response> page_file(std::string_view name) {
  if (const std::string_view gzipped = gzipped_file(name); !gzipped.empty()) {
    // Every browser takes gzip.
    return Response{.type = type_of_file(name),
                    .body = std::string(gzipped),
                    .headers = {{"Content-Encoding", "gzip"}}};
  }
  const auto found = page_files().find(name);
  if (found == page_files().end()) return std::nullopt;
  return Response{.type = type_of_file(name), .body = std::string(found->second)};
}

bool has_browser_game() {
  return !gzipped_file("game.wasm").empty();
}

Response qr_picture(const std::string& link) {
  constexpr int margin = 4;
  const auto code = qrcodegen::QrCode::encodeText(link.c_str(), qrcodegen::QrCode::Ecc::MEDIUM);
  std::string squares;
  for (int y = 0; y < code.getSize(); ++y) {
    for (int x = 0; x < code.getSize(); ++x) {
      if (code.getModule(x, y)) squares += fmt::format("M{},{}h1v1h-1z", x + margin, y + margin);
    }
  }
  return {.type = type_of_file(".svg"),
          .body = fmt::format(
              R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {0} {0}" )"
              R"(shape-rendering="crispEdges"><rect width="{0}" height="{0}" fill="#fff"/>)"
              R"(<path d="{1}"/></svg>)",
              code.getSize() + 2 * margin, squares)};
}

}  // namespace rowduel::server
