#include "client/net/address.hpp"

#include <algorithm>
#include <stdexcept>

#include "client/text.hpp"
#include "common/text.hpp"

namespace minewire::client {
namespace {

constexpr std::string_view kRaceRoute = "#/race/";
constexpr std::string_view kHostCharacters = "abcdefghijklmnopqrstuvwxyz0123456789.-_";
constexpr std::string_view kIpv6Characters = "abcdef0123456789.:";
constexpr int kMaxPort = 65535;

int usual_port(bool secure) {
  return secure ? 443 : 80;
}

std::string_view without_suffix(std::string_view text, std::string_view suffix) {
  return text.ends_with(suffix) ? text.substr(0, text.size() - suffix.size()) : text;
}

}  // namespace

Address Address::parse(std::string_view text) {
  const std::string given = printable(text);
  const auto refuse = [&](const char* cause) {
    throw std::invalid_argument(excerpt(given) + " is no server address: " + cause);
  };
  text = trim(text);
  text = text.substr(0, text.find_first_of("?#"));

  Address address;
  if (const size_t end = text.find("://"); end != text.npos) {
    const std::string scheme = ascii_lower(text.substr(0, end));
    address.secure = scheme == "https" || scheme == "wss";
    if (!address.secure && scheme != "http" && scheme != "ws") refuse("use http, https, ws or wss");
    address.port = usual_port(address.secure);
    text.remove_prefix(end + 3);
  }

  std::string_view host = text.substr(0, text.find('/'));
  const std::string_view path = text.substr(host.size());
  address.path = without_suffix(without_suffix(without_suffix(path, "/"), "/ws"), "/index.html");
  if (std::ranges::any_of(path, [](unsigned char c) { return c <= ' ' || c > '~'; })) {
    refuse("its path has a character that needs percent-encoding");
  }

  if (const size_t colon = host.rfind(':'); colon != host.npos && !host.ends_with(']')) {
    address.port = to_number(host.substr(colon + 1)).value_or(0);
    if (address.port < 1 || address.port > kMaxPort) refuse("the port must be a number from 1 to 65535");
    host = host.substr(0, colon);
  }
  const bool bracketed = host.starts_with('[') && host.ends_with(']');
  address.host = ascii_lower(bracketed ? host.substr(1, host.size() - 2) : host);
  if (address.host.empty() ||
      address.host.find_first_not_of(bracketed ? kIpv6Characters : kHostCharacters) != std::string::npos) {
    refuse("the host must be a name, an IPv4 address, or an IPv6 address in brackets");
  }
  return address;
}

std::string Address::authority() const {
  const std::string name = host.find(':') == std::string::npos ? host : "[" + host + "]";
  return port == usual_port(secure) ? name : name + ":" + std::to_string(port);
}

std::string Address::url() const {
  return (secure ? "https://" : "http://") + authority() + path;
}

std::string Address::race_link(std::string_view code) const {
  return url().append("/").append(kRaceRoute).append(code);
}

Invitation Invitation::parse(std::string_view text) {
  text = trim(text);
  Invitation invitation;
  if (const size_t route = text.find(kRaceRoute); route != text.npos) {
    const std::string_view rest = text.substr(route + kRaceRoute.size());
    invitation = {std::string(rest.substr(0, rest.find_first_of("/?"))), Address::parse(text)};
  } else if (text.find_first_of(":/") == text.npos) {
    invitation.code = text;
  }
  if (invitation.code.empty()) {
    throw std::invalid_argument(excerpt(printable(text)) +
                                " is neither a race's code nor its link, which ends in #/race/CODE");
  }
  return invitation;
}

}  // namespace minewire::client
