#pragma once

#include <memory>
#include <string>
#include <vector>

#include "server/net/address.hpp"
#include "server/net/loop.hpp"
#include "server/net/service.hpp"

namespace minewire::net {

struct ServerOptions {
  std::string host = "127.0.0.1";
  uint16_t port = 8080;
  int threads = 1;  // for sockets; the first also runs the loop
  int max_connections = 20'000;
  int max_connections_per_address = 256;
  int handshake_timeout_s = 10;
  int idle_timeout_s = 90;
  std::vector<Subnet> trusted_proxies;
  std::vector<std::string> allowed_origins;  // as origin_of() spells them; none allows all
};

// HTTP and WebSocket on one port.
class Server {
 public:
  // Listens at once, or throws std::runtime_error with a line for the operator.
  explicit Server(const ServerOptions& options);
  ~Server();

  Loop& loop();
  std::string url() const;

  // Returns when the sockets have drained: true after SIGINT, SIGTERM or SIGHUP, and false after stop().
  bool run(Service& service);
  void stop();

 private:
  class Engine;
  std::unique_ptr<Engine> engine_;
};

}  // namespace minewire::net
