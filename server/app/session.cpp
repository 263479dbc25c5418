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

void Session::close(net::CloseStatus status) {
  open_ = false;
  socket_->close(status);
}

}  // namespace minewire::app
