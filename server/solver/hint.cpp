#include "server/solver/hint.hpp"

#include <cmath>

#include "server/solver/covered.hpp"
#include "server/solver/explanation.hpp"
#include "server/solver/guess.hpp"

namespace minewire {
namespace {

using namespace solver;

int percent(double risk) {
  return std::clamp(static_cast<int>(std::lround(100 * risk)), 1, 99);
}

Phrase describe(const Guess& guess, const Survey& survey) {
  const int risk = percent(survey.risk(guess.spot));
  const int lowest = percent(survey.risk(survey.safest()));
  if (!survey.exact()) return {PhraseKey::guess_estimate, {{"percent", risk}}};
  if (guess.is_coin) return {PhraseKey::fifty_fifty};
  if (lowest < risk) return {PhraseKey::guess_bold, {{"percent", risk}, {"lowest", lowest}}};
  return {PhraseKey::guess, {{"percent", risk}}};
}

Advice advise_guess(const Survey& survey, bool nothing_open, Budget& budget) {
  if (survey.position().unknown_cells() == 0) refuse(ErrorCode::game_over, "every safe cell is already open");
  const Guess guess = best_guess(survey, budget);
  return {.kind = HintKind::guess,
          .at = survey.position().point(guess.spot),
          .probability = survey.risk(guess.spot),
          .reason = nothing_open ? Reason::start : Reason::guess,
          .phrase = describe(guess, survey)};
}

}  // namespace

Hint find_hint(const Board& board, const HintOptions& options) {
  Budget budget(kRequestSteps);
  return find_hint(board, options, budget);
}

Hint find_hint(const Board& board, const HintOptions& options, Budget& budget) {
  const auto is_flagged = [&](Point at) { return board.at(at) == Cell::flag; };
  Position position(board);
  const bool nothing_open = position.all(Fact::open).empty();

  Hint hint;
  Advice& advice = hint;
  if (nothing_open && options.safe_start) {
    advice = {.kind = HintKind::safe, .at = *options.safe_start, .reason = Reason::start};
    hint.safe = {hint.at};
  } else {
    const Survey survey(position, budget);
    std::vector<Point> safe = covered_cells(board, position, Fact::safe);
    std::vector<Point> mines = covered_cells(board, position, Fact::mine);
    if (!safe.empty()) {
      hint = explain(board, survey, Fact::safe, budget, options.about);
    } else if (options.may_be_mine && !std::ranges::all_of(mines, is_flagged)) {
      hint = explain(board, survey, Fact::mine, budget);
    } else {
      advice = advise_guess(survey, nothing_open, budget);
    }
    hint.exact = survey.exact();
    hint.safe = std::move(safe);
    hint.mines = std::move(mines);
  }
  std::ranges::copy_if(hint.safe, std::back_inserter(hint.wrong_flags), is_flagged);
  return hint;
}

// A corner is the likeliest cell to be blank. Where a blank is promised, one a little way in opens more.
Point best_start(Size size, bool opening) {
  if (!opening) return {0, 0};
  const int inset = size.cells() > 256 ? 3 : 2;
  return {std::min(inset, size.width / 2), std::min(inset, size.height / 2)};
}

}  // namespace minewire
