#pragma once

#include <chrono>

#include "common/json/write.hpp"
#include "server/net/service.hpp"
#include "server/runtime/metrics.hpp"
#include "server/runtime/player.hpp"
#include "server/runtime/shared_workers.hpp"

namespace minewire::runtime {

class SlowSocket;

template <class Message>
net::Frame frame_of(const Message& message) {
  return std::make_shared<const std::string>(json::write(message));
}

// One WebSocket. It takes up a request only when the last has its reply, which keeps replies in order
// however long a worker takes.
class Session : public std::enable_shared_from_this<Session> {
 public:
  Session(std::shared_ptr<net::Socket> socket, std::string address, Metrics& metrics)
      : socket_(std::move(socket)), address_(std::move(address)), metrics_(metrics) {}
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;
  ~Session() { room_news.reset(); }  // while the rest is still there for it to use

  // Refuses as hello_required if there is none. So a request whose player has gone to another connection
  // during a wait ends here.
  const PlayerPtr& player() const;
  const PlayerPtr& player_if_any() const { return player_; }
  const PlayerId& id() const { return player()->who.id; }
  Payer payer() const { return {address_, id()}; }
  const store::TokenHash& token() const { return token_; }
  const std::string& address() const { return address_; }

  template <class Message>
  void notify(const Message& event) {
    socket_->send(frame_of(event));
  }
  void broadcast(net::Frame event) { socket_->broadcast(std::move(event)); }

  // For an event that the request in hand has caused.
  void send_after_reply(net::Frame event) { after_reply_.push_back(std::move(event)); }

  void ping(std::function<void(Millis)> answered) { socket_->ping(std::move(answered)); }

  // From now on, all that is sent leaves this much later.
  void set_delay(net::Loop& loop, Millis delay);

  void time_move() { move_began_ = std::chrono::steady_clock::now(); }

  void close(net::CloseStatus status);
  bool is_open() const { return open_; }
  bool has_said_hello() const { return !token_.text.empty(); }

  // All that a room keeps up for this session. It ends when the player leaves the room, or this session.
  Subscription room_news;

 private:
  friend class Players;  // sets the player
  friend class Router;   // replies

  void reply(std::string message);

  std::shared_ptr<net::Socket> socket_;
  SlowSocket* slowed_ = nullptr;  // socket_, once it has needed a delay
  std::string address_;
  Metrics& metrics_;
  PlayerPtr player_;
  store::TokenHash token_;
  Allowance pace_;
  std::string moved_to_;
  std::optional<std::string> request_id_;  // the digits that the reply will repeat
  std::vector<net::Frame> after_reply_;
  std::optional<std::chrono::steady_clock::time_point> move_began_;
  bool open_ = true;
};

}  // namespace minewire::runtime
