#include "server/features/moderation/actions.hpp"

#include "common/name.hpp"
#include "common/refusal.hpp"
#include "server/features/accounts/credentials.hpp"
#include "server/features/accounts/look_alikes.hpp"
#include "server/store/games.hpp"
#include "server/store/players.hpp"

namespace minewire::features {
namespace {

[[noreturn]] void refuse_repeat() {
  refuse(ErrorCode::not_allowed, Key{"moderated_already"}, "that has been done already");
}

// The player that a case is about. Their row is held, so no node stores a result of theirs meanwhile.
Identity take_up(store::Database& database, const PlayerId& player, const Identity& moderator) {
  if (player == moderator.id) {
    refuse(ErrorCode::not_allowed, Key{"own_case"}, "another moderator has to decide about you");
  }
  store::hold_password(database, player, std::nullopt);
  return existing_player(database, player);
}

// Or one moderator could unmake another.
store::Permissions take_up_ordinary(store::Database& database, LoggedAction& action, const PlayerId& player) {
  action.player = take_up(database, player, *action.moderator);
  const store::Permissions permissions = store::find_permissions(database, player);
  if (permissions.moderator) {
    refuse(ErrorCode::not_allowed, Key{"is_moderator"},
           "that is a moderator, whom only the operator can unmake");
  }
  return permissions;
}

}  // namespace

Identity check_moderator(store::Database& database, const PlayerId& player) {
  const store::Permissions permissions = store::find_permissions(database, player);
  if (!permissions.moderator || permissions.banned) {
    refuse(ErrorCode::not_allowed, Key{"only_moderators"}, "only a moderator may do this");
  }
  return existing_player(database, player);
}

Identity existing_player(store::Database& database, const PlayerId& player) {
  std::optional<Identity> found = store::find_identity(database, player);
  if (!found) refuse(ErrorCode::not_found, "there is no such player");
  return std::move(*found);
}

void rule_on_game(store::Database& database, LoggedAction& action, const GameId& game, store::Ruling ruling) {
  const auto stored = store::find_game(database, game);
  if (!stored) refuse(ErrorCode::not_found, "there is no such finished game");
  action.player = take_up(database, stored->player.id, *action.moderator);
  const auto former = store::set_ruling(database, game, ruling);
  if (!former) refuse(ErrorCode::not_allowed, Key{"never_ranked"}, "that game could never be on a list");
  if (former == ruling) refuse_repeat();
  action.kind = ruling == store::Ruling::ranked ? ActionKind::approve : ActionKind::reject;
  action.game = game;
  action.former = name_of(*former);
}

void ban_player(store::Database& database, LoggedAction& action, const PlayerId& player) {
  if (take_up_ordinary(database, action, player).banned) refuse_repeat();
  action.kind = ActionKind::ban;
  store::set_banned(database, player, true);
}

void mute_player(store::Database& database, LoggedAction& action, const PlayerId& player, Millis duration) {
  take_up_ordinary(database, action, player);
  action.kind = ActionKind::mute;
  action.until = action.made_at + duration;
  store::set_muted(database, player, action.until);
}

void rename_player(store::Database& database, LoggedAction& action, const PlayerId& player,
                   const std::string& name) {
  take_up_ordinary(database, action, player);
  action.kind = ActionKind::rename;
  action.name = action.player.account ? username_of(name) : clean_name(name);
  check_own_name(database, *action.name, player);
  store::impose_name(database, action.player, *action.name, true);
  action.former = std::exchange(action.player.name, *action.name);
}

void close_report(store::Database& database, LoggedAction& action, int64_t report) {
  const auto player = store::set_report_closed(database, report, true);
  if (!player) refuse(ErrorCode::not_found, "there is no such open report");
  // A report about the only moderator has to be closed too, and the log shows it.
  action.player = existing_player(database, *player);
  action.kind = ActionKind::close_report;
  action.report = report;
}

LoggedAction undo_action(store::Database& database, int64_t number, const Identity& moderator, Moment now) {
  const std::optional<LoggedAction> action = store::find_action(database, number);
  if (!action) refuse(ErrorCode::not_found, "the log has no such action");
  if (action->undone_at) refuse_repeat();
  if (!action->report) take_up(database, action->player.id, moderator);
  const std::optional<LoggedAction> rival = store::find_rival_action(database, *action);
  if (rival && rival->action > number) {
    refuse(ErrorCode::not_allowed, Key{"undo_later_first"}, "undo the later action, number {}, first",
           rival->action);
  }

  const Identity& player = action->player;
  switch (action->kind) {
    case ActionKind::approve:
    case ActionKind::reject:
      store::set_ruling(database, *action->game, from_name<store::Ruling>(*action->former).value());
      break;
    case ActionKind::ban: store::set_banned(database, player.id, false); break;
    case ActionKind::mute: store::set_muted(database, player.id, rival ? rival->until : std::nullopt); break;
    case ActionKind::rename:
      if (player.name != action->name) {
        refuse(ErrorCode::not_allowed, Key{"renamed_since"}, "the player has taken a username since");
      }
      store::impose_name(database, player, player.account ? username_of(*action->former) : *action->former,
                         rival.has_value());
      break;
    case ActionKind::close_report:
      if (!store::set_report_closed(database, *action->report, false)) {
        refuse(ErrorCode::not_found, "that report is no longer kept");
      }
      break;
    case ActionKind::end_event:
      refuse(ErrorCode::not_allowed, "an event's final standings are published, and cannot be taken back");
    case ActionKind::grant_moderator:
    case ActionKind::revoke_moderator:
      refuse(ErrorCode::not_allowed, "only the operator makes or unmakes a moderator");
  }
  store::log_undoing(database, number, moderator.id, now);
  return store::find_action(database, number).value();
}

}  // namespace minewire::features
