#include "server/features/moderation/moderators.hpp"

#include "common/name.hpp"
#include "server/features/moderation/actions.hpp"

namespace minewire::features {

Moderators::Moderators(runtime::Router& router, net::Loop& loop, runtime::Storage& storage,
                       runtime::Saver& saver)
    : loop_(loop), storage_(storage), saver_(saver) {
  const runtime::Router::Access access{runtime::Limit::lobby};
  router.add(*this, &Moderators::approve, access);
  router.add(*this, &Moderators::reject, access);
  router.add(*this, &Moderators::ban, access);
  router.add(*this, &Moderators::mute, access);
  router.add(*this, &Moderators::rename, access);
  router.add(*this, &Moderators::close, access);
  router.add(*this, &Moderators::undo, access);
}

Moderators::Answer Moderators::approve(Session& session, request::ModApprove request) {
  return act(session, std::move(request.reason), [game = request.game](auto& database, auto& action) {
    rule_on_game(database, action, game, store::Ruling::ranked);
  });
}

Moderators::Answer Moderators::reject(Session& session, request::ModReject request) {
  return act(session, std::move(request.reason), [game = request.game](auto& database, auto& action) {
    rule_on_game(database, action, game, store::Ruling::removed);
  });
}

Moderators::Answer Moderators::ban(Session& session, request::ModBan request) {
  return act(session, std::move(request.reason), [player = request.player](auto& database, auto& action) {
    ban_player(database, action, player);
  });
}

Moderators::Answer Moderators::mute(Session& session, request::ModMute request) {
  const Millis duration =
      request.minutes ? std::chrono::minutes(request.minutes->value) : std::chrono::days(1);
  return act(session, std::move(request.reason),
             [player = request.player, duration](auto& database, auto& action) {
               mute_player(database, action, player, duration);
             });
}

Moderators::Answer Moderators::rename(Session& session, request::ModRename request) {
  return act(session, std::move(request.reason),
             [player = request.player, name = request.name](auto& database, auto& action) {
               rename_player(database, action, player, name);
             });
}

Moderators::Answer Moderators::close(Session& session, request::ModCloseReport request) {
  return act(session, std::move(request.reason), [report = request.report](auto& database, auto& action) {
    close_report(database, action, report);
  });
}

Moderators::Answer Moderators::undo(Session& session, request::ModUndo request) {
  return as_moderator(session, [number = request.action](auto& database, LoggedAction& action) {
    action = undo_action(database, number, *action.moderator, action.made_at);
  });
}

Moderators::Answer Moderators::note_event_end(Session& session, std::optional<PlayerId> organiser,
                                              std::string name) {
  return act(session, {},
             [organiser = std::move(organiser), name = std::move(name)](auto& database, auto& action) {
               action.kind = ActionKind::end_event;
               // A recurring event has no organiser.
               action.player = organiser ? existing_player(database, *organiser) : *action.moderator;
               action.former = name;
             });
}

Moderators::Answer Moderators::act(Session& session, std::optional<std::string> reason, Deed deed) {
  return as_moderator(session, [reason = std::move(reason), deed = std::move(deed)](store::Database& database,
                                                                                    LoggedAction& action) {
    if (reason) action.reason = clean_note("reason", *reason, kLongestReason);
    deed(database, action);
    store::log_action(database, action);
  });
}

Moderators::Answer Moderators::as_moderator(Session& session, Deed deed) {
  const auto transaction = [&, id = session.id(), now = loop_.date()](store::Database& database) {
    LoggedAction action{.action = store::take_case_number(database),
                        .made_at = now,
                        .moderator = check_moderator(database, id)};
    deed(database, action);
    return message::Moderated{.action = std::move(action)};
  };
  // The first commit stores a name that has just changed, and the second brings the news to memory.
  co_await saver_.flush();
  message::Moderated reply = co_await storage_.write(session.address(), transaction);
  co_await saver_.flush();
  co_return reply;
}

}  // namespace minewire::features
