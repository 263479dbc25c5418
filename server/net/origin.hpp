#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace minewire::net {

// A URL's origin as a browser spells it: "https://example.org" for "HTTPS://Example.org:443/mines/".
std::optional<std::string> origin_of(std::string_view url);

// Whether a request with these Origin and Host headers may act. An empty list allows every page.
bool is_allowed_origin(std::string_view origin, std::string_view host, std::span<const std::string> allowed);

}  // namespace minewire::net
