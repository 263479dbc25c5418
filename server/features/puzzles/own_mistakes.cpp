#include "server/features/puzzles/own_mistakes.hpp"

#include <algorithm>
#include <ranges>

#include "server/store/games.hpp"
#include "server/store/puzzles.hpp"

namespace minewire::features {
namespace {

using puzzle::Mistake;

constexpr size_t kGamesReadAtOnce = 8;
constexpr size_t kSkippedKept = 16;

struct MistakeHistory {
  std::vector<GameId> games;
  std::vector<store::AnsweredMistake> answered;
  std::optional<Mistake> missed;  // the longest ago
  Moment missed_at;

  bool has_answer(const Mistake& mistake) const {
    return std::ranges::count(answered, mistake.origin, &store::AnsweredMistake::origin) > 0;
  }
};

MistakeHistory find_mistake_history(store::Database& database, const PlayerId& player, Day today) {
  MistakeHistory history{store::find_games_to_learn_from(database, player, today),
                         store::find_answered_mistakes(database, player)};
  const auto missed = std::ranges::find(history.answered, false, &store::AnsweredMistake::solved);
  if (missed != history.answered.end()) {
    history.missed = {missed->origin, puzzle::pose(missed->board).value()};
    history.missed_at = missed->answered_at;
  }
  return history;
}

}  // namespace

runtime::Async<Mistake> OwnMistakes::next(runtime::Payer payer, MistakeQueue& queue, Moment now) {
  const auto find = [&](store::Database& database) {
    return find_mistake_history(database, payer.player, day_of(now));
  };
  const MistakeHistory history = co_await storage_.read(payer.address, find);
  if (history.missed && now >= history.missed_at + kRest) co_return *history.missed;

  std::erase_if(queue.searched,
                [&](const GameId& game) { return std::ranges::count(history.games, game) == 0; });
  std::vector<GameId> games = history.games;
  std::erase_if(games, [&](const GameId& game) { return queue.searched.contains(game); });
  const auto has_answer = [&](const Mistake& mistake) { return history.has_answer(mistake); };
  std::erase_if(queue.skipped, has_answer);
  while (true) {
    std::erase_if(queue.unseen, has_answer);
    if (games.empty() || !queue.unseen.empty()) break;
    co_await search(payer, queue, games);
  }

  std::deque<Mistake>& from = queue.unseen.empty() ? queue.skipped : queue.unseen;
  if (from.empty() && history.missed) co_return *history.missed;
  if (from.empty()) {
    refuse(
        ErrorCode::not_found, Key{"no_mistakes"},
        "you have no mistakes to practise: no finished game of yours has a needless guess that you have not "
        "solved since");
  }
  Mistake mistake = std::move(from.front());
  from.pop_front();
  if (queue.skipped.size() == kSkippedKept) queue.skipped.pop_front();
  queue.skipped.push_back(mistake);
  co_return mistake;
}

runtime::Async<> OwnMistakes::search(runtime::Payer payer, MistakeQueue& queue, std::vector<GameId>& games) {
  const auto read = [&](store::Database& database) {
    std::vector<std::optional<store::StoredGame>> found;
    for (const GameId& game : games | std::views::take(kGamesReadAtOnce)) {
      found.push_back(store::find_game(database, game));
    }
    return found;
  };
  const std::vector<std::optional<store::StoredGame>> stored = co_await storage_.read(payer.address, read);

  std::ptrdiff_t searched = 0;
  const auto look = [&] {
    std::vector<Mistake> found;
    for (; found.empty() && searched < std::ssize(stored); ++searched) {
      if (stored[searched]) found = puzzle::find_mistakes(stored[searched]->record);
    }
    return found;
  };
  const std::vector<Mistake> mistakes = co_await solvers_.run(payer, look);

  queue.unseen.insert(queue.unseen.end(), mistakes.begin(), mistakes.end());
  queue.searched.insert(games.begin(), games.begin() + searched);
  games.erase(games.begin(), games.begin() + searched);
}

}  // namespace minewire::features
