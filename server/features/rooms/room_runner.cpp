#include "server/features/rooms/room_runner.hpp"

#include "server/features/rooms/computer.hpp"
#include "server/features/rooms/joint_runner.hpp"
#include "server/runtime/secrets.hpp"
#include "server/wire/games.hpp"

namespace minewire::features {
namespace {

// Progress goes out at most this often, and so does everything else once a room is past kNewsPace.
constexpr Millis kNewsInterval{100};

// A round trip that changes by less is not worth a message of its own.
constexpr Millis kNotableDistance{20};

// In messages sent. A large room whose members all fidget would otherwise keep the loop busy by itself.
constexpr runtime::Rate kNewsPace{Millis(1), 2'000};

// How much of a round's boards is dealt, measured or disclosed in one turn of the loop: about a millisecond's
// work, and more than a hundred racers have on Expert.
constexpr int kCellsPerTurn = 60'000;

}  // namespace

BoardCode next_board(const RaceSettings& settings) {
  return settings.chosen_board.value_or(
      BoardCode{settings.spec, runtime::new_seed(), settings.spec.size.centre()});
}

RoomRunner::RoomRunner(const RoomTools& tools, Lobby lobby, std::string opener)
    : tools_(tools),
      room_(std::move(lobby), tools.loop.clocks()),
      opener_(std::move(opener)),
      alarm_(tools.loop, [this] { apply(room_.advance(tools_.loop.now())); }) {
  if (room_.joint_game() != nullptr) joint_ = std::make_unique<JointRunner>(tools_, *this, true);
}

RoomRunner::~RoomRunner() = default;

message::Race RoomRunner::message() const {
  return wire::race_message(room_, stored_, tools_.loop.now());
}

void RoomRunner::apply(const Happened& happened, const Session* asker) {
  const RoomPtr self = shared_from_this();  // a listener may drop the room
  for (const PlayerId& id : happened.gone) {
    presences_.erase(id);
    const runtime::PlayerPtr player = tools_.players.find(id);
    if (!player) continue;
    player->games.leave_room();
    if (player->session != nullptr) player->session->room_news.reset();
  }
  happenings.publish(happened);
  if (happened.closed) {
    if (joint_) joint_->forget_game();
    return save(std::nullopt);
  }

  if (const auto due = room_.next_due()) alarm_.set(*due);
  if (happened.changed) {
    save(room_.phase());
    if (room_.phase() == Phase::lobby) boards_.clear();
    for (LiveBoard& board : boards_) board.follow_status();
  }
  if (room_.joint_game() != nullptr) return apply_to_joint_game(happened, asker);
  joint_.reset();
  apply_to_round(happened, asker);
}

void RoomRunner::apply_to_joint_game(const Happened& happened, const Session* asker) {
  if (happened.began) {
    joint_ = std::make_unique<JointRunner>(tools_, *this, false);
    for (const PresencePtr& member : present()) joint_->deal(*member);
  }
  joint_->save_header();
  if (happened.changed && (happened.began || !happened.decided)) announce(asker);
  if (happened.began) joint_->show_game(asker);
  if (happened.decided) tools_.tasks.spawn(see_game_through(shared_from_this()));
}

// `self` keeps the room until its game is stored.
Async<> RoomRunner::see_game_through([[maybe_unused]] RoomPtr self) {
  stored_.saved = co_await joint_->conclude();
  apply(room_.publish_game(tools_.loop.now()));
}

void RoomRunner::apply_to_round(const Happened& happened, const Session* asker) {
  if (happened.began) open_boards();
  if (happened.changed) level_delays();
  if (happened.called_off) {
    for (const Member& member : room_.lobby().members) {
      if (const runtime::PlayerPtr player = tools_.players.find(member.who.id)) {
        player->games.set_called(false);
      }
    }
  }
  if (happened.decided) {
    // From here on, whoever asks about their game waits for the round to be stored.
    for (const Racer& racer : room_.round()->racers()) racer.table->set_storage(Table::Storage::pending);
  }

  // A round's beginning and end are announced when their work is done.
  if (happened.began) {
    tools_.tasks.spawn(see_round_through(shared_from_this()));
  } else if (happened.decided) {
    round_decided_.publish();
  } else if (happened.changed) {
    announce(asker);
  }
}

// A room that has closed has no phase.
void RoomRunner::save(std::optional<Phase> phase) {
  if (room_.lobby().event) return;
  if (!phase) return tools_.saver.add_room(room_.code(), std::nullopt);
  tools_.saver.add_room(room_.code(), store::StoredRoom{room_.to_store(tools_.loop.clocks()), *phase});
}

void RoomRunner::welcome(Session& session) {
  // Addresses are not stored, so after a restart the room counts toward the first who returns.
  if (opener_.empty()) opener_ = sponsor_ = session.address();
  const auto presence = std::make_shared<Presence>(tools_.loop, session);
  session.room_news = presence;
  presences_[session.id()] = presence;
  presence->keep_measuring(
      [weak = weak_from_this(), player = session.id()](Millis round_trip, Instant caught_up_to) {
        const RoomPtr self = weak.lock();
        if (!self) return;
        self->note_round_trip(player, round_trip);
        if (const JointGame* joint = self->room_.joint_game()) {
          joint->table()->note_caught_up(player, caught_up_to);
        }
      });
  PlayerGames& games = session.player()->games;
  if (joint_) {
    if (!room_.joint_game()->over() || !games.current()) joint_->deal(*presence);
    return;
  }
  // They may have been out of memory when the round called them, or dealt their table.
  const Racer* racer = room_.under_way() ? room_.round()->find(session.id()) : nullptr;
  if (racer == nullptr || racer->status == RacerStatus::left) return;
  if (!racer->table) return games.set_called(true);
  if (racer->in_contention() || !games.current()) games.deal(racer->table);
}

void RoomRunner::start(const BoardCode& code, Layout layout, const std::string& sponsor,
                       const Session* asker) {
  Draw draw{runtime::new_round_id(), code, std::move(layout), runtime::new_game_id};
  const Happened happened = room_.start(room_.lobby().host, std::move(draw), tools_.loop.now());
  sponsor_ = sponsor;
  if (room_.joint_game() != nullptr) {
    tools_.limits.spend_bytes(sponsor, 2 * runtime::stored_size(code.spec));
    return apply(happened, asker);
  }
  for (const Racer& racer : room_.round()->racers()) {
    tools_.limits.spend_bytes(sponsor, runtime::stored_size(code.spec));
    if (const runtime::PlayerPtr player = tools_.players.find(racer.who.id)) player->games.set_called(true);
  }
  apply(happened, asker);
}

std::vector<PresencePtr> RoomRunner::present() const {
  std::vector<PresencePtr> all;
  all.reserve(presences_.size());
  for (const auto& [player, weak] : presences_) {
    if (PresencePtr presence = weak.lock()) all.push_back(std::move(presence));
  }
  return all;
}

PresencePtr RoomRunner::presence_of(const PlayerId& player) const {
  const auto found = presences_.find(player);
  return found == presences_.end() ? nullptr : found->second.lock();
}

std::vector<net::Frame> RoomRunner::show_boards(Presence& watcher) {
  const Sight sight = room_.sight_of(watcher.player());
  if (sight == Sight::none) watcher.watch = {};
  watcher.watch.boards.clear();
  std::vector<net::Frame> frames;
  for (const PlayerId& player : watcher.watch.players) {
    auto board = std::ranges::find(boards_, player, &LiveBoard::player);
    // In co-op, each player's board is the same one.
    if (const JointGame* joint = room_.joint_game();
        board == boards_.end() && joint != nullptr && joint->seat_of(player)) {
      board = boards_.emplace(boards_.end(), tools_.loop, player, joint->table(), std::nullopt);
    }
    if (board == boards_.end()) continue;
    watcher.watch.boards.push_back(board->subscribe(sight, watcher.session()));
    if (net::Frame whole = board->whole(sight)) frames.push_back(std::move(whole));
  }
  return frames;
}

// Whoever may still watch goes on with the same racers. No delayed board has anything to show yet.
void RoomRunner::open_boards() {
  boards_.clear();
  for (const Racer& racer : room_.round()->racers()) {
    boards_.emplace_back(tools_.loop, racer.who.id, racer.table, room_.settings().watch_delay);
  }
  for (const PresencePtr& watcher : present()) show_boards(*watcher);
}

void RoomRunner::note_round_trip(const PlayerId& player, Millis round_trip) {
  const Member* member = room_.find(player);
  if (member == nullptr || member->round_trip == round_trip) return;
  if (member->races() && std::chrono::abs(round_trip - member->round_trip) >= kNotableDistance) {
    announce_soon();
  }
  room_.set_round_trip(player, round_trip);
  level_delays();
}

void RoomRunner::level_delays() {
  const Round* round = room_.round();
  if (round == nullptr || !round->level()) return;
  for (const Racer& racer : round->racers()) {
    if (const PresencePtr presence = presence_of(racer.who.id)) presence->set_delay(round->delay_for(racer));
  }
}

void RoomRunner::announce(const Session* except) {
  const Instant now = tools_.loop.now();
  if (room_.phase() == announced_phase_ && news_pace_.wait(kNewsPace, now) > Millis{}) return announce_soon();
  news_pace_.spend(kNewsPace, now, std::ssize(room_.lobby().members));
  broadcast(except);
}

void RoomRunner::announce_soon() {
  news_unsent_ = true;
  if (std::exchange(news_scheduled_, true)) return;
  tools_.loop.after(kNewsInterval, [weak = weak_from_this()] {
    const RoomPtr self = weak.lock();
    if (!self) return;
    self->news_scheduled_ = false;
    if (self->news_unsent_) self->broadcast(nullptr);
  });
}

void RoomRunner::broadcast(const Session* except) {
  news_unsent_ = false;
  announced_phase_ = room_.phase();
  const net::Frame frame = runtime::frame_of(message());
  for (const PresencePtr& member : present()) {
    if (&member->session() != except) member->session().broadcast(frame);
  }
}

void RoomRunner::follow_move(const Table::Played& played) {
  const PlayerId& player = played.player;
  const Millis round_trip = room_.round_trip_of(player);
  const Happened happened = room_.follow(played, tools_.loop.now());
  if (room_.round_trip_of(player) != round_trip) level_delays();
  if (happened.progressed) announce_soon();
  if (!happened.changed) return;
  // The mover's reply is their update, which comes first.
  Session* mover = tools_.players.session_of(player);
  apply(happened, mover);
  if (mover != nullptr && !happened.decided) mover->send_after_reply(runtime::frame_of(message()));
}

// `self` keeps the room until its round is over.
Async<> RoomRunner::see_round_through([[maybe_unused]] RoomPtr self) {
  try {
    co_await run_round();
  } catch (const std::exception&) {
    // Nobody is left waiting for standings that will never come.
    const std::vector<Racer> racers = room_.round()->racers();
    apply(room_.close(tools_.loop.now()));
    for (const Racer& racer : racers) {
      if (racer.table->storage() == Table::Storage::pending) racer.table->set_storage(Table::Storage::failed);
    }
    throw;
  }
}

// From the end of the countdown to the standings.
Async<> RoomRunner::run_round() {
  const Round& round = *room_.round();

  // 1. Watch the tables, and deal them.
  for (const Racer& racer : round.racers()) {
    table_watches_.push_back(
        racer.table->watchers.subscribe([this](const Table::Played& played) { follow_move(played); }));
    table_watches_.push_back(
        racer.table->forfeited.subscribe([this, table = racer.table.get()](const PlayerId& id) {
          tools_.players.game_ended.publish(id, *table);
        }));
  }
  const std::function deal_to = [this](const Racer& racer) { deal(racer); };
  co_await for_each_racer(deal_to);
  announce(nullptr);

  // 2. Let them race. The deciding move resumes this from inside its table's watch, which a Topic allows to
  // end.
  if (!round.decided()) co_await runtime::next_event(round_decided_);
  table_watches_.clear();

  // 3. Store the round, and with it the room's new scores.
  const std::function measure = [](const Racer& racer) { racer.table->game().statistics(); };
  co_await for_each_racer(measure);
  std::vector<TablePtr> tables;
  for (const Racer& racer : round.racers()) tables.push_back(racer.table);
  tools_.saver.add_round(judge_round(), tables);
  room_.count_round();
  save(Phase::finished);
  round_counted.publish();
  const runtime::Saver::Receipt receipt = co_await tools_.saver.flush();
  stored_.ratings = receipt ? receipt->ratings : std::vector<RatingChange>();

  // 4. Show each racer their game in full, and then everyone the standings.
  const std::function disclose = [this](const Racer& racer) { disclose_to(racer); };
  co_await for_each_racer(disclose);
  stored_.saved = tables.front()->storage() == Table::Storage::saved;
  apply(room_.publish_round(tools_.loop.now()));
}

void RoomRunner::deal(const Racer& racer) {
  const PlayerId& id = racer.who.id;
  const Member* member = room_.find(id);
  if (member == nullptr || racer.status == RacerStatus::left) return;
  if (member->computer) {
    tools_.saver.add_player(racer.who, std::nullopt);
    tools_.tasks.spawn(
        play_as_computer(tools_.loop, tools_.solvers, {sponsor_}, racer.table, id, *member->computer));
  }
  const runtime::PlayerPtr player = tools_.players.find(id);
  if (!player) return;
  player->games.deal(racer.table);
  tools_.saver.note(player);
  if (player->session == nullptr) return;
  player->session->notify(wire::current_game_message(player->games, id, tools_.loop.clocks()));
}

FinishedRound RoomRunner::judge_round() const {
  const Round& round = *room_.round();
  FinishedRound finished{round.id(), room_.code(), std::vector<FinishedRound::Place>(round.racers().size())};
  for (const Racer& racer : round.racers()) {
    const Game& game = racer.table->game();
    finished.places[racer.rank - 1] = {
        judge(game, racer.who.id, tools_.loop.date()), racer.points,
        round.may_be_rated() && stakes_rating(racer.who, game.terms(), racer.moved())};
  }
  return finished;
}

void RoomRunner::disclose_to(const Racer& racer) {
  const PlayerId& id = racer.who.id;
  racer.table->disclose();
  tools_.saver.report_to(*racer.table);
  const runtime::PlayerPtr player = tools_.players.find(id);
  if (!player) return;
  tools_.saver.note(player);
  if (player->session == nullptr) return;

  if (player->games.current() == racer.table) {
    player->session->notify(wire::current_game_message(player->games, id, tools_.loop.clocks()));
  } else if (room_.find(id) != nullptr) {
    // One who has moved on to another game is told how this one ended, and keeps the other.
    message::Game past = wire::game_message(wire::view_of(*racer.table, id, tools_.loop.now()));
    past.current = false;
    player->session->notify(past);
  }
}

Async<> RoomRunner::for_each_racer(std::function<void(const Racer&)> step) {
  int cells = 0;
  for (const Racer& racer : room_.round()->racers()) {
    if (cells >= kCellsPerTurn) {
      cells = 0;
      co_await runtime::sleep_for(tools_.loop, Millis(1));
    }
    step(racer);
    cells += room_.settings().spec.size.cells();
  }
}

}  // namespace minewire::features
