#include "server/net/origin.hpp"

#include <algorithm>

#include <boost/url/parse.hpp>
#include <fmt/core.h>

#include "common/text.hpp"

namespace minewire::net {
namespace {

// Any site can point its own name at this server, and so seem to be the server's page. It cannot do that
// with an address, with localhost, or where the browser has checked a certificate.
bool is_own_page(const std::string& origin, std::string_view host) {
  if (origin == origin_of(fmt::format("https://{}", host))) return true;
  if (origin != origin_of(fmt::format("http://{}", host))) return false;
  const boost::urls::url_view url(origin);
  return url.host_type() != boost::urls::host_type::name || url.encoded_host() == "localhost";
}

}  // namespace

std::optional<std::string> origin_of(std::string_view url) {
  const auto parsed = boost::urls::parse_uri(url);
  if (!parsed || parsed->has_userinfo()) return std::nullopt;
  const std::string host = ascii_lower(parsed->encoded_host());
  if (host.empty() || host.find_first_of("*%") != std::string::npos) return std::nullopt;

  std::string scheme = ascii_lower(parsed->scheme());
  if (scheme == "ws" || scheme == "wss") scheme.replace(0, 2, "http");
  const std::string_view port = parsed->port();
  if (port.empty() || (scheme == "http" && port == "80") || (scheme == "https" && port == "443")) {
    return fmt::format("{}://{}", scheme, host);
  }
  return fmt::format("{}://{}:{}", scheme, host, port);
}

bool is_allowed_origin(std::string_view origin, std::string_view host, std::span<const std::string> allowed) {
  if (allowed.empty() || origin.empty()) return true;
  const auto page = origin_of(origin);
  return page && (std::ranges::find(allowed, *page) != allowed.end() || is_own_page(*page, host));
}

}  // namespace minewire::net
