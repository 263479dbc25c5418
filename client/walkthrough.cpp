#include "client/walkthrough.hpp"

namespace minewire::client {
namespace {

std::string pattern_of(const protocol::Advice& advice) {
  return advice.pattern ? fmt::format("The {} pattern. ", *advice.pattern) : "";
}

Slide nudge_for(const protocol::Advice& advice) {
  Slide nudge{.title = "Nudge", .text = pattern_of(advice), .because = advice.because};
  if (advice.reason == Reason::count || advice.because.empty()) {
    nudge.text += "Count the mines that are left: that shows a safe cell.";
  } else {
    nudge.text += fmt::format("A safe cell can be worked out from the {} shown.",
                              advice.because.size() == 1 ? "number" : "numbers");
  }
  return nudge;
}

Slide reasoning(const protocol::Advice& advice, std::string title) {
  return {std::move(title), pattern_of(advice) + advice.text, advice.at, advice.kind, advice.because,
          advice.given};
}

std::vector<Slide> proof_of(const protocol::Explanation& explanation) {
  const std::vector<protocol::Advice>& steps = explanation.steps;
  std::vector<Slide> slides;
  slides.reserve(steps.size() + 1);
  for (size_t done = 0; done < steps.size(); ++done) {
    slides.push_back(reasoning(steps[done], fmt::format("Step {} of {}", done + 1, steps.size())));
  }
  slides.push_back(reasoning(explanation.advice, steps.empty() ? "" : "Answer"));
  return slides;
}

std::vector<Slide> slides_of(const message::Hint& hint) {
  const protocol::Advice& advice = hint.explanation.advice;
  std::vector<Slide> slides = proof_of(hint.explanation);
  slides.back().wrong_flags = hint.wrong_flags;
  slides.back().safe = hint.safe.value_or(protocol::Cells());
  // A mine has been flagged already, and a guess has nothing to work out.
  if (advice.kind == HintKind::safe && advice.reason != Reason::start) {
    slides.insert(slides.begin(), nudge_for(advice));
  }
  return slides;
}

bool opens_a_cell(const protocol::Run& run) {
  return std::ranges::any_of(run.symbols, [](char cell) { return is_number(static_cast<Cell>(cell)); });
}

}  // namespace

void Walkthrough::follow(const Incoming& heard, const State& state) {
  if (const auto* hint = heard.as<message::Hint>()) {
    show(slides_of(*hint));
    if (hint->by) skip_to_answer();
  } else if (heard.is<message::Game>() || heard.is<message::Welcome>()) {
    show({});
  } else if (!slides_.empty() && std::ranges::any_of(heard.changes(), opens_a_cell)) {
    // A friend's move elsewhere leaves the hint as true as it was.
    const auto* update = heard.as<message::Update>();
    const Board& board = state.game->board;
    const std::optional<Point> at = answer().at;
    if (update != nullptr && update->by && at && board.size().contains(*at) && can_open(board.at(*at))) {
      return;
    }
    keep_safe_cells(state.game->board);
  }
}

void Walkthrough::explain(const message::PuzzleResult& result) {
  show(proof_of(result.hint));
  slides_.back().safe = result.safe;
}

void Walkthrough::show(std::vector<Slide> slides) {
  slides_ = std::move(slides);
  shown_ = 0;
}

// Assist's list is there to be worked through, so it outlives the explanation.
void Walkthrough::keep_safe_cells(const Board& board) {
  protocol::Cells safe = answer().safe;
  std::erase_if(safe, [&](Point at) { return !board.size().contains(at) || is_number(board.at(at)); });
  show({});
  if (!safe.empty()) show({Slide{.safe = std::move(safe)}});
}

}  // namespace minewire::client
