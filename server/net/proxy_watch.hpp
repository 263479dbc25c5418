#pragma once

#include <mutex>

#include "server/net/address.hpp"

namespace minewire::net {

// Tells the host, once, when players seem to come through a relay that hides their addresses, so that they
// all share the limits of one. Thread-safe.
class ProxyWatch {
 public:
  // A peer that is not a trusted proxy has sent X-Forwarded-For.
  void saw_untrusted_forward(const Address& peer);

  // A WebSocket is opening for `client`, as one of so many connections.
  void saw_player(const Address& client, int connections);

 private:
  void warn(const char* cause);

  std::mutex mutex_;
  Address last_;
  int in_a_row_ = 0;
  bool warned_ = false;
};

}  // namespace minewire::net
