#include "tests/bench/crowd.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <system_error>

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/epoll.h>
#include <sys/resource.h>
#include <unistd.h>

namespace minewire::bench {
namespace {

constexpr std::string_view kUpgrade =
    "GET /ws HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n";
constexpr char kWholeText = '\x81';
constexpr char kPing = '\x89';
constexpr char kPong = '\x8a';
constexpr uint8_t kMasked = 0x80;
constexpr size_t kMaskBytes = 4;
constexpr size_t kLongestShortLength = 125;
constexpr int kClientsPerAddress = 10'000;  // one address has too few ports for them all

template <class Result>
Result check(Result result, const char* call) {
  if (result < 0) throw std::system_error(errno, std::generic_category(), call);
  return result;
}

void write_all(int socket, std::string_view bytes) {
  while (!bytes.empty()) {
    bytes.remove_prefix(check(send(socket, bytes.data(), bytes.size(), MSG_NOSIGNAL), "send"));
  }
}

// A mask of zeros leaves the payload as it is.
void write_frame(int socket, char kind, std::string_view payload) {
  std::string frame{kind, static_cast<char>(kMasked | std::min(payload.size(), kLongestShortLength + 1))};
  if (payload.size() > kLongestShortLength) {
    frame += {static_cast<char>(payload.size() >> 8), static_cast<char>(payload.size())};
  }
  write_all(socket, frame.append(kMaskBytes, '\0').append(payload));
}

// Takes the first frame off `bytes` if it is all there, and gives its payload.
std::optional<std::string_view> take_frame(std::string_view& bytes) {
  if (bytes.size() < 2) return std::nullopt;
  const auto second = static_cast<uint8_t>(bytes[1]);
  size_t length = second % kMasked;
  const size_t length_bytes = length <= kLongestShortLength ? 0 : length == kLongestShortLength + 1 ? 2 : 8;
  const size_t header = 2 + length_bytes + (second >= kMasked ? kMaskBytes : 0);
  if (bytes.size() < header) return std::nullopt;
  if (length_bytes > 0) length = 0;
  for (const char byte : bytes.substr(2, length_bytes)) length = length << 8 | static_cast<uint8_t>(byte);
  if (bytes.size() < header + length) return std::nullopt;
  const std::string_view payload = bytes.substr(header, length);
  bytes.remove_prefix(header + length);
  return payload;
}

}  // namespace

Crowd::Crowd(int port, bool upgrade, Listener listener)
    : port_(port),
      upgrade_(upgrade),
      listener_(std::move(listener)),
      epoll_(check(epoll_create1(0), "epoll")) {
  rlimit files{};
  getrlimit(RLIMIT_NOFILE, &files);
  files.rlim_cur = files.rlim_max;
  setrlimit(RLIMIT_NOFILE, &files);
}

Crowd::~Crowd() {
  for (const Client& client : clients_) close(client.socket);
  close(epoll_);
}

int Crowd::connect() {
  const int client = static_cast<int>(clients_.size());
  const int socket = clients_.emplace_back(Client{check(::socket(AF_INET, SOCK_STREAM, 0), "socket")}).socket;
  const int on = 1;
  const timeval patience{.tv_sec = 20};
  setsockopt(socket, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
  for (const int way : {SO_RCVTIMEO, SO_SNDTIMEO}) {
    setsockopt(socket, SOL_SOCKET, way, &patience, sizeof patience);
  }
  setsockopt(socket, IPPROTO_IP, IP_BIND_ADDRESS_NO_PORT, &on, sizeof on);
  const sockaddr_in own{AF_INET, 0, {htonl(INADDR_LOOPBACK + client / kClientsPerAddress)}};
  check(bind(socket, reinterpret_cast<const sockaddr*>(&own), sizeof own), "bind");
  const sockaddr_in server{AF_INET, htons(port_), {htonl(INADDR_LOOPBACK)}};
  check(::connect(socket, reinterpret_cast<const sockaddr*>(&server), sizeof server), "connect");
  if (upgrade_) {
    write_all(socket, kUpgrade);
    const std::string_view answer(buffer_.data(),
                                  check(read(socket, buffer_.data(), buffer_.size()), "read"));
    if (!answer.starts_with("HTTP/1.1 101")) throw std::runtime_error("no upgrade: " + std::string(answer));
  }
  epoll_event interest{EPOLLIN, {.u32 = static_cast<uint32_t>(client)}};
  check(epoll_ctl(epoll_, EPOLL_CTL_ADD, socket, &interest), "epoll_ctl");
  return client;
}

void Crowd::send(int client, std::string_view message) {
  write_frame(clients_[client].socket, kWholeText, message);
}

void Crowd::poll(Clock::time_point deadline) {
  const std::chrono::nanoseconds left = std::max(deadline - Clock::now(), {});
  const timespec timeout{left.count() / std::nano::den, left.count() % std::nano::den};
  std::array<epoll_event, 64> events;
  const int count =
      check(epoll_pwait2(epoll_, events.data(), events.size(), &timeout, nullptr), "epoll_wait");
  for (int i = 0; i < count; ++i) receive(static_cast<int>(events[i].data.u32));
}

void Crowd::receive(int client) {
  auto& [socket, partial, muted] = clients_[client];
  const size_t count = check(recv(socket, buffer_.data(), buffer_.size(), muted ? MSG_TRUNC : 0), "recv");
  if (count == 0) throw std::runtime_error("the server dropped a connection");
  if (muted) return;
  std::string_view bytes(buffer_.data(), count);
  if (!partial.empty()) bytes = partial.append(bytes);
  for (std::string_view frame = bytes; const auto payload = take_frame(bytes); frame = bytes) {
    if (frame.front() == kPing) {
      write_frame(socket, kPong, *payload);
    } else {
      listener_(client, *payload);
    }
  }
  partial = std::string(bytes);
}

}  // namespace minewire::bench
