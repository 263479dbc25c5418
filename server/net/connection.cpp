#include "server/net/connection.hpp"

#include <boost/asio/write.hpp>
#include <boost/beast/core/basic_stream.hpp>
#include <boost/beast/http/write.hpp>
#include <fmt/chrono.h>
#include <spdlog/spdlog.h>

#include "server/net/origin.hpp"
#include "server/net/request_reader.hpp"
#include "server/net/websocket.hpp"

namespace minewire::net {
namespace {

constexpr size_t kLargeAnswerBytes = 1 << 20;
constexpr size_t kHeaderReadBytes = 2 << 10;
constexpr size_t kBodyReadBytes = 32 << 10;

// Only its next step keeps one alive, so an exception closes it.
class HttpConnection : public std::enable_shared_from_this<HttpConnection> {
 public:
  HttpConnection(TcpSocket socket, Address peer, Gate::Ticket ticket, Executor loop, Shared& shared)
      : stream_(std::move(socket)),
        peer_(peer),
        ticket_(std::move(ticket)),
        loop_(std::move(loop)),
        shared_(shared) {}

  void next_request() {
    reader_.emplace();
    if (buffer_.size() == 0) buffer_.shrink_to_fit();
    stream_.expires_after(std::chrono::seconds(shared_.options.handshake_timeout_s));
    parse();
  }

 private:
  const RequestReader::Parser& parser() const { return reader_->parser(); }

  void parse() {
    const bool in_body = parser().is_header_done();
    if (auto refusal = reader_->read(buffer_)) return refuse(std::move(*refusal));
    if (!in_body && parser().is_header_done()) return on_header();
    if (parser().is_done()) return call_service();
    stream_.async_read_some(
        buffer_.prepare(in_body ? kBodyReadBytes : kHeaderReadBytes),
        [self = shared_from_this()](beast::error_code error, size_t count) { self->on_read(error, count); });
  }

  void on_read(beast::error_code error, size_t count) {
    if (error == asio::error::eof && parser().got_some()) {
      return refuse(http_failure(400, "bad_request", "the request stops before its end"));
    }
    if (error) return;
    buffer_.commit(count);
    parse();
  }

  void on_header() {
    request_ = reader_->head();
    const std::string_view forwarded_for = request_.header("x-forwarded-for");
    const Address client = client_address(peer_, forwarded_for, shared_.options.trusted_proxies);
    request_.address = address_ = client.key();
    if (!forwarded_for.empty() && !is_within(peer_, shared_.options.trusted_proxies)) {
      shared_.proxy_watch.saw_untrusted_forward(peer_);
    }

    const bool acts = request_.path == "/ws" || request_.method != "GET";
    if (acts && !is_allowed_origin(request_.header("origin"), request_.header("host"),
                                   shared_.options.allowed_origins)) {
      return refuse_origin();
    }
    if (request_.path == "/ws") return upgrade(client);
    if (parser().is_done()) return call_service();
    receive_body();
  }

  // A browser shows no page why its WebSocket failed, so a host who has left out their own site needs the
  // log.
  void refuse_origin() {
    if (!shared_.origin_refused.test_and_set()) {
      spdlog::warn(
          R"(event=origin_refused origin={:?} cure="if that site is yours, add it to --allowed-origin")",
          request_.header("origin").substr(0, 100));
    }
    refuse(http_failure(403, "not_allowed",
                        "this page's origin is not one that the server's --allowed-origin names"));
  }

  void upgrade(const Address& client) {
    if (!websocket::is_upgrade(parser().get())) {
      return respond(http_failure(426, "bad_request", "/ws takes only a WebSocket upgrade"));
    }
    if (!parser().is_done() || buffer_.size() > 0) {
      return refuse(
          http_failure(400, "bad_request", "nothing may follow a WebSocket upgrade before its answer"));
    }
    // Behind a proxy, the client's address is known only now.
    ticket_.reset();
    ticket_ = shared_.connections.admit(address_);
    if (!ticket_) {
      ticket_ = shared_.connections.admit("");  // it is a connection until the refusal has been read
      if (ticket_) refuse(http_failure(429, "rate_limited", "too many connections from this address"));
      return;
    }
    shared_.proxy_watch.saw_player(client, shared_.connections.inside());
    std::make_shared<WebSocket>(stream_.release_socket(), std::move(ticket_), loop_, shared_,
                                shared_.lane_of(address_))
        ->accept(parser().get(), address_);
  }

