#pragma once

#include "server/store/batch.hpp"

// Puts results before the judge, with what the database knows of them. None of this is for the loop.
namespace minewire::runtime {

// For a win that the rules alone would rank. `unstored` are the enquiries that the database does not have
// yet.
Finding screen(store::Database& database, const GameRecord& game, const PlayerId& player, Moment ended_at,
               std::span<const fair_play::Enquiry> unstored = {});

// Judges the ranked results of a batch that is about to be committed, and holds the suspect ones. Since a
// result is in its batch from the start, no stop, outage or change of node can come between it and its
// verdict.
void screen(store::Database& database, store::Batch& batch);

}  // namespace minewire::runtime
