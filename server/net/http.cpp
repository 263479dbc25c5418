#include "server/net/http.hpp"

#include <charconv>

namespace minewire::net {
namespace {

// Removes and returns the text before the first separator.
std::string_view take_until(std::string_view& text, char separator) {
  const std::string_view taken = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(taken.size() + 1, text.size()));
  return taken;
}

// No route takes anything but ASCII, and this way an error message can safely repeat what it was given.
std::string decode(std::string_view text) {
  std::string plain;
  for (size_t i = 0; i < text.size(); ++i) {
    auto byte = static_cast<unsigned char>(text[i]);
    if (byte == '%' && i + 2 < text.size()) {
      const char* digits = &text[i + 1];
      if (std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2) i += 2;
    }
    plain += byte >= ' ' && byte <= '~' ? static_cast<char>(byte) : '?';
  }
  return plain;
}

}  // namespace

void HttpRequest::set_target(std::string_view target) {
  path = decode(take_until(target, '?'));
  while (!target.empty()) {
    std::string_view pair = take_until(target, '&');
    const std::string name = decode(take_until(pair, '='));
    query[name] = decode(pair);
  }
}

std::string_view HttpRequest::header(std::string_view name) const {
  const auto found = headers.find(name);
  return found == headers.end() ? std::string_view() : found->second;
}

}  // namespace minewire::net
