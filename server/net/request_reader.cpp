#include "server/net/request_reader.hpp"

#include "common/text.hpp"

namespace minewire::net {
namespace {

namespace http = boost::beast::http;

constexpr uint64_t kMaxBodyBytes = 16 << 20;
constexpr size_t kMaxHeaderBytes = 32 << 10;
constexpr int kMaxFields = 200;  // each costs far more memory than its bytes

HttpResponse malformed(std::string_view message) {
  return http_failure(400, "bad_request", message);
}

}  // namespace

RequestReader::RequestReader() {
  parser_.body_limit(kMaxBodyBytes);
  parser_.header_limit(2 * kMaxHeaderBytes);  // room() comes first
}

std::optional<HttpResponse> RequestReader::read(boost::beast::flat_buffer& input) {
  const bool in_body = parser_.is_header_done();
  // No chunked body has less to come than this, and Beast asserts that it is there.
  const size_t least = in_body && parser_.chunked() ? std::string_view("0\r\n\r\n").size() : 1;
  while (!parser_.is_done() && input.size() >= least) {
    const size_t limit = room();
    if (limit < least) return too_long();
    const std::string_view text(static_cast<const char*>(input.data().data()), std::min(input.size(), limit));

    // Some clients send an empty line after a body.
    if (!parser_.got_some() && (text.front() == '\r' || text.front() == '\n')) {
      input.consume(1);
      ++framing_;
      continue;
    }

    boost::beast::error_code error;
    const size_t had = parser_.get().body().size();
    const size_t used = parser_.put(boost::asio::buffer(text), error);
    input.consume(used);
    framing_ += used - (parser_.get().body().size() - had);

    if (error == http::error::body_limit) {
      return http_failure(413, "bad_request", "the file is larger than the limit of 16 MiB");
    }
    if (error == http::error::header_limit) return too_long();
    if (error && error != http::error::need_more) return malformed("this is not an HTTP request");
    if (!in_body && std::distance(parser_.get().begin(), parser_.get().end()) > kMaxFields) {
      return http_failure(431, "bad_request", "there are more headers than the limit of 200");
    }
    if (error && text.size() == limit) return too_long();
    if (error) break;
    if (!in_body) {
      framing_ = 0;
      return check_header();
    }
  }
  return std::nullopt;
}

// How much the parser may see at once. A body pays for the framing of even the smallest chunks.
size_t RequestReader::room() const {
  constexpr size_t kFramingPerByte = 8;
  const size_t allowed = kMaxHeaderBytes + kFramingPerByte * parser_.get().body().size();
  return std::min(kMaxHeaderBytes, allowed - framing_);
}

HttpResponse RequestReader::too_long() const {
  if (parser_.is_header_done()) {
    return http_failure(431, "bad_request",
                        "the trailers or chunk extensions are larger than the limit of 32 KiB");
  }
  return http_failure(431, "bad_request", "the headers are larger than the limit of 32 KiB");
}

// Refuses what a proxy in front might read in another way: as another site's, or with another end.
std::optional<HttpResponse> RequestReader::check_header() const {
  const auto& message = parser_.get();
  if (message.count(http::field::host) > 1) return malformed("there is more than one Host header");
  if (message.count(http::field::transfer_encoding) == 0) return std::nullopt;
  if (message.version() < 11) return malformed("Transfer-Encoding needs HTTP/1.1");

  std::string codings = ascii_lower(head().header("transfer-encoding"));
  std::erase_if(codings, [](char c) { return c == ' ' || c == '\t'; });
  if (parser_.chunked() && codings == "chunked") return std::nullopt;
  if (parser_.chunked() && codings.ends_with(",chunked")) {
    return http_failure(501, "bad_request", "the only Transfer-Encoding that is understood is chunked");
  }
  return malformed("Transfer-Encoding must end in chunked, and come without Content-Length");
}

HttpRequest RequestReader::head() const {
  const auto& message = parser_.get();
  HttpRequest request{.method = message.method() == http::verb::head ? "GET"
                                                                     : std::string(message.method_string())};
  for (const auto& field : message) {
    std::string& value = request.headers[ascii_lower(field.name_string())];
    if (!value.empty()) value += ',';
    value += std::string_view(field.value());
  }
  request.set_target(message.target());
  return request;
}

}  // namespace minewire::net
