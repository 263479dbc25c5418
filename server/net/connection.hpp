#pragma once

#include <atomic>

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>

#include "server/net/gate.hpp"
#include "server/net/lane.hpp"
#include "server/net/proxy_watch.hpp"
#include "server/net/server.hpp"

namespace minewire::net {

// Naming the executor spares every operation the cost of Asio's type-erased one.
using Executor = boost::asio::io_context::executor_type;
using TcpSocket = boost::asio::ip::tcp::socket::rebind_executor<Executor>::other;

// What all connections share. It outlives them.
struct Shared {
  ServerOptions options;
  Loop& loop;
  Gate connections{options.max_connections, options.max_connections_per_address};
  Gate uploads{8, 2};     // each may hold a whole file in memory
  Gate downloads{16, 4};  // and so may each large answer that its client does not read
  ProxyWatch proxy_watch;
  std::atomic_flag origin_refused;  // the log tells of the first alone
  Service* service = nullptr;

  // Only for the loop's thread. Now and then two addresses share a lane, which spares keeping one for each.
  Lane broadcasts{Millis(0)};
  std::array<Lane, 1024> requests;

  Lane& lane_of(const std::string& address) {
    return requests[std::hash<std::string>()(address) % requests.size()];
  }
};

// Speaks HTTP on the socket's own thread, and WebSocket after an upgrade. The service is called on `loop`.
void serve(TcpSocket socket, const Address& peer, Executor loop, Shared& shared);

}  // namespace minewire::net
