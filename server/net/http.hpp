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

  // Sets the path and the query, and for an absolute URL the Host header. What is no URL at all becomes a
  // path that no route has.
  void set_target(std::string_view target);
  std::string_view header(std::string_view name) const;

  // Whether Accept-Encoding allows a content coding, such as "br". Without that header, none is allowed.
  bool accepts_encoding(std::string_view coding) const;
};

struct HttpResponse {
  int status = 200;
  std::string content_type;
  std::string body;
  std::vector<std::pair<std::string, std::string>> headers;
};

// A refusal from the network itself, in the API's form. The message must need no escaping.
HttpResponse http_failure(int status, std::string_view code, std::string_view message);

using Responder = std::function<void(HttpResponse)>;

}  // namespace minewire::net
