#pragma once

#include "server/review/review.hpp"
#include "server/solver/analysis.hpp"
#include "server/solver/hint.hpp"
#include "server/wire/game_messages.hpp"

namespace minewire::wire {

enum class HelpMode { hint, assist, automatic };

constexpr auto names_of(HelpMode) {
  return std::to_array<std::string_view>({"hint", "assist", "auto"});
}

void write_review(JsonWriter& out, const Review& review);

std::string hint_message(const Hint& hint, HelpMode mode, const GameView& game, const Changes& changes);
std::string analysis_message(const Analysis& analysis, const std::optional<Advice>& advice = std::nullopt);

}  // namespace minewire::wire
