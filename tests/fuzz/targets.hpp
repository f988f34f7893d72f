#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>

namespace rowduel::fuzz {

/// By the name of the folder in corpus/. Each throws std::logic_error if a promise is broken.
const std::map<std::string, std::function<void(std::string_view)>>& targets();

void lobby_conversation(std::string_view script);
void http_request(std::string_view text);
void require(bool holds, const char* promise);

}  // namespace rowduel::fuzz
