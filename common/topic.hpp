#pragma once

#include <algorithm>
#include <functional>
#include <memory>
#include <vector>

namespace minewire {

// A listener's place in a Topic, which ends when this does. Either may outlive the other.
using Subscription = std::shared_ptr<void>;

// Tells whoever listens, without knowing who they are. For one thread.
template <class... Event>
class Topic {
 public:
  using Listener = std::function<void(Event...)>;

  [[nodiscard]] Subscription subscribe(Listener listener) {
    std::erase_if(listeners_, [](const auto& old) { return old.expired(); });
    auto held = std::make_shared<Listener>(std::move(listener));
    listeners_.push_back(held);
    return held;
  }

  bool empty() const {
    return std::ranges::all_of(listeners_, [](const auto& listener) { return listener.expired(); });
  }

  // Works from a copy, since a listener may subscribe others or end this very topic.
  void publish(Event... event) const {
    for (const auto& listener : std::vector(listeners_)) {
      if (const auto alive = listener.lock()) (*alive)(event...);
    }
  }

 private:
  std::vector<std::weak_ptr<Listener>> listeners_;
};

}  // namespace minewire
