#include "server/net/gate.hpp"

namespace minewire::net {

Gate::Ticket Gate::admit(const std::string& address) {
  const std::lock_guard lock(mutex_);
  if (inside_ >= total_) return nullptr;
  int& count = by_address_[address];
  if (!address.empty() && count >= per_address_) return nullptr;
  ++count;
  ++inside_;
  return std::make_unique<Place>(*this, address);
}

int Gate::inside() const {
  const std::lock_guard lock(mutex_);
  return inside_;
}

void Gate::leave(const std::string& address) {
  const std::lock_guard lock(mutex_);
  --inside_;
  if (--by_address_[address] == 0) by_address_.erase(address);
}

}  // namespace minewire::net
