#include "server/runtime/http_router.hpp"

#include <charconv>

#include "common/protocol/errors.hpp"
#include "common/text.hpp"
#include "server/game/digest.hpp"
#include "server/runtime/failure.hpp"

namespace minewire::runtime {
namespace {

bool is_api(std::string_view path) {
  return path.starts_with("/api/");
}

// What stands for the * of `pattern`, if the path fits it.
std::optional<std::string> match(std::string_view pattern, std::string_view path) {
  const size_t star = pattern.find('*');
  if (star == std::string_view::npos || pattern == "**") {
    if (pattern == "**" ? is_api(path) : pattern != path) return std::nullopt;
    return "";
  }
  if (!path.starts_with(pattern.substr(0, star))) return std::nullopt;
  const std::string_view id = path.substr(star, path.find('/', star) - star);
  if (path.substr(star + id.size()) != pattern.substr(star + 1)) return std::nullopt;
  return std::string(id);
}

int status_of(ErrorCode code) {
  switch (code) {
    case ErrorCode::bad_token:
    case ErrorCode::invite_required: return 401;
    case ErrorCode::banned: return 403;
    case ErrorCode::not_found: return 404;
    case ErrorCode::rate_limited: return 429;
    case ErrorCode::internal: return 500;
    case ErrorCode::busy:
    case ErrorCode::storage_failing: return 503;
    default: return 400;
  }
}

net::HttpResponse failure_response(const Refusal& refusal) {
  net::HttpResponse response = json_response(body::error_of(refusal));
  response.status = status_of(refusal.code());
  if (const auto retry = refusal.retry()) {
    response.headers.emplace_back("Retry-After",
                                  std::to_string(std::chrono::ceil<std::chrono::seconds>(*retry).count()));
  }
  return response;
}

net::HttpResponse wrong_method_response(std::string_view allowed) {
  net::HttpResponse response =
      failure_response({ErrorCode::not_allowed, fmt::format("this route takes only {}", allowed)});
  response.status = 405;
  response.headers.emplace_back("Allow", allowed);
  return response;
}

}  // namespace

net::HttpResponse json_text_response(std::string body) {
  return {200, "application/json", std::move(body), {{"Cache-Control", "no-store"}}};
}

std::optional<std::string> Call::text(std::string_view name) const {
  const auto found = query.find(name);
  return found == query.end() ? std::nullopt : std::optional(found->second);
}

bool Call::flag(std::string_view name) const {
  const std::string given = text(name).value_or("false");
  if (given != "true" && given != "false") {
    refuse(ErrorCode::bad_request, "{} is {}, but must be true or false", name, excerpt(given));
  }
  return given == "true";
}

int Call::number(std::string_view name, int last) const {
  const std::string given = text(name).value_or("1");
  int value = 0;
  const char* end = given.data() + given.size();
  if (std::from_chars(given.data(), end, value).ptr != end || value < 1 || value > last) {
    refuse(ErrorCode::bad_request, "{} is {}, but must be 1 to {}", name, excerpt(given), last);
  }
  return value;
}

store::Page Call::page() const {
  constexpr int kLastPage = 10'000;
  return {number("page", kLastPage)};
}

store::TokenHash Call::token() const {
  const std::string_view given = header("authorization");
  return {sha256_hex(given.substr(given.rfind(' ') + 1))};
}

void HttpRouter::receive(net::HttpRequest request, net::Responder respond) {
  tasks_.spawn(answer(Call{std::move(request)}, std::move(respond)));
}

Async<> HttpRouter::answer(Call call, net::Responder respond) {
  net::HttpResponse response;
  try {
    response = co_await route(call);
  } catch (const std::exception&) {
    const Refusal refusal = current_refusal();
    metrics_.count_refusal(refusal.code());
    response = failure_response(refusal);
  }
  respond(std::move(response));
}

Async<net::HttpResponse> HttpRouter::route(Call& call) {
  if (is_api(call.path)) {
    limits_.take(Limit::api_calls, call.address);
    if (guard_) co_await guard_(call);
  }
  for (const Route& route : routes_) {
    const std::optional<std::string> id = match(route.pattern, call.path);
    if (!id) continue;
    if (call.method != route.method) co_return wrong_method_response(route.method);
    call.id = *id;
    co_return co_await route.handle(call);
  }
  refuse(ErrorCode::not_found, "there is no such route");
}

}  // namespace minewire::runtime
