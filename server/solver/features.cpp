#include "server/solver/features.hpp"

#include <cmath>

namespace minewire::solver {
namespace {

constexpr int kLargeRoom = 32;
constexpr float kExpertCells = 480;

float ratio(double part, double whole) {
  return static_cast<float>(part / whole);
}

// Falls from 1 towards 0, and is a half at `half`.
float fading(double amount, double half) {
  return ratio(half, half + amount);
}

}  // namespace

const Features& FeatureReader::read(const Position& position, const Counter& counter) {
  const Frontier& frontier = counter.frontier();
  risks_.read(position, counter);
  rooms_.assign(position.spots(), 0);
  coins_.assign(position.spots(), {});
  near_leads_.assign(position.spots(), 0);

  doubts_.clear();
  int rim = 0;   // the other unknown cells that lack a neighbour, as along an edge
  int bulk = 0;  // and those that lack none
  for (Spot spot = 0, end = position.spots(); spot < end; ++spot) {
    if (!position.is_unknown(spot)) continue;
    const int neighbours = position.unknown_count(spot);
    if (neighbours == 8) {
      ++bulk;
    } else if (neighbours < 5 || frontier.contains(spot) || position.known_mines_around(spot) > 1) {
      doubts_.push_back(spot);
      note_coins(position, spot);
    } else {
      ++rim;
    }
  }

  const auto is_lead = [&](Spot cell) {
    return position.fact(cell) == Fact::safe && position.unknown_count(cell) > 0;
  };
  for (const Spot cell : position.safe_log()) {
    if (!is_lead(cell)) continue;
    for (const Spot other : position.unknown_around(cell)) ++near_leads_[other];
  }
  features_.leads.clear();
  float most_progress = -1;
  float no_progress = 1;
  for (const Spot cell : position.safe_log()) {
    if (!is_lead(cell)) continue;
    const float progress = features_.leads.emplace_back(describe(position, frontier, cell)).front();
    no_progress *= 1 - std::min(progress, 1.F);
    if (progress > most_progress) {
      most_progress = progress;
      best_lead_ = cell;
    }
  }

  features_.doubts.clear();
  float lowest = counter.interior_cells() > 0 ? static_cast<float>(counter.interior_risk()) : 1;
  float second = lowest;
  float coins = 0;
  for (const Spot cell : doubts_) {
    features_.doubts.push_back(describe(position, frontier, cell));
    second = std::min(second, std::max(lowest, risks_[cell]));
    lowest = std::min(lowest, risks_[cell]);
    coins += coins_[cell][0] / 2 + coins_[cell][1] / 4;
  }

  features_.lowest_risk = lowest;
  features_.second_risk = second;

  // The limits keep rare positions from counting as far beyond any that was fitted to.
  const int unknown = position.unknown_cells();
  const float area = std::min(ratio(unknown, kExpertCells), 1.5F);
  const float mean_risk = ratio(position.mines_left(), unknown);
  const float density = rim + bulk > 0 ? static_cast<float>(counter.interior_risk()) : mean_risk;
  const float excess = std::min(8 * (density - 0.2F), 2.F);
  const float stuck = features_.leads.empty() ? 1 : 0;
  features_.whole = {area,
                     excess,
                     area * excess * 2,
                     area * excess * excess,
                     std::min(ratio(rim, 80), 1.5F),
                     fading(unknown, 30),
                     fading(bulk, 10),
                     fading(position.mines_left(), 6),
                     fading(std::log(counter.layouts() / Wide(1)), 8),
                     4 * std::min(lowest, 0.5F),
                     4 * std::min(second, 0.5F),
                     stuck,
                     4 * std::min(lowest, 0.5F) * no_progress,
                     no_progress,
                     fading(static_cast<double>(features_.leads.size()), 2),
                     std::min(coins, 4.F)};
  return features_;
}

Features::Cell FeatureReader::describe(const Position& position, const Frontier& frontier, Spot cell) {
  const Prospect prospect = risks_.prospect(cell);
  int interior = 0;
  int deep = 0;
  int room = 0;
  int leads_nearby = 0;
  float safest = 1;
  float coins_nearby = 0;
  for (const Spot other : position.unknown_around(cell)) {
    interior += !frontier.contains(other);
    deep += position.unknown_count(other) == 8;
    room = std::max(room, room_at(position, other));
    leads_nearby += near_leads_[other];
    safest = std::min(safest, risks_[other]);
    coins_nearby += coins_[other][0] + coins_[other][1];
  }

  int clues = 0;
  int outside = 0;
  int tightest = 9;
  int least_need = 4;
  for (const int offset : position.offsets()) {
    const Spot other = cell + offset;
    outside += position.fact(other) == Fact::outside;
    if (position.fact(other) != Fact::open || !position.is_unknown(cell)) continue;
    ++clues;
    tightest = std::min(tightest, position.unknown_count(other));
    least_need = std::min(least_need, position.need(other));
  }

  // A twin is a cell beside this one that no clue tells from it. A wall behind either is half a coin.
  const int row = position.stride();
  float walled_twin = 0;
  for (const auto& [step, side] : {std::pair{1, row}, {-1, row}, {row, 1}, {-row, 1}}) {
    if (!position.is_unknown(cell + step)) continue;
    const auto wall = [&, across = side](Spot middle) {
      return risks_[middle - across] * risks_[middle] * risks_[middle + across];
    };
    const float beyond = wall(cell + 2 * step);
    walled_twin = std::max(walled_twin, wall(cell - step) * (beyond > 0 ? 1 : 0.5F));
  }

  const float risk = risks_[cell];
  return {prospect.progress,
          prospect.blank,
          prospect.full,
          prospect.mines / 2,
          prospect.surprise,
          prospect.surprise == 0 ? 1.F : 0.F,
          2 * risk,
          fading(risk, 0.1),
          4 * risk * (1 - risk),
          ratio(position.unknown_count(cell), 4),
          ratio(interior, 3),
          ratio(deep, 2),
          ratio(room, kLargeRoom),
          fading(room, 4),
          1 - fading(near_leads_[cell], 1),
          1 - fading(leads_nearby, 4),
          2 * std::min(safest, 0.5F),
          ratio(clues, 3),
          ratio(outside, 3),
          ratio(2, tightest),
          ratio(1, least_need),
          walled_twin,
          2 * (coins_[cell][0] + coins_[cell][1]),
          std::min(coins_nearby, 2.F)};
}

int FeatureReader::room_at(const Position& position, Spot cell) {
  constexpr uint8_t kFlooded = 255;
  if (rooms_[cell] != 0) return rooms_[cell];
  rooms_[cell] = kFlooded;
  flood_.assign(1, cell);
  bool large = false;
  for (size_t next = 0; next < flood_.size() && !large; ++next) {
    for (const Spot other : position.unknown_around(flood_[next])) {
      large |= rooms_[other] == kLargeRoom;
      if (rooms_[other] != 0) continue;
      rooms_[other] = kFlooded;
      flood_.push_back(other);
    }
    large |= flood_.size() >= kLargeRoom;
  }
  for (const Spot spot : flood_) rooms_[spot] = large ? kLargeRoom : flood_.size();
  return rooms_[cell];
}

void FeatureReader::note_coins(const Position& position, Spot cell) {
  const int row = position.stride();
  for (const auto& [step, side] : {std::pair{1, row}, {row, 1}}) {
    const float chance = risks_.pair_coin(cell, step, side);
    coins_[cell][0] += chance;
    coins_[cell + step][0] += chance;
  }
  const float chance = risks_.square_coin(cell);
  for (const int offset : {0, 1, row, row + 1}) coins_[cell + offset][1] += chance;
}

}  // namespace minewire::solver
