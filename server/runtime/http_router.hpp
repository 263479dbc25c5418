#pragma once

#include "common/json/read.hpp"
#include "common/json/write.hpp"
#include "server/net/http.hpp"
#include "server/runtime/async.hpp"
#include "server/runtime/limits.hpp"
#include "server/runtime/metrics.hpp"
#include "server/store/accounts.hpp"

namespace minewire::runtime {

net::HttpResponse json_text_response(std::string body);

template <class Body>
net::HttpResponse json_response(const Body& body) {
  return json_text_response(json::write(body));
}

// An HTTP request that has found its route. A query parameter with a bad value is refused as bad_request.
struct Call : net::HttpRequest {
  std::string id;  // what stood for the route's *

  std::optional<std::string> text(std::string_view name) const;
  bool flag(std::string_view name) const;
  int number(std::string_view name, int last) const;  // from 1, which is also the default
  store::Page page() const;
  store::TokenHash token() const;  // from the header Authorization

  template <class Enum>
  std::optional<Enum> choice(std::string_view name) const {
    const auto given = text(name);
    if (!given) return std::nullopt;
    if (const auto value = from_name<Enum>(*given)) return value;
    json::Field{name}.refuse_choice(*given, kNamesOf<Enum>);
  }
};

// Takes each HTTP request to its handler, and answers with what that returns or throws.
class HttpRouter {
 public:
  HttpRouter(Tasks& tasks, Limits& limits, Metrics& metrics)
      : tasks_(tasks), limits_(limits), metrics_(metrics) {}

  // A * in the pattern stands for one part of the path, and the pattern ** for any path outside /api/. The
  // first route that fits is taken. The call outlives its handler.
  template <class Feature, std::invocable<Feature&, const Call&> Handler>
  void add(std::string_view method, std::string_view pattern, Feature& feature, Handler handler) {
    routes_.push_back(
        {method, pattern, [&feature, handler](const Call& call) { return (feature.*handler)(call); }});
  }

  // Runs before every route under /api/, and may refuse the call.
  using Guard = std::function<Async<>(const Call&)>;
  void guard_api(Guard guard) { guard_ = std::move(guard); }

  void receive(net::HttpRequest request, net::Responder respond);

 private:
  struct Route {
    std::string_view method;
    std::string_view pattern;
    std::function<Async<net::HttpResponse>(const Call&)> handle;
  };

  Async<> answer(Call call, net::Responder respond);
  Async<net::HttpResponse> route(Call& call);

  Tasks& tasks_;
  Limits& limits_;
  Metrics& metrics_;
  std::vector<Route> routes_;
  Guard guard_;
};

}  // namespace minewire::runtime
