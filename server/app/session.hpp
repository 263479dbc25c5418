#pragma once

#include <chrono>

#include "server/app/failure.hpp"
#include "server/app/limits.hpp"
#include "server/app/metrics.hpp"
#include "server/app/player.hpp"
#include "server/net/service.hpp"

namespace minewire::app {

// One WebSocket. It takes up a request only when the last has its reply, which keeps replies in order
// however long a worker takes.
class Session : public std::enable_shared_from_this<Session> {
 public:
  Session(std::shared_ptr<net::Socket> socket, std::string address, Metrics& metrics)
      : socket_(std::move(socket)), address_(std::move(address)), metrics_(metrics) {}

  // The digits that the reply will repeat.
  void set_request_id(std::optional<std::string> id) { request_id_ = std::move(id); }
  void time_move() { move_began_ = std::chrono::steady_clock::now(); }

  void reply(std::string message);
  void notify(net::Frame event) { socket_->send(std::move(event)); }
  void notify(std::string event) { notify(std::make_shared<const std::string>(std::move(event))); }
  void broadcast(net::Frame event) { socket_->broadcast(std::move(event)); }
  void in_turn(const net::Task& task) { socket_->in_turn(task); }

  // Answers `moved`. The requests that were sent behind this one get the same from redirect_again().
  void redirect(std::string url);
  void redirect_again();
  bool redirected() const { return !moved_to_.empty(); }

  void close(net::CloseStatus status);

  // Runs a step of the current request. What it throws becomes the reply. Once the session has closed, its
  // request is dropped: the player may be on another connection by now.
  template <class Step>
  void attempt(Step&& step) {
    if (!open_) return;
    try {
      step();
    } catch (const std::exception&) {
      reply(current_refusal());
    }
  }

  // Wraps the step that takes a worker's result, as the callback for its Outcome.
  template <class Step>
  auto then(Step step) {
    return [self = shared_from_this(), step = std::move(step)](auto outcome) mutable {
      self->attempt([&] { step(outcome.take()); });
    };
  }

  const std::string& address() const { return address_; }
  Allowance& pace() { return pace_; }

  // Set by Players. Null before hello.
  PlayerPtr player;
  std::string token_hash;

 private:
  void reply(const Refusal& refusal);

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
