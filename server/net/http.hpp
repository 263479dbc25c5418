#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace minewire::net {

using TextMap = std::map<std::string, std::string, std::less<>>;

struct HttpRequest {
  std::string method;  // a HEAD arrives as GET
  std::string path;
  TextMap query;    // decoded; bytes outside printable ASCII become '?'
  TextMap headers;  // by lower-case name
  std::string body;
  std::string address;

  void set_target(std::string_view target);
  std::string_view header(std::string_view name) const;
};

struct HttpResponse {
  int status = 200;
  std::string content_type;
  std::string body;
  std::vector<std::pair<std::string, std::string>> headers;
};

using Responder = std::function<void(HttpResponse)>;

}  // namespace minewire::net
