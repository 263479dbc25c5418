#include "server/features/puzzles/puzzles.hpp"

#include <cmath>

#include "server/runtime/secrets.hpp"
#include "server/store/learning.hpp"
#include "server/store/puzzles.hpp"
#include "server/wire/puzzles.hpp"
#include "server/wire/requests.hpp"

namespace minewire::features {
namespace {

using protocol::RunAction;
using runtime::Async;
using runtime::Limit;
using runtime::Payer;
using runtime::Session;
using store::Database;
using Source = Exercise::Source;

// How far from the player's rating a puzzle of the library may be.
constexpr int kReach = 150;

constexpr size_t kBytesPerAnswer = 300;
constexpr Millis kDeskSweepInterval{60'000};

int whole(const Rating& rating) {
  return static_cast<int>(std::lround(rating.value));
}

Exercise new_exercise(Source source, puzzle::Puzzle puzzle) {
  const int rating = puzzle.difficulty;
  return {source, std::move(puzzle), runtime::new_puzzle_id(), rating};
}

}  // namespace

Puzzles::Puzzles(runtime::Router& router, net::Loop& loop, runtime::Tasks& tasks, runtime::Limits& limits,
                 runtime::Storage& storage, runtime::Saver& saver, runtime::Players& players,
                 runtime::SharedWorkers& solvers)
    : loop_(loop),
      limits_(limits),
      storage_(storage),
      saver_(saver),
      players_(players),
      stock_(tasks, solvers),
      mistakes_(storage, solvers),
      random_(runtime::new_token()) {
  router.add(*this, &Puzzles::ask, {Limit::puzzles});
  router.add(*this, &Puzzles::answer, {Limit::puzzles});
  router.add(*this, &Puzzles::run, {Limit::puzzles});
  router.add(*this, &Puzzles::progress, {Limit::puzzles});
}

Async<message::Puzzle> Puzzles::ask(Session& session, request::Puzzle request) {
  const Payer payer = session.payer();
  const DeskPtr desk = desk_of(payer.player);
  Exercise exercise = co_await choose(payer, desk, request.theme);
  co_return message::Puzzle{.puzzle = desk->give(std::move(exercise), loop_.now())->spell()};
}

Async<Exercise> Puzzles::choose(Payer payer, DeskPtr desk, std::optional<std::string> theme) {
  if (!theme) co_return co_await choose_rated(payer, !desk->borrowed);
  if (const std::optional<puzzle::Theme> drilled = wire::theme_of(*theme)) {
    puzzle::Puzzle taken = co_await stock_.take(payer, *drilled);
    co_return new_exercise(Source::drill, std::move(taken));
  }
  puzzle::Mistake mistake = co_await mistakes_.next(payer, desk->mistakes, loop_.date());
  Exercise exercise = new_exercise(Source::own_mistake, std::move(mistake.puzzle));
  exercise.origin = mistake.origin;
  co_return exercise;
}

// One that others have rated, if the library has one that suits the player.
Async<Exercise> Puzzles::choose_rated(Payer payer, bool from_library) {
  Rating rating;
  const int shift = static_cast<int>(random_.below(kReach + kReach / 2));
  const auto find = [&](Database& database) -> std::optional<Exercise> {
    rating = store::find_skill(database, payer.player).rating;
    if (!from_library) return std::nullopt;
    const auto found = store::find_unseen_puzzle(database, payer.player, rating.value - kReach + shift,
                                                 rating.value + kReach);
    if (!found) return std::nullopt;
    return Exercise{Source::library, puzzle::pose(found->board).value(), found->id, whole(found->rating)};
  };
  std::optional<Exercise> known = co_await storage_.read(payer.address, find);
  if (known) co_return std::move(*known);
  puzzle::Puzzle taken = co_await stock_.take_near(payer, whole(rating));
  co_return new_exercise(Source::new_rated, std::move(taken));
}

Async<Exercise> Puzzles::choose_for_run(Payer payer, int aim) {
  puzzle::Puzzle taken = co_await stock_.take_near(payer, aim);
  co_return new_exercise(Source::run, std::move(taken));
}

Async<message::PuzzleResult> Puzzles::answer(Session& session, request::PuzzleAnswer request) {
  const Payer payer = session.payer();
  const DeskPtr desk = desk_of(payer.player);
  const ExercisePtr exercise = desk->unanswered(request.puzzle);
  const Point cell = wire::cell_of({request.x, request.y}, exercise->puzzle.board.size());
  limits_.check(Limit::stored_bytes, payer.address);

  message::PuzzleResult result = wire::result_of(exercise->puzzle, cell);
  result.puzzle = exercise->id;
  result.time_ms = loop_.now() - exercise->given_at;
  const PuzzleAnswer given{session.player()->who, *exercise, result.correct, result.time_ms, loop_.date()};

  // Another device may answer during the wait. An answer that cannot be stored has told nothing.
  exercise->answered = true;
  Scored scored;
  try {
    scored = co_await settle(payer, desk, given);
  } catch (...) {
    exercise->answered = false;
    throw;
  }

  result.rating = whole(scored.after);
  if (scored.after.deviation > kSureDeviation) result.provisional = true;
  if (exercise->rated()) result.rating_change = result.rating - whole(scored.before);
  if (exercise->source == Source::run) result.run = desk->spell_run(loop_.now());
  co_return result;
}

// Changes the desk only once nothing can fail.
Async<Scored> Puzzles::settle(Payer payer, DeskPtr desk, PuzzleAnswer answer) {
  const auto is_in_run = [&] { return desk->run_exercise.get() == &answer.exercise; };
  const Instant now = loop_.now();
  std::optional<Exercise> next;
  if (is_in_run()) {
    puzzle::Run after = *desk->run;
    after.count(answer.correct, now);
    answer.run_score = after.solved();
    if (!after.over(now)) next = co_await choose_for_run(payer, after.aim());
  }

  answer.borrowed = desk->borrowed;
  if (!saver_.is_stored(payer.player)) co_await saver_.flush();
  const auto save = [&](Database& database) { return store_answer(database, answer); };
  const Scored scored = co_await storage_.write(payer.address, save);
  limits_.spend_bytes(payer.address, kBytesPerAnswer);

  if (desk->borrowed == answer.borrowed) desk->borrowed.reset();
  if (is_in_run()) {
    desk->run->count(answer.correct, now);
    if (next) desk->run_exercise = desk->give(std::move(*next), loop_.now());
  }
  co_return scored;
}

Async<message::PuzzleRun> Puzzles::run(Session& session, request::PuzzleRun request) {
  const Payer payer = session.payer();
  const DeskPtr desk = desk_of(payer.player);
  const RunAction action = request.action.value_or(RunAction::start);
  if (action == RunAction::start) {
    const auto find = [&](Database& database) { return store::find_skill(database, payer.player).best_run; };
    const int best = co_await storage_.read(payer.address, find);
    Exercise first = co_await choose_for_run(payer, puzzle::Run::kFirstAim);
    desk->run.emplace(loop_.now(), best);
    desk->run_exercise = desk->give(std::move(first), loop_.now());
  }
  if (action == RunAction::end && desk->run) desk->run->end(loop_.now());
  co_return message::PuzzleRun{.run = desk->spell_run(loop_.now())};
}

Async<message::Learning> Puzzles::progress(Session& session, request::Learning) {
  const Payer payer = session.payer();
  const auto find = [&](Database& database) { return store::find_progress(database, payer.player); };
  const puzzle::Progress found = co_await storage_.read(payer.address, find);
  co_return message::Learning{.learning = wire::spell(found)};
}

// A desk lasts while its player is in this node's memory.
Puzzles::DeskPtr Puzzles::desk_of(const PlayerId& player) {
  if (loop_.now() >= next_sweep_) {
    std::erase_if(desks_, [&](const auto& entry) { return !players_.find(entry.first); });
    next_sweep_ = loop_.now() + kDeskSweepInterval;
  }
  DeskPtr& desk = desks_[player];
  if (!desk) desk = std::make_shared<PuzzleDesk>();
  return desk;
}

}  // namespace minewire::features
