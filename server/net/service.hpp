#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "server/net/http.hpp"
#include "server/net/loop.hpp"

namespace minewire::net {

// Shared, so that a broadcast is written once.
using Frame = std::shared_ptr<const std::string>;

enum class CloseStatus { normal = 1000, going_away = 1001, policy = 1008, internal_error = 1011 };

class Socket {
 public:
  virtual ~Socket() = default;

  // Never waits. A peer that lets too much pile up unread is dropped.
  virtual void send(Frame frame) = 0;

  // As send(), but replies to other sockets may go first, so that a large audience holds up no move.
  virtual void broadcast(Frame frame) { send(std::move(frame)); }

  // Runs work that a message asked for within its sender's share of the loop, as on_message() is run.
  virtual void in_turn(const Task& task) { task(); }

  // Times one round trip, whose answer also shows that all that was sent before it has arrived.
  // A peer that does not answer is never reported, and a later call takes this one's
  // place.
  virtual void ping(std::function<void(Millis)> answered) = 0;

  // Asks for one more message. Until then the rest wait, nearly all in the kernel, which slows the sender
  // down. Pings are answered meanwhile.
  virtual void read_next() = 0;

  // Sends what is queued first.
  virtual void close(CloseStatus status) = 0;
};

// What the network serves. Every call comes on the loop's thread. One that throws ends its connection.
class Service {
 public:
  virtual ~Service() = default;

  virtual void on_open(std::shared_ptr<Socket> socket, std::string address) = 0;
  virtual void on_message(Socket& socket, std::string_view text) = 0;
  virtual void on_close(Socket& socket) = 0;
  virtual void on_request(HttpRequest request, Responder respond) = 0;

  // The server takes no more connections, and stops once the open sockets are closed.
  virtual void on_shutdown() = 0;
};

}  // namespace minewire::net
