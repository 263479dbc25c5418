#include "server/store/journal.hpp"

#include <unordered_map>

#include "server/game/varint.hpp"
#include "server/store/held_games.hpp"

namespace minewire::store {
namespace {

// Ids are random, so their ends tell a node's players, and a player's games, apart.
constexpr size_t kPlayerTag = 8;
constexpr size_t kGameTag = 6;

constexpr size_t kPagesAtOnce = 16;
constexpr size_t kStretchesAtOnce = 200;

std::string_view tag_of(std::string_view id, size_t length) {
  return id.substr(id.size() - length);
}

struct JournalEntry {
  std::string_view tags;
  size_t start = 0;
  std::string_view moves;
  std::string_view whole;
};

template <class Visit>
void for_each_entry(std::string_view page, Visit visit) {
  while (!page.empty()) {
    const std::string_view before = page;
    JournalEntry entry{.tags = take_bytes(page, kPlayerTag + kGameTag), .start = take_varint(page)};
    entry.moves = take_bytes(page, take_varint(page));
    entry.whole = before.substr(0, before.size() - page.size());
    visit(entry);
  }
}

// In order, and a few at a time, since a busy node's journal has many megabytes.
template <class Visit>
void for_each_page(Database& database, NodeId node, Visit visit) {
  for (JournalPage last = -1;;) {
    const Rows rows = database.query(
        "SELECT page, entries FROM journal WHERE node = $1 AND page > $2 ORDER BY page LIMIT $3",
        {node, last, kPagesAtOnce});
    for (const Row& row : rows) visit(last = row.get<JournalPage>("page"), row.get<Blob>("entries").bytes);
    if (rows.size() < kPagesAtOnce) return;
  }
}

}  // namespace

void append_entry(std::string& page, const PlayerId& player, const GameId& game, size_t start,
                  std::string_view moves) {
  page += tag_of(player.text, kPlayerTag);
  page += tag_of(game.text, kGameTag);
  append_varint(page, start);
  append_varint(page, moves.size());
  page += moves;
}

void add_page(Database& database, NodeId own, JournalPage number, const std::string& page) {
  database.query("INSERT INTO journal (node, page, entries) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING",
                 {own, number, Blob{page}});
}

void trim_journal(Database& database, NodeId own, JournalPage first_needed) {
  database.query("DELETE FROM journal WHERE node = $1 AND page < $2", {own, first_needed});
}

void fold_journal(Database& database, NodeId node) {
  if (database.query("SELECT page FROM journal WHERE node = $1 LIMIT 1", {node}).empty()) return;

  // 1. Where the stored log of each of the node's games ends.
  std::unordered_map<std::string, std::pair<PlayerId, Stretch>> tails;
  for (const Row& row :
       database.query("SELECT player, id, (SELECT MAX(start + length(moves)) FROM held_moves "
                      "                    WHERE held_moves.player = held_games.player AND game = "
                      "held_games.id) AS size "
                      "FROM held_games WHERE player IN (SELECT id FROM players WHERE node = $1)",
                      {node})) {
    const auto player = row.get<PlayerId>("player");
    const auto game = row.get<GameId>("id");
    tails[std::string(tag_of(player.text, kPlayerTag)).append(tag_of(game.text, kGameTag))] = {
        player, {game, row.get<std::optional<size_t>>("size").value_or(0)}};
  }

  // 2. What the journal has beyond that.
  for_each_page(database, node, [&](JournalPage, const std::string& page) {
    for_each_entry(page, [&](const JournalEntry& entry) {
      const auto found = tails.find(std::string(entry.tags));
      if (found == tails.end()) return;
      Stretch& tail = found->second.second;
      const size_t end = tail.start + tail.moves.size();
      if (entry.start <= end && end < entry.start + entry.moves.size()) {
        tail.moves += entry.moves.substr(end - entry.start);
      }
    });
  });

  // 3. Store it.
  std::erase_if(tails, [](const auto& tail) { return tail.second.second.moves.empty(); });
  for (auto next = tails.begin(); next != tails.end();) {
    HeldGamesUpdate update;
    for (size_t n = 0; n < kStretchesAtOnce && next != tails.end(); ++n, ++next) {
      update.add_stretch(next->second.first, next->second.second);
    }
    update.run(database);
  }
  database.query("DELETE FROM journal WHERE node = $1", {node});
}

void purge_journal(Database& database, NodeId node, const PlayerId& player) {
  const std::string_view tag = tag_of(player.text, kPlayerTag);
  for_each_page(database, node, [&](JournalPage number, const std::string& page) {
    if (page.find(tag) == std::string::npos) return;
    Blob rest;
    for_each_entry(page, [&](const JournalEntry& entry) {
      if (!entry.tags.starts_with(tag)) rest.bytes += entry.whole;
    });
    database.query("UPDATE journal SET entries = $3 WHERE node = $1 AND page = $2",
                   {node, number, std::move(rest)});
  });
}

}  // namespace minewire::store
