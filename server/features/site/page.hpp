#pragma once

#include <optional>

#include "server/net/http.hpp"

namespace minewire::features {

// One of the page's files, compressed if the client can take that. Nothing if there is no such file.
std::optional<net::HttpResponse> serve_page(const net::HttpRequest& request, bool in_cluster);

// The page for an address that is one folder down from its own, with `tags` added to its head.
net::HttpResponse serve_page_below(std::string_view tags, bool in_cluster);

}  // namespace minewire::features
