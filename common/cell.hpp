#pragma once

namespace minewire {

// What a player sees in a cell. The values are the protocol's symbols; an open cell is '0' to '8'.
enum class Cell : char {
  covered = '.',
  flag = 'F',
  question = '?',
  zero = '0',
  exploded = 'X',
  missed_mine = '*',
  wrong_flag = '!',
};

constexpr char symbol(Cell cell) {
  return static_cast<char>(cell);
}

constexpr Cell number_cell(int mines_around) {
  return static_cast<Cell>('0' + mines_around);
}

constexpr bool is_number(Cell cell) {
  return symbol(cell) >= '0' && symbol(cell) <= '8';
}

constexpr int number(Cell cell) {
  return symbol(cell) - '0';
}

// A question mark protects nothing: only a flag stops a reveal or a flood.
constexpr bool can_open(Cell cell) {
  return cell == Cell::covered || cell == Cell::question;
}

constexpr bool is_shown_mine(Cell cell) {
  return cell == Cell::exploded || cell == Cell::missed_mine;
}

}  // namespace minewire
