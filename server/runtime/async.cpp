#include "server/runtime/async.hpp"

#include "server/runtime/failure.hpp"

namespace minewire::runtime {

Async<> sleep_for(net::Loop& loop, Millis delay) {
  const Suspend until_due([&](net::Task resume) { loop.after(delay, std::move(resume)); });
  co_await until_due;
}

Async<> give_way(net::Loop& loop) {
  const Suspend for_a_turn([&](net::Task resume) { loop.post(std::move(resume)); });
  co_await for_a_turn;
}

Async<> next_event(Topic<>& topic) {
  Subscription listening;
  const Suspend until_told([&](net::Task resume) { listening = topic.subscribe(std::move(resume)); });
  co_await until_told;
}

// A coroutine that starts by itself, is on its owner's list for as long as it lives, and frees itself.
struct Tasks::Root {
  struct promise_type {
    promise_type(Tasks& tasks, const Async<>&)
        : list(tasks.waiting_),
          place(list.insert(list.end(), std::coroutine_handle<promise_type>::from_promise(*this))) {}
    promise_type(const promise_type&) = delete;
    promise_type& operator=(const promise_type&) = delete;
    ~promise_type() { list.erase(place); }

    Root get_return_object() { return {}; }
    std::suspend_never initial_suspend() noexcept { return {}; }
    std::suspend_never final_suspend() noexcept { return {}; }
    void return_void() {}
    void unhandled_exception() { current_refusal(); }

    std::list<std::coroutine_handle<>>& list;
    std::list<std::coroutine_handle<>>::iterator place;
  };
};

Tasks::Root Tasks::run(Async<> task) {
  co_await task;
}

void Tasks::spawn(Async<> task) {
  run(std::move(task));
}

void Tasks::clear() {
  while (!waiting_.empty()) {
    const std::coroutine_handle<> last = waiting_.back();
    last.destroy();
  }
}

}  // namespace minewire::runtime
