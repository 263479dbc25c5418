#pragma once

#include <functional>
#include <memory>

#include <boost/asio/connect.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/ssl/stream.hpp>
#include <boost/beast/core/buffers_to_string.hpp>
#include <boost/beast/core/error.hpp>
#include <boost/beast/core/role.hpp>

#include "client/net/address.hpp"

// Only network.cpp includes this: each file that includes Beast adds half a minute to the build.
namespace minewire::client {

namespace asio = boost::asio;
namespace beast = boost::beast;

// TCP with or without TLS, as one of Asio's streams. It erases the types of buffers and handlers, so that
// Beast is compiled once for both kinds, and TLS once for all of Beast's operations.
class Stream {
 public:
  using executor_type = asio::io_context::executor_type;
  using Done = std::function<void(beast::error_code)>;

  Stream(asio::io_context& io, Address server)
      : server_(std::move(server)), resolver_(io), tls_(io.get_executor(), context_) {}

  executor_type get_executor() { return tls_.get_executor(); }
  const Address& server() const { return server_; }

  // `done` must keep the stream alive.
  void open(const Done& done) {
    resolver_.async_resolve(server_.host, std::to_string(server_.port),
                            [this, done](beast::error_code error, const Tcp::resolver::results_type& found) {
                              if (error) return done(error);
                              connect(found, done);
                            });
  }

  void close() {
    closed_ = true;
    beast::error_code ignored;
    resolver_.cancel();
    std::ignore = tls_.next_layer().close(ignored);
  }

  // Why the server's certificate was refused, or null.
  const char* distrust() {
    const long verdict = SSL_get_verify_result(tls_.native_handle());
    return verdict == X509_V_OK ? nullptr : X509_verify_cert_error_string(verdict);
  }

  template <class Buffers, class Handler>
  void async_read_some(const Buffers& buffers, Handler handler) {
    asio::mutable_buffer room;
    for (auto part = asio::buffer_sequence_begin(buffers);
         room.size() == 0 && part != asio::buffer_sequence_end(buffers); ++part) {
      room = *part;
    }
    Moved moved = erased(std::move(handler));
    if (server_.secure) return tls_.async_read_some(room, std::move(moved));
    tls_.next_layer().async_read_some(room, std::move(moved));
  }

  template <class Buffers, class Handler>
  void async_write_some(const Buffers& buffers, Handler handler) {
    outgoing_ = beast::buffers_to_string(buffers);
    const asio::const_buffer bytes = asio::buffer(outgoing_);
    Moved moved = erased(std::move(handler));
    if (server_.secure) return tls_.async_write_some(bytes, std::move(moved));
    tls_.next_layer().async_write_some(bytes, std::move(moved));
  }

  // How Beast ends a stream that it does not know.
  friend void beast_close_socket(Stream& stream) { stream.close(); }

  template <class Handler>
  friend void async_teardown(beast::role_type, Stream& stream, Handler handler) {
    stream.close();
    asio::post(stream.get_executor(), [last = std::move(handler)]() mutable { last(beast::error_code()); });
  }

 private:
  using Tcp = asio::ip::tcp;
  using Moved = std::function<void(beast::error_code, size_t)>;

  // A handler can only be moved, and std::function wants to copy it.
  template <class Handler>
  static Moved erased(Handler handler) {
    return [held = std::make_shared<Handler>(std::move(handler))](beast::error_code error, size_t bytes) {
      (*held)(error, bytes);
    };
  }

  void connect(const Tcp::resolver::results_type& found, const Done& done) {
    if (closed_) return done(asio::error::operation_aborted);
    asio::async_connect(tls_.next_layer(), found,
                        [this, done](beast::error_code error, const Tcp::endpoint&) {
                          if (!error) std::ignore = tls_.next_layer().set_option(Tcp::no_delay(true), error);
                          if (error || !server_.secure) return done(error);
                          secure(done);
                        });
  }

  void secure(const Done& done) {
    SSL* ssl = tls_.native_handle();
    const char* host = server_.host.c_str();
    SSL_CTX_set_default_verify_paths(context_.native_handle());
    SSL_set_verify(ssl, SSL_VERIFY_PEER, nullptr);
    SSL_set_min_proto_version(ssl, TLS1_2_VERSION);
    const bool named = X509_VERIFY_PARAM_set1_ip_asc(SSL_get0_param(ssl), host) == 1 ||
                       (SSL_set1_host(ssl, host) == 1 && SSL_set_tlsext_host_name(ssl, host) == 1);
    if (!named) return done(asio::error::invalid_argument);
    tls_.async_handshake(asio::ssl::stream_base::client, done);
  }

  Address server_;
  asio::ssl::context context_{asio::ssl::context::tls_client};
  Tcp::resolver resolver_;
  asio::ssl::stream<asio::basic_stream_socket<Tcp, executor_type>> tls_;
  std::string outgoing_;
  bool closed_ = false;
};

}  // namespace minewire::client
