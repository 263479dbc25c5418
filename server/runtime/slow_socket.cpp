#include "server/runtime/slow_socket.hpp"

#include <utility>

namespace minewire::runtime {
namespace {

// With more than this held, no request is read, since its reply would only add to it.
constexpr size_t kMaxHeldBytes = 64 << 10;

}  // namespace

void SlowSocket::send(net::Frame frame) {
  if (passes_through()) return socket_->send(std::move(frame));
  const Instant due = loop_.now() + delay_;
  held_bytes_ += frame->size();
  held_.emplace_back(due, std::move(frame));
  loop_.after(delay_, [weak = weak_from_this(), due] {
    if (const auto self = weak.lock()) self->release_until(std::max(due, self->loop_.now()));
  });
}

void SlowSocket::broadcast(net::Frame frame) {
  if (passes_through()) return socket_->broadcast(std::move(frame));
  send(std::move(frame));
}

void SlowSocket::read_next() {
  wants_message_ = held_bytes_ > kMaxHeldBytes;
  if (!wants_message_) socket_->read_next();
}

void SlowSocket::close(net::CloseStatus status) {
  wants_message_ = false;
  release_until(Instant::max());
  socket_->close(status);
}

void SlowSocket::release_until(Instant time) {
  for (; !held_.empty() && held_.front().first <= time; held_.pop_front()) {
    held_bytes_ -= held_.front().second->size();
    socket_->send(std::move(held_.front().second));
  }
  if (wants_message_) read_next();
}

}  // namespace minewire::runtime
