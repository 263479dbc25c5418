#include "client/net/network.hpp"

#include <csignal>
#include <deque>
#include <mutex>
#include <thread>

#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>
#include <poll.h>
#include <sys/eventfd.h>

#include "client/net/stream.hpp"

namespace minewire::client {
namespace {

namespace http = beast::http;
namespace websocket = beast::websocket;
using Event = Network::Event;
using Kind = Event::Kind;

constexpr std::chrono::seconds kAnswerTimeout{8};
// Beast pings after half of this, so a connection that died without a word is noticed.
constexpr std::chrono::seconds kSilenceTimeout{12};

// What an HTTP status says, when it comes in place of a WebSocket.
std::string why_declined(unsigned status) {
  const std::string answer = "HTTP status " + std::to_string(status) + " instead of a WebSocket: ";
  switch (http::int_to_status(status)) {
    // The server's own answer to a request that has lost its Upgrade header on the way.
    case http::status::upgrade_required: return answer + "a proxy does not pass WebSocket upgrades on";
    case http::status::too_many_requests: return answer + "too many connections from this address";
    case http::status::bad_gateway:
    case http::status::service_unavailable:
    case http::status::gateway_timeout: return answer + "the server is down or full";
    default: return answer + "the address is wrong, or a proxy does not pass WebSocket upgrades on";
  }
}

// Carries events from the network's thread to the main one. Each belongs to an errand.
class Mailbox {
 public:
  Mailbox() = default;
  Mailbox(const Mailbox&) = delete;
  ~Mailbox() { close(bell_); }

  int bell() const { return bell_; }

  void post(int errand, Event event) {
    const std::scoped_lock lock(mutex_);
    events_.emplace_back(errand, std::move(event));
    eventfd_write(bell_, 1);
  }

  std::optional<std::pair<int, Event>> take() {
    const std::scoped_lock lock(mutex_);
    eventfd_t rung = 0;
    if (eventfd_read(bell_, &rung) != 0) return std::nullopt;
    auto first = std::move(events_.front());
    events_.pop_front();
    return first;
  }

 private:
  int bell_ = eventfd(0, EFD_SEMAPHORE | EFD_NONBLOCK | EFD_CLOEXEC);
  std::mutex mutex_;
  std::deque<std::pair<int, Event>> events_;
};

// One connection, which either becomes a WebSocket or makes one HTTP request.
class Errand : public std::enable_shared_from_this<Errand> {
 public:
  Errand(asio::io_context& io, const Address& server, Mailbox& mailbox, int id)
      : socket_(io, server), deadline_(io), mailbox_(mailbox), id_(id) {}

  void connect() {
    open(Kind::closed, [this] {
      socket_.set_option(websocket::stream_base::timeout{kAnswerTimeout, kSilenceTimeout, true});
      socket_.async_handshake(response_, server().authority(), server().path + "/ws", then([this] {
                                deadline_.cancel();
                                mailbox_.post(id_, {Kind::opened});
                                read();
                              }));
    });
  }

  void fetch(const std::string& target, const std::string& token) {
    request_ = {http::verb::get, server().path + target, 11};
    request_.set(http::field::host, server().authority());
    if (!token.empty()) request_.set(http::field::authorization, "Bearer " + token);
    open(Kind::fetch_failed, [this] {
      http::async_write(stream(), request_, then([this] {
                          http::async_read(stream(), inbox_, response_,
                                           then([this] { end({Kind::fetched, response_.body()}); }));
                        }));
    });
  }

  void send(std::string frame) {
    outbox_.push_back(std::move(frame));
    if (outbox_.size() == 1) write();
  }

  void end(Event last) {
    if (std::exchange(ended_, true)) return;
    deadline_.cancel();
    stream().close();
    mailbox_.post(id_, std::move(last));
  }

 private:
  // A handler that keeps the errand alive, and takes the next step unless the last one failed.
  struct Then {
    std::shared_ptr<Errand> errand;
    std::function<void()> step;

    void operator()(beast::error_code error, size_t = 0) const {
      if (errand->ended_) return;
      if (error) return errand->fail(error);
      step();
    }
  };

