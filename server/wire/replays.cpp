#include "server/wire/replays.hpp"

#include "server/wire/games.hpp"

namespace minewire::wire {
namespace {

protocol::Move move_of(const TimedMove& timed) {
  protocol::Move move{.t_ms = timed.time, .op = protocol::MoveOp::flag, .at = timed.move.at};
  switch (timed.move.action) {
    case Action::reveal: move.op = protocol::MoveOp::reveal; break;
    case Action::chord: move.op = protocol::MoveOp::chord; break;
    case Action::toggle_flag: break;
    case Action::set_flag: move.mark = protocol::Mark::flag; break;
    case Action::set_question: move.mark = protocol::Mark::question; break;
    case Action::clear_mark: move.mark = protocol::Mark::none; break;
  }
  return move;
}

protocol::Mines mines_of(const Layout& layout) {
  const Statistics figures = measure(layout, Board(layout.size(), layout.mines()));
  return {layout.to_rows(), figures.bbbv, figures.openings, figures.islands};
}

body::File summary_of(const formats::File& read, const formats::Replay& replay) {
  body::ReplayFile file{.format = std::string(name_of(read.format)),
                        .size = dimensions_of(replay.layout.size(), replay.layout.mines()),
                        .layout = replay.layout.to_rows(),
                        .result = spell(replay.result)};
  if (!replay.player.empty()) file.player = {replay.player};
  if (const HeadStart given = replay.head_start; given.clicks > 0) {
    file.result.played_bbbv = file.result.disclosure->solved_bbbv - given.bbbv;
    file.result.played_clicks = file.result.clicks - given.clicks;
  }
  if (read.place) {
    file.game = read.place->game;
    file.games = read.place->games;
  }
  return file;
}

body::File summary_of(const formats::File& read, const Layout& layout) {
  body::BoardFile file{.format = std::string(name_of(read.format)),
                       .size = dimensions_of(layout.size(), layout.mines()),
                       .board = mines_of(layout)};
  if (read.code) file.code = read.code->to_text();
  return file;
}

body::File summary_of(const formats::File& read, const formats::Position& position) {
  const Board& board = position.board;
  body::PositionFile file{.format = std::string(name_of(read.format)),
                          .size = dimensions_of(board.size(), board.mines()),
                          .rows = rows_of(board)};
  if (position.layout) {
    file.size = dimensions_of(board.size(), position.layout->mines());
    file.board = mines_of(*position.layout);
  }
  return file;
}

}  // namespace

std::vector<protocol::Move> moves_of(const Layout& layout, Rules rules, std::span<const TimedMove> moves,
                                     bool with_changes) {
  Minefield field(layout, rules);
  std::vector<protocol::Move> spelled;
  spelled.reserve(moves.size());
  for (const TimedMove& timed : moves) {
    spelled.push_back(move_of(timed));
    if (!with_changes) continue;
    Changes changes = field.play(timed.move);
    if (field.blown()) merge(changes, field.show_mines());
    spelled.back().effect = protocol::Effect{runs_of(field.board(), changes), field.mines_left()};
  }
  return spelled;
}

std::optional<protocol::Pointer> pointer_of(const PointerPath& path) {
  if (path.empty()) return std::nullopt;
  protocol::Pointer points;
  points.reserve(path.size());
  for (const auto& [time, x, y] : path) points.emplace_back(protocol::PointerPoint{time, {x}, {y}});
  return points;
}

body::File file_summary(const formats::File& file) {
  return std::visit([&](const auto& content) { return summary_of(file, content); }, file.content);
}

}  // namespace minewire::wire
