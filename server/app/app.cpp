#include "server/app/app.hpp"

#include "server/app/api.hpp"
#include "server/app/dispatch.hpp"
#include "server/app/page.hpp"
#include "server/store/upkeep.hpp"

namespace minewire::app {
namespace {

using namespace std::chrono_literals;

constexpr Millis kHelloTimeout = 30s;
constexpr Millis kSweepInterval = 5s;
constexpr Millis kExpiryInterval = 1h;

// Figures and causes are for the host, who does not come in through the public proxy.
bool is_direct(const net::HttpRequest& request) {
  return request.header("x-forwarded-for").empty();
}

class Minewire final : public App {
 public:
  Minewire(net::Loop& loop, const store::Connect& connect, const Options& options)
      : options_(options), services_(loop, connect, options) {
    services_.keeper.on_fenced([this] {
      close_sessions();
      options_.on_fenced();
    });
    sweep();
    if (options.guest_lifetime > 0s) expire_guests();
  }

  void on_open(std::shared_ptr<net::Socket> socket, std::string address) override {
    auto session = std::make_shared<Session>(socket, std::move(address), services_.metrics);
    sessions_[socket.get()] = session;
    strangers_.emplace_back(services_.now() + kHelloTimeout, session);
    socket->read_next();
  }

  void on_message(net::Socket& socket, std::string_view text) override {
    const auto found = sessions_.find(&socket);
    if (found == sessions_.end()) return;
    const std::shared_ptr<Session>& session = found->second;
    const Instant now = services_.now();
    const Millis wait = session->pace().wait(kRequestPace, now);
    if (options_.rate_limits) session->pace().spend(kRequestPace, now);
    if (wait == 0ms) return dispatcher_.dispatch(*session, text);
    services_.loop.after(wait, [this, session, held = std::string(text)] {
      session->in_turn([this, session, held] { dispatcher_.dispatch(*session, held); });
    });
  }

  void on_close(net::Socket& socket) override {
    const auto node = sessions_.extract(&socket);
    if (!node) return;
    node.mapped()->close(net::CloseStatus::normal);
    accounts_.disconnect(*node.mapped());
  }

  void on_request(net::HttpRequest request, net::Responder respond) override {
    const auto exchange =
        std::make_shared<Exchange>(std::move(request), std::move(respond), services_.metrics);
    exchange->attempt([&] { route(*exchange); });
  }

  // Those who wait for a result to be stored hear it before the close.
  void on_shutdown() override {
    services_.keeper.flush([this](const store::Receipt*) { close_sessions(); });
  }

  bool close() override { return services_.keeper.close(); }

 private:
  void close_sessions() {
    for (const auto& [socket, session] : sessions_) session->close(net::CloseStatus::going_away);
  }

  void route(Exchange& exchange) {
    const net::HttpRequest& request = exchange.request();
    if (request.path.starts_with("/api/")) return api_.serve(exchange);
    if (request.method != "GET") return exchange.refuse_method("GET");
    if (request.path == "/healthz") return check_health(exchange);
    if (request.path == "/metrics" && is_direct(request)) return report(exchange);
    if (auto file = serve_page(request, services_.keeper.in_cluster())) {
      return exchange.reply(std::move(*file));
    }
    refuse(ErrorCode::not_found, "there is no such page");
  }

  void check_health(Exchange& exchange) const {
    if (const auto& cause = services_.keeper.failure()) {
      refuse(ErrorCode::storage_failing, "games are not being saved: {}",
             is_direct(exchange.request()) ? *cause : "see the log");
    }
    exchange.reply_json(wire::JsonWriter().add("status", "ok").add("version", MINEWIRE_VERSION).finish());
  }

  void report(Exchange& exchange) const {
    const Metrics::Levels levels{.connections = sessions_.size(),
                                 .players = services_.players.size(),
                                 .races = races_.rooms().size(),
                                 .solver_queue = services_.solvers.queued(),
                                 .password_queue = services_.hashers.queued(),
                                 .storage_queue = services_.keeper.queued(),
                                 .storage_healthy = !services_.keeper.failure()};
    exchange.reply(net::HttpResponse{200, "text/plain; version=0.0.4", services_.metrics.to_text(levels)});
  }

  void sweep() {
    for (; !strangers_.empty() && strangers_.front().first <= services_.now(); strangers_.pop_front()) {
      const std::shared_ptr<Session> session = strangers_.front().second.lock();
      if (session && session->token_hash.empty()) session->close(net::CloseStatus::policy);
    }
    services_.players.sweep();
    services_.limits.sweep(services_.now());
    services_.loop.after(kSweepInterval, [this] { sweep(); });
  }

  void expire_guests() {
    services_.keeper.write([cutoff = services_.now() - options_.guest_lifetime](
                               store::Database& database) { return store::expire_guests(database, cutoff); },
                           [this](const net::Outcome<bool>& more) {
                             services_.loop.after(more.value.value_or(false) ? 1s : kExpiryInterval,
                                                  [this] { expire_guests(); });
                           });
  }

  Options options_;
  Services services_;
  Races races_{services_};
  Cluster cluster_{services_, races_, options_};
  Accounts accounts_{services_, races_, cluster_};
  Dispatcher dispatcher_{services_, races_, cluster_, accounts_};
  Api api_{services_};
  std::unordered_map<net::Socket*, std::shared_ptr<Session>> sessions_;
  std::deque<std::pair<Instant, std::weak_ptr<Session>>> strangers_;  // each with its deadline for hello
};

}  // namespace

std::unique_ptr<App> make_app(net::Loop& loop, const store::Connect& connect, const Options& options) {
  return std::make_unique<Minewire>(loop, connect, options);
}

}  // namespace minewire::app
