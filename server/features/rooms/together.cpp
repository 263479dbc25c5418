#include "server/features/rooms/together.hpp"

#include "server/features/rooms/joint_runner.hpp"
#include "server/wire/requests.hpp"

namespace minewire::features {

Together::Together(runtime::Router& router, net::Loop& loop, runtime::Limits& limits, Directory& directory,
                   Help& help)
    : loop_(loop),
      limits_(limits),
      directory_(directory),
      hints_(help.hinted.subscribe(
          [this](const Session& session, const message::Hint& hint) { share_hint(session, hint); })) {
  router.add(*this, &Together::point);
}

message::Pointed Together::point(Session& session, const request::PointAt& request) {
  const RoomPtr runner = directory_.own_room(session);
  JointRunner* joint = runner->joint_runner();
  if (joint == nullptr) refuse(ErrorCode::not_allowed, "point is for a co-op game, and none is under way");
  session.player()->games.named(request.target.game);
  // Once it is over, the player's current game may be one of their own.
  const Table& table = *runner->room().joint_game()->table();
  table.check_playable(session.id(), loop_.now());
  const Point at = wire::cell_of(request.target, table.game().board().size());
  if (request.look.value_or(false)) {
    limits_.take(runtime::Limit::looks, session.id().text);
    joint->tell_others(session.id(),
                       runtime::frame_of(message::Look{.at = protocol::Pointing{session.id(), at.x, at.y}}));
  }
  joint->point(session.id(), at);
  return {};
}

void Together::share_hint(const Session& session, message::Hint hint) const {
  const runtime::PlayerPtr& player = session.player_if_any();
  const RoomPtr runner = player ? directory_.room_of(player->who.id) : nullptr;
  if (!runner || runner->joint_runner() == nullptr) return;
  if (runner->room().joint_game()->table()->id() != hint.progress.game) return;
  hint.by = player->who.id;
  hint.changes.clear();  // an update has brought them
  runner->joint_runner()->tell_others(player->who.id, runtime::frame_of(hint));
}

}  // namespace minewire::features
