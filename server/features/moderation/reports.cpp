#include "server/features/moderation/reports.hpp"

#include "common/name.hpp"
#include "server/features/moderation/actions.hpp"
#include "server/store/games.hpp"

namespace minewire::features {

Reports::Reports(runtime::Router& router, net::Loop& loop, runtime::Limits& limits, runtime::Storage& storage,
                 const runtime::Players& players)
    : loop_(loop), limits_(limits), storage_(storage), players_(players) {
  router.add(*this, &Reports::report, {runtime::Limit::lobby});
}

runtime::Async<message::Reported> Reports::report(runtime::Session& session, request::Report request) {
  const std::string reason = clean_note("reason", request.reason, kLongestReason);
  const Identity reporter = session.player()->who;
  if (request.player == reporter.id) refuse(ErrorCode::not_allowed, "you cannot report yourself");
  if (request.line) check_said(request.player, *request.line);
  limits_.check(runtime::Limit::reports, reporter.id.text);
  limits_.take(runtime::Limit::address_reports, session.address());
  limits_.spend(runtime::Limit::reports, reporter.id.text);

  const auto add = [&, now = loop_.date()](store::Database& database) {
    const Identity player = existing_player(database, request.player);
    if (request.game) {
      const auto game = store::find_game(database, *request.game);
      if (!game ||
          (game->player.id != player.id && std::ranges::count(game->crew, player.id, &Identity::id) == 0)) {
        refuse(ErrorCode::not_found, "that player has no such finished game");
      }
    }
    store::add_report(database, {store::take_case_number(database), now, reporter, player, request.game,
                                 request.line, reason});
  };
  co_await storage_.write(session.address(), add);
  co_return message::Reported{};
}

// Those who share a chat share a node.
void Reports::check_said(const PlayerId& speaker, const std::string& line) const {
  const runtime::PlayerPtr player = players_.find(speaker);
  if (player && std::ranges::find(player->recent_lines, line) != player->recent_lines.end()) return;
  refuse(ErrorCode::not_found, Key{"line_unknown"},
         "the server has no such recent line of that player's; report the player, and quote it");
}

}  // namespace minewire::features
