#include "client/line/printing.hpp"

#include <cstdio>

namespace minewire::client {
namespace {

void print_cells(std::string_view title, const protocol::Cells& cells) {
  std::string list;
  for (const Point at : cells) list += fmt::format("{}{} {}", list.empty() ? "" : ", ", at.x, at.y);
  if (!list.empty()) say(fmt::format("{}: {}", title, list));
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
