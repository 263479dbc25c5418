#pragma once

#include "common/json/fields.hpp"
#include "common/moderation.hpp"
#include "common/signal.hpp"

// Reports, and the moderators' requests.
namespace minewire {

namespace protocol {

using PageNumber = Between<1, 10'000>;

struct HeldResult {
  Identity player;
  GameId game;
  std::string list;
  Moment ended_at;
  Millis time_ms{};
  bool sealed = false;  // today's daily board, whose replay not even a moderator sees
  std::vector<Signal> signals;
};
BOOST_DESCRIBE_STRUCT(HeldResult, (), (player, game, list, ended_at, time_ms, sealed, signals))

}  // namespace protocol

namespace message {

struct Reported {
  Always<"reported"> type;
};
BOOST_DESCRIBE_STRUCT(Reported, (), (type))

struct Moderated {
  Always<"moderated"> type;
  LoggedAction action;
};
BOOST_DESCRIBE_STRUCT(Moderated, (), (type, action))

struct HeldResults {
  Always<"held_results"> type;
  bool more = false;
  std::vector<protocol::HeldResult> results;
};
BOOST_DESCRIBE_STRUCT(HeldResults, (), (type, more, results))

struct Reports {
  Always<"reports"> type;
  bool more = false;
  std::vector<PlayerReport> reports;
};
BOOST_DESCRIBE_STRUCT(Reports, (), (type, more, reports))

struct ActionLog {
  Always<"action_log"> type;
  bool more = false;
  std::vector<LoggedAction> actions;
};
BOOST_DESCRIBE_STRUCT(ActionLog, (), (type, more, actions))

struct PlayerFile {
  Always<"player_file"> type;
  Identity player;
  bool moderator = false;
  bool banned = false;
  std::optional<Moment> muted_until;
};
BOOST_DESCRIBE_STRUCT(PlayerFile, (), (type, player, moderator, banned, muted_until))

}  // namespace message

namespace request {

struct Report {
  using Reply = message::Reported;
  Always<"report"> op;
  PlayerId player;
  std::optional<GameId> game;
  std::optional<std::string> line;
  std::string reason;
};
BOOST_DESCRIBE_STRUCT(Report, (), (op, player, game, line, reason))

struct ModApprove {
  using Reply = message::Moderated;
  Always<"mod_approve"> op;
  GameId game;
  std::optional<std::string> reason;
};
BOOST_DESCRIBE_STRUCT(ModApprove, (), (op, game, reason))

struct ModReject {
  using Reply = message::Moderated;
  Always<"mod_reject"> op;
  GameId game;
  std::optional<std::string> reason;
};
BOOST_DESCRIBE_STRUCT(ModReject, (), (op, game, reason))

struct ModBan {
  using Reply = message::Moderated;
  Always<"mod_ban"> op;
  PlayerId player;
  std::string reason;
};
BOOST_DESCRIBE_STRUCT(ModBan, (), (op, player, reason))

struct ModMute {
  using Reply = message::Moderated;
  Always<"mod_mute"> op;
  PlayerId player;
  std::optional<Between<1, 525'600>> minutes;
  std::optional<std::string> reason;
};
BOOST_DESCRIBE_STRUCT(ModMute, (), (op, player, minutes, reason))

struct ModRename {
  using Reply = message::Moderated;
  Always<"mod_rename"> op;
  PlayerId player;
  std::string name;
  std::optional<std::string> reason;
};
BOOST_DESCRIBE_STRUCT(ModRename, (), (op, player, name, reason))

struct ModCloseReport {
  using Reply = message::Moderated;
  Always<"mod_close_report"> op;
  int64_t report = 0;
  std::optional<std::string> reason;
};
BOOST_DESCRIBE_STRUCT(ModCloseReport, (), (op, report, reason))

struct ModUndo {
  using Reply = message::Moderated;
  Always<"mod_undo"> op;
  int64_t action = 0;
};
BOOST_DESCRIBE_STRUCT(ModUndo, (), (op, action))

struct ModHeld {
  using Reply = message::HeldResults;
  Always<"mod_held"> op;
  std::optional<protocol::PageNumber> page;
};
BOOST_DESCRIBE_STRUCT(ModHeld, (), (op, page))

struct ModReports {
  using Reply = message::Reports;
  Always<"mod_reports"> op;
  std::optional<protocol::PageNumber> page;
};
BOOST_DESCRIBE_STRUCT(ModReports, (), (op, page))

struct ModLog {
  using Reply = message::ActionLog;
  Always<"mod_log"> op;
  std::optional<PlayerId> player;
  std::optional<protocol::PageNumber> page;
};
BOOST_DESCRIBE_STRUCT(ModLog, (), (op, player, page))

struct ModPlayer {
  using Reply = message::PlayerFile;
  Always<"mod_player"> op;
  std::string player;  // an id or a username
};
BOOST_DESCRIBE_STRUCT(ModPlayer, (), (op, player))

}  // namespace request
}  // namespace minewire
