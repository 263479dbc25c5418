#include "server/app/api.hpp"

#include "common/text.hpp"
#include "server/game/digest.hpp"
#include "server/wire/help_messages.hpp"
#include "server/wire/race_messages.hpp"
#include "server/wire/record_messages.hpp"

namespace minewire::app {
namespace {

using store::Database;

// What stands for the * of `pattern`, if the path fits it.
std::optional<std::string> match(std::string_view pattern, std::string_view path) {
  const size_t star = pattern.find('*');
  if (star == std::string_view::npos) return pattern == path ? std::optional<std::string>("") : std::nullopt;
  if (!path.starts_with(pattern.substr(0, star))) return std::nullopt;
  const std::string_view id = path.substr(star, path.find('/', star) - star);
  if (path.substr(star + id.size()) != pattern.substr(star + 1)) return std::nullopt;
  return std::string(id);
}

store::Profile need_profile(Database& database, const std::string& id) {
  auto profile = store::find_profile(database, id);
  if (!profile) refuse(ErrorCode::not_found, "there is no such player");
  return std::move(*profile);
}

}  // namespace

void Api::serve(Exchange& exchange) {
  struct Route {
    std::string_view method;
    std::string_view pattern;
    void (Api::*handle)(Exchange&, const std::string&);
  };
  static constexpr auto kRoutes = std::to_array<Route>({
      {"GET", "/api/games/*", &Api::game},
      {"GET", "/api/games/*/review", &Api::review},
      {"GET", "/api/games/*/export", &Api::export_game},
      {"POST", "/api/import", &Api::import_file},
      {"GET", "/api/rounds/*", &Api::round},
      {"GET", "/api/leaderboard", &Api::leaderboard},
      {"GET", "/api/ratings", &Api::ratings},
      {"GET", "/api/players/*", &Api::profile},
      {"GET", "/api/players/*/games", &Api::history},
      {"GET", "/api/me", &Api::own_data},
      {"GET", "/api/races", &Api::public_races},
  });

  const net::HttpRequest& request = exchange.request();
  services_.limits.take(Limit::api_calls, request.address, services_.now());
  for (const auto& [method, pattern, handle] : kRoutes) {
    const auto id = match(pattern, request.path);
    if (!id) continue;
    if (request.method != method) return exchange.refuse_method(method);
    return (this->*handle)(exchange, *id);
  }
  refuse(ErrorCode::not_found, "there is no such route");
}

void Api::with_game(Exchange& exchange, const std::string& id,
                    std::function<net::HttpResponse(const store::FinishedGame&)> job) {
  const auto find = [id, day = today()](Database& database) {
    auto found = store::find_game(database, id);
    if (!found || wire::is_open(found->record.terms.day, day)) {
      refuse(ErrorCode::not_found,
             "there is no such finished game, or its race or daily board is still open");
    }
    return std::move(*found);
  };
  services_.keeper.read(
      find, exchange.then([this, &exchange, job = std::move(job)](store::FinishedGame found) {
        services_.solvers.run(
            {exchange.request().address}, [job, found = std::move(found)] { return job(found); },
            exchange.then([&exchange](net::HttpResponse response) { exchange.reply(std::move(response)); }));
      }));
}

void Api::game(Exchange& exchange, const std::string& id) {
  with_game(exchange, id, [with_changes = exchange.flag("changes")](const store::FinishedGame& found) {
    wire::JsonWriter out;
    wire::write_finished_game(out, found, with_changes);
    return json_response(out.finish());
  });
}

void Api::review(Exchange& exchange, const std::string& id) {
  with_game(exchange, id, [](const store::FinishedGame& found) {
    wire::JsonWriter out;
    const GameRecord& game = found.record;
    const std::optional<BoardCode> promise = game.start() ? game.code : std::nullopt;
    wire::write_review(out, review_game(*game.layout, game.terms.rules, game.log.moves(), promise));
    return json_response(out.finish());
  });
}

void Api::round(Exchange& exchange, const std::string& id) {
  services_.keeper.read(
      [id](Database& database) {
        const auto games = store::find_race_games(database, id);
        if (games.empty()) refuse(ErrorCode::not_found, "there is no such finished race");
        return wire::round_body(games);
      },
      exchange.then_reply());
}

void Api::leaderboard(Exchange& exchange, const std::string&) {
  const bool daily = exchange.text("level") == "daily";
  const bool bots = exchange.flag("bots");
  const std::string list = daily
                               ? store::daily_list(bots)
                               : store::level_list(exchange.choice<Level>("level").value_or(Level::beginner),
                                                   exchange.flag("no_guess"), bots);
  const auto period =
      daily ? store::Period::day : exchange.choice<store::Period>("period").value_or(store::Period::all);
  const auto date = exchange.text("day");
  const auto day = date ? from_date(*date) : today();
  if (!day) {
    refuse(ErrorCode::bad_request, "day is {}, but must be a date such as {}", excerpt(*date),
           to_date(today()));
  }
  const bool secret = daily && wire::is_open(day, today());
  services_.keeper.read(
      [=, page = exchange.page()](Database& database) {
        return wire::leaderboard_body(store::find_leaderboard(database, list, period, *day, page), page,
                                      secret);
      },
      exchange.then_reply());
}

void Api::ratings(Exchange& exchange, const std::string&) {
  services_.keeper.read(
      [page = exchange.page()](Database& database) {
        return wire::ratings_body(store::find_ratings(database, page), page);
      },
      exchange.then_reply());
}

void Api::profile(Exchange& exchange, const std::string& id) {
  services_.keeper.read([id](Database& database) { return wire::profile_body(need_profile(database, id)); },
                        exchange.then_reply());
}

void Api::history(Exchange& exchange, const std::string& id) {
  services_.keeper.read(
      [id, list = exchange.text("wins"), page = exchange.page(), day = today()](Database& database) {
        need_profile(database, id);
        return wire::history_body(store::find_history(database, id, list, page), day);
      },
      exchange.then_reply());
}

void Api::own_data(Exchange& exchange, const std::string&) {
  const std::string_view header = exchange.request().header("authorization");
  const std::string hash = sha256_hex(header.substr(header.rfind(' ') + 1));
  const auto find = [hash, page = exchange.page()](Database& database) {
    const auto id = store::find_token_owner(database, hash);
    if (!id) refuse(ErrorCode::bad_token, "send your token in the header Authorization: Bearer TOKEN");
    return std::pair(need_profile(database, *id), store::find_played_games(database, *id, page));
  };
  services_.keeper.read(find, exchange.then([this, &exchange](auto found) {
    services_.solvers.run(
        {exchange.request().address},
        [found = std::move(found), day = today()] {
          return wire::export_body(found.first, found.second, day);
        },
        exchange.then_reply());
  }));
}

void Api::public_races(Exchange& exchange, const std::string&) {
  const auto list = [page = exchange.page()](Database& database) {
    return wire::rooms_body(store::find_public_rooms(database, page));
  };
  // The list is the database's, so that it has every node's rooms. This node's latest changes go in first.
  services_.keeper.flush([this, list, reply = exchange.then_reply()](const store::Receipt*) {
    services_.keeper.read(list, reply);
  });
}

}  // namespace minewire::app
