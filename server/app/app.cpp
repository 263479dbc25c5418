#include "server/app/app.hpp"

#include "server/features/accounts/accounts.hpp"
#include "server/features/accounts/keys.hpp"
#include "server/features/events/calendar.hpp"
#include "server/features/events/entries.hpp"
#include "server/features/events/event_pages.hpp"
#include "server/features/lessons/lessons.hpp"
#include "server/features/moderation/desk.hpp"
#include "server/features/moderation/moderators.hpp"
#include "server/features/moderation/reports.hpp"
#include "server/features/play/daily.hpp"
#include "server/features/play/help.hpp"
#include "server/features/puzzles/puzzles.hpp"
#include "server/features/records/histories.hpp"
#include "server/features/records/leaderboards.hpp"
#include "server/features/records/lists.hpp"
#include "server/features/records/readings.hpp"
#include "server/features/records/replays.hpp"
#include "server/features/rooms/chat.hpp"
#include "server/features/rooms/lobbies.hpp"
#include "server/features/rooms/matchmaker.hpp"
#include "server/features/rooms/together.hpp"
#include "server/features/rooms/watching.hpp"
#include "server/features/site/previews.hpp"
#include "server/features/site/site.hpp"
#include "server/store/upkeep.hpp"

namespace minewire::app {
namespace {

using namespace std::chrono_literals;
using namespace runtime;

constexpr Millis kHelloTimeout = 30s;
constexpr Millis kSweepInterval = 5s;
constexpr Millis kExpiryInterval = 1h;

protocol::Site site_of(const Options& options) {
  const auto given = [](const std::string& text) {
    return text.empty() ? std::nullopt : std::optional(text);
  };
  return {given(options.site_name), given(options.site_notice), given(options.invite_code)};
}

// Puts the parts together, and keeps the sessions.
class Minewire final : public App {
 public:
  Minewire(net::Loop& loop, const store::Connect& connect, const Options& options)
      : loop_(loop), options_(options), storage_(loop, limits_, connect, options.socket_url) {
    placement_.start();
    for (const Recurrence& recurrence : options.recurring_events) {
      tasks_.spawn(features::keep_scheduling(loop_, events_, recurrence));
    }
    tasks_.spawn(keep_sweeping());
    if (options.guest_lifetime > 0s) tasks_.spawn(keep_expiring_guests());
  }

  Minewire(const Minewire&) = delete;
  Minewire& operator=(const Minewire&) = delete;

  // Jobs use the variables of waiting coroutines, and those use everything else.
  ~Minewire() override {
    stop_workers();
    storage_.stop();
    tasks_.clear();
  }

  void on_open(std::shared_ptr<net::Socket> socket, std::string address) override {
    auto session = std::make_shared<Session>(socket, std::move(address), metrics_);
    sessions_[socket.get()] = session;
    strangers_.emplace_back(loop_.now() + kHelloTimeout, session);
    socket->read_next();
  }

  void on_message(net::Socket& socket, std::string_view text) override {
    const auto found = sessions_.find(&socket);
    if (found != sessions_.end()) router_.receive(found->second, text);
  }

  void on_close(net::Socket& socket) override {
    const auto node = sessions_.extract(&socket);
    if (!node) return;
    node.mapped()->close(net::CloseStatus::normal);
    players_.detach(*node.mapped());
  }

  void on_request(net::HttpRequest request, net::Responder respond) override {
    http_router_.receive(std::move(request), std::move(respond));
  }

  void on_shutdown() override { tasks_.spawn(close_sessions_once_saved()); }

  bool close() override {
    stop_workers();
    players_.note_loose_ends();
    const bool saved = saver_.close();
    if (saved) traces_.close();
    return saved;
  }

 private:
  // Those who wait for a result to be stored hear it before the close.
  Async<> close_sessions_once_saved() {
    co_await saver_.flush();
    close_sessions();
  }

  void close_sessions() {
    for (const auto& [socket, session] : sessions_) session->close(net::CloseStatus::going_away);
  }

  void stop_workers() {
    solvers_.stop();
    hashers_.stop();
  }

  Metrics::Levels levels() const {
    return {.connections = sessions_.size(),
            .players = players_.size(),
            .races = rooms_.size(),
            .solver_queue = solvers_.queued(),
            .password_queue = hashers_.queued(),
            .storage_queue = saver_.queued() + storage_.queued(),
            .storage_healthy = !saver_.failure()};
  }

  Async<> keep_sweeping() {
    while (true) {
      co_await sleep_for(loop_, kSweepInterval);
      for (; !strangers_.empty() && strangers_.front().first <= loop_.now(); strangers_.pop_front()) {
        const std::shared_ptr<Session> session = strangers_.front().second.lock();
        if (session && !session->has_said_hello()) session->close(net::CloseStatus::policy);
      }
      players_.sweep();
      limits_.sweep();
    }
  }

