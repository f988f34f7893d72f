#include "server/web/page.hpp"

#include <fmt/format.h>

#include "common/embedded/text_files.hpp"

extern const char packed_page_files[] asm("rowduel_page_files");

namespace rowduel::server {
namespace {

const EmbeddedFile* find_page_file(std::string_view name) {
  static const Bundle files = read_bundle(packed_page_files);
  const auto found = files.find(name);
  return found == files.end() ? nullptr : &found->second;
}

/// A gzip file ends with it, in four bytes of which the lowest comes first.
std::uint32_t unpacked_size(std::string_view gzipped) {
  std::uint32_t size = 0;
  for (std::size_t i = 1; i <= 4; ++i)
    size = size << 8U | static_cast<unsigned char>(gzipped[gzipped.size() - i]);
  return size;
}

std::string type_of_file(std::string_view name) {
  if (name.ends_with(".wasm")) return "application/wasm";
  if (name.ends_with(".json")) return "application/json";
  if (name.ends_with(".svg")) return "image/svg+xml";
  if (name.ends_with(".js")) return "text/javascript; charset=utf-8";
  return name.ends_with(".css") ? "text/css; charset=utf-8" : "text/html; charset=utf-8";
}

}  // namespace

Response html_page(std::string_view name) {
  // The pages share their opening parts, each by a line such as <!-- include head.html -->.
  constexpr std::string_view opening = "<!-- include ";
  constexpr std::string_view closing = " -->\n";
  std::string html(find_page_file(name)->bytes);
  for (std::size_t at = 0; (at = html.find(opening, at)) != std::string::npos;) {
    const std::size_t end = html.find(closing, at);
    const std::string part = html.substr(at + opening.size(), end - at - opening.size());
    html.replace(at, end + closing.size() - at, find_page_file(part)->bytes);
  }
  // It has no ETag, since its link can hold a password, which must stay out of the cache.
  return {.type = type_of_file(name), .body = std::move(html)};
}

std::optional<Response> page_file(const Request& request) {
  std::string name = request.path.substr(1);
  Response response{.type = type_of_file(name)};
  if (name == "texts.js") {
    name = fmt::format("texts-{}.js", language_among(request.languages));
    response.headers.emplace_back("Vary", "Accept-Language");
  }
  const EmbeddedFile* file = find_page_file(name + ".gz");
  if (file != nullptr) {
    // Every browser takes gzip. It unpacks before a script can count the bytes, so Content-Length
    // is no use to a progress bar.
    response.headers.emplace_back("Content-Encoding", "gzip");
    response.headers.emplace_back("Rowduel-Size", std::to_string(unpacked_size(file->bytes)));
  } else if (name.ends_with(".svg")) {
    file = find_page_file(name);
  }
  if (file == nullptr) return std::nullopt;
  response.etag = fmt::format("\"{}\"", file->hash);
  if (request.cached_version.find(response.etag) != std::string::npos) {
    response.status = 304;
  } else {
    response.body = file->bytes;
  }
  return response;
}

bool has_browser_game() {
  return find_page_file("game.wasm.gz") != nullptr;
}

}  // namespace rowduel::server
