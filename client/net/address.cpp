#include "client/net/address.hpp"

#include <stdexcept>

#include <boost/url/encode.hpp>
#include <boost/url/parse.hpp>
#include <boost/url/parse_query.hpp>
#include <boost/url/rfc/unreserved_chars.hpp>

#include "client/text.hpp"
#include "common/text.hpp"

namespace minewire::client {
namespace {

constexpr std::string_view kRaceRoute = "/race/";
constexpr std::string_view kEventRoute = "/event/";
constexpr int kMaxPort = 65535;

int usual_port(bool secure) {
  return secure ? 443 : 80;
}

std::string_view without_suffix(std::string_view text, std::string_view suffix) {
  return text.ends_with(suffix) ? text.substr(0, text.size() - suffix.size()) : text;
}

// A link's query may stand before or after its #.
std::optional<std::string> invite_in(std::string_view link) {
  const size_t mark = link.rfind('?');
  if (mark == link.npos) return std::nullopt;
  // A copy, since Boost 1.81 reads on past the end of a view.
  const std::string text(link.substr(mark + 1, link.find('#', mark) - mark - 1));
  const auto query = boost::urls::parse_query(text);
  if (!query) return std::nullopt;
  const auto found = query->find("invite");
  if (found == query->end()) return std::nullopt;
  return (*found).value.decode();
}

std::string link_to(const Address& server, std::string_view route, std::string_view code) {
  const std::string query =
      server.invite ? "?invite=" + boost::urls::encode(*server.invite, boost::urls::unreserved_chars) : "";
  return server.url().append("/#").append(route).append(code).append(query);
}

}  // namespace

Address Address::parse(std::string_view text) {
  const std::string given = printable(text);
  const auto refuse = [&](const char* cause) {
    throw std::invalid_argument(excerpt(given) + " is no server address: " + cause);
  };
  text = trim(text);
  const std::optional<std::string> invite = invite_in(text);
  text = text.substr(0, text.find_first_of("?#"));

  const bool has_scheme = text.find("://") != text.npos;
  const std::string whole = std::string(has_scheme ? "" : "http://").append(text);
  const auto url = boost::urls::parse_uri(whole);
  if (!url) refuse("the port must be a number, an IPv6 address in brackets, and its path percent-encoded");

  using enum boost::urls::scheme;
  const auto scheme = url->scheme_id();
  Address address{.secure = scheme == https || scheme == wss,
                  .host = ascii_lower(std::string_view(url->encoded_host_address())),
                  .invite = invite};
  if (!address.secure && scheme != http && scheme != ws) refuse("use http, https, ws or wss");
  if (address.host.empty() || url->has_userinfo()) {
    refuse("the host must be a name, an IPv4 address, or an IPv6 address in brackets");
  }
  if (has_scheme) address.port = usual_port(address.secure);
  if (url->has_port()) address.port = to_number(url->port()).value_or(0);
  if (address.port < 1 || address.port > kMaxPort) refuse("the port must be a number from 1 to 65535");
  const std::string_view path = url->encoded_path();
  address.path = without_suffix(without_suffix(without_suffix(path, "/"), "/ws"), "/index.html");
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
  return link_to(*this, kRaceRoute, code);
}

std::string Address::event_link(std::string_view code) const {
  return link_to(*this, kEventRoute, code);
}

Invitation Invitation::parse(std::string_view text) {
  text = trim(text);
  Invitation invitation;
  // A proxy's path may look like the other route. Where one is missing, npos + 1 is 0.
  const bool is_event = text.rfind(kEventRoute) + 1 > text.rfind(kRaceRoute) + 1;
  const std::string_view mark = is_event ? kEventRoute : kRaceRoute;
  // The page shares links both with and without a # before this.
  if (const size_t route = text.rfind(mark); route != text.npos) {
    const std::string_view rest = text.substr(route + mark.size());
    invitation = {std::string(rest.substr(0, rest.find_first_of("/?#"))),
                  Address::parse(text.substr(0, route)), is_event};
    invitation.server->invite = invite_in(text);
  } else if (text.find_first_of(":/") == text.npos) {
    invitation.code = text;
  }
  if (invitation.code.empty()) {
    throw std::invalid_argument(excerpt(printable(text)) +
                                " is neither a code nor a link that ends in /race/CODE or /event/CODE");
  }
  return invitation;
}

}  // namespace minewire::client
