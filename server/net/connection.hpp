#pragma once

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>

#include "server/net/gate.hpp"
#include "server/net/server.hpp"

namespace minewire::net {

// Naming the executor spares every operation the cost of Asio's type-erased one.
using Executor = boost::asio::io_context::executor_type;
using TcpSocket = boost::asio::ip::tcp::socket::rebind_executor<Executor>::other;

// What all connections share. It outlives them.
struct Commons {
  ServerOptions options;
  Gate connections{options.max_connections, options.max_connections_per_address};
  Gate uploads{8, 2};  // each may hold a whole file in memory
  Service* service = nullptr;
};

// Speaks HTTP on the socket's own thread, and WebSocket after an upgrade. The service is called on `loop`.
void serve(TcpSocket socket, Executor loop, Commons& commons);

}  // namespace minewire::net
