#pragma once

#include <optional>

#include "server/net/http.hpp"

namespace minewire::features {

// One of the page's files, compressed if the client can take that. Nothing if there is no such file.
std::optional<net::HttpResponse> serve_page(const net::HttpRequest& request, bool in_cluster);

}  // namespace minewire::features
