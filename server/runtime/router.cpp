#include "server/runtime/router.hpp"

#include "common/protocol/errors.hpp"
#include "common/text.hpp"
#include "server/runtime/failure.hpp"

namespace minewire::runtime {

void Router::receive(const std::shared_ptr<Session>& session, std::string_view text) {
  if (!limits_.enabled()) return dispatch(*session, text);
  const Instant now = loop_.now();
  const Millis wait = session->pace_.wait(kRequestPace, now);
  session->pace_.spend(kRequestPace, now);
  if (wait == Millis{}) return dispatch(*session, text);
  loop_.after(wait, [this, session, held = std::string(text)] {
    session->socket_->in_turn([this, session, held] { dispatch(*session, held); });
  });
}

void Router::dispatch(Session& session, std::string_view text) {
  if (!session.is_open()) return;
  try {
    const auto request = json::Value::parse(text);
    if (request.type != json::Value::Type::object) {
      refuse(ErrorCode::bad_request, "a request must be a JSON object");
    }
    if (const json::Value* id = request.find("id")) {
      session.request_id_ = json::Field{"id"}.expect(*id, json::Value::Type::integer).digits();
    }
    const json::Value* given_op = request.find("op");
    if (given_op == nullptr) refuse(ErrorCode::bad_request, "op is missing");
    const std::string& op = json::Field{"op"}.expect(*given_op, json::Value::Type::text).text;

    const auto found = operations_.find(op);
    if (!session.player_ && (found == operations_.end() || !found->second.access.before_hello)) {
      // The requests that were sent behind one that has moved belong there too.
      if (!session.moved_to_.empty()) throw Moved(session.moved_to_);
      refuse(ErrorCode::hello_required, "the first request must be hello");
    }
    if (found == operations_.end()) {
      refuse(ErrorCode::unknown_op, "op is {}, which this server does not know", excerpt(op));
    }
    const auto& [access, handle] = found->second;
    if (access.limit) limits_.take(*access.limit, session.id().text);
    handle(session, request);
  } catch (const std::exception&) {
    reply(session, text_of_current_error(session));
  }
}

Async<> Router::answer_later(std::shared_ptr<Session> session, Async<std::string> text) {
  // The session may have lost them by the time that the handler has changed them.
  const PlayerPtr player = session->player_;
  std::string answer;
  try {
    answer = co_await text;
  } catch (const std::exception&) {
    answer = text_of_current_error(*session);
  }
  if (player) saver_.note(player);
  reply(*session, std::move(answer));
}

void Router::reply(Session& session, std::string text) {
  if (session.player_) saver_.note(session.player_);
  session.reply(std::move(text));
}

std::string Router::text_of_current_error(Session& session) {
  message::Error message;
  try {
    throw;
  } catch (const Moved& moved) {
    session.moved_to_ = moved.url;
    message = {.error = body::error_of(moved), .url = moved.url};
  } catch (const std::exception&) {
    message.error = body::error_of(current_refusal());
  }
  metrics_.count_refusal(message.error.code);
  return json::write(message);
}

}  // namespace minewire::runtime
