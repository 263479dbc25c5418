#pragma once

#include "common/ids.hpp"
#include "server/store/database.hpp"
#include "server/store/node_id.hpp"

// Each node's journal of recent moves. A commit adds one page, with the new moves of all the node's players,
// where a row for each player would cost ten times as much. Within a minute the node has also stored those
// moves with their games, and trims the page. So the journal is read only when a node ends.
namespace minewire::store {

using JournalPage = int64_t;  // each node numbers its own

// Adds an entry to a page's bytes: the ends of the two ids, varints of `start` and of the length, the moves.
void append_entry(std::string& page, const PlayerId& player, const GameId& game, size_t start,
                  std::string_view moves);

void add_page(Database& database, NodeId own, JournalPage number, const std::string& page);
void trim_journal(Database& database, NodeId own, JournalPage first_needed);

// Stores with the node's games whatever only its journal has, and empties that.
void fold_journal(Database& database, NodeId node);

// Takes a player's entries out of a node's journal.
void purge_journal(Database& database, NodeId node, const PlayerId& player);

}  // namespace minewire::store
