#pragma once

#include <list>

#include <boost/asio/dispatch.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core/buffers_to_string.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/websocket.hpp>

#include "server/net/connection.hpp"
#include "server/net/guard.hpp"

// Only connection.cpp includes this: each file that includes Beast adds half a minute to the build.
namespace minewire::net {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
namespace websocket = beast::websocket;

// The public calls come from the loop and hop to the socket's thread; with one thread a hop is a plain call.
class WebSocket final : public Socket, public std::enable_shared_from_this<WebSocket> {
 public:
  WebSocket(TcpSocket socket, Gate::Ticket ticket, Executor loop, Shared& shared, Lane& lane)
      : own_(socket.get_executor()),
        stream_(std::in_place, std::move(socket)),
        ticket_(std::move(ticket)),
        loop_(std::move(loop)),
        shared_(shared),
        lane_(lane) {}

  void accept(const http::request<http::string_body>& upgrade, std::string address) {
    stream_->set_option(websocket::stream_base::timeout{
        .handshake_timeout = std::chrono::seconds(shared_.options.handshake_timeout_s),
        .idle_timeout = websocket::stream_base::none()});
    stream_->control_callback([this](websocket::frame_type type, beast::string_view payload) {
      hear();
      if (type == websocket::frame_type::pong && payload == std::to_string(pings_)) report_round_trip();
    });
    stream_->set_option(websocket::stream_base::decorator(&decorate));
    stream_->read_message_max(kMaxMessageBytes);
    stream_->auto_fragment(false);
    stream_->async_accept(upgrade,
                          [self = shared_from_this(), address = std::move(address)](beast::error_code error) {
                            if (error) return;
                            self->watch_silence();
                            asio::dispatch(self->loop_, [self, address] {
                              self->guard([&] { self->shared_.service->on_open(self, address); });
                            });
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
      shared_.broadcasts.run(shared_.loop,
                             [self = shared_from_this()] { self->guard([&] { self->release_held(); }); });
    }
  }

  void in_turn(const Task& task) override {
    lane_.run(shared_.loop, [self = shared_from_this(), task] { self->guard(task); });
  }

  void ping(std::function<void(Millis)> answered) override {
    release_held();
    on_socket_thread([this, answered = std::move(answered)]() mutable {
      if (closing_ || ended_ || peer_gone_) return;
      next_on_pong_ = std::move(answered);
      if (outbox_.empty()) write();
    });
  }

  void read_next() override {
    asked_ = true;
    on_socket_thread([this] {
      wants_message_ = true;
      // The end of a write goes on too. Straight after a reply there would be nothing to find.
      if (outbox_.empty() || peer_gone_) go_on();
    });
  }

  void close(CloseStatus status) override {
    if (reported_closed_) return;
    // Beast's close can wait for ever on a read that has met a bad frame, while that waits on the close.
    shared_.loop.after(std::chrono::seconds(shared_.options.handshake_timeout_s), [weak = weak_from_this()] {
      if (const auto self = weak.lock()) self->on_socket_thread([self] { self->end(); });
    });
    release_held();
    on_socket_thread([this, status] {
      if (closing_ || ended_) return;
      closing_ = status;
      if (peer_gone_) return end();
      if (outbox_.empty()) write();
    });
  }

 private:
  using Clock = std::chrono::steady_clock;

  static constexpr size_t kMaxMessageBytes = 128 << 10;
  static constexpr size_t kMaxHeld = 64;
  static constexpr size_t kUsualMessageBytes = 256;
  // While a reply is pending, this much is read past its request, to get at the pings. Each message counts
  // for at least the usual size.
  static constexpr size_t kReadAheadBytes = 16 << 10;
  // Replies stop the reading long before the limit, so only unread events can get a client dropped.
  static constexpr size_t kStopReadingBytes = 64 << 10;
  static constexpr size_t kMaxUnsentBytes = 2 << 20;

  static void decorate(websocket::response_type& response) {
    response.set(http::field::server, "minewire");
    if (response.result() == http::status::switching_protocols) return;
    const HttpResponse failure = http_failure(response.result_int(), "bad_request", response.body());
    response.set(http::field::content_type, failure.content_type);
    response.set(http::field::upgrade, "websocket");
    response.set(http::field::connection, "upgrade, close");
    response.body() = failure.body;
    response.prepare_payload();
  }

  // On the loop. An exception must not reach a lane, which holds other connections' work too.
  template <class Action>
  void guard(const Action& action) {
    if (guarded(action)) return;
    held_.clear();
    close(CloseStatus::internal_error);
  }

  template <class Action>
  void on_socket_thread(Action action) {
    asio::dispatch(own_, [self = shared_from_this(), action = std::move(action)]() mutable {
      if (!guarded(action)) self->end();
    });
  }

  void release_held() {
    for (Frame& frame : held_) queue(std::move(frame));
    held_.clear();
  }

  void queue(Frame frame) {
    on_socket_thread([this, frame = std::move(frame)]() mutable {
      if (closing_ || ended_ || peer_gone_) return;
      if (unsent_bytes_ > kMaxUnsentBytes) return end();
      unsent_bytes_ += frame->size();
      outbox_.push_back(std::move(frame));
      if (outbox_.size() == 1) write();
    });
  }

  // A task for the loop, which hands a message to the service in its sender's turn.
  auto delivery(std::string message) {
    return [self = shared_from_this(), text = std::move(message)]() mutable {
      self->lane_.run(self->shared_.loop, [self, held = std::move(text)] { self->deliver(held); });
    };
  }

  void hear() {
    if (!closing_) heard_at_ = Clock::now();
  }

  void send_ping() {
    if (std::exchange(pinging_, true)) return;
    pinged_at_ = Clock::now();
    const websocket::ping_data number(std::to_string(++pings_));
    stream_->async_ping(number, [self = shared_from_this()](beast::error_code error) {
      self->pinging_ = false;
      if (error && !self->peer_gone_ && !self->closing_) self->end();
    });
  }

  void report_round_trip() {
    if (!on_pong_) return;
    const auto took = std::chrono::round<Millis>(Clock::now() - pinged_at_);
    asio::post(loop_, [self = shared_from_this(), answered = std::exchange(on_pong_, {}), took] {
      if (!self->reported_closed_) self->guard([&] { answered(took); });
    });
  }

  // Pings a peer that has been silent for half of the idle timeout, and drops it after the other half.
  // Beast can do the same, but sets its timer anew for every message.
  void watch_silence() {
    const Millis half = Millis(std::chrono::seconds(shared_.options.idle_timeout_s)) / 2;
    const bool silent = Clock::now() - heard_at_ >= half;
    if (silent) send_ping();
    silence_.expires_at((silent ? Clock::now() : heard_at_) + half);
    silence_.async_wait([self = shared_from_this(), silent, heard_at = heard_at_](beast::error_code) {
      if (self->ended_) return;
      if (silent && self->heard_at_ == heard_at && !self->is_held_up_by_service()) return self->end();
      if (!guarded([&] { self->watch_silence(); })) self->end();
    });
  }

  // Then the peer's pong may well be waiting, behind requests that there is no room to read.
  bool is_held_up_by_service() const {
    return !reading_ && !wants_message_ && !closing_ && !peer_gone_ && unsent_bytes_ <= kStopReadingBytes;
  }

  // Gives the service the message that it has asked for, or else reads, as far as there is room.
  void go_on() {
    if (closing_ || ended_ || (unsent_bytes_ > kStopReadingBytes && !peer_gone_)) return;
    if (wants_message_ && !waiting_.empty()) {
      wants_message_ = false;
      hear();
      waiting_bytes_ -= std::max(kUsualMessageBytes, waiting_.front().size());
      // Posted, because the service may be in the middle of its last reply.
      asio::post(loop_, delivery(std::move(waiting_.front())));
      waiting_.pop_front();
    } else if (peer_gone_) {
      if (wants_message_) end();
    } else if (!reading_ && (wants_message_ || waiting_bytes_ + inbox_.size() < kReadAheadBytes)) {
      read();
    }
  }

  // Hundreds of long messages that arrive together would otherwise all be read in the same turns of the loop.
  void go_on_in_turn() {
    asio::dispatch(loop_, [self = shared_from_this()] {
      self->in_turn([self] { self->on_socket_thread([self] { self->go_on(); }); });
    });
  }

  // Beast's own loop for a whole message would keep a buffer of 1.5 KiB for each waiting connection.
  void read() {
    reading_ = true;
    const auto room = inbox_.prepare(std::max(kUsualMessageBytes, inbox_.size()));
    stream_->async_read_some(room, [self = shared_from_this()](beast::error_code error, size_t count) {
      if (!guarded([&] { self->on_read(error, count); })) self->end();
    });
  }

  void on_read(beast::error_code error, size_t count) {
    reading_ = false;
    if (ended_) return;
    if (error) {
      // What the peer sent before it left still counts, so the service hears of this last.
      peer_gone_ = true;
      if (closing_) return end();
      return go_on();
    }
    inbox_.commit(count);
    if (!stream_->is_message_done()) return go_on_in_turn();

    hear();
    std::string message = beast::buffers_to_string(inbox_.cdata());
    inbox_.clear();
    if (inbox_.capacity() > kUsualMessageBytes) inbox_.shrink_to_fit();
    if (wants_message_ && waiting_.empty() && !closing_) {
      wants_message_ = false;
      return asio::dispatch(loop_, delivery(std::move(message)));
    }
    waiting_bytes_ += std::max(kUsualMessageBytes, message.size());
    waiting_.push_back(std::move(message));
    go_on();
  }

  void deliver(std::string_view message) {
    if (reported_closed_) return;
    asked_ = false;
    guard([&] { shared_.service->on_message(*this, message); });
    if (!asked_) on_socket_thread([this] { go_on(); });
  }

  // Writes the next frame, or after the last one the close or the ping that was asked for.
  void write() {
    if (!outbox_.empty()) {
      stream_->async_write(asio::buffer(*outbox_.front()),
                           [self = shared_from_this()](beast::error_code error, size_t) {
                             if (!guarded([&] { self->on_written(error); })) self->end();
                           });
    } else if (closing_) {
      stream_->async_close(static_cast<websocket::close_code>(*closing_),
                           [self = shared_from_this()](beast::error_code) { self->end(); });
    } else if (next_on_pong_) {
      on_pong_ = std::exchange(next_on_pong_, {});
      send_ping();
    }
  }

  void on_written(beast::error_code error) {
    if (ended_ || peer_gone_) return;
    if (error) return end();
    unsent_bytes_ -= outbox_.front()->size();
    outbox_.pop_front();
    write();
    go_on();
  }

  void end() {
    if (std::exchange(ended_, true)) return;
    beast::close_socket(stream_->next_layer());
    silence_.cancel();
    // Operations that wait inside the stream hold on to this object, and only the stream's end frees them.
    asio::post(own_, [self = shared_from_this()] { self->stream_.reset(); });
    // Posted, because the service may be in the middle of sending to this very socket.
    asio::post(loop_, [self = shared_from_this()] {
      self->reported_closed_ = true;
      self->shared_.service->on_close(*self);
    });
  }

  Executor own_;
  std::optional<websocket::stream<TcpSocket, false>> stream_;  // until the end
  Gate::Ticket ticket_;
  Executor loop_;
  Shared& shared_;
  Lane& lane_;

  // Only the loop touches these.
  std::vector<Frame> held_;  // broadcasts that wait for their turn
  bool asked_ = false;       // for another message, since the last one
  bool reported_closed_ = false;

  // Only the socket's thread touches the rest. An empty list takes no memory, unlike a deque.
  asio::steady_timer silence_{own_};
  Clock::time_point heard_at_ = Clock::now();
  beast::flat_buffer inbox_;        // the message being read
  std::list<std::string> waiting_;  // those that came before the service asked
  size_t waiting_bytes_ = 0;
  std::list<Frame> outbox_;  // the first is being written
  size_t unsent_bytes_ = 0;
  std::optional<CloseStatus> closing_;
  std::function<void(Millis)> next_on_pong_;  // for the ping that waits behind the outbox
  std::function<void(Millis)> on_pong_;
  Clock::time_point pinged_at_;
  unsigned pings_ = 0;  // the latest has this number as its payload
  bool wants_message_ = false;
  bool reading_ = false;
  bool pinging_ = false;  // Beast allows one at a time
  bool peer_gone_ = false;
  bool ended_ = false;
};

}  // namespace minewire::net
