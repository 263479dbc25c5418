#include "server/features/rooms/watching.hpp"

namespace minewire::features {
namespace {

// A board of up to this many cells counts as one toward Limit::watching.
constexpr int kCellsPerBoard = 2'000;

}  // namespace

Watching::Watching(runtime::Router& router, runtime::Limits& limits, Directory& directory)
    : limits_(limits), directory_(directory) {
  router.add(*this, &Watching::watch, {runtime::Limit::watching});
}

message::Race Watching::watch(Session& session, const request::RaceWatch& request) {
  const RoomPtr runner = directory_.own_room(session);
  const Room& room = runner->room();
  if (request.players.size() > kMaxPerWatcher) {
    refuse(ErrorCode::bad_request, "players has {} entries, but you can watch at most {} boards",
           request.players.size(), kMaxPerWatcher);
  }
  std::vector<PlayerId> players;
  for (const PlayerId& player : request.players) {
    room.check_may_watch(session.id(), player);
    if (std::ranges::find(players, player) == players.end()) players.push_back(player);
  }

  Presence& presence = *runner->presence_of(session.id());
  const size_t before = presence.watch.players.size();
  if (players.size() > before) check_room_for(session.address(), players.size() - before);
  const int weight = 1 + room.settings().spec.size.cells() / kCellsPerBoard;
  limits_.spend(runtime::Limit::watching, session.id().text, std::ssize(players) * weight);

  presence.watch = {.players = players, .share = take_share(session.address(), players.size())};
  for (const net::Frame& board : runner->show_boards(presence)) session.send_after_reply(board);
  return runner->message();
}

void Watching::check_room_for(const std::string& address, size_t more) const {
  const auto theirs = counts_->by_address.find(address);
  if (limits_.enabled() && theirs != counts_->by_address.end() && theirs->second + more > kMaxPerAddress) {
    throw Refusal(ErrorCode::rate_limited, "too many boards are being watched from this address; try fewer",
                  Room::kSeatKept);
  }
  if (counts_->all + more > kMaxInAll) {
    throw Refusal(ErrorCode::busy, "the server shows all the boards that it can; try again", Room::kSeatKept);
  }
}

Subscription Watching::take_share(const std::string& address, size_t boards) {
  if (boards == 0) return {};
  counts_->all += boards;
  counts_->by_address[address] += boards;
  return {nullptr, [counts = counts_, address, boards](void*) {
            counts->all -= boards;
            counts->by_address[address] -= boards;
            if (counts->by_address[address] == 0) counts->by_address.erase(address);
          }};
}

}  // namespace minewire::features
