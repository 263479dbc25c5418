#include "tests/net/rig.hpp"

#include <random>

#include <boost/asio/post.hpp>
#include <spdlog/spdlog.h>
#include <sys/socket.h>

#include "server/net/connection.hpp"

namespace minewire::net::rig {
namespace {

struct Planted : std::exception {};

class Rig final : public Loop, public Service {
 public:
  Rig() {
    spdlog::set_level(spdlog::level::off);
    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK, 0, ends.data()) != 0) {
      throw std::runtime_error("there is no socket pair to be had");
    }
    peer_.assign(boost::asio::ip::tcp::v4(), ends[0]);
    shared_.service = this;
    serve(TcpSocket(context_.get_executor(), boost::asio::ip::tcp::v4(), ends[1]),
          *Address::parse("10.0.0.1"), context_.get_executor(), shared_);
  }

  void send(std::string_view piece) {
    do {
      const ssize_t sent = ::send(peer_.native_handle(), piece.data(), piece.size(), MSG_NOSIGNAL);
      if (sent < 0 && errno != EAGAIN) return;
      piece.remove_prefix(std::max<ssize_t>(sent, 0));
      answer_slow();
      settle();
    } while (!piece.empty());
  }

  Transcript hang_up() {
    shutdown(peer_.native_handle(), SHUT_WR);
    settle();
    while (answer_slow()) settle();
    for (const Task& deadline : std::exchange(deadlines_, {})) deadline();
    settle();
    expect(!socket_, "a socket closes with its peer");
    expect(shared_.connections.inside() + shared_.uploads.inside() == 0, "every place comes back");
    if (!broken_.empty()) throw std::logic_error("a promise is broken: " + broken_);
    return transcript_;
  }

  Instant now() const override { return {}; }
  Moment date() const override { return {}; }
  void after(Millis delay, Task task) override {
    if (delay < std::chrono::seconds(1)) return post(std::move(task));
    deadlines_.push_back(std::move(task));
  }
  void post(Task task) override { boost::asio::post(context_, std::move(task)); }

  void on_open(std::shared_ptr<Socket> socket, std::string) override {
    socket_ = std::move(socket);
    ask();
  }

  void on_message(Socket&, std::string_view text) override {
    expect(socket_ && std::exchange(asked_, false), "a message comes only when it is asked for");
    expect(text.size() <= 128 << 10, "a message is within its limit");
    if (text == "close") return socket_->close(CloseStatus::policy);
    handle(text, std::string(text),
           [this, socket = socket_, frame = std::make_shared<const std::string>(text)] {
             socket->send(frame);
             if (socket_) ask();
           });
  }

  void on_close(Socket& socket) override {
    expect(socket_.get() == &socket, "only an open socket closes");
    socket_.reset();
  }

  void on_request(HttpRequest request, Responder respond) override {
    expect(!slow_, "a request waits for the last one's answer");
    std::string line = request.method + ' ' + request.path;
    for (const auto& [name, value] : request.query) line += fmt::format(" {}={}", name, value);
    expect(std::ranges::all_of(line, [](char c) { return c >= ' ' && c <= '~'; }), "a target is ASCII");
    size_t header_bytes = 0;
    for (const auto& [name, value] : request.headers) header_bytes += name.size() + value.size();
    expect(header_bytes <= 32 << 10, "headers are within their limit");
    if (request.accepts_encoding("br")) line += " br";
    line += fmt::format(" from {}: {}", request.address, request.body);
    handle(request.path, line, [respond, line] { respond({200, "text/plain", line}); });
  }

  void on_shutdown() override {}

 private:
  // Throwing here would only end the connection.
  void expect(bool kept, const char* promise) {
    if (!kept) broken_ = promise;
  }

  void ask() {
    asked_ = true;
    socket_->read_next();
  }

  void handle(std::string_view subject, std::string record, Task reply) {
    transcript_.served.push_back(std::move(record));
    if (subject.find("throw") != std::string_view::npos) throw Planted();
    if (subject.find("slow") == std::string_view::npos) return reply();
    slow_ = std::move(reply);
  }

  bool answer_slow() {
    if (!slow_) return false;
    std::exchange(slow_, nullptr)();
    return true;
  }

  void settle() {
    while (step() || receive()) {
    }
  }

  bool step() {
    context_.restart();
    try {
      return context_.poll() > 0;
    } catch (const Planted&) {
      return true;  // as the server's own loop does; any other exception is a finding
    }
  }

  bool receive() {
    std::array<char, 4096> bytes{};
    const ssize_t count = recv(peer_.native_handle(), bytes.data(), bytes.size(), 0);
    if (count > 0) transcript_.output.append(bytes.data(), count);
    return count > 0;
  }

  Shared shared_{
      {.trusted_proxies = {*Subnet::parse("10.0.0.0/8")}, .allowed_origins = {"https://example.org"}}, *this};
  boost::asio::io_context context_{1};
  TcpSocket peer_{context_.get_executor()};
  std::shared_ptr<Socket> socket_;
  Task slow_;
  std::vector<Task> deadlines_;  // these pass only after the peer has hung up
  bool asked_ = false;
  std::string broken_;
  Transcript transcript_;
};

}  // namespace

Transcript converse(const std::vector<std::string>& pieces) {
  const auto rig = std::make_unique<Rig>();
  for (const std::string& piece : pieces) rig->send(piece);
  return rig->hang_up();
}

Transcript converse_whole_and_cut(const std::string& opening, std::string_view input, unsigned seed) {
  std::minstd_rand random(seed);
  const size_t longest = 1 + input.size() / 100 + random() % 16;
  std::vector<std::string> pieces{opening};
  for (std::string_view rest = input; !rest.empty(); rest.remove_prefix(pieces.back().size())) {
    pieces.emplace_back(rest.substr(0, 1 + random() % longest));
  }
  const Transcript whole = converse({opening, std::string(input)});
  Transcript cut = converse(pieces);
  // Bytes that come with an upgrade are refused, and those that come after its answer are not.
  const bool upgraded_midway = opening.empty() && cut.output.find("HTTP/1.1 101") != std::string::npos;
  if (!upgraded_midway && whole.served != cut.served) {
    throw std::logic_error("the cuts changed what was served");
  }
  return cut;
}

}  // namespace minewire::net::rig
