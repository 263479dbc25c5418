#include "server/runtime/session.hpp"

#include "server/runtime/slow_socket.hpp"

namespace minewire::runtime {

const PlayerPtr& Session::player() const {
  if (!player_) refuse(ErrorCode::hello_required, "the first request must be hello");
  return player_;
}

void Session::reply(std::string message) {
  if (request_id_) {
    message.back() = ',';
    message.append("\"id\":").append(*request_id_).push_back('}');
    request_id_.reset();
  }
  if (move_began_) metrics_.count_move(std::chrono::steady_clock::now() - *std::exchange(move_began_, {}));
  if (!open_) return;
  socket_->send(std::make_shared<const std::string>(std::move(message)));
  for (net::Frame& event : std::exchange(after_reply_, {})) socket_->send(std::move(event));
  socket_->read_next();
}

void Session::set_delay(net::Loop& loop, Millis delay) {
  if (slowed_ == nullptr) {
    if (delay == Millis{}) return;
    auto slowed = std::make_shared<SlowSocket>(loop, socket_);
    slowed_ = slowed.get();
    socket_ = std::move(slowed);
  }
  slowed_->set_delay(delay);
}

void Session::close(net::CloseStatus status) {
  open_ = false;
  socket_->close(status);
}

}  // namespace minewire::runtime
