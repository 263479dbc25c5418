#pragma once

#include <memory>
#include <optional>
#include <string>

#include "client/net/address.hpp"

namespace minewire::client {

// What else ends a wait.
enum class Wake { network, network_or_input };

// One WebSocket, and HTTP requests beside it. They run on a thread of their own, so that the server's pings
// are answered whatever the terminal is doing.
class Network {
 public:
  struct Event {
    enum class Kind { opened, frame, closed, declined, untrusted, fetched, fetch_failed };
    Kind kind;
    std::string text;  // the frame, the body or the cause
  };

  Network();
  ~Network();

  // Replaces the WebSocket. Nothing more is heard of the old one.
  void connect(const Address& server);
  void disconnect();
  void send(std::string frame);
  // Replaces any request that is under way. The token may be empty.
  void fetch(const Address& server, const std::string& target, const std::string& token);

  // Empty after the timeout, a signal, or standard input becoming readable.
  std::optional<Event> next(int timeout_ms, Wake wake);

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace minewire::client
