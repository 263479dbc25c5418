#include "client/line/printing.hpp"

#include <cstdio>
#include <map>

#include "client/wording.hpp"

namespace minewire::client {
namespace {

void print_cells(std::string_view title, const protocol::Cells& cells) {
  std::string list;
  for (const Point at : cells) list += fmt::format("{}{} {}", list.empty() ? "" : ", ", at.x, at.y);
  if (!list.empty()) say(fmt::format("{}: {}", title, list));
}

void print_owners(const Game& game) {
  std::map<std::string, protocol::Cells> lists;
  const int width = game.board.size().width;
  for (const auto& [index, colour] : game.owners) {
    if (index < 0 || index >= game.board.size().cells()) continue;
    const char* what = game.board.at(index) == Cell::exploded ? "Mines hit by " : "Flags of ";
    lists[what + letter_of(colour)].push_back(Point{index % width, index / width});
  }
  for (const auto& [title, cells] : lists) print_cells(title, cells);
}

}  // namespace

void say(std::string_view line) {
  fmt::print("{}\n", line);
  std::fflush(stdout);
}

// The column numbers read downwards, so that each stands over its own cells.
void print_board(const Board& board) {
  const auto [width, height] = board.size();
  const size_t margin = std::to_string(height - 1).size();
  const size_t digits = std::to_string(width - 1).size();
  for (size_t place = 0; place < digits; ++place) {
    std::string ruler(margin + 2, ' ');
    for (int x = 0; x < width; ++x) ruler += {' ', fmt::format("{:>{}}", x, digits)[place]};
    say(ruler);
  }
  for (int y = 0; y < height; ++y) {
    std::string row = fmt::format("{:>{}} |", y, margin);
    for (const char cell : board.row(y)) row += {' ', cell};
    say(row);
  }
}

void print_game(const Game& game) {
  if (game.progress.status == Status::paused) return say("Paused. Type pause to go on.");
  print_board(game.board);
  print_owners(game);
  const protocol::Progress& progress = game.progress;
  if (progress.result) {
    for (const std::string& line : describe_result(game)) say(line);
    return;
  }
  say(fmt::format("Mines left: {}", progress.mines_left));
  if (progress.lives) say(fmt::format("Lives: {}", *progress.lives));
  if (progress.frozen_ms > Millis{}) {
    say(fmt::format("A mine! You are frozen for {} s.", seconds(*progress.frozen_ms, 1)));
  }
  if (progress.status == Status::ready && game.start) {
    say(fmt::format("The safe start is {} {}.", game.start->x, game.start->y));
  }
}

void print_slide(std::string_view title, const Slide& slide) {
  const std::string cell =
      slide.at ? fmt::format("{} at {} {}. ", name_of(slide.kind), slide.at->x, slide.at->y) : "";
  say(fmt::format("{}: {}{}", title, cell, slide.text));
  print_cells("Numbers used", slide.because);
  print_cells("Mines used", slide.given);
  print_cells("Wrong flags", slide.wrong_flags);
  print_cells("Safe cells", slide.safe);
}

void print_puzzle(const PuzzleSitting& sitting) {
  if (sitting.awaits_answer()) {
    say(sitting.heading(Clock::now()));
    print_board(sitting.board());
    return say(fmt::format("Mines left: {}. Find a cell that is provably safe, and type answer X Y.",
                           sitting.mines_left()));
  }
  if (sitting.result) {
    Walkthrough proof = sitting.proof;
    for (; proof.has_next(); proof.next()) print_slide(proof.slide()->title, *proof.slide());
    print_slide("Proof", proof.answer());
  }
  if (sitting.run) say(sitting.heading(Clock::now()));
}

}  // namespace minewire::client
