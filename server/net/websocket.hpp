#pragma once

#include <deque>

#include <boost/asio/dispatch.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/websocket.hpp>

#include "server/net/connection.hpp"

// Only connection.cpp includes this: each file that includes Beast adds half a minute to the build.
namespace minewire::net {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
namespace websocket = beast::websocket;

// The public calls come from the loop and hop to the socket's thread; with one thread a hop is a plain call.
class WebSocket final : public Socket, public std::enable_shared_from_this<WebSocket> {
 public:
  WebSocket(TcpSocket socket, Gate::Ticket ticket, Executor loop, Commons& commons, Lane& lane)
      : stream_(std::move(socket)),
        ticket_(std::move(ticket)),
        loop_(std::move(loop)),
        commons_(commons),
        lane_(lane) {}

  void accept(const http::request<http::string_body>& upgrade, std::string address) {
    stream_.set_option(websocket::stream_base::timeout{
        .handshake_timeout = std::chrono::seconds(commons_.options.handshake_timeout_s),
        .idle_timeout = websocket::stream_base::none()});
    stream_.control_callback([this](websocket::frame_type, beast::string_view) { heard_at_ = Clock::now(); });
    stream_.set_option(websocket::stream_base::decorator(
        [](websocket::response_type& response) { response.set(http::field::server, "minewire"); }));
    stream_.read_message_max(kMaxMessageBytes);
    stream_.auto_fragment(false);
    stream_.async_accept(
        upgrade, [self = shared_from_this(), address = std::move(address)](beast::error_code error) {
          if (error) return;
          self->watch_silence();
          asio::dispatch(self->loop_, [self, address] { self->commons_.service->on_open(self, address); });
        });
  }

  void send(Frame frame) override {
    release_held();
    queue(std::move(frame));
  }

  void broadcast(Frame frame) override {
    held_.push_back(std::move(frame));
    if (held_.size() > kMaxHeld) return release_held();
    if (held_.size() == 1) {
      commons_.broadcasts.run(commons_.loop, [self = shared_from_this()] { self->release_held(); });
    }
  }

  void in_turn(const Task& task) override { lane_.run(commons_.loop, task); }

  void read_next() override {
    on_socket_thread([this] {
      wants_message_ = true;
      // The end of a write reads too. Straight after a reply there would be nothing to find.
      if (outbox_.empty()) read();
    });
  }

  void close(CloseStatus status) override {
    release_held();
    on_socket_thread([this, status] {
      if (closing_ || ended_) return;
      closing_ = status;
      if (outbox_.empty()) write();
    });
  }

 private:
  using Clock = std::chrono::steady_clock;

  static constexpr size_t kMaxMessageBytes = 128 << 10;
  static constexpr size_t kMaxHeld = 64;
  static constexpr size_t kUsualMessageBytes = 256;
  // Replies stop the reading long before the limit, so only unread events can get a client dropped.
  static constexpr size_t kStopReadingBytes = 64 << 10;
  static constexpr size_t kMaxUnsentBytes = 2 << 20;

  template <class Action>
  void on_socket_thread(Action action) {
    asio::dispatch(stream_.get_executor(),
                   [self = shared_from_this(), action = std::move(action)]() mutable { action(); });
  }

  void release_held() {
    for (Frame& frame : held_) queue(std::move(frame));
    held_.clear();
  }

  void queue(Frame frame) {
    on_socket_thread([this, frame = std::move(frame)]() mutable {
      if (closing_ || ended_) return;
      if (unsent_bytes_ > kMaxUnsentBytes) return end();
      unsent_bytes_ += frame->size();
      outbox_.push_back(std::move(frame));
      if (outbox_.size() == 1) write();
    });
  }

  // Pings a peer that has been silent for half of the idle timeout, and drops it after the other half.
  // Beast can do the same, but sets its timer anew for every message.
  void watch_silence() {
    const Millis half = Millis(std::chrono::seconds(commons_.options.idle_timeout_s)) / 2;
    const bool silent = Clock::now() - heard_at_ >= half;
    if (silent && !std::exchange(pinging_, true)) {
      stream_.async_ping({}, [self = shared_from_this()](beast::error_code) { self->pinging_ = false; });
    }
    silence_.expires_at((silent ? Clock::now() : heard_at_) + half);
    silence_.async_wait([self = shared_from_this(), silent, heard_at = heard_at_](beast::error_code) {
      if (self->ended_) return;
      silent && self->heard_at_ == heard_at ? self->end() : self->watch_silence();
    });
  }

  void read() {
    if (!wants_message_ || closing_ || ended_ || unsent_bytes_ > kStopReadingBytes) return;
    wants_message_ = false;
    inbox_.clear();
    if (inbox_.capacity() > kUsualMessageBytes) inbox_.shrink_to_fit();
    read_on();
  }

  // Beast's own loop for a whole message would keep a buffer of 1.5 KiB for each waiting connection.
  void read_on() {
    const auto room = inbox_.prepare(std::max(kUsualMessageBytes, inbox_.size()));
    stream_.async_read_some(room, [self = shared_from_this()](beast::error_code error, size_t count) {
      if (error) return self->end();
      self->inbox_.commit(count);
      if (!self->stream_.is_message_done()) return self->read_on();
      self->heard_at_ = Clock::now();
      asio::dispatch(self->loop_,
                     [self] { self->lane_.run(self->commons_.loop, [self] { self->deliver(); }); });
    });
  }

  void deliver() {
    const auto bytes = inbox_.cdata();
    commons_.service->on_message(*this, {static_cast<const char*>(bytes.data()), bytes.size()});
  }

  // Writes the next frame, or after the last one the close that was asked for.
  void write() {
    if (!outbox_.empty()) {
      stream_.async_write(asio::buffer(*outbox_.front()),
                          [self = shared_from_this()](beast::error_code error, size_t) {
                            if (error) return self->end();
                            self->unsent_bytes_ -= self->outbox_.front()->size();
                            self->outbox_.pop_front();
                            self->write();
                            self->read();
                          });
    } else if (closing_) {
      stream_.async_close(static_cast<websocket::close_code>(*closing_),
                          [self = shared_from_this()](beast::error_code) { self->end(); });
    }
  }

  void end() {
    if (std::exchange(ended_, true)) return;
    beast::close_socket(stream_.next_layer());
    silence_.cancel();
    // Posted, because the service may be in the middle of sending to this very socket.
    asio::post(loop_, [self = shared_from_this()] { self->commons_.service->on_close(*self); });
  }

  websocket::stream<TcpSocket, false> stream_;
  Gate::Ticket ticket_;
  Executor loop_;
  Commons& commons_;
  Lane& lane_;
  std::vector<Frame> held_;  // broadcasts that wait for their turn; only the loop touches them
  asio::steady_timer silence_{stream_.get_executor()};
  Clock::time_point heard_at_ = Clock::now();
  beast::flat_buffer inbox_;
  std::deque<Frame> outbox_;  // the first is being written
  size_t unsent_bytes_ = 0;
  std::optional<CloseStatus> closing_;
  bool wants_message_ = false;
  bool pinging_ = false;  // Beast allows one at a time
  bool ended_ = false;
};

}  // namespace minewire::net