  Then then(std::function<void()> step) { return {shared_from_this(), std::move(step)}; }
  Stream& stream() { return socket_.next_layer(); }
  const Address& server() { return stream().server(); }

  void open(Kind failure, std::function<void()> step) {
    failure_ = failure;
    deadline_.expires_after(kAnswerTimeout);
    deadline_.async_wait([self = shared_from_this()](beast::error_code cancelled) {
      if (!cancelled) self->end({self->failure_, "no answer in time"});
    });
    stream().open(then(std::move(step)));
  }

  void fail(beast::error_code error) {
    if (const char* distrust = stream().distrust()) {
      end({failure_ == Kind::closed ? Kind::untrusted : failure_, distrust});
    } else if (error == websocket::error::upgrade_declined) {
      end({Kind::declined, why_declined(response_.result_int())});
    } else {
      end({failure_, error.message()});
    }
  }

  void read() {
    inbox_.clear();
    socket_.async_read(inbox_, then([this] {
                         mailbox_.post(id_, {Kind::frame, beast::buffers_to_string(inbox_.data())});
                         read();
                       }));
  }

  void write() {
    socket_.async_write(asio::buffer(outbox_.front()), then([this] {
                          outbox_.pop_front();
                          if (!outbox_.empty()) write();
                        }));
  }

  websocket::stream<Stream, false> socket_;
  asio::steady_timer deadline_;
  Mailbox& mailbox_;
  int id_;
  Kind failure_ = Kind::closed;
  http::request<http::empty_body> request_;
  websocket::response_type response_;
  beast::flat_buffer inbox_;
  std::deque<std::string> outbox_;  // the first is being written
  bool ended_ = false;
};

}  // namespace

struct Network::Parts {
  // The main thread's handle on an errand, whose methods run only on the network's thread.
  struct Handle {
    int id = 0;
    std::shared_ptr<Errand> errand;
  };

  void post(std::function<void()> task) { asio::post(io, std::move(task)); }

  void drop(Handle& handle) {
    if (handle.errand) post([errand = handle.errand] { errand->end({Kind::closed}); });
    handle = {};
  }

  std::shared_ptr<Errand> renew(Handle& handle, const Address& server) {
    drop(handle);
    handle.id = ++errands;
    return handle.errand = std::make_shared<Errand>(io, server, mailbox, handle.id);
  }

  Mailbox mailbox;
  asio::io_context io;
  asio::executor_work_guard<asio::io_context::executor_type> work{io.get_executor()};
  std::thread thread;
  Handle socket;
  Handle request;
  int errands = 0;
};

Network::Network() : parts_(std::make_unique<Parts>()) {
  parts_->thread = std::thread([this] {
    // Signals belong to the thread that has the terminal.
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, nullptr);
    parts_->io.run();
  });
}

Network::~Network() {
  parts_->io.stop();
  parts_->thread.join();
}

void Network::connect(const Address& server) {
  parts_->post([errand = parts_->renew(parts_->socket, server)] { errand->connect(); });
}

void Network::disconnect() {
  parts_->drop(parts_->socket);
}

void Network::send(std::string frame) {
  parts_->post([errand = parts_->socket.errand, frame = std::move(frame)] { errand->send(frame); });
}

void Network::fetch(const Address& server, const std::string& target, const std::string& token) {
  parts_->post(
      [errand = parts_->renew(parts_->request, server), target, token] { errand->fetch(target, token); });
}

std::optional<Event> Network::next(int timeout_ms, Wake wake) {
  std::array<pollfd, 2> sources{{{parts_->mailbox.bell(), POLLIN, 0}, {STDIN_FILENO, POLLIN, 0}}};
  poll(sources.data(), wake == Wake::network_or_input ? 2 : 1, timeout_ms);
  while (auto letter = parts_->mailbox.take()) {
    auto& [errand, event] = *letter;
    if (errand == parts_->socket.id || errand == parts_->request.id) return std::move(event);
  }
  return std::nullopt;
}

}  // namespace minewire::client
