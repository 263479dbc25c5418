#include "server/features/moderation/desk.hpp"

#include "server/features/moderation/actions.hpp"
#include "server/records/disclosure.hpp"
#include "server/store/names.hpp"

namespace minewire::features {
namespace {

store::Page page_of(std::optional<protocol::PageNumber> number) {
  return {number.value_or(protocol::PageNumber{}).value};
}

}  // namespace

Desk::Desk(runtime::Router& router, net::Loop& loop, runtime::Storage& storage)
    : loop_(loop), storage_(storage) {
  const runtime::Router::Access access{runtime::Limit::states};
  router.add(*this, &Desk::held, access);
  router.add(*this, &Desk::reports, access);
  router.add(*this, &Desk::log, access);
  router.add(*this, &Desk::player, access);
}

template <class Find>
runtime::Async<std::invoke_result_t<Find, store::Database&>> Desk::read(Session& session, const Find& find) {
  return storage_.read(session.address(), [id = session.id(), find](store::Database& database) {
    check_moderator(database, id);
    return find(database);
  });
}

runtime::Async<message::HeldResults> Desk::held(Session& session, request::ModHeld request) {
  return read(session,
              [page = page_of(request.page), today = day_of(loop_.date())](store::Database& database) {
                const auto [results, more] = store::find_held_results(database, page);
                message::HeldResults reply{.more = more};
                for (const store::HeldResult& held : results) {
                  reply.results.push_back({held.player, held.game, held.list.text, held.ended_at, held.time,
                                           is_secret(held.day, today), held.signals});
                }
                return reply;
              });
}

runtime::Async<message::Reports> Desk::reports(Session& session, request::ModReports request) {
  return read(session, [page = page_of(request.page)](store::Database& database) {
    auto [open, more] = store::find_open_reports(database, page);
    return message::Reports{.more = more, .reports = std::move(open)};
  });
}

runtime::Async<message::ActionLog> Desk::log(Session& session, request::ModLog request) {
  return read(session, [request = std::move(request)](store::Database& database) {
    auto [actions, more] = store::find_actions(database, request.player, page_of(request.page));
    return message::ActionLog{.more = more, .actions = std::move(actions)};
  });
}

runtime::Async<message::PlayerFile> Desk::player(Session& session, request::ModPlayer request) {
  return read(session, [text = std::move(request.player), now = loop_.date()](store::Database& database) {
    const auto who = store::find_by_id_or_username(database, text);
    if (!who) refuse(ErrorCode::not_found, "no player has that id or username");
    const store::Permissions permissions = store::find_permissions(database, who->id);
    return message::PlayerFile{
        .player = *who,
        .moderator = permissions.moderator,
        .banned = permissions.banned,
        .muted_until = permissions.is_muted(now) ? permissions.muted_until : std::nullopt};
  });
}

}  // namespace minewire::features
