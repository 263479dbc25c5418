#pragma once

#include <filesystem>
#include <list>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "common/board.hpp"
#include "server/app/app.hpp"
#include "server/store/sqlite.hpp"
#include "tests/app/manual_loop.hpp"

namespace minewire {

using Json = nlohmann::json;
using namespace std::chrono_literals;

void draw_changes(const Json& message, std::vector<std::string>& rows);

// A player's end of a connection. It keeps every frame, and its own copy of the board.
class Client final : public net::Socket {
 public:
  Client(net::Service& service, ManualLoop& loop) : service_(service), loop_(loop) {}

  void send(net::Frame frame) override;
  void ping(std::function<void(Millis)> answered) override { on_pong_ = std::move(answered); }
  void read_next() override { ready_ = true; }
  void close(net::CloseStatus status) override { closed = status; }

  // Sends a request without waiting; ready() tells whether it has been answered.
  void post(const std::string& op, Json fields = {});
  bool ready() const { return ready_; }
  Json await_reply();

  // The reply. ask() throws if it is an error, and refusal() gives its code, or "accepted".
  Json request(const std::string& op, Json fields = {});
  Json ask(const std::string& op, Json fields = {});
  std::string refusal(const std::string& op, Json fields = {});

  Json reveal(Point cell) { return ask("reveal", {{"x", cell.x}, {"y", cell.y}}); }
  void disconnect();
  // Answers the server's ping, if there is one, as if after this long.
  void pong(Millis round_trip) {
    if (on_pong_) std::exchange(on_pong_, {})(round_trip);
  }
  // The frames of this type, so far.
  std::vector<Json> heard(const std::string& type) const;
  void await_finish();

  // Opens what the solver finds, until the game ends or only `spare` safe cells are left.
  Json solve(int spare = 0);

  // Opens cells in order until the game ends, and gives its result.
  Json lose();

  // One field of each of the players in the latest race message.
  Json column(const std::string& field) const;
  Board board() const { return Board::from_rows(rows, game.at("mines")); }

  // For one of a crowd: waits for the reply, but from now on reads nothing, which is most of a test's time.
  void tell(const std::string& op, Json fields = {});

  std::string id;
  std::string token;
  Json game;
  Json race;
  std::vector<std::string> rows;
  std::vector<Json> frames;
  std::optional<net::CloseStatus> closed;

 private:
  net::Service& service_;
  ManualLoop& loop_;
  Json reply_;
  std::function<void(Millis)> on_pong_;
  bool ready_ = false;
  bool deaf_ = false;
};

// The whole application, with a clock in the test's hands. Its database is SQLite in a temporary folder, or
// the PostgreSQL at $MINEWIRE_TEST_POSTGRES, which it empties first.
class World : public testing::Test {
 public:
  ~World() override;

 protected:
  // A Wednesday noon.
  static constexpr Moment kStart = Day(std::chrono::year(2030) / 1 / 2) + 12h;

  // Scripts play like scripts, so the judge is off unless a test asks for it.
  explicit World(app::Options options = {.rate_limits = false, .judge = false, .solver_threads = 1});

  Client& connect(const std::string& address = "home");
  Client& player(Json hello = {}, const std::string& address = "home");
  Client& account(const std::string& username);
  Client& reload(Client& old);

  // The body, with the HTTP status added as "http".
  Json get(const std::string& target, const std::string& token = {});
  net::HttpResponse fetch(const std::string& target, const std::string& token);
  std::string metrics();

  // Waits until all that has happened so far is stored.
  void settle();

  // Every connection is lost. A crash first lets the last half second be saved, and no more.
  void restart();
  void crash();

  // For a look at what is stored.
  std::unique_ptr<store::Database> database() const { return connect_(); }

  ManualLoop loop{kStart};

 private:
  void stop();

  std::filesystem::path path_;
  store::DataFolder folder_{path_};
  app::Options options_;
  store::Connect connect_ = [this] { return folder_.connect(); };
  std::unique_ptr<app::App> app_;
  std::list<std::shared_ptr<Client>> clients_;
};

}  // namespace minewire
