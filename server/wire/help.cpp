#include "server/wire/help.hpp"

namespace minewire::wire {
namespace {

protocol::Cells cells_of(const std::vector<Point>& points) {
  return {points.begin(), points.end()};
}

}  // namespace

protocol::Advice spell(const Advice& advice) {
  protocol::Advice spelled{.kind = advice.kind,
                           .at = advice.at,
                           .probability = advice.probability,
                           .reason = advice.reason,
                           .because = cells_of(advice.because),
                           .given = cells_of(advice.given),
                           .text = advice.phrase.text(),
                           .phrase = {std::string(name_of(advice.phrase.key))}};
  for (const auto& [name, value] : advice.phrase.numbers) spelled.phrase.numbers.by_name.emplace(name, value);
  if (advice.pattern) spelled.pattern = *advice.pattern;
  return spelled;
}

protocol::Explanation explanation_of(const Hint& hint) {
  protocol::Explanation explanation{.advice = spell(hint)};
  for (const Advice& step : hint.steps) explanation.steps.push_back(spell(step));
  return explanation;
}

message::Hint hint_message(const Hint& hint, protocol::HelpMode mode, message::Update update) {
  return {.explanation = explanation_of(hint),
          .exact = hint.exact,
          .wrong_flags = cells_of(hint.wrong_flags),
          .safe = mode == protocol::HelpMode::assist ? std::optional(cells_of(hint.safe)) : std::nullopt,
          .changes = std::move(update.changes),
          .progress = std::move(update.progress)};
}

message::Analysis analysis_message(Analysis analysis, const std::optional<Hint>& hint) {
  return {.exact = analysis.exact,
          .probabilities = std::move(analysis.probabilities),
          .best = analysis.best,
          .hint = hint ? std::optional(explanation_of(*hint)) : std::nullopt};
}

}  // namespace minewire::wire
