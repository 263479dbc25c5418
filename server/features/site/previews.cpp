#include "server/features/site/previews.hpp"

#include <boost/algorithm/string/replace.hpp>
#include <fmt/chrono.h>

#include "server/features/site/page.hpp"
#include "server/store/events.hpp"
#include "server/store/games.hpp"
#include "server/store/rooms.hpp"
#include "server/wire/events.hpp"
#include "server/wire/games.hpp"
#include "server/wire/requests.hpp"

namespace minewire::features {
namespace {

using Preview = Previews::Preview;

std::string counted(int64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string board_in_words(const BoardSpec& spec) {
  using enum protocol::LevelName;
  switch (wire::spell(spec).size.level) {
    case beginner: return "Beginner";
    case intermediate: return "Intermediate";
    case expert: return "Expert";
    default:
      return fmt::format("{}×{} with {}", spec.size.width, spec.size.height, counted(spec.mines, "mine"));
  }
}

std::optional<Preview> preview_race(store::Database& database, const std::string& id) {
  const auto room = store::find_room(database, wire::room_code_of(id));
  if (!room) return std::nullopt;
  const Lobby& lobby = room->lobby;
  const Member* host = lobby.find(lobby.host);
  const std::string board = board_in_words(lobby.settings.spec);
  const std::string company =
      fmt::format("Room {} has {}.", lobby.code.text, counted(lobby.count_players(), "player"));
  if (lobby.settings.mode == RoomMode::coop) {
    return Preview{
        host != nullptr ? fmt::format("Play Minesweeper with {}", host->who.name) : "Minesweeper together",
        fmt::format("{}, one board to clear together. {}", board, company)};
  }
  return Preview{
      host != nullptr ? fmt::format("Race {} at Minesweeper", host->who.name) : "A Minesweeper race",
      fmt::format("{}, the same board for everyone. {}", board, company)};
}

std::string news_of(store::Database& database, const EventHead& head) {
  if (head.phase == EventPhase::running) return "It is under way.";
  if (head.phase == EventPhase::open && !head.starts_at) return "It is open to join.";
  if (head.phase == EventPhase::open) {
    const auto start = std::chrono::floor<std::chrono::seconds>(*head.starts_at).time_since_epoch();
    return fmt::format("It starts on {:%Y-%m-%d at %H:%M} UTC.", fmt::gmtime(start.count()));
  }
  const Entrants entrants = store::find_entrants(database, head.id);
  if (entrants.empty() || head.rounds_played == 0) return "It is over.";
  return fmt::format("Won by {}.", standings_of(entrants).front()->who.name);
}

std::optional<Preview> preview_event(store::Database& database, const std::string& id) {
  const auto event = store::find_event(database, wire::event_id_of(id));
  if (!event) return std::nullopt;
  const EventPlan& plan = event->head.plan;
  const std::string length =
      plan.is_series() ? counted(plan.rounds, "round")
                       : counted(std::chrono::ceil<std::chrono::minutes>(plan.duration).count(), "minute");
  return Preview{plan.name, fmt::format("A Minesweeper {} of {}: {}, {}. {}", name_of(plan.format), length,
                                        board_in_words(plan.race.spec), counted(event->players, "player"),
                                        news_of(database, event->head))};
}

// It has nothing of the board, which may be today's daily one.
std::optional<Preview> preview_game(store::Database& database, const std::string& id) {
  const auto game = store::find_game(database, {id});
  if (!game) return std::nullopt;
  const GameRecord& record = game->record;
  const std::string board = board_in_words(record.terms.spec);
  const double seconds = std::chrono::duration<double>(record.clock.banked).count();
  std::string players = game->player.name;
  if (game->crew.size() > 1) players += " and " + counted(std::ssize(game->crew) - 1, "other");
  const bool taken_up = record.terms.kind == GameKind::practice && record.head_start.clicks > 0;
  return Preview{
      record.status == Status::won && !taken_up
          ? fmt::format("{} cleared {} in {:.3f} s", players, board, seconds)
          : fmt::format("{} played {}", players, board),
      fmt::format("A game of Minesweeper from {}, to replay move by move.", to_date(day_of(game->ended_at)))};
}

std::string html_text(std::string text) {
  for (const auto& [sign, entity] :
       {std::pair{"&", "&amp;"}, {"<", "&lt;"}, {">", "&gt;"}, {"\"", "&quot;"}}) {
    boost::replace_all(text, sign, entity);
  }
  return text;
}

}  // namespace

Previews::Previews(runtime::HttpRouter& router, runtime::Limits& limits, runtime::Storage& storage,
                   runtime::Saver& saver, Options options)
    : limits_(limits), storage_(storage), saver_(saver), options_(std::move(options)) {
  if (options_.site_name.empty()) options_.site_name = "Minewire";
  router.add("GET", "/race/*", *this, &Previews::race);
  router.add("GET", "/event/*", *this, &Previews::event);
  router.add("GET", "/game/*", *this, &Previews::game);
}

Previews::Answer Previews::race(const runtime::Call& call) {
  return serve(call, preview_race);
}

Previews::Answer Previews::event(const runtime::Call& call) {
  return serve(call, preview_event);
}

Previews::Answer Previews::game(const runtime::Call& call) {
  return serve(call, preview_game);
}

Previews::Answer Previews::serve(const runtime::Call& call, Find find) {
  // The page would not know this from one of its own files, or from its own address.
  if (call.id.empty() || call.id.find('.') != std::string::npos) {
    refuse(ErrorCode::not_found, "there is no such page");
  }
  std::optional<Preview> found;
  if (!options_.is_private) {
    const auto job = [&](store::Database& database) { return find(database, call.id); };
    try {
      limits_.take(runtime::Limit::api_calls, call.address);
      // A link is pasted as soon as it is made.
      if (!saver_.failure()) co_await saver_.flush();
      found = co_await storage_.read(call.address, job);
    } catch (const std::exception&) {
      found.reset();  // whoever has followed the link still gets the page
    }
  }
  const Preview preview =
      found.value_or(Preview{options_.site_name, "Minesweeper, alone or in a fair race."});
  const std::string tags =
      fmt::format(R"(<meta property="og:type" content="website"><meta property="og:site_name" content="{}">)"
                  R"(<meta property="og:title" content="{}"><meta property="og:description" content="{}">)"
                  R"(<meta name="twitter:card" content="summary">)",
                  html_text(options_.site_name), html_text(preview.title), html_text(preview.description));
  co_return serve_page_below(tags, storage_.in_cluster());
}

}  // namespace minewire::features
