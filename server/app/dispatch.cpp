#include "server/app/dispatch.hpp"

#include "common/text.hpp"

namespace minewire::app {

// A handler that has no fields to read does not take the request.
template <class Group, class Method>
void Dispatcher::add(std::string_view op, std::optional<Limit> limit, Group& group, Method method) {
  operations_[op] = {limit,
                     [&group, method](Session& session, [[maybe_unused]] const wire::Request& request) {
                       if constexpr (std::is_invocable_v<Method, Group&, Session&>) {
                         (group.*method)(session);
                       } else {
                         (group.*method)(session, request);
                       }
                     }};
}

Dispatcher::Dispatcher(Services& services, Races& races, Cluster& cluster, Accounts& accounts)
    : services_(services),
      games_(services, races),
      help_(services, games_),
      daily_(services, games_),
      lobbies_(services, races, cluster) {
  constexpr std::nullopt_t kFree = std::nullopt;
  add("hello", kFree, accounts, &Accounts::hello);
  add("rename", Limit::lobby, accounts, &Accounts::rename);
  add("sign_up", Limit::lobby, accounts, &Accounts::sign_up);
  add("sign_in", Limit::lobby, accounts, &Accounts::sign_in);
  add("change_password", Limit::lobby, accounts, &Accounts::change_password);
  add("sign_out", Limit::lobby, accounts, &Accounts::sign_out);
  add("delete_account", Limit::lobby, accounts, &Accounts::delete_account);

  add("new_game", Limit::boards, games_, &Games::new_game);
  add("practice", Limit::boards, games_, &Games::practice);
  add("state", Limit::states, games_, &Games::state);
  add("reveal", kFree, games_, &Games::reveal);
  add("flag", kFree, games_, &Games::flag);
  add("chord", kFree, games_, &Games::chord);
  add("timer", kFree, games_, &Games::timer);
  add("peek", kFree, games_, &Games::peek);

  add("hint", Limit::help, help_, &Help::hint);
  add("probabilities", Limit::help, help_, &Help::probabilities);
  add("analyze", Limit::help, help_, &Help::analyze);

  add("daily", Limit::states, daily_, &Daily::read);
  add("daily_start", Limit::boards, daily_, &Daily::start);

  add("race_create", Limit::lobby, lobbies_, &Lobbies::create);
  add("race_join", Limit::lobby, lobbies_, &Lobbies::join);
  add("race_quick", Limit::lobby, lobbies_, &Lobbies::quick_match);
  add("race_ready", Limit::lobby, lobbies_, &Lobbies::ready);
  add("race_leave", kFree, lobbies_, &Lobbies::leave);
  add("race_settings", Limit::lobby, lobbies_, &Lobbies::configure);
  add("race_add_bot", Limit::lobby, lobbies_, &Lobbies::add_bot);
  add("race_kick", Limit::lobby, lobbies_, &Lobbies::kick);
  add("race_start", Limit::boards, lobbies_, &Lobbies::start);
  add("race_rematch", Limit::lobby, lobbies_, &Lobbies::rematch);
}

void Dispatcher::dispatch(Session& session, std::string_view text) {
  session.attempt([&] {
    const wire::Request request(text);
    session.set_request_id(request.digits("id"));
    const std::string_view op = request.need_text("op");
    if (op == "ping") return session.reply(wire::JsonWriter("pong").finish());
    if (!session.player && op != "hello") {
      if (session.redirected()) return session.redirect_again();
      refuse(ErrorCode::hello_required, "the first request must be hello");
    }

    const auto found = operations_.find(op);
    if (found == operations_.end()) {
      refuse(ErrorCode::unknown_op, "op is {}, which this server does not know", excerpt(op));
    }
    const auto& [limit, handle] = found->second;
    if (limit) services_.limits.take(*limit, session.player->who.id, services_.now());
    handle(session, request);
  });
}

}  // namespace minewire::app
