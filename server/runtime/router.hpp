#pragma once

#include "common/json/read.hpp"
#include "server/runtime/saver.hpp"
#include "server/runtime/session.hpp"

namespace minewire::runtime {

// A reply that a worker has written already, because it may be long.
template <class Message>
struct Written {
  explicit Written(const Message& message) : text(json::write(message)) {}
  std::string text;
};

// The request belongs on the node at `url`.
struct Moved : Refusal {
  explicit Moved(std::string node_url)
      : Refusal(ErrorCode::moved, "connect to url, say hello with your token, and repeat the request"),
        url(std::move(node_url)) {}
  std::string url;
};

// Takes each WebSocket request to its handler, and sends back what that returns or throws: exactly one reply.
class Router {
 public:
  struct Access {
    std::optional<Limit> limit;  // per player
    bool before_hello;
  };

  Router(net::Loop& loop, Tasks& tasks, Limits& limits, Saver& saver, Metrics& metrics)
      : loop_(loop), tasks_(tasks), limits_(limits), saver_(saver), metrics_(metrics) {}

  // The handler's request says which `op` it is for. It returns that request's Reply: as it is, as Async or
  // as Soon. One that returns Async takes its request by value, since it outlives the call.
  template <class Feature, class Result, class Parameter>
  void add(Feature& feature, Result (Feature::*handler)(Session&, Parameter), Access access = {}) {
    add_handler<Result, Parameter>(feature, handler, access);
  }
  template <class Feature, class Result, class Parameter>
  void add(Feature& feature, Result (Feature::*handler)(Session&, Parameter) const, Access access = {}) {
    add_handler<Result, Parameter>(feature, handler, access);
  }

  void receive(const std::shared_ptr<Session>& session, std::string_view text);

 private:
  struct Operation {
    Access access;
    std::function<void(Session&, const json::Value&)> handle;
  };

  template <class Result, class Parameter>
  void add_handler(auto& feature, auto handler, Access access) {
    using Request = std::remove_cvref_t<Parameter>;
    static_assert(!json::kIs<Result, Async> || !std::is_reference_v<Parameter>);
    operations_[decltype(Request::op)::kText] = {
        access, [this, &feature, handler](Session& session, const json::Value& fields) {
          answer<typename Request::Reply>(session, (feature.*handler)(session, json::read<Request>(fields)));
        }};
  }

  template <class Reply, class Result>
  void answer(Session& session, Result&& result) {
    if constexpr (std::same_as<Result, Soon<Reply>>) {
      std::visit([&](auto& either) { answer<Reply>(session, std::move(either)); }, result);
    } else if constexpr (json::kIs<Result, Async>) {
      tasks_.spawn(answer_later(session.shared_from_this(), text_of<Reply>(std::forward<Result>(result))));
    } else {
      reply(session, json::write<Reply>(result));
    }
  }

  template <class Reply>
  static Async<std::string> text_of(Async<Reply> later) {
    const Reply message = co_await later;
    co_return json::write(message);
  }

  template <class Reply>
  static Async<std::string> text_of(Async<Written<Reply>> later) {
    Written<Reply> message = co_await later;
    co_return std::move(message.text);
  }

  void dispatch(Session& session, std::string_view text);
  Async<> answer_later(std::shared_ptr<Session> session, Async<std::string> text);
  void reply(Session& session, std::string text);
  std::string text_of_current_error(Session& session);

  net::Loop& loop_;
  Tasks& tasks_;
  Limits& limits_;
  Saver& saver_;
  Metrics& metrics_;
  std::unordered_map<std::string_view, Operation> operations_;
};

}  // namespace minewire::runtime
