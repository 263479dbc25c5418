#include "server/runtime/saved_games.hpp"

#include "server/store/journal.hpp"

namespace minewire::runtime {
namespace {

constexpr size_t kLongestJournalEntry = 512;

const Game* waiting_for_round(const PlayerGames& games) {
  const Table* current = games.current().get();
  const bool waits = current != nullptr && current->policy().saved == Policy::Saved::with_its_round &&
                     current->game().sealed();
  return waits ? &current->game() : nullptr;
}

// Calls visit(record, aside) for each game that is stored with its player.
template <class Visit>
void for_each_held(const PlayerGames& games, Visit visit) {
  int place = 0;
  for (const TablePtr& table : games.aside()) visit(table->game().record(), ++place);
  const Table* current = games.current().get();
  if (current == nullptr || current->policy().saved == Policy::Saved::with_its_room) return;
  if (waiting_for_round(games) == nullptr) visit(current->game().record(), 0);
}

}  // namespace

GameRecord without_moves(const GameRecord& game) {
  return {game.id,    game.terms,  game.layout,     game.code,      {},
          game.clock, game.status, game.spoiled_by, game.head_start};
}

size_t stored_size(const BoardSpec& spec) {
  constexpr size_t kColumnsAndIndexes = 500;
  return kColumnsAndIndexes + spec.size.cells() / 8;
}

SavedGames::Stamp SavedGames::Stamp::of(const GameRecord& record, int aside) {
  return {record.id,
          aside,
          record.layout != nullptr,
          record.status,
          record.spoiled_by,
          record.clock.running_since};
}

SavedGames::SavedGames(const std::vector<store::HeldGame>& stored) {
  for (const store::HeldGame& game : stored) {
    const size_t bytes = game.record.log.bytes().size();
    if (!game.old_format) saved_.push_back({Stamp::of(game.record, game.aside), bytes, bytes});
  }
}

SavedGames::News SavedGames::take_news(const PlayerId& player, const PlayerGames& games, bool fold,
                                       std::string& page) {
  News news;
  size_t count = 0;
  for_each_held(games, [&](const GameRecord& record, int aside) {
    if (count >= saved_.size() || saved_[count].stamp != Stamp::of(record, aside)) stale_ = true;
    ++count;
  });
  if (std::exchange(stale_, false) || count != saved_.size()) restamp(games, news);

  auto next = saved_.begin();
  for_each_held(games, [&](const GameRecord& record, int) {
    Saved& saved = *next++;
    const std::string_view log = record.log.bytes();
    const std::string_view fresh = log.substr(saved.written);
    news.bytes += fresh.size();
    if ((fold || fresh.size() > kLongestJournalEntry) && saved.folded < log.size()) {
      news.stretches.push_back({record.id, saved.folded, std::string(log.substr(saved.folded))});
      saved.folded = log.size();
    } else if (!fresh.empty()) {
      store::append_entry(page, player, record.id, saved.written, fresh);
    }
    saved.written = log.size();
  });

  // A racer's moves are stored later, twice over, but are paid for as they are made.
  const Game* racing = waiting_for_round(games);
  const size_t raced = racing != nullptr ? racing->record().log.bytes().size() : 0;
  if (raced > raced_) news.bytes += 2 * (raced - raced_);
  raced_ = raced;
  return news;
}

void SavedGames::restamp(const PlayerGames& games, News& news) {
  const std::vector<Saved> before = std::exchange(saved_, {});
  news.games.emplace();
  for_each_held(games, [&](const GameRecord& record, int aside) {
    const auto known =
        std::ranges::find(before, record.id, [](const Saved& saved) { return saved.stamp.game; });
    if (known == before.end()) news.bytes += stored_size(record.terms.spec);
    saved_.push_back(known == before.end() ? Saved{} : *known);
    saved_.back().stamp = Stamp::of(record, aside);
    news.games->push_back({without_moves(record), aside});
  });
}

}  // namespace minewire::runtime