  void receive_body() {
    upload_ = shared_.uploads.admit(address_);
    if (!upload_) return refuse(http_failure(503, "busy", "too many uploads at once; try again"));
    stream_.expires_after(std::chrono::seconds(shared_.options.idle_timeout_s));
    if (parser().get().version() < 11 || !beast::iequals(request_.header("expect"), "100-continue")) {
      return parse();
    }
    static constexpr std::string_view kContinue = "HTTP/1.1 100 Continue\r\n\r\n";
    asio::async_write(stream_, asio::buffer(kContinue),
                      [self = shared_from_this()](beast::error_code error, size_t) {
                        if (!error) self->parse();
                      });
  }

  void call_service() {
    request_.body = reader_->take_body();
    asio::dispatch(loop_, [self = shared_from_this()] {
      self->shared_.service->on_request(std::move(self->request_), [self](HttpResponse response) {
        asio::post(self->stream_.get_executor(),
                   [self, response = std::move(response)]() mutable { self->respond(std::move(response)); });
      });
    });
  }

  // Answers and closes, since whatever follows cannot be trusted to start a request.
  void refuse(HttpResponse response) {
    refused_ = true;
    reader_->take_body();  // its memory goes with its place among the uploads
    respond(std::move(response));
  }

  void respond(HttpResponse response) {
    upload_.reset();
    if (response.body.size() > kLargeAnswerBytes) {
      download_ = shared_.downloads.admit(address_);
      if (!download_) response = http_failure(503, "busy", "too many large downloads at once; try again");
    }
    prepare(std::move(response));
    stream_.expires_after(std::chrono::seconds(shared_.options.idle_timeout_s));
    http::async_write(stream_, response_, [self = shared_from_this()](beast::error_code error, size_t) {
      if (error) return;
      std::string().swap(self->response_.body());  // clearing it would keep its memory
      self->download_.reset();
      if (self->response_.keep_alive()) return self->next_request();
      if (self->stream_.socket().shutdown(TcpSocket::shutdown_send, error)) return;
      self->stream_.expires_after(std::chrono::seconds(self->shared_.options.handshake_timeout_s));
      self->buffer_.clear();
      self->discard();
    });
  }

  void prepare(HttpResponse response) {
    response_ = {};
    response_.result(response.status);
    response_.set(http::field::date,
                  fmt::format("{:%a, %d %b %Y %H:%M:%S} GMT", fmt::gmtime(std::time(nullptr))));
    response_.set(http::field::content_type, response.content_type);
    response_.set("X-Content-Type-Options", "nosniff");
    if (response_.result() == http::status::unauthorized) {
      response_.set(http::field::www_authenticate, "Bearer");
    }
    if (response_.result() == http::status::upgrade_required) {
      response_.set(http::field::upgrade, "websocket");
      response_.set(http::field::connection, "upgrade");
    }
    for (const auto& [name, value] : response.headers) response_.set(name, value);

    const bool keep_alive = !refused_ && parser().is_done() && parser().keep_alive();
    response_.keep_alive(keep_alive);
    if (keep_alive && parser().get().version() < 11) response_.insert(http::field::connection, "keep-alive");
    if (response_.result() == http::status::not_modified) return;
    response_.content_length(response.body.size());
    if (parser().get().method() != http::verb::head) response_.body() = std::move(response.body);
  }

  // Closing with input unread would reset the connection, and the client might never see the response.
  void discard() {
    stream_.async_read_some(buffer_.prepare(kBodyReadBytes),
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
  Shared& shared_;
  beast::flat_buffer buffer_;
  std::optional<RequestReader> reader_;
  HttpRequest request_;
  http::response<http::string_body> response_;
  bool refused_ = false;
};

}  // namespace

void serve(TcpSocket socket, const Address& peer, Executor loop, Shared& shared) {
  const bool proxy = is_within(peer, shared.options.trusted_proxies);
  Gate::Ticket ticket = shared.connections.admit(proxy ? "" : peer.key());
  if (!ticket) return;
  const Executor own = socket.get_executor();
  asio::dispatch(own, [connection = std::make_shared<HttpConnection>(
                           std::move(socket), peer, std::move(ticket), std::move(loop), shared)] {
    connection->next_request();
  });
}

}  // namespace minewire::net
