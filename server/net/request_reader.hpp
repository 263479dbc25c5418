#pragma once

#include <optional>

#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/string_body.hpp>

#include "server/net/http.hpp"

namespace minewire::net {

// Reads one request, within limits that hold however its bytes are cut. Beast's own count only what it has
// not parsed yet, and leave out chunk extensions and trailers.
class RequestReader {
 public:
  using Parser = boost::beast::http::request_parser<boost::beast::http::string_body>;

  RequestReader();

  // Takes what it can from `input`, as far as the end of the header, and in later calls of the body. What it
  // leaves unread of this request is under 32 KiB. After a refusal the connection can carry nothing more.
  std::optional<HttpResponse> read(boost::beast::flat_buffer& input);

  const Parser& parser() const { return parser_; }

  // Once the header is done: the request without its body or address.
  HttpRequest head() const;
  std::string take_body() { return std::move(parser_.get().body()); }

 private:
  size_t room() const;
  HttpResponse too_long() const;
  std::optional<HttpResponse> check_header() const;

  Parser parser_;
  size_t framing_ = 0;  // the bytes of the header, and then those around the chunks
};

}  // namespace minewire::net
