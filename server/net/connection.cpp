#include "server/net/connection.hpp"

#include <boost/asio/write.hpp>
#include <boost/beast/core/basic_stream.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/write.hpp>
#include <fmt/core.h>

#include "common/text.hpp"
#include "server/net/websocket.hpp"

namespace minewire::net {
namespace {

constexpr uint64_t kMaxBodyBytes = 16 << 20;
constexpr uint32_t kMaxHeaderBytes = 32 << 10;
constexpr size_t kLargeAnswerBytes = 1 << 20;

HttpResponse failure(int status, std::string_view code, std::string_view message) {
  return {status, "application/json", fmt::format(R"({{"code":"{}","message":"{}"}})", code, message)};
}

class HttpConnection : public std::enable_shared_from_this<HttpConnection> {
 public:
  HttpConnection(TcpSocket socket, Address peer, Gate::Ticket ticket, Executor loop, Commons& commons)
      : stream_(std::move(socket)),
        peer_(peer),
        ticket_(std::move(ticket)),
        loop_(std::move(loop)),
        commons_(commons) {}

  void read_header() {
    parser_.emplace();
    parser_->body_limit(kMaxBodyBytes);
    parser_->header_limit(kMaxHeaderBytes);
    stream_.expires_after(std::chrono::seconds(commons_.options.handshake_timeout_s));
    http::async_read_header(stream_, buffer_, *parser_,
                            [self = shared_from_this()](beast::error_code error, size_t) {
                              error ? self->on_read_error(error) : self->on_header();
                            });
  }

 private:
  void on_header() {
    const auto& message = parser_->get();
    request_ = {.method =
                    message.method() == http::verb::head ? "GET" : std::string(message.method_string())};
    request_.set_target({message.target().data(), message.target().size()});
    for (const auto& field : message) {
      std::string& value = request_.headers[ascii_lower(std::string(field.name_string()))];
      value += (value.empty() ? "" : ",") + std::string(field.value());
    }
    request_.address = address_ =
        client_address(peer_, request_.header("x-forwarded-for"), commons_.options.trusted_proxies).key();

    if (request_.path == "/ws") return upgrade();
    if (parser_->is_done()) return call_service();
    upload_ = commons_.uploads.admit(request_.address);
    if (!upload_) return respond(failure(503, "busy", "too many uploads at once; try again"));
    stream_.expires_after(std::chrono::seconds(commons_.options.idle_timeout_s));
    if (!beast::iequals(message[http::field::expect], "100-continue")) return read_body();
    static constexpr std::string_view kContinue = "HTTP/1.1 100 Continue\r\n\r\n";
    asio::async_write(stream_, asio::buffer(kContinue),
                      [self = shared_from_this()](beast::error_code error, size_t) {
                        if (!error) self->read_body();
                      });
  }

  void upgrade() {
    if (!websocket::is_upgrade(parser_->get())) {
      return respond(failure(426, "bad_request", "/ws takes only a WebSocket upgrade"));
    }
    // Behind a proxy, the client's address is known only now.
    ticket_.reset();
    ticket_ = commons_.connections.admit(request_.address);
    if (!ticket_) return respond(failure(429, "rate_limited", "too many connections from this address"));
    std::make_shared<WebSocket>(stream_.release_socket(), std::move(ticket_), loop_, commons_,
                                commons_.lane_of(request_.address))
        ->accept(parser_->get(), request_.address);
  }

  void read_body() {
    buffer_.reserve(kMaxHeaderBytes);  // Beast reads no more at a time than the buffer has room for
    http::async_read(stream_, buffer_, *parser_,
                     [self = shared_from_this()](beast::error_code error, size_t) {
                       error ? self->on_read_error(error) : self->call_service();
                     });
  }

  void on_read_error(beast::error_code error) {
    if (error == http::error::body_limit) {
      respond(failure(413, "bad_request", "the file is larger than the limit of 16 MiB"));
    } else if (error == http::error::header_limit) {
      respond(failure(431, "bad_request", "the headers are larger than the limit of 32 KiB"));
    } else if (error != http::error::end_of_stream &&
               error.category() == make_error_code(http::error{}).category()) {
      respond(failure(400, "bad_request", "this is not an HTTP request"));
    }
  }

  void call_service() {
    request_.body = std::move(parser_->get().body());
    asio::dispatch(loop_, [self = shared_from_this()] {
      self->commons_.service->on_request(std::move(self->request_), [self](HttpResponse response) {
        asio::post(self->stream_.get_executor(),
                   [self, response = std::move(response)]() mutable { self->respond(std::move(response)); });
      });
    });
  }

  void respond(HttpResponse response) {
    upload_.reset();
    if (response.body.size() > kLargeAnswerBytes) {
      download_ = commons_.downloads.admit(address_);
      if (!download_) response = failure(503, "busy", "too many large downloads at once; try again");
    }
    response_ = {};
    response_.result(response.status);
    response_.keep_alive(ticket_ && parser_->is_done() && parser_->keep_alive());
    response_.set(http::field::content_type, response.content_type);
    response_.set("X-Content-Type-Options", "nosniff");
    for (const auto& [name, value] : response.headers) response_.set(name, value);
    if (response_.result() != http::status::not_modified) response_.content_length(response.body.size());
    if (parser_->get().method() != http::verb::head) response_.body() = std::move(response.body);

    stream_.expires_after(std::chrono::seconds(commons_.options.idle_timeout_s));
    http::async_write(stream_, response_, [self = shared_from_this()](beast::error_code error, size_t) {
      if (error) return;
      std::string().swap(self->response_.body());  // clearing it would keep its memory
      self->download_.reset();
      if (self->response_.keep_alive()) return self->read_header();
      if (self->stream_.socket().shutdown(TcpSocket::shutdown_send, error)) return;
      self->stream_.expires_after(std::chrono::seconds(self->commons_.options.handshake_timeout_s));
      self->discard();
    });
  }

  // Closing with input unread would reset the connection, and the client might never see the response.
  void discard() {
    stream_.async_read_some(buffer_.prepare(kMaxHeaderBytes),
                            [self = shared_from_this()](beast::error_code error, size_t) {
                              if (!error) self->discard();
                            });
  }

  beast::basic_stream<asio::ip::tcp, Executor> stream_;
  Address peer_;
  std::string address_;  // of the latest request's client, which outlasts handing that to the service
  Gate::Ticket ticket_;
  Gate::Ticket upload_;
  Gate::Ticket download_;
  Executor loop_;
  Commons& commons_;
  beast::flat_buffer buffer_;
  std::optional<http::request_parser<http::string_body>> parser_;
  HttpRequest request_;
  http::response<http::string_body> response_;
};

}  // namespace

void serve(TcpSocket socket, Executor loop, Commons& commons) {
  try {
    socket.set_option(asio::ip::tcp::no_delay(true));
    const Address peer = Address::parse(socket.remote_endpoint().address().to_string()).value();
    const bool proxy = is_within(peer, commons.options.trusted_proxies);
    Gate::Ticket ticket = commons.connections.admit(proxy ? "" : peer.key());
    if (!ticket) return;
    const Executor own = socket.get_executor();
    asio::dispatch(own, [connection = std::make_shared<HttpConnection>(
                             std::move(socket), peer, std::move(ticket), std::move(loop), commons)] {
      connection->read_header();
    });
  } catch (const boost::system::system_error&) {
    return;  // the peer has gone already
  }
}

}  // namespace minewire::net
