#pragma once

#include <deque>

#include "server/net/service.hpp"

namespace minewire::runtime {

// Stands before a socket, and makes its peer seem farther away: all that is sent leaves late, in order.
// Requests are read as ever, so a client that does not wait for replies is not slowed down further.
class SlowSocket final : public net::Socket, public std::enable_shared_from_this<SlowSocket> {
 public:
  SlowSocket(net::Loop& loop, std::shared_ptr<net::Socket> socket)
      : loop_(loop), socket_(std::move(socket)) {}

  void set_delay(Millis delay) { delay_ = delay; }

  void send(net::Frame frame) override;
  void broadcast(net::Frame frame) override;
  void in_turn(const net::Task& task) override { socket_->in_turn(task); }
  void ping(std::function<void(Millis)> answered) override { socket_->ping(std::move(answered)); }
  void read_next() override;
  void close(net::CloseStatus status) override;

 private:
  bool passes_through() const { return delay_ == Millis{} && held_.empty(); }
  void release_until(Instant time);

  net::Loop& loop_;
  std::shared_ptr<net::Socket> socket_;
  Millis delay_{};
  std::deque<std::pair<Instant, net::Frame>> held_;  // each with the time for it to leave
  size_t held_bytes_ = 0;
  bool wants_message_ = false;
};

}  // namespace minewire::runtime
