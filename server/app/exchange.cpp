#include "server/app/exchange.hpp"

#include <charconv>

#include "common/text.hpp"
#include "server/wire/game_messages.hpp"

namespace minewire::app {
namespace {

int status_of(ErrorCode code) {
  switch (code) {
    case ErrorCode::bad_token: return 401;
    case ErrorCode::not_found: return 404;
    case ErrorCode::rate_limited: return 429;
    case ErrorCode::internal: return 500;
    case ErrorCode::busy:
    case ErrorCode::storage_failing: return 503;
    default: return 400;
  }
}

net::HttpResponse failure_response(const Refusal& refusal) {
  wire::JsonWriter out;
  wire::write_refusal(out, refusal);
  net::HttpResponse response = json_response(out.finish());
  response.status = status_of(refusal.code());
  if (const auto retry = refusal.retry()) {
    response.headers.emplace_back("Retry-After",
                                  std::to_string(std::chrono::ceil<std::chrono::seconds>(*retry).count()));
  }
  return response;
}

}  // namespace

net::HttpResponse json_response(std::string body) {
  return {200, "application/json", std::move(body), {{"Cache-Control", "no-store"}}};
}

std::optional<std::string> Exchange::text(std::string_view name) const {
  const auto found = request_.query.find(name);
  return found == request_.query.end() ? std::nullopt : std::optional(found->second);
}

bool Exchange::flag(std::string_view name) const {
  const std::string given = text(name).value_or("false");
  if (given != "true" && given != "false") {
    refuse(ErrorCode::bad_request, "{} is {}, but must be true or false", name, excerpt(given));
  }
  return given == "true";
}

store::Page Exchange::page() const {
  constexpr int kLastPage = 10'000;
  const std::string given = text("page").value_or("1");
  int number = 0;
  const char* end = given.data() + given.size();
  if (std::from_chars(given.data(), end, number).ptr != end || number < 1 || number > kLastPage) {
    refuse(ErrorCode::bad_request, "page is {}, but must be 1 to {}", excerpt(given), kLastPage);
  }
  return {number};
}

void Exchange::reply_json(std::string body) {
  reply(json_response(std::move(body)));
}

void Exchange::reply(const Refusal& refusal) {
  metrics_.count_refusal(refusal.code());
  reply(failure_response(refusal));
}

void Exchange::refuse_method(std::string_view allowed) {
  net::HttpResponse response =
      failure_response({ErrorCode::not_allowed, fmt::format("this route takes only {}", allowed)});
  response.status = 405;
  response.headers.emplace_back("Allow", allowed);
  reply(std::move(response));
}

}  // namespace minewire::app
