#include "server/formats/export.hpp"

#include <algorithm>
#include <cstdlib>

#include "server/formats/writers.hpp"

namespace minewire::formats {
namespace {

// Other programs know no cascade, flag limit, survived mine or mark that is set outright. This follows a game
// on its own rules, and clicks so that a board with the classic rules keeps the same open cells and flags.
class Transcriber {
 public:
  Transcriber(const Layout& layout, Rules rules) : played_(layout, rules), classic_(layout), rules_(rules) {}

  void follow(const TimedMove& timed) {
    now_ = timed.time;
    const Move move = timed.move;
    const int hits_before = played_.mines_hit();
    const Changes changes = played_.play(move);
    if (move.action != Action::reveal && move.action != Action::chord) return copy_mark(move.at);

    // On the classic board a mine would end the game too soon.
    const bool hit = played_.mines_hit() > hits_before;
    if (hit && (rules_.cascade || rules_.survive_mines)) return copy_cell_by_cell(changes);
    Changes opened = click(move);
    if (rules_.cascade) chord_outward(std::move(opened));
  }

  bool over() const { return played_.blown() || played_.cleared(); }
  std::vector<MouseEvent> take_events() { return std::move(events_); }

 private:
  void copy_mark(Point at) {
    const Cell wanted = played_.board().at(at);
    const bool flagged = wanted == Cell::flag || wanted == Cell::exploded;
    const bool in_step = flagged == (classic_.board().at(at) == Cell::flag);
    // A chord on a covered cell counts as a click and changes nothing.
    click({in_step && !is_number(wanted) ? Action::chord : Action::toggle_flag, at});
  }

  void chord_outward(Changes opened) {
    for (size_t next = 0; next < opened.size() && !classic_.cleared(); ++next) {
      const Move chord{Action::chord, size().point(opened[next])};
      const Changes more = classic_.play(chord);
      if (!more.empty()) write(chord);
      opened.insert(opened.end(), more.begin(), more.end());
    }
  }

  void copy_cell_by_cell(const Changes& changes) {
    for (const int index : changes) {
      if (is_number(played_.board().at(index)) && can_open(classic_.board().at(index))) {
        click({Action::reveal, size().point(index)});
      }
    }
    for (const int index : changes) {
      if (played_.board().at(index) != Cell::exploded || classic_.blown()) continue;
      click({rules_.survive_mines ? Action::toggle_flag : Action::reveal, size().point(index)});
    }
  }

  Changes click(Move move) {
    write(move);
    return classic_.play(move);
  }

  // A chord presses the left button first, or it would flag a covered cell.
  void write(Move move) {
    const auto centre = [](int cell) { return cell * kUsualCellPixels + kUsualCellPixels / 2; };
    const auto add = [&](Input input) {
      events_.push_back({now_, input, {centre(move.at.x), centre(move.at.y)}});
    };
    const bool left = move.action != Action::toggle_flag;
    const bool right = move.action != Action::reveal;
    if (left) add(Input::left_down);
    if (right) add(Input::right_down);
    if (left) add(Input::left_up);
    if (right) add(Input::right_up);
  }

  Size size() const { return played_.board().size(); }

  Minefield played_;
  Minefield classic_;
  Rules rules_;
  Millis now_{};
  std::vector<MouseEvent> events_;
};

Board before_last_move(const GameRecord& game) {
  Minefield field(*game.layout, game.terms.rules);
  const std::vector<TimedMove> moves = game.log.moves();
  for (size_t i = 0; i + 1 < moves.size(); ++i) field.play(moves[i].move);
  return field.board();
}

// Puts the pointer's motion between the clicks, and each click where the pointer then was. The two were timed
// apart, so a click is kept inside its cell, and stays in the middle of it if the pointer was far away.
std::vector<MouseEvent> with_motion(const std::vector<MouseEvent>& clicks, const PointerPath& pointer,
                                    Size size) {
  static_assert(kPointerUnitsPerCell == kUsualCellPixels);
  constexpr int kHalf = kUsualCellPixels / 2;
  const Pixel off_board{size.width * kUsualCellPixels, size.height * kUsualCellPixels};
  std::vector<MouseEvent> events;
  std::optional<Pixel> at;
  auto next = pointer.begin();
  for (MouseEvent click : clicks) {
    for (; next != pointer.end() && next->time <= click.time; ++next) {
      at = next->is_on(size) ? Pixel{next->x, next->y} : off_board;
      events.push_back({next->time, Input::motion, *at});
    }
    if (at && std::max(std::abs(at->x - click.at.x), std::abs(at->y - click.at.y)) <= kUsualCellPixels) {
      click.at = {std::clamp(at->x, click.at.x - kHalf, click.at.x + kHalf - 1),
                  std::clamp(at->y, click.at.y - kHalf, click.at.y + kHalf - 1)};
    }
    events.push_back(click);
  }
  return events;
}

std::string write_file(const GameRecord& game, ExportFormat format, const Credits& credits,
                       const PointerPath& pointer) {
  switch (format) {
    case ExportFormat::evf: return write_evf(record_events(game, credits, pointer));
    case ExportFormat::evf3: return write_evf3(record_events(game, credits, pointer));
    case ExportFormat::rawvf: return write_rawvf(record_events(game, credits, pointer));
    case ExportFormat::mbf: return write_mbf(*game.layout);
    case ExportFormat::mine: return write_position(before_last_move(game));
  }
  return {};
}

}  // namespace

Recording record_events(const GameRecord& game, const Credits& credits, const PointerPath& pointer) {
  Transcriber transcriber(*game.layout, game.terms.rules);
  for (const TimedMove& timed : game.log.moves()) transcriber.follow(timed);
  if (!transcriber.over() && game.log.size() >= Game::kMaxLoggedMoves) {
    refuse(ErrorCode::not_allowed, Key{"file_export_no_moves"},
           "only the first {} moves of this game were kept, so it has no replay", Game::kMaxLoggedMoves);
  }

  std::vector<MouseEvent> events = transcriber.take_events();
  if (events.empty()) events.emplace_back();
  // A race that ran out of time has no last click to say when.
  if (!transcriber.over()) events.push_back({game.clock.banked, Input::motion, events.back().at});
  events = with_motion(events, pointer, game.layout->size());
  const int bbbv = measure(*game.layout, Board(game.layout->size(), game.layout->mines())).bbbv;
  return {*game.layout, credits, std::move(events), game.status == Status::won, game.clock.banked, bbbv};
}

std::string_view file_ending(ExportFormat format) {
  return name_of(format == ExportFormat::evf3 ? ExportFormat::evf : format);
}

std::string export_game(const GameRecord& game, ExportFormat format, const Credits& credits,
                        const PointerPath& pointer) {
  std::string file = write_file(game, format, credits, pointer);
  if (file.size() > kMaxFileBytes) {
    refuse(ErrorCode::not_allowed, Key{"file_export_too_large"},
           "as {} this game takes more than the {} MiB that can be read back; try evf", name_of(format),
           kMaxFileBytes >> 20);
  }
  return file;
}

}  // namespace minewire::formats
