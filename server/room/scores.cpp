#include "server/room/scores.hpp"

#include <algorithm>

namespace minewire {
namespace {

auto find_line(auto& lines, const PlayerId& player) {
  return std::ranges::find_if(lines, [&](const Scores::Line& line) { return line.who.id == player; });
}

}  // namespace

int Scores::of(const PlayerId& player) const {
  const auto line = find_line(lines, player);
  return line == lines.end() ? 0 : line->points;
}

std::vector<Scores::Ranked> Scores::ranking() const {
  std::vector<Ranked> order;
  order.reserve(lines.size());
  for (const Line& line : lines) order.push_back({0, &line});
  std::ranges::stable_sort(order, std::greater(), [](const Ranked& ranked) { return ranked.line->points; });
  for (int i = 0; i < std::ssize(order); ++i) {
    const bool tied = i > 0 && order[i].line->points == order[i - 1].line->points;
    order[i].rank = tied ? order[i - 1].rank : i + 1;
  }
  return order;
}

void Scores::add(const Identity& who, int points) {
  if (const auto line = find_line(lines, who.id); line != lines.end()) {
    line->points += points;
    line->last_round = rounds;
    return;
  }
  if (lines.size() >= kMaxLines) {
    const auto worth = [this](const Line& line) { return std::pair(line.last_round == rounds, line.points); };
    lines.erase(std::ranges::min_element(lines, {}, worth));
  }
  lines.push_back({who, points, rounds, rounds});
}

void Scores::rename(const PlayerId& player, const Identity& who) {
  const auto from = find_line(lines, player);
  if (from == lines.end()) return;
  const auto to = find_line(lines, who.id);
  if (to == lines.end() || to == from) {
    from->who = who;
  } else if (from->last_round < to->first_round || to->last_round < from->first_round) {
    to->points += from->points;
    to->first_round = std::min(to->first_round, from->first_round);
    to->last_round = std::max(to->last_round, from->last_round);
    lines.erase(from);
  }
}

}  // namespace minewire
