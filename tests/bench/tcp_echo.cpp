// The floor for any server on this stack: Asio sends back the bytes that it reads. Prints its port.
#include <array>
#include <cstdio>

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/write.hpp>

namespace {

namespace asio = boost::asio;
using asio::ip::tcp;
using boost::system::error_code;
using Socket = tcp::socket::rebind_executor<asio::io_context::executor_type>::other;

struct Connection {
  Socket socket;
  std::array<char, 1024> bytes{};
};

void echo(const std::shared_ptr<Connection>& connection) {
  auto& [socket, bytes] = *connection;
  socket.async_read_some(asio::buffer(bytes), [connection](error_code read_error, size_t count) {
    if (read_error) return;
    asio::async_write(connection->socket, asio::buffer(connection->bytes, count),
                      [connection](error_code write_error, size_t) {
                        if (!write_error) echo(connection);
                      });
  });
}

void accept_next(asio::io_context& context, tcp::acceptor& acceptor) {
  acceptor.async_accept(context.get_executor(), [&](error_code error, Socket socket) {
    if (error) throw boost::system::system_error(error);
    socket.set_option(tcp::no_delay(true));
    echo(std::make_shared<Connection>(Connection{std::move(socket)}));
    accept_next(context, acceptor);
  });
}

}  // namespace

int main() try {
  asio::io_context context(1);
  tcp::acceptor acceptor(context, {asio::ip::address_v4::loopback(), 0});
  std::printf("%d\n", acceptor.local_endpoint().port());
  std::fflush(stdout);
  accept_next(context, acceptor);
  context.run();
} catch (const std::exception& error) {
  std::fprintf(stderr, "tcp_echo: %s\n", error.what());
  return 1;
}
