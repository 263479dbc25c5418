#pragma once

#include "server/app/caller.hpp"
#include "server/app/metrics.hpp"
#include "server/net/http.hpp"
#include "server/store/database.hpp"
#include "server/wire/request.hpp"

namespace minewire::app {

net::HttpResponse json_response(std::string body);

// An HTTP request and the way to answer it.
class Exchange : public Caller<Exchange> {
 public:
  Exchange(net::HttpRequest request, net::Responder respond, Metrics& metrics)
      : request_(std::move(request)), respond_(std::move(respond)), metrics_(metrics) {}

  const net::HttpRequest& request() const { return request_; }

  // Query parameters. A bad value is refused as bad_request.
  std::optional<std::string> text(std::string_view name) const;
  bool flag(std::string_view name) const;
  store::Page page() const;

  template <class Enum>
  std::optional<Enum> choice(std::string_view name) const {
    const auto given = text(name);
    if (!given) return std::nullopt;
    if (const auto value = from_name<Enum>(*given)) return value;
    wire::refuse_choice(name, *given, names_of(Enum{}), ErrorCode::bad_request);
  }

  void reply(net::HttpResponse response) { respond_(std::move(response)); }
  void reply_json(std::string body);
  void reply(const Refusal& refusal);
  void refuse_method(std::string_view allowed);

  // A client that hangs up is noticed only when its answer is written.
  static bool is_open() { return true; }

  // The callback for a job that returns the JSON body.
  auto then_reply() {
    return then([this](std::string body) { reply_json(std::move(body)); });
  }

 private:
  net::HttpRequest request_;
  net::Responder respond_;
  Metrics& metrics_;
};

}  // namespace minewire::app
