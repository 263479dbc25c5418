#include "common/level.hpp"

namespace minewire {
namespace {

struct Dimensions {
  Size size;
  int mines;
};

constexpr auto kLevels =
    std::to_array<Dimensions>({{{9, 9}, 10}, {{8, 8}, 10}, {{16, 16}, 40}, {{30, 16}, 99}});

}  // namespace

Size size_of(Level level) {
  return kLevels.at(static_cast<size_t>(level)).size;
}

int mines_of(Level level) {
  return kLevels.at(static_cast<size_t>(level)).mines;
}

std::optional<Level> level_of(Size size, int mines) {
  for (size_t i = 0; i < kLevels.size(); ++i) {
    if (kLevels[i].size == size && kLevels[i].mines == mines) return static_cast<Level>(i);
  }
  return std::nullopt;
}

}  // namespace minewire
