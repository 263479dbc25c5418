#include "server/net/http.hpp"

#include <algorithm>

#include <boost/url/grammar/hexdig_chars.hpp>
#include <boost/url/parse.hpp>
#include <boost/url/rfc/pchars.hpp>
#include <fmt/core.h>

#include "common/text.hpp"

namespace minewire::net {
namespace {

namespace urls = boost::urls;

// Removes and returns the text before the first separator.
std::string_view take_until(std::string_view& text, char separator) {
  const std::string_view taken = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(taken.size() + 1, text.size()));
  return taken;
}

// No route takes anything but ASCII, and this way an error message can safely repeat what it was given.
std::string only_ascii(std::string text) {
  std::ranges::replace_if(text, [](char c) { return c < ' ' || c > '~'; }, '?');
  return text;
}

// Browsers send as they are some characters that a URL may not hold, such as | and a lone %.
std::string escape_strays(std::string_view target) {
  const auto is_hex = [&](size_t i) { return i < target.size() && urls::grammar::hexdig_chars(target[i]); };
  std::string escaped;
  for (size_t i = 0; i < target.size(); ++i) {
    const char c = target[i];
    if (urls::pchars(c) || c == '/' || c == '?' || (c == '%' && is_hex(i + 1) && is_hex(i + 2))) {
      escaped += c;
    } else {
      escaped += fmt::format("%{:02X}", static_cast<unsigned char>(c));
    }
  }
  return escaped;
}

}  // namespace

void HttpRequest::set_target(std::string_view target) {
  const bool absolute = !target.starts_with('/');
  const std::string text = absolute ? std::string(target) : escape_strays(target);
  const auto url = absolute ? urls::parse_absolute_uri(text) : urls::parse_origin_form(text);
  if (!url || (absolute && !url->has_authority())) {
    path = only_ascii(std::string(target));
    return;
  }
  if (absolute) headers["host"] = std::string_view(url->encoded_host_and_port());
  path = only_ascii(url->path());
  if (path.empty()) path = "/";
  for (const auto parameter : url->encoded_params()) {
    query[only_ascii(parameter.key.decode())] = only_ascii(parameter.value.decode());
  }
}

std::string_view HttpRequest::header(std::string_view name) const {
  const auto found = headers.find(name);
  return found == headers.end() ? std::string_view() : found->second;
}

bool HttpRequest::accepts_encoding(std::string_view coding) const {
  std::string list = ascii_lower(header("accept-encoding"));
  std::erase_if(list, [](char c) { return c == ' ' || c == '\t'; });
  bool any_other = false;
  for (std::string_view rest = list; !rest.empty();) {
    std::string_view weight = take_until(rest, ',');
    const std::string_view name = take_until(weight, ';');
    const bool wanted = !weight.starts_with("q=") || weight.find_first_of("123456789") != std::string::npos;
    if (name == coding) return wanted;
    if (name == "*") any_other = wanted;
  }
  return any_other;
}

HttpResponse http_failure(int status, std::string_view code, std::string_view message) {
  return {status, "application/json", fmt::format(R"({{"code":"{}","message":"{}"}})", code, message)};
}

}  // namespace minewire::net
