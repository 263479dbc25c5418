#pragma once

#include <chrono>

#include "server/app/caller.hpp"
#include "server/app/limits.hpp"
#include "server/app/metrics.hpp"
#include "server/app/player.hpp"
#include "server/net/service.hpp"

namespace minewire::app {

// One WebSocket. It takes up a request only when the last has its reply, which keeps replies in order
// however long a worker takes.
class Session : public Caller<Session> {
 public:
  Session(std::shared_ptr<net::Socket> socket, std::string address, Metrics& metrics)
      : socket_(std::move(socket)), address_(std::move(address)), metrics_(metrics) {}

  // The digits that the reply will repeat.
  void set_request_id(std::optional<std::string> id) { request_id_ = std::move(id); }
  void time_move() { move_began_ = std::chrono::steady_clock::now(); }

  void reply(std::string message);
  void reply(const Refusal& refusal);
  void notify(net::Frame event) { socket_->send(std::move(event)); }
  void notify(std::string event) { notify(std::make_shared<const std::string>(std::move(event))); }
  void broadcast(net::Frame event) { socket_->broadcast(std::move(event)); }
  void in_turn(const net::Task& task) { socket_->in_turn(task); }

  // Answers `moved`. The requests that were sent behind this one get the same from redirect_again().
  void redirect(std::string url);
  void redirect_again();
  bool redirected() const { return !moved_to_.empty(); }

  void close(net::CloseStatus status);

  // Once the session has closed, its request is dropped: the player may be on another connection by now.
  bool is_open() const { return open_; }

  const std::string& address() const { return address_; }
  Allowance& pace() { return pace_; }

  // Set by Players. Null before hello.
  PlayerPtr player;
  std::string token_hash;

 private:
  std::shared_ptr<net::Socket> socket_;
  std::string address_;
  Metrics& metrics_;
  Allowance pace_;
  std::string moved_to_;
  std::optional<std::string> request_id_;
  std::optional<std::chrono::steady_clock::time_point> move_began_;
  bool open_ = true;
};

}  // namespace minewire::app
