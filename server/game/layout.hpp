#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "common/geometry.hpp"
#include "common/vocabulary.hpp"

namespace minewire {

// Where the mines are: the game's one secret. The solver and the message writers never accept this type.
class Layout {
 public:
  // `mines` holds distinct cell indices.
  Layout(Size size, std::span<const int> mines);

  // From a grid of '*' and '.'. Refuses anything but a playable board as bad_settings.
  static Layout from_rows(std::span<const std::string> rows);
  std::vector<std::string> to_rows() const;

  bool operator==(const Layout& other) const { return size_ == other.size_ && cells_ == other.cells_; }

  Size size() const { return size_; }
  int mines() const { return mines_; }
  bool is_mine(int index) const { return cells_[index] >= kMine; }
  int mines_around(int index) const { return cells_[index] % kMine; }
  bool is_zero(int index) const { return cells_[index] == 0; }

  // Of a no-guess board, from its start cell.
  std::optional<Grade> grade() const { return grade_; }
  void set_grade(std::optional<Grade> grade) { grade_ = grade; }

 private:
  static constexpr uint8_t kMine = 16;

  Size size_;
  int mines_;
  std::vector<uint8_t> cells_;  // the count of neighbouring mines, plus kMine on a mine
  std::optional<Grade> grade_;
};

}  // namespace minewire
