#include "server/features/records/replays.hpp"

#include "server/features/records/bodies.hpp"
#include "server/formats/export.hpp"
#include "server/records/disclosure.hpp"
#include "server/store/accounts.hpp"
#include "server/store/events.hpp"
#include "server/store/keys.hpp"
#include "server/store/learning.hpp"
#include "server/store/moderation.hpp"
#include "server/store/puzzles.hpp"
#include "server/wire/events.hpp"
#include "server/wire/games.hpp"
#include "server/wire/puzzles.hpp"
#include "server/wire/replays.hpp"
#include "server/wire/reviews.hpp"

namespace minewire::features {
namespace {

using runtime::Call;
using runtime::json_response;

constexpr int kLastGameOfSet = 1'000'000;  // more than a file has room for

body::File import_body(const formats::File& file, bool with_changes, bool with_review, bool with_pointer) {
  body::File summary = wire::file_summary(file);
  const auto* replay = std::get_if<formats::Replay>(&file.content);
  if (replay == nullptr) return summary;
  if ((with_changes || with_review) && std::ssize(replay->moves) > Game::kMaxLoggedMoves) {
    refuse(ErrorCode::bad_request, Key{"replay_too_long"},
           "the replay has {} moves, but at most {} can be played back or reviewed", replay->moves.size(),
           Game::kMaxLoggedMoves);
  }
  auto& whole = std::get<body::ReplayFile>(summary);
  whole.moves = wire::moves_of(replay->layout, {}, replay->moves, with_changes);
  if (with_review) whole.review = wire::Reviewed(*replay).whole(with_changes);
  if (with_pointer) whole.pointer = wire::pointer_of(replay->pointer);
  return summary;
}

// A page of a player's own data, as the database has it.
struct OwnRecords {
  store::Profile profile;
  store::Paged<store::GameSummary> games;
  store::Paged<store::Participation> events;
  puzzle::Progress progress;
  std::vector<store::AnsweredMistake> mistakes;
  std::vector<SignedInDevice> sign_ins;
  std::vector<PlayerReport> reports;
  std::vector<LoggedAction> actions;
  std::map<GameId, store::StoredGame>
      whole;  // only the small ones, since a page of large ones would take gigabytes
  std::map<GameId, PointerPath> pointers;
};

OwnRecords find_own_records(store::Database& database, const store::TokenHash& token, store::Page page) {
  constexpr int kMaxCellsOrClicks = 2'500;
  constexpr size_t kMaxPoints = 10'000;
  const auto player = store::find_token_owner(database, token);
  auto profile = player ? store::find_profile(database, *player) : std::nullopt;
  if (!profile) refuse(ErrorCode::bad_token, "send your token in the header Authorization: Bearer TOKEN");
  OwnRecords records{std::move(*profile), store::find_history(database, *player, {}, page)};
  records.events = store::find_participations(database, *player, true, page);
  records.progress = store::find_progress(database, *player);
  records.mistakes = store::find_answered_mistakes(database, *player);
  records.sign_ins = store::find_sign_ins(database, *player, token);
  records.reports = store::find_reports_by(database, *player);
  records.actions = store::find_own_actions(database, *player);
  for (const store::GameSummary& game : records.games.items) {
    if (std::max(game.spec.size.cells(), game.performance.clicks) > kMaxCellsOrClicks) continue;
    PointerPath pointer = store::find_pointer(database, game.id);
    if (pointer.size() > kMaxPoints) continue;
    records.pointers.emplace(game.id, std::move(pointer));
    if (auto found = store::find_game(database, game.id)) records.whole.emplace(game.id, std::move(*found));
  }
  return records;
}

body::OwnData own_data_body(const OwnRecords& records, Day today) {
  body::OwnData data{profile_body(records.profile), records.games.more || records.events.more};
  for (const auto& [event, rank, points] : records.events.items) {
    data.events.push_back({wire::facts_of(event.head, event.players), rank, points});
  }
  data.sign_ins = records.sign_ins;
  data.reports = records.reports;
  data.actions = records.actions;
  data.progress = wire::spell(records.progress);
  for (const auto& [origin, board, solved, answered_at] : records.mistakes) {
    data.mistakes.push_back({origin.game, wire::rows_of(board), board.mines(), solved, answered_at});
  }
  for (const store::GameSummary& game : records.games.items) {
    if (is_secret(game.day, today)) {
      data.held_back.push_back(summary_of(game, today));
    } else if (const auto whole = records.whole.find(game.id); whole != records.whole.end()) {
      body::Game spelled = game_body(whole->second, false);
      spelled.pointer = wire::pointer_of(records.pointers.at(game.id));
      data.games.emplace_back(std::move(spelled));
    } else {
      data.games.emplace_back(protocol::GameLink{game.id});
    }
  }
  return data;
}

}  // namespace

Replays::Replays(runtime::HttpRouter& router, net::Loop& loop, runtime::Storage& storage,
                 runtime::SharedWorkers& solvers, Traces& traces)
    : loop_(loop), storage_(storage), solvers_(solvers), traces_(traces) {
  router.add("GET", "/api/games/*", *this, &Replays::game);
  router.add("GET", "/api/games/*/review", *this, &Replays::review);
  router.add("GET", "/api/games/*/figures", *this, &Replays::figures);
  router.add("GET", "/api/games/*/export", *this, &Replays::export_game);
  router.add("GET", "/api/games/*/ghost", *this, &Replays::ghost);
  router.add("POST", "/api/import", *this, &Replays::import_file);
  router.add("GET", "/api/me", *this, &Replays::own_data);
}

Replays::Answer Replays::with_game(const Call& call,
                                   std::function<net::HttpResponse(const store::StoredGame&)> job) {
  const auto find = [&](store::Database& database) { return store::find_game(database, {call.id}); };
  const std::optional<store::StoredGame> found = co_await storage_.read(call.address, find);
  if (!found || is_secret(found->record.terms.day, day_of(loop_.date()))) {
    refuse(ErrorCode::not_found, "there is no such finished game, or its race or daily board is still open");
  }
  const runtime::Payer payer{call.address};
  const auto work = [&] { return job(*found); };
  co_return co_await solvers_.run(payer, work);
}

Replays::Answer Replays::with_pointer(
    const Call& call, std::function<net::HttpResponse(const store::StoredGame&, const PointerPath&)> job) {
  const GameId game{call.id};
  const PointerPath pointer = co_await traces_.find(call.address, game);
  Answer answer = with_game(call, [&](const store::StoredGame& found) { return job(found, pointer); });
  co_return co_await answer;
}

Replays::Answer Replays::game(const Call& call) {
  const auto write = [with_changes = call.flag("changes")](const store::StoredGame& found,
                                                           const PointerPath& pointer = {}) {
    body::Game game = game_body(found, with_changes);
    game.pointer = wire::pointer_of(pointer);
    return json_response(game);
  };
  return call.flag("pointer") ? with_pointer(call, write) : with_game(call, write);
}

Replays::Answer Replays::review(const Call& call) {
  return with_pointer(call, [with_changes = call.flag("changes")](const store::StoredGame& found,
                                                                  const PointerPath& pointer) {
    return json_response(wire::Reviewed(found.record, pointer).whole(with_changes));
  });
}

Replays::Answer Replays::figures(const Call& call) {
  return with_pointer(call, [](const store::StoredGame& found, const PointerPath& pointer) {
    return json_response(wire::Reviewed(found.record, pointer).figures());
  });
}

Replays::Answer Replays::export_game(const Call& call) {
  using formats::ExportFormat;
  const ExportFormat format = call.choice<ExportFormat>("format").value_or(ExportFormat::evf);
  return with_pointer(call, [format](const store::StoredGame& found, const PointerPath& pointer) {
    const bool text = format == ExportFormat::rawvf || format == ExportFormat::mine;
    // The stored id is the server's own making, so nothing that a player chose reaches the header.
    const std::string name =
        fmt::format("minewire-{}.{}", found.record.id.text, formats::file_ending(format));
    return net::HttpResponse{
        .content_type = text ? "text/plain; charset=utf-8" : "application/octet-stream",
        .body = formats::export_game(
            found.record, format, {"Minewire " MINEWIRE_VERSION, found.player.name, found.ended_at}, pointer),
        .headers = {{"Content-Disposition", fmt::format(R"(attachment; filename="{}")", name)},
                    {"Cache-Control", "no-store"}}};
  });
}

Replays::Answer Replays::ghost(const Call& call) {
  return with_game(call, [](const store::StoredGame& found) { return json_response(ghost_body(found)); });
}

Replays::Answer Replays::import_file(const Call& call) {
  const int game = call.number("game", kLastGameOfSet);
  return solvers_.run(
      {call.address}, [&call, game, with_changes = call.flag("changes"), with_review = call.flag("review"),
                       with_pointer = call.flag("pointer")] {
        return json_response(
            import_body(formats::FileReader(call.body).read(game), with_changes, with_review, with_pointer));
      });
}

Replays::Answer Replays::own_data(const Call& call) {
  const store::TokenHash token = call.token();
  const auto find = [&, page = call.page()](store::Database& database) {
    return find_own_records(database, token, page);
  };
  co_await traces_.store_due();
  const OwnRecords records = co_await storage_.read(call.address, find);

  const runtime::Payer payer{call.address};
  const auto write = [&, today = day_of(loop_.date())] {
    return json_response(own_data_body(records, today));
  };
  co_return co_await solvers_.run(payer, write);
}

}  // namespace minewire::features
