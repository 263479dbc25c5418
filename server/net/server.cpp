#include "server/net/server.hpp"

#include <csignal>
#include <deque>
#include <thread>

#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>
#include <spdlog/spdlog.h>

#include "server/net/connection.hpp"
#include "server/net/guard.hpp"

namespace minewire::net {

namespace asio = boost::asio;
using asio::ip::tcp;
using boost::system::error_code;
using namespace std::chrono_literals;

class Server::Engine final : public Loop {
 public:
  explicit Engine(const ServerOptions& options) : shared_{options, *this} {
    for (int i = 1; i < options.threads; ++i) other_contexts_.emplace_back(1);
    // Under nohup it is ignored already, and stays so.
    struct sigaction hangup{};
    sigaction(SIGHUP, nullptr, &hangup);
    if (hangup.sa_handler != SIG_IGN) signals_.add(SIGHUP);
    try {
      const auto found = tcp::resolver(context_).resolve(options.host, std::to_string(options.port));
      const tcp::endpoint endpoint = found.begin()->endpoint();
      acceptor_.open(endpoint.protocol());
      acceptor_.set_option(tcp::acceptor::reuse_address(true));
      acceptor_.bind(endpoint);
      acceptor_.listen();
    } catch (const boost::system::system_error& error) {
      const bool taken = error.code() == asio::error::address_in_use;
      throw std::runtime_error(fmt::format("cannot listen on {} port {}: {}; choose another with {}",
                                           options.host, options.port, error.code().message(),
                                           taken ? "--port" : "--host or --port"));
    }
  }

  // A connection on one thread may be held by a task that waits on another, so all tasks go before any
  // context does.
  ~Engine() override {
    for (Context& context : other_contexts_) context.shutdown();
    context_.shutdown();
  }

  Instant now() const override { return std::chrono::floor<Millis>(std::chrono::steady_clock::now()); }
  Moment date() const override { return std::chrono::floor<Millis>(std::chrono::system_clock::now()); }

  void after(Millis delay, Task task) override {
    auto timer = std::make_shared<asio::steady_timer>(context_, delay);
    timer->async_wait([timer, task = std::move(task)](error_code) { task(); });
  }

  void post(Task task) override { asio::post(context_, std::move(task)); }

  std::string url() const {
    const tcp::endpoint endpoint = acceptor_.local_endpoint();
    const asio::ip::address address = endpoint.address();
    if (address.is_unspecified()) return fmt::format("http://127.0.0.1:{}", endpoint.port());
    if (address.is_v6()) return fmt::format("http://[{}]:{}", address.to_string(), endpoint.port());
    return fmt::format("http://{}:{}", address.to_string(), endpoint.port());
  }

  bool run(Service& service) {
    shared_.service = &service;
    std::vector<std::jthread> threads;
    threads.reserve(other_contexts_.size());
    for (Context& context : other_contexts_) {
      threads.emplace_back([&context](const std::stop_token& stop) {
        const auto keep_running = asio::make_work_guard(context.get_executor());
        const std::stop_callback on_stop(stop, [&context] { context.stop(); });
        context.run_until_stopped();
      });
    }
    signals_.async_wait([this](error_code, int) {
      signalled_ = true;
      stop();
    });
    accept();
    context_.run_until_stopped();
    return signalled_;
  }

  void stop() {
    if (!acceptor_.is_open()) return;
    acceptor_.close();
    guarded([this] { shared_.service->on_shutdown(); });
    stop_when_drained(now() + 1s);
  }

 private:
  struct Context : asio::io_context {
    using io_context::io_context;
    using io_context::shutdown;

    // A task that throws is lost, with any connection that it alone kept open. All else goes on.
    void run_until_stopped() {
      while (!stopped()) guarded([this] { run(); });
    }
  };

  void accept() {
    const size_t turn = accepted_++ % (other_contexts_.size() + 1);
    Context& home = turn == 0 ? context_ : other_contexts_[turn - 1];
    acceptor_.async_accept(home.get_executor(), [this](error_code error, TcpSocket socket) {
      if (!acceptor_.is_open()) return;
      if (error && !accept_failing_) spdlog::warn(R"(event=accept_failed cause="{}")", error.message());
      accept_failing_ = error.failed();
      // Out of file descriptors, accepting fails at once, over and over.
      if (error) return after(100ms, [this] { accept(); });
      accept();
      welcome(std::move(socket));
    });
  }

  void welcome(TcpSocket socket) {
    error_code error;
    const tcp::endpoint peer = socket.remote_endpoint(error);
    if (error || socket.set_option(tcp::no_delay(true), error)) return;  // the peer has gone already
    serve(std::move(socket), Address::parse(peer.address().to_string()).value(), context_.get_executor(),
          shared_);
  }

  void stop_when_drained(Instant deadline) {
    if (shared_.connections.inside() == 0 || now() >= deadline) return context_.stop();
    after(10ms, [this, deadline] { stop_when_drained(deadline); });
  }

  Shared shared_;
  Context context_{1};
  std::deque<Context> other_contexts_;
  tcp::acceptor acceptor_{context_};
  asio::signal_set signals_{context_, SIGINT, SIGTERM};
  size_t accepted_ = 0;
  bool accept_failing_ = false;
  bool signalled_ = false;
};

Server::Server(const ServerOptions& options) : engine_(std::make_unique<Engine>(options)) {}

Server::~Server() = default;

Loop& Server::loop() {
  return *engine_;
}

std::string Server::url() const {
  return engine_->url();
}

bool Server::run(Service& service) {
  return engine_->run(service);
}

void Server::stop() {
  engine_->stop();
}

}  // namespace minewire::net
