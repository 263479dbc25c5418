#include "server/room/joint_game.hpp"

#include <algorithm>

namespace minewire {
namespace {

TablePtr table_for(Game game, const RaceSettings& settings) {
  return std::make_shared<Table>(std::move(game),
                                 settings.hints ? Table::Hints::shared : Table::Hints::refused);
}

Game with_start_open(Draw draw, const RaceSettings& settings, Instant now) {
  Game game(draw.new_game_id(), {.spec = draw.code.spec,
                                 .rules = settings.rules(),
                                 .kind = GameKind::coop,
                                 .known_board = settings.chosen_board.has_value()});
  game.lay(std::make_shared<const Layout>(std::move(draw.layout)), draw.code);
  game.play({Action::reveal, draw.code.start}, now);
  game.mark_head_start();
  return game;
}

// A crash leaves the clock running. All that is known then is that it had got to the last move.
Game with_clock_standing(GameRecord record) {
  record.clock = {.banked = std::max(record.clock.banked, record.log.last_time())};
  record.status = Status::paused;
  return Game(std::move(record));
}

}  // namespace

JointGame::JointGame(Draw draw, const RaceSettings& settings, PlayerId creator, const Identity& first,
                     Instant now)
    : table_(table_for(with_start_open(std::move(draw), settings, now), settings)),
      creator_(std::move(creator)),
      crew_{first} {}

JointGame::JointGame(KeptGame kept, const RaceSettings& settings)
    : table_(table_for(with_clock_standing(std::move(*kept.record)), settings)),
      creator_(std::move(kept.creator)),
      crew_(std::move(kept.crew)) {}

bool JointGame::has_seat_for(const PlayerId& player) const {
  return over() || seat_of(player) || std::ssize(crew_) < Teamwork::kMaxSeats;
}

void JointGame::check_seat_for(const PlayerId& player) const {
  if (has_seat_for(player)) return;
  refuse(ErrorCode::race_full, Key{"crew_full"},
         "{} have played in this game, which is all that it takes; you can still watch", Teamwork::kMaxSeats);
}

void JointGame::follow(const Lobby& lobby, Instant now) {
  for (const Member& member : lobby.members) {
    if (member.races() && !over() && !seat_of(member.who.id)) crew_.push_back(member.who);
  }
  for (size_t seat = 0; seat < crew_.size(); ++seat) {
    const Member* member = lobby.find(crew_[seat].id);
    table_->set_seat(seat, crew_[seat].id, member != nullptr && member->races());
  }
  if (std::ranges::any_of(lobby.members, &Member::is_connected_person)) {
    table_->resume(now);
  } else {
    table_->pause(now);
  }
}

void JointGame::rename(const PlayerId& player, const Identity& who) {
  if (creator_ == player) creator_ = who.id;
  const std::optional<int> seat = seat_of(player);
  if (seat && (who.id == player || !seat_of(who.id))) crew_[*seat] = who;
}

void JointGame::publish() {
  shares_ = table_->teamwork()->shares(table_->game(), crew_.size());
}

std::optional<int> JointGame::seat_of(const PlayerId& player) const {
  const auto found = std::ranges::find(crew_, player, &Identity::id);
  return found == crew_.end() ? std::nullopt : std::optional(static_cast<int>(found - crew_.begin()));
}

}  // namespace minewire
