#pragma once

#include "common/identity.hpp"
#include "common/names.hpp"
#include "common/time.hpp"

// What the moderators are told, and what they do. Both are stored and sent as they are.
namespace minewire {

struct PlayerReport {
  int64_t report = 0;
  Moment made_at;
  Identity reporter;
  Identity player;
  std::optional<GameId> game;
  std::optional<std::string> line;  // of chat, which the server knows that the player said
  std::string reason;
};
BOOST_DESCRIBE_STRUCT(PlayerReport, (), (report, made_at, reporter, player, game, line, reason))

BOOST_DEFINE_ENUM_CLASS(ActionKind, approve, reject, ban, mute, rename, close_report, end_event,
                        grant_moderator, revoke_moderator)

struct LoggedAction {
  int64_t action = 0;
  Moment made_at;
  std::optional<Identity> moderator;  // none for the operator
  ActionKind kind{};
  Identity player;
  std::optional<GameId> game;
  std::optional<int64_t> report;
  std::optional<std::string> reason;
  std::optional<std::string> name;    // that a player was given
  std::optional<Moment> until;        // the end of a mute
  std::optional<std::string> former;  // the name that the player or the event had, or the game's ruling
  std::optional<Identity> undone_by;
  std::optional<Moment> undone_at;
};
BOOST_DESCRIBE_STRUCT(LoggedAction, (),
                      (action, made_at, moderator, kind, player, game, report, reason, name, until, former,
                       undone_by, undone_at))

}  // namespace minewire
