#include "server/net/proxy_watch.hpp"

#include <utility>

#include <spdlog/spdlog.h>

namespace minewire::net {

void ProxyWatch::saw_untrusted_forward(const Address& peer) {
  const std::lock_guard lock(mutex_);
  if (peer.is_private()) warn("players come through a proxy that is not trusted");
}

void ProxyWatch::saw_player(const Address& client, int connections) {
  // More than one person's tabs, however often they reload.
  constexpr int kCrowd = 20;
  const std::lock_guard lock(mutex_);
  if (std::exchange(last_, client) != client) in_a_row_ = 0;
  if (in_a_row_ < kCrowd) ++in_a_row_;
  if (in_a_row_ == kCrowd && connections >= kCrowd && client.is_private()) {
    warn("all players seem to come from one private address");
  }
}

void ProxyWatch::warn(const char* cause) {
  if (std::exchange(warned_, true)) return;
  spdlog::warn(R"(event=shared_address cause="{}, so they share the limits of one address" )"
               R"(cure="have a proxy set X-Forwarded-For, and name it in --trusted-proxy; )"
               R"(rootless Docker hides addresses too, and needs such a proxy outside it")",
               cause);
}

}  // namespace minewire::net
