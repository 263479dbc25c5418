#include "client/coop_wording.hpp"

#include <array>
#include <utility>

#include "client/wording.hpp"

namespace minewire::client {
namespace {

// Those of a move's cells that now show one of `symbols`.
std::vector<Point> cells_showing(const message::Update& update, std::string_view symbols) {
  std::vector<Point> cells;
  for (const protocol::Run& run : update.changes) {
    for (int step = 0; step < std::ssize(run.symbols); ++step) {
      if (symbols.find(run.symbols[step]) != symbols.npos) cells.push_back({run.x + step, run.y});
    }
  }
  return cells;
}

}  // namespace

std::string describe_friend(const State& state, const PlayerId& player) {
  const protocol::Racer* racer = state.race ? find_racer(*state.race, player) : nullptr;
  if (racer == nullptr) return "Somebody";
  return (racer->colour ? letter_of(*racer->colour) + " " : "") + describe(racer->who);
}

std::string describe_move(const State& state, const message::Update& update) {
  constexpr auto kDeeds = std::to_array<std::pair<std::string_view, std::string_view>>(
      {{"X", "hit a mine at"}, {"012345678", "opened"}, {"F", "flagged"}, {".?", "unflagged"}});
  for (const auto& [symbols, deed] : kDeeds) {
    const std::vector<Point> cells = cells_showing(update, symbols);
    if (cells.empty()) continue;
    return fmt::format("{} {} {} {}{}.", describe_friend(state, update.by.value_or(state.me.id)), deed,
                       cells.front().x, cells.front().y,
                       cells.size() > 1 ? fmt::format(" and {} more", cells.size() - 1) : "");
  }
  return "";
}

std::string describe_look(const State& state, const protocol::Pointing& look) {
  return fmt::format("{} says: look at {} {}.", describe_friend(state, look.player), look.x, look.y);
}

bool hits_a_mine(const message::Update& update) {
  return !cells_showing(update, "X").empty();
}

}  // namespace minewire::client
