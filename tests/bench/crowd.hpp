#pragma once

#include <chrono>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace minewire::bench {

using Clock = std::chrono::steady_clock;

// Many WebSocket clients on loopback, served by one thread. A message costs one system call each way and
// little else, so that a benchmark measures the server. Failures throw, and so does a lost connection.
class Crowd {
 public:
  using Listener = std::function<void(int client, std::string_view message)>;

  // Without `upgrade` the frames go over bare TCP, for an echo to send back.
  Crowd(int port, bool upgrade, Listener listener);
  Crowd(const Crowd&) = delete;
  Crowd& operator=(const Crowd&) = delete;
  ~Crowd();

  // Clients are numbered from 0.
  int connect();
  void send(int client, std::string_view message);

  // From now on, the client throws away what it gets.
  void mute(int client) { clients_[client].muted = true; }

  // Hands over what has arrived, waiting for something until `deadline`.
  void poll(Clock::time_point deadline);

 private:
  struct Client {
    int socket;
    std::string partial;  // the start of a frame
    bool muted = false;
  };

  void receive(int client);

  int port_;
  bool upgrade_;
  Listener listener_;
  int epoll_;
  std::vector<Client> clients_;
  std::string buffer_ = std::string(256 << 10, '\0');
};

}  // namespace minewire::bench
