#include "server/wire/help_messages.hpp"

namespace minewire::wire {
namespace {

void write_advice(JsonWriter& out, const Advice& advice) {
  out.add("kind", advice.kind)
      .add("x", advice.at.x)
      .add("y", advice.at.y)
      .add("probability", advice.probability);
  out.add("reason", advice.reason).add_list("because", advice.because).add_list("given", advice.given);
  out.add("text", advice.phrase.text()).object("phrase").add("key", advice.phrase.key);
  for (const auto& [name, value] : advice.phrase.numbers) out.add(name, value);
  out.close();
}

}  // namespace

void write_review(JsonWriter& out, const Review& review) {
  out.add("loss", review.loss).array("verdicts");
  for (const auto& [verdict, hit_mine, risk, lowest_risk, instead] : review.moves) {
    out.object().add("verdict", verdict);
    if (hit_mine) out.add("hit_mine", true);
    if (verdict == Verdict::forced_guess || verdict == Verdict::needless_guess) out.add("risk", risk);
    if (verdict == Verdict::forced_guess) out.add("lowest_risk", lowest_risk);
    if (instead) {
      write_advice(out.object("instead"), *instead);
      out.close();
    }
    out.close();
  }
  out.close();
}

std::string hint_message(const Hint& hint, HelpMode mode, const GameView& game, const Changes& changes) {
  JsonWriter out("hint");
  write_advice(out, hint);
  out.add("exact", hint.exact).add_list("wrong_flags", hint.wrong_flags);
  if (mode == HelpMode::assist) out.add_list("safe", hint.safe);
  write_update(out, game, changes);
  return out.finish();
}

std::string analysis_message(const Analysis& analysis, const std::optional<Advice>& advice) {
  JsonWriter out("analysis");
  out.add("exact", analysis.exact).array("probabilities");
  for (const std::optional<double>& probability : analysis.probabilities) {
    probability ? out.push(*probability) : out.push(nullptr);
  }
  out.close();
  if (analysis.best) out.object("best").add("x", analysis.best->x).add("y", analysis.best->y).close();
  if (advice) write_advice(out.object("hint"), *advice);
  return out.finish();
}

}  // namespace minewire::wire
