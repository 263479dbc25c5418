#include "server/app/races.hpp"

#include <utility>

#include "server/app/computer.hpp"
#include "server/app/secrets.hpp"

namespace minewire::app {
namespace {

// Progress goes out at most this often.
constexpr Millis kTick{100};

}  // namespace

void Races::reopen(const std::vector<Lobby>& lobbies) {
  for (const Lobby& lobby : lobbies) {
    if (rooms_.contains(lobby.code)) continue;
    const HostedPtr hosted = host(lobby);
    for (const Member& member : lobby.members) {
      const std::string& id = member.who.id;
      // One who got here before the room did has moved on.
      if (services_.players.find(id) || !by_player_.emplace(id, hosted).second) {
        hosted->room.leave(id, services_.now());
      } else if (!member.computer) {
        hosted->room.set_away(id, services_.now());
      }
    }
    announce(hosted);
    close_if_deserted(hosted->room);
  }
}

Races::HostedPtr Races::host(Lobby lobby) {
  auto hosted = std::make_shared<Hosted>(Hosted{Room(std::move(lobby))});
  rooms_[hosted->room.code()] = hosted;
  services_.loop.after(kTick, [this, hosted] { tick(hosted); });
  return hosted;
}

Races::HostedPtr Races::open(const RaceSettings& settings) {
  if (rooms_.size() >= kMaxRooms) {
    throw Refusal(ErrorCode::busy, "the server has all the races it can hold; try again", Room::kAwayLimit);
  }
  std::string code = new_race_code();
  while (rooms_.contains(code)) code = new_race_code();
  return host({code, settings});
}

Races::HostedPtr Races::room_of(const std::string& player) const {
  const auto found = by_player_.find(player);
  return found == by_player_.end() ? nullptr : found->second;
}

void Races::enter(Session& session, const HostedPtr& hosted, bool spectator) {
  const Identity& who = session.player->who;
  hosted->room.join(who, spectator);
  if (room_of(who.id) != hosted) expel(who.id);
  by_player_[who.id] = hosted;
  announce(hosted, &session);
}

void Races::add_computer(Session& session, const HostedPtr& hosted, Pace pace) {
  const std::string id = new_id('p');
  hosted->room.add_computer(session.player->who.id, id, pace);
  by_player_[id] = hosted;
  hosted->sponsor = session.address();
  announce(hosted, &session);
}

void Races::expel(const std::string& player, Session* asker) {
  const HostedPtr hosted = room_of(player);
  if (!hosted) return;
  by_player_.erase(player);
  hosted->room.leave(player, services_.now());
  announce(hosted, asker);
  close_if_deserted(hosted->room);
  finish_if_decided(hosted);
}

void Races::announce(const HostedPtr& hosted, Session* asker) {
  const Room& room = hosted->room;
  store_room(room);
  if (asker != nullptr && services_.keeper.in_cluster() && room.phase() == Phase::lobby) {
    // By the time a player has a link to share, it has to work on every node.
    services_.keeper.flush(asker->afterward([this, hosted, asker] { asker->reply(message(*hosted)); }));
  } else if (asker != nullptr) {
    asker->reply(message(*hosted));
  }
  broadcast(*hosted, asker);
}

void Races::close_if_deserted(const Room& room) {
  if (!room.deserted()) return;
  for (const Member& computer : room.lobby().members) by_player_.erase(computer.who.id);
  rooms_.erase(room.code());
}

void Races::store_room(const Room& room) {
  if (room.deserted()) return services_.keeper.add_room(room.code(), std::nullopt);
  store::StoredRoom stored{room.lobby(), room.phase()};
  // Its racers have seen a chosen board, so it cannot be used again after a restart.
  if (room.round() != nullptr) stored.lobby.settings.chosen_board.reset();
  services_.keeper.add_room(room.code(), std::move(stored));
}

void Races::broadcast(Hosted& hosted, const Session* except) const {
  hosted.progress_unsent = false;
  const auto frame = std::make_shared<const std::string>(message(hosted));
  for (const Member& member : hosted.room.lobby().members) {
    const PlayerPtr player = services_.players.find(member.who.id);
    if (player && player->session != nullptr && player->session != except) player->session->broadcast(frame);
  }
}

void Races::tick(const HostedPtr& hosted) {
  Room& room = hosted->room;
  for (const std::string& player : room.overdue(services_.now())) expel(player);
  if (room.deserted()) return;
  if (room.phase() == Phase::running) {
    room.round()->enforce_time_limit(services_.now());
    if (hosted->progress_unsent) broadcast(*hosted);
    finish_if_decided(hosted);
  }
  services_.loop.after(kTick, [this, hosted] { tick(hosted); });
}

void Races::start(const HostedPtr& hosted, const BoardCode& code, Layout layout, Session* asker) {
  hosted->quick = false;
  hosted->room.start(new_id('r'), code, std::move(layout), services_.now());
  announce(hosted, asker);
  services_.loop.after(hosted->room.settings().countdown, [this, hosted] { begin(hosted); });
}

void Races::begin(const HostedPtr& hosted) {
  if (hosted->room.deserted()) return;
  Round& round = *hosted->room.round();
  round.begin(services_.now(), [] { return new_id('g'); });
  for (const Racer& racer : round.racers()) {
    const Member* member = hosted->room.find(racer.who.id);
    if (member == nullptr || racer.status == RacerStatus::left) continue;
    if (const PlayerPtr player = services_.players.find(racer.who.id)) {
      services_.give_game(player, racer.game);
    }
    if (!member->computer) continue;
    services_.keeper.add_player(racer.who, std::nullopt);
    run_computer(services_, hosted->sponsor, racer.game, *member->computer,
                 [this, hosted, id = racer.who.id, game = racer.game](Move move) {
                   play(hosted, id, move, services_.now());
                   follow_move(hosted, *game);
                 });
  }
  send_games(round);
  announce(hosted);
  finish_if_decided(hosted);
}

void Races::send_games(const Round& round) const {
  // All are written before any is sent, so that the last racer gets the board right after the first.
  std::vector<std::pair<Session*, std::string>> messages;
  for (const Racer& racer : round.racers()) {
    const PlayerPtr player = services_.players.find(racer.who.id);
    if (!player || player->game != racer.game || player->session == nullptr) continue;
    messages.emplace_back(player->session, game_message_of(*player));
  }
  for (auto& [session, text] : messages) session->notify(std::move(text));
}

// One who has moved on to another game is told how the race's ended, and keeps the other.
void Races::send_past_games(const Room& room) {
  for (const Racer& racer : room.round()->racers()) {
    const PlayerPtr player =
        room.find(racer.who.id) != nullptr ? services_.players.find(racer.who.id) : nullptr;
    if (!player || player->game == racer.game || player->session == nullptr) continue;
    wire::JsonWriter out("game");
    wire::write_game(out, services_.view_of(*racer.game));
    player->session->notify(out.add("current", false).finish());
  }
}

Changes Races::play(const HostedPtr& hosted, const std::string& player, Move move, Instant now) {
  Round& round = *hosted->room.round();
  round.enforce_time_limit(now);
  const double before = round.find(player)->progress;
  Changes changes = round.play(player, move, now);
  if (round.find(player)->progress != before) hosted->progress_unsent = true;
  return changes;
}

void Races::follow_move(const HostedPtr& hosted, const Game& game) {
  if (!game.over()) return;
  hosted->room.round()->decided() ? finish_if_decided(hosted) : broadcast(*hosted);
}

void Races::play(Session& session, Move move) {
  const PlayerPtr& player = session.player;
  const HostedPtr hosted = room_of(player->who.id);
  const Instant now = services_.now();
  const Changes changes = play(hosted, player->who.id, move, now);
  if (!hosted->room.round()->decided()) {
    session.reply(wire::update_message(view_of(*player, now), changes));
    return follow_move(hosted, *player->game);
  }
  // The move that ends the race is answered once the race is stored.
  finish_if_decided(hosted, session.afterward([this, &session, game = player->game, changes] {
    session.reply(wire::update_message(services_.view_of(*game), changes));
  }));
}

void Races::finish_if_decided(const HostedPtr& hosted, net::Task before_announcing) {
  const Round* round = hosted->room.round();
  if (hosted->room.phase() != Phase::running || !round->decided() || std::exchange(hosted->storing, true)) {
    return;
  }

  store::Batch::Finish games;
  for (const Racer& racer : round->racers()) {
    games.push_back({racer.who, services_.now(), round->id(), racer.rank, racer.game->record()});
  }
  std::ranges::sort(games, {}, &store::FinishedGame::place);
  services_.keeper.add_finish(std::move(games));
  services_.keeper.flush([this, hosted, round,
                          first = std::move(before_announcing)](const store::Receipt* receipt) {
    hosted->storing = false;
    hosted->aftermath = receipt != nullptr ? wire::Aftermath{true, receipt->ratings} : wire::Aftermath{false};
    hosted->room.finish();
    for (const Racer& racer : round->racers()) {
      if (const PlayerPtr player = services_.players.find(racer.who.id)) services_.keeper.note(player);
    }
    if (first) first();
    send_games(*round);
    send_past_games(hosted->room);
    if (!hosted->room.deserted()) announce(hosted);
  });
}

void Races::on_return(const PlayerPtr& player) {
  const HostedPtr hosted = room_of(player->who.id);
  if (!hosted) return;
  Room& room = hosted->room;
  // After a restart, a race may have begun before this player was loaded.
  if (room.phase() == Phase::running && room.round()->binds(player->who.id)) {
    const std::shared_ptr<Game>& game = room.round()->find(player->who.id)->game;
    if (player->game != game) services_.give_game(player, game);
  }
  room.set_identity(player->who);
  room.set_away(player->who.id, std::nullopt);
  broadcast(*hosted, player->session);
}

void Races::on_away(const Player& player) {
  const HostedPtr hosted = room_of(player.who.id);
  if (!hosted) return;
  hosted->room.set_away(player.who.id, services_.now());
  broadcast(*hosted);
}

void Races::on_renamed(const Player& player) {
  const HostedPtr hosted = room_of(player.who.id);
  if (!hosted) return;
  hosted->room.set_identity(player.who);
  announce(hosted);
}

void Races::check_free(const Player& player, std::string_view action) const {
  const HostedPtr hosted = room_of(player.who.id);
  if (hosted && hosted->room.under_way() && hosted->room.round()->binds(player.who.id)) {
    refuse(ErrorCode::not_allowed, "{} is not allowed while you race; finish, or leave with race_leave",
           action);
  }
}

wire::GameView Races::view_of(const Player& player, Instant now) const {
  wire::GameView view = services_.view_of(*player.game);
  if (view.terms.kind != GameKind::race || view.result) return view;
  // Leaving a room ends the game, so an unfinished one has a seat in a round.
  const Instant thaw = room_of(player.who.id)->room.round()->find(player.who.id)->frozen_until;
  if (thaw > now) view.frozen = thaw - now;
  return view;
}

std::string Races::game_message_of(const Player& player) const {
  return wire::game_message(view_of(player, services_.now()));
}

void Races::write_room_of(wire::JsonWriter& out, const Player& player) const {
  const HostedPtr hosted = room_of(player.who.id);
  if (!hosted) return;
  write_room(out.object("race").add("type", "race"), *hosted);
  out.close();
}

std::string Races::message(const Hosted& hosted) const {
  wire::JsonWriter out("race");
  write_room(out, hosted);
  return out.finish();
}

void Races::write_room(wire::JsonWriter& out, const Hosted& hosted) const {
  wire::write_race(out.add("quick", hosted.quick), hosted.room, hosted.aftermath, services_.now());
}

}  // namespace minewire::app