  Async<> keep_expiring_guests() {
    const std::string name = "expiry";
    while (true) {
      const Moment cutoff = loop_.date() - options_.guest_lifetime;
      const auto expire = [cutoff](store::Database& database) {
        return store::expire_guests(database, cutoff);
      };
      bool more = false;
      try {
        more = co_await storage_.write(name, expire);
      } catch (const std::exception&) {
        more = false;  // the Saver meets the same failure, and tells the host
      }
      const Millis pause = more ? Millis(1s) : kExpiryInterval;
      co_await sleep_for(loop_, pause);
    }
  }

  net::Loop& loop_;
  Options options_;
  Tasks tasks_;
  Metrics metrics_;
  Limits limits_{loop_, options_.rate_limits};
  Storage storage_;
  Saver saver_{loop_, tasks_, storage_, limits_, metrics_, options_.storage_patience, options_.judge};
  Players players_{loop_, saver_};
  Placement placement_{loop_, tasks_, storage_, saver_, players_, options_.socket_url};
  SharedWorkers solvers_{loop_,
                         limits_,
                         {Limit::address_work, Limit::player_work},
                         options_.solver_threads,
                         Workers::Priority::low};
  SharedWorkers hashers_{loop_, limits_, {}, 1, Workers::Priority::low};
  Router router_{loop_, tasks_, limits_, saver_, metrics_};
  HttpRouter http_router_{tasks_, limits_, metrics_};

  // Each feature adds its own operations and routes.
  features::Moves moves_{router_, loop_, limits_, saver_, players_, solvers_};
  features::Games games_{router_, loop_, limits_, storage_, saver_, solvers_};
  features::Help help_{router_, loop_, saver_, solvers_, moves_};
  features::Puzzles puzzles_{router_, loop_, tasks_, limits_, storage_, saver_, players_, solvers_};
  features::Lessons lessons_{router_, loop_, storage_, saver_, solvers_};
  features::Daily daily_{router_, loop_, storage_, solvers_, games_};
  features::RoomTools room_tools_{loop_, tasks_, limits_, saver_, players_, solvers_};
  features::Directory rooms_{room_tools_, placement_};
  features::Lobbies lobbies_{router_, room_tools_, placement_, rooms_};
  features::Matchmaker matchmaker_{router_, room_tools_, placement_, rooms_};
  features::Watching watching_{router_, limits_, rooms_};
  features::Together together_{router_, loop_, limits_, rooms_, help_};
  features::Chat chat_{router_, loop_, limits_, rooms_};
  features::Passwords passwords_{limits_, storage_, hashers_};
  features::Door door_{http_router_, limits_, storage_, players_, site_of(options_)};
  features::Greeter greeter_{router_,  loop_,      limits_,    storage_, saver_,
                             players_, placement_, passwords_, door_,    rooms_};
  features::Accounts accounts_{router_,  loop_,      limits_,  storage_, saver_,
                               players_, passwords_, greeter_, rooms_};
  features::Keys keys_{router_, limits_, storage_, saver_, players_, passwords_};
  features::Moderators moderators_{router_, loop_, storage_, saver_};
  features::EventDirectory events_{room_tools_, placement_, rooms_};
  features::Entries entries_{router_, room_tools_, placement_,  rooms_,
                             events_, chat_,       moderators_, greeter_.welcoming};
  features::EventPages event_pages_{http_router_, loop_, storage_};
  features::Reports reports_{router_, loop_, limits_, storage_, players_};
  features::Desk desk_{router_, loop_, storage_};
  features::Lists lists_{http_router_, storage_, saver_};
  features::Leaderboards leaderboards_{http_router_, loop_, tasks_, storage_};
  features::Histories histories_{http_router_, loop_, storage_};
  features::Traces traces_{router_, loop_, tasks_, limits_, storage_, players_};
  features::Replays replays_{http_router_, loop_, storage_, solvers_, traces_};
  features::Readings readings_{http_router_, loop_, storage_, solvers_};
  features::Previews previews_{
      http_router_, limits_, storage_, saver_, {options_.site_name, !options_.invite_code.empty()}};
  features::Site site_{http_router_, saver_, metrics_, [this] { return levels(); }, storage_.in_cluster()};

  std::unordered_map<net::Socket*, std::shared_ptr<Session>> sessions_;
  std::deque<std::pair<Instant, std::weak_ptr<Session>>> strangers_;  // each with its deadline for hello
  Subscription fenced_ = saver_.fenced.subscribe([this] {
    close_sessions();
    options_.on_fenced();
  });
};

}  // namespace

std::unique_ptr<App> make_app(net::Loop& loop, const store::Connect& connect, const Options& options) {
  return std::make_unique<Minewire>(loop, connect, options);
}

}  // namespace minewire::app
