#include "server/app/session.hpp"

#include <utility>

#include "server/wire/game_messages.hpp"

namespace minewire::app {

void Session::reply(std::string message) {
  if (request_id_) {
    message.back() = ',';
    message.append("\"id\":").append(*request_id_).push_back('}');
    request_id_.reset();
  }
  if (move_began_) metrics_.count_move(std::chrono::steady_clock::now() - *std::exchange(move_began_, {}));
  notify(std::move(message));
  socket_->read_next();
}

void Session::reply(const Refusal& refusal) {
  metrics_.count_refusal(refusal.code());
  wire::JsonWriter out("error");
  wire::write_refusal(out, refusal);
  reply(out.finish());
}

void Session::redirect(std::string url) {
  moved_to_ = std::move(url);
  redirect_again();
}

void Session::redirect_again() {
  metrics_.count_refusal(ErrorCode::moved);
  wire::JsonWriter out("error");
  wire::write_refusal(
      out, {ErrorCode::moved, "connect to url, say hello with your token, and repeat the request"});
  reply(out.add("url", moved_to_).finish());
}

void Session::close(net::CloseStatus status) {
  open_ = false;
  socket_->close(status);
}

}  // namespace minewire::app
