#include "server/app/daily.hpp"

#include "server/app/secrets.hpp"
#include "server/store/upkeep.hpp"

namespace minewire::app {
namespace {

BoardSpec daily_spec() {
  return {size_of(Level::intermediate), mines_of(Level::intermediate), FirstClick::opening, true};
}

bool is_playing(const Player& player, Day day) {
  return player.game && player.game->terms().day == day && !player.game->over();
}

}  // namespace

Daily::Daily(Services& services, Games& games)
    : services_(services),
      games_(games),
      secret_(store::daily_secret(services.keeper.at_start(), new_token())) {}

void Daily::read(Session& session) {
  const Day today = day_of(services_.now());
  const auto reply = [this, &session, today](const std::optional<store::DailyEntry>& entry) {
    wire::JsonWriter out("daily");
    wire::write_spec(out, daily_spec());
    out.add("day", today)
        .add("ends_in_ms", std::max(today + std::chrono::days(1) - services_.now(), Millis{}));
    out.add("can_play", session.player->daily_day != today || is_playing(*session.player, today));
    if (entry) {
      out.object("entry").add("game", entry->game).add("status", entry->status);
      out.add("time_ms", entry->time).add("rank", entry->rank);
    }
    session.reply(out.finish());
  };
  services_.keeper.read(
      [today, id = session.player->who.id](store::Database& database) {
        return store::find_daily_entry(database, id, today);
      },
      session.then(reply));
}

void Daily::start(Session& session) {
  const Day today = day_of(services_.now());
  if (is_playing(*session.player, today)) return games_.state(session);
  if (session.player->daily_day == today) {
    refuse(ErrorCode::not_allowed, "you have had your attempt at today's board; the next comes at 00:00 UTC");
  }
  const BoardCode code{daily_spec(), seed_from_text(secret_ + to_date(today)), daily_spec().size.centre()};
  services_.make_board(session, code, [this, &session, code, today](Layout layout) {
    auto game = std::make_shared<Game>(
        new_id('g'),
        Terms{.spec = code.spec, .kind = GameKind::daily, .bot = session.player->who.bot, .day = today});
    game->lay(std::make_shared<const Layout>(std::move(layout)), code);
    games_.start(session, std::move(game));
  });
}

}  // namespace minewire::app
