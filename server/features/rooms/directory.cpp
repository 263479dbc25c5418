#include "server/features/rooms/directory.hpp"

#include <tuple>

#include <fmt/format.h>

#include "server/runtime/secrets.hpp"

namespace minewire::features {

Directory::Directory(const RoomTools& tools, runtime::Placement& placement) : tools_(tools) {
  runtime::Players& players = tools.players;
  subscriptions_ = {
      placement.room_adopted.subscribe([this](const Lobby& lobby) { reopen(lobby); }),
      players.arrived.subscribe([this](Session& session) { on_arrival(session); }),
      players.dropped.subscribe([this](const PlayerId& player) {
        tell_own_room(player, [&](Room& room, Instant now) { return room.drop(player, now); });
      }),
      players.renamed.subscribe([this](const Identity& who) {
        tell_own_room(who.id, [&](Room& room, Instant now) { return room.rename(who, now); });
      }),
      players.departed.subscribe([this](const PlayerId& player) { leave(player); }),
      players.erased.subscribe([this](const PlayerId& player) {
        tell_every_room([&](Room& room, Instant now) { return room.erase(player, now); });
      }),
  };
}

RoomPtr Directory::find(const RoomCode& code) const {
  const auto found = rooms_.find(code);
  return found == rooms_.end() ? nullptr : found->second.runner;
}

RoomPtr Directory::room_of(const PlayerId& player) const {
  const auto found = by_player_.find(player);
  return found == by_player_.end() ? nullptr : found->second;
}

RoomPtr Directory::own_room(const Session& session) const {
  RoomPtr runner = room_of(session.id());
  if (!runner) {
    refuse(ErrorCode::not_allowed, Key{"in_no_race"}, "you are not in a race; use race_create or race_join");
  }
  return runner;
}

RoomPtr Directory::find_if(const std::function<bool(const Room&)>& wanted) const {
  for (const auto& [code, entry] : rooms_) {
    if (wanted(entry.runner->room())) return entry.runner;
  }
  return nullptr;
}

RoomPtr Directory::open(Session& session, const RaceSettings& settings, bool quick) {
  session.player()->games.check_free("joining another race");
  tools_.limits.take(runtime::Limit::new_rooms, session.address());
  make_room_for(session.address());
  RoomPtr runner = add({.code = unused_code(), .settings = settings, .quick = quick}, session.address());
  enter(session, runner, false, &session);
  return runner;
}

RoomPtr Directory::open_for_event(Lobby lobby) {
  for (const Member& member : lobby.members) leave(member.who.id);
  lobby.code = unused_code();
  RoomPtr runner = add(lobby, lobby.event->text);
  for (const Member& member : lobby.members) {
    by_player_[member.who.id] = runner;
    Session* session = tools_.players.session_of(member.who.id);
    if (session == nullptr) continue;
    runner->welcome(*session);
    std::ignore = runner->room().come_back(member.who, tools_.loop.now());
  }
  return runner;
}

void Directory::enter(Session& session, const RoomPtr& runner, bool spectator, const Session* asker) {
  const runtime::Player& player = *session.player();
  const bool moves = room_of(player.who.id) != runner;
  if (moves) player.games.check_free("joining another race");
  const Happened happened = runner->room().join(player.who, spectator, tools_.loop.now());
  if (moves) {
    leave(player.who.id, &session);
    by_player_[player.who.id] = runner;
    runner->welcome(session);
  }
  runner->apply(happened, asker);
}

void Directory::check_space_for_game(const Session& session) const {
  size_t all = 0;
  size_t from_address = 0;
  std::vector<std::string_view> own;
  for (const auto& [code, entry] : rooms_) {
    const JointGame* game = entry.runner->room().joint_game();
    if (game == nullptr || game->over()) continue;
    ++all;
    if (entry.runner->sponsor() == session.address()) ++from_address;
    if (game->creator() == session.id()) own.emplace_back(code.text);
  }
  if (tools_.limits.enabled() && own.size() >= kMaxGamesPerPlayer) {
    refuse(ErrorCode::rate_limited, Key{"too_many_games_together"},
           "you have begun {} co-op games that are not over; finish or end one of {}", own.size(),
           fmt::format("{}", fmt::join(own, ", ")));
  }
  if (tools_.limits.enabled() && from_address >= runtime::share_of(kMaxGames, all, kMaxGamesPerAddress)) {
    throw Refusal(ErrorCode::rate_limited,
                  "too many co-op games from this address are not over; finish or end one", Room::kRoomKept);
  }
  if (all >= kMaxGames) {
    throw Refusal(ErrorCode::busy, "the server has all the co-op games it can hold; try again",
                  Room::kRoomKept);
  }
}

// NOLINTNEXTLINE(readability-make-member-function-const): the room tells follow(), which changes this
void Directory::leave(const PlayerId& player, const Session* asker) {
  if (const RoomPtr runner = room_of(player)) {
    runner->apply(runner->room().leave(player, tools_.loop.now()), asker);
  }
}

void Directory::pass_scores(const PlayerId& guest, const Identity& account) {
  tell_every_room([&](Room& room, Instant now) { return room.pass_score(guest, account, now); });
  signed_in.publish(guest, account);
}

void Directory::pass_seat(const PlayerId& guest, const Identity& account) {
  const RoomPtr runner = room_of(guest);
  if (!runner || room_of(account.id) || !runner->room().may_take_seat(account.id)) return;
  by_player_[account.id] = runner;
  runner->apply(runner->room().pass_seat(guest, account, tools_.loop.now()),
                tools_.players.session_of(guest));
}

RoomCode Directory::unused_code() const {
  RoomCode code = runtime::new_room_code();
  while (rooms_.contains(code)) code = runtime::new_room_code();
  return code;
}

RoomPtr Directory::add(Lobby lobby, const std::string& opener) {
  auto runner = std::make_shared<RoomRunner>(tools_, std::move(lobby), opener);
  const auto listener = [this, room = runner.get()](const Happened& happened) {
    follow(room->shared_from_this(), happened);
  };
  rooms_[runner->room().code()] = {runner, runner->happenings.subscribe(listener)};
  return runner;
}

void Directory::reopen(const Lobby& lobby) {
  if (rooms_.contains(lobby.code)) return;
  Lobby kept = lobby;
  // One who got here before the room did may have moved on to another.
  std::erase_if(kept.members, [&](const Member& member) { return by_player_.contains(member.who.id); });
  const RoomPtr runner = add(kept, {});
  for (const Member& member : kept.members) {
    if (!member.computer) by_player_[member.who.id] = runner;
  }
  Happened happened = runner->room().advance(tools_.loop.now());
  happened.changed = true;
  runner->apply(happened);
  for (const Member& member : kept.members) {
    Session* session = tools_.players.session_of(member.who.id);
    if (session == nullptr) continue;
    on_arrival(*session);
    session->notify(runner->message());
    if (runner->joint_runner() != nullptr) {
      session->notify(
          wire::current_game_message(session->player()->games, member.who.id, tools_.loop.clocks()));
    }
  }
}

// At a limit, the room that has stood empty for longest gives way.
void Directory::make_room_for(const std::string& address) {
  const auto is_theirs = [&](const auto& entry) { return entry.second.runner->opener() == address; };
  const bool at_share = tools_.limits.enabled() &&
                        static_cast<size_t>(std::ranges::count_if(rooms_, is_theirs)) >= kMaxRoomsPerAddress;
  const auto is_hosted = [](const auto& entry) { return !entry.second.runner->room().lobby().event; };
  if (!at_share && static_cast<size_t>(std::ranges::count_if(rooms_, is_hosted)) < kMaxRooms) return;

  RoomPtr oldest;
  for (const auto& entry : rooms_) {
    const auto since = entry.second.runner->room().empty_since();
    if (!since || !is_hosted(entry) || (at_share && !is_theirs(entry))) continue;
    if (!oldest || since < oldest->room().empty_since()) oldest = entry.second.runner;
  }
  if (oldest) return oldest->apply(oldest->room().close(tools_.loop.now()));
  if (at_share) {
    throw Refusal(ErrorCode::rate_limited, "too many races are open from this address; try again",
                  Room::kSeatKept);
  }
  throw Refusal(ErrorCode::busy, "the server has all the races it can hold; try again", Room::kSeatKept);
}

void Directory::follow(const RoomPtr& runner, const Happened& happened) {
  for (const PlayerId& player : happened.gone) by_player_.erase(player);
  if (happened.closed) {
    rooms_.erase(runner->room().code());
  } else if (happened.changed) {
    changed.publish(runner);
  }
}

void Directory::on_arrival(Session& session) const {
  const RoomPtr runner = room_of(session.id());
  if (!runner) return;
  runner->welcome(session);
  runner->apply(runner->room().come_back(session.player()->who, tools_.loop.now()), &session);
}

void Directory::tell_own_room(const PlayerId& player,
                              const std::function<Happened(Room&, Instant)>& command) const {
  if (const RoomPtr runner = room_of(player)) runner->apply(command(runner->room(), tools_.loop.now()));
}

void Directory::tell_every_room(const std::function<Happened(Room&, Instant)>& command) {
  std::vector<RoomPtr> all;
  all.reserve(rooms_.size());
  for (const auto& [code, entry] : rooms_) all.push_back(entry.runner);
  for (const RoomPtr& runner : all) {
    const Happened happened = command(runner->room(), tools_.loop.now());
    if (happened.changed) runner->apply(happened);
  }
}

}  // namespace minewire::features
