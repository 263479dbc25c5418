#pragma once

#include <coroutine>
#include <exception>
#include <list>
#include <optional>
#include <utility>
#include <variant>

#include "common/topic.hpp"
#include "server/net/loop.hpp"

// Coroutines on the loop. They need only net::Loop, where Asio's own would bring its headers into every
// handler's file, and its executor into tests that move the clock by hand.
//
// g++ 12 destroys some temporaries twice if they are made in a co_await expression. So a co_await stands
// alone in its statement, and a lambda or an aggregate that it is given has a name.
//
// Anything may happen on the loop during a co_await: what was checked before it has to be checked again.
namespace minewire::runtime {

template <class T>
struct Returned {
  std::optional<T> value;
  void return_value(T given) { value.emplace(std::move(given)); }
  T take() { return std::move(*value); }
};

template <>
struct Returned<void> {
  void return_void() {}
  void take() {}
};

// Starts when it is awaited or spawned, and gives its awaiter what it returns or throws.
template <class T = void>
class [[nodiscard]] Async {
 public:
  struct promise_type : Returned<T> {
    struct HandBack : std::suspend_always {
      std::coroutine_handle<> await_suspend(std::coroutine_handle<promise_type> ended) noexcept {
        return ended.promise().awaiter;
      }
    };

    Async get_return_object() { return Async(std::coroutine_handle<promise_type>::from_promise(*this)); }
    std::suspend_always initial_suspend() noexcept { return {}; }
    HandBack final_suspend() noexcept { return {}; }
    void unhandled_exception() { error = std::current_exception(); }

    std::coroutine_handle<> awaiter;
    std::exception_ptr error;
  };

  Async(Async&& other) noexcept : handle_(std::exchange(other.handle_, {})) {}
  ~Async() {
    if (handle_) handle_.destroy();
  }

  bool await_ready() const { return false; }

  std::coroutine_handle<> await_suspend(std::coroutine_handle<> awaiter) {
    handle_.promise().awaiter = awaiter;
    return handle_;
  }

  T await_resume() {
    if (handle_.promise().error) std::rethrow_exception(handle_.promise().error);
    return handle_.promise().take();
  }

 private:
  explicit Async(std::coroutine_handle<promise_type> handle) : handle_(handle) {}

  std::coroutine_handle<promise_type> handle_;
};

// A value that is nearly always there at once, which spares making a coroutine for it.
template <class T>
using Soon = std::variant<T, Async<T>>;

template <class T>
Async<T> wait_for(Soon<T> soon) {
  if (T* ready = std::get_if<T>(&soon)) co_return std::move(*ready);
  Async<T> later = std::get<Async<T>>(std::move(soon));
  co_return co_await later;
}

// Suspends a coroutine, and gives `arrange` the task that resumes it. That is to be run later, on the loop.
struct Suspend : std::suspend_always {
  explicit Suspend(std::function<void(net::Task)> given) : arrange(std::move(given)) {}
  void await_suspend(std::coroutine_handle<> suspended) const {
    arrange([suspended] { suspended.resume(); });
  }

  std::function<void(net::Task)> arrange;
};

Async<> sleep_for(net::Loop& loop, Millis delay);

// Lets everything else that is ready have a turn.
Async<> give_way(net::Loop& loop);

Async<> next_event(Topic<>& topic);

// Owns the coroutines that nobody awaits. What one throws is logged, and ends it alone. Those that are still
// waiting when this ends are destroyed, so the loop and all workers have to have stopped by then.
class Tasks {
 public:
  Tasks() = default;
  Tasks(const Tasks&) = delete;
  Tasks& operator=(const Tasks&) = delete;
  ~Tasks() { clear(); }

  // Runs it at once, up to its first wait.
  void spawn(Async<> task);
  void clear();

 private:
  struct Root;
  Root run(Async<> task);

  std::list<std::coroutine_handle<>> waiting_;
};

}  // namespace minewire::runtime
