#include "server/features/rooms/joint_runner.hpp"

namespace minewire::features {
namespace {

constexpr Millis kPointerInterval{101};  // so that no second has more than ten
constexpr size_t kStretchBytes = 512;

}  // namespace

JointRunner::JointRunner(const RoomTools& tools, RoomRunner& room, bool stored)
    : tools_(tools),
      room_(room),
      table_(room.room().joint_game()->table()),
      moves_(table_->watchers.subscribe([this](const Table::Played& played) { follow_move(played); })) {
  if (stored) saved_bytes_ = stretch_start_ = table_->game().record().log.bytes().size();
  save_moves();
}

void JointRunner::deal(Presence& member) {
  const runtime::PlayerPtr& player = member.session().player();
  player->games.deal(table_);
  tools_.saver.note(player);
  member.ping_soon();
}

void JointRunner::show_game(const Session* asker) {
  const net::Frame plain =
      runtime::frame_of(wire::game_message(wire::view_of(*table_, {}, tools_.loop.now())));
  for (const PresencePtr& member : room_.present()) {
    Session& session = member->session();
    const PlayerGames& own = session.player()->games;
    if (own.current() != table_) continue;
    // Most have no game of their own to be told of, and share one frame.
    const net::Frame game =
        own.aside().empty()
            ? plain
            : runtime::frame_of(wire::current_game_message(own, member->player(), tools_.loop.clocks()));
    if (&session == asker) {
      session.send_after_reply(game);
    } else {
      session.broadcast(game);
    }
  }
}

void JointRunner::save_header() {
  const Game& game = table_->game();
  if (game.over() || std::exchange(saved_status_, game.status()) == game.status()) return;
  tools_.saver.room_game(room_.room().code()).games = {{runtime::without_moves(game.record())}};
}

void JointRunner::forget_game() {
  tools_.saver.room_game(room_.room().code()) = {.games = std::vector<store::HeldGame>()};
}

size_t JointRunner::save_moves() {
  const std::string& log = table_->game().record().log.bytes();
  const size_t added = log.size() - std::exchange(saved_bytes_, log.size());
  if (added == 0) return 0;
  tools_.saver.room_game(room_.room().code()).stretches[{table_->id(), stretch_start_}] =
      log.substr(stretch_start_);
  if (log.size() - stretch_start_ >= kStretchBytes) stretch_start_ = log.size();
  return added;
}

void JointRunner::follow_move(const Table::Played& played) {
  if (table_->game().over()) {
    last_move_ = {played.player, played.changes};
    return room_.apply(room_.room().follow(played, tools_.loop.now()));
  }
  // They are stored a second time at the end.
  const size_t bytes = 2 * save_moves();
  if (const runtime::PlayerPtr mover = tools_.players.find(played.player)) {
    tools_.limits.spend_bytes(mover->address, bytes);
  }
  tell_others(played.player, update_by(played.player, played.changes));

  // A pong will show that its player has seen the mark or the mine, and may now chord on it.
  const Board& board = table_->game().board();
  if (std::ranges::all_of(played.changes, [&](int cell) { return is_number(board.at(cell)); })) return;
  for (const PresencePtr& member : room_.present()) {
    if (member->player() != played.player && room_.room().binds(member->player())) member->ping_soon();
  }
}

net::Frame JointRunner::update_by(const PlayerId& mover, const Changes& changes) const {
  message::Update update = wire::update_message(wire::view_of(*table_, mover, tools_.loop.now()), changes);
  update.by = mover;
  return runtime::frame_of(update);
}

void JointRunner::tell_others(const PlayerId& teller, const net::Frame& frame) const {
  for (const PresencePtr& member : room_.present()) {
    Session& session = member->session();
    if (member->player() != teller && session.player()->games.current() == table_) session.broadcast(frame);
  }
}

Async<bool> JointRunner::conclude() {
  table_->set_storage(Table::Storage::pending);
  FinishedTogether finished{judge(table_->game(), {}, tools_.loop.date())};
  for (const Identity& player : room_.room().joint_game()->crew()) finished.crew.push_back(player.id);
  tools_.saver.add_joint_game(std::move(finished), table_);
  forget_game();
  co_await tools_.saver.flush();

  tools_.saver.report_to(*table_);
  if (last_move_) {
    tell_others(last_move_->first, update_by(last_move_->first, last_move_->second));
  } else {
    show_game(nullptr);
  }
  co_return table_->storage() == Table::Storage::saved;
}

void JointRunner::point(const PlayerId& player, Point at) {
  pointers_[player] = at;
  pointer_pace_.set(pointers_due_);
}

void JointRunner::send_pointers() {
  pointers_due_ = tools_.loop.now() + kPointerInterval;
  const std::map<PlayerId, Point> moved = std::exchange(pointers_, {});
  const auto frame_without = [&](const PlayerId& own) {
    message::Pointers others;
    for (const auto& [player, at] : moved) {
      if (player != own) others.at.emplace_back(protocol::Pointing{player, at.x, at.y});
    }
    return others.at.empty() ? nullptr : runtime::frame_of(others);
  };
  const net::Frame all = frame_without({});
  for (const PresencePtr& member : room_.present()) {
    const net::Frame frame = moved.contains(member->player()) ? frame_without(member->player()) : all;
    if (frame) member->session().broadcast(frame);
  }
}

}  // namespace minewire::features
