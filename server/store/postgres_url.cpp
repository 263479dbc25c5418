#include "server/store/postgres_url.hpp"

#include <fmt/core.h>
#include <libpq-fe.h>

#include "server/store/database.hpp"

namespace minewire::store {
namespace {

// Why libpq cannot read the URL. It quotes what it stumbles on, or the whole URL.
std::optional<std::string> objection_to(const std::string& url) {
  char* message = nullptr;
  PQconninfoFree(PQconninfoParse(url.c_str(), &message));
  if (message == nullptr) return std::nullopt;
  const std::string text = message;
  PQfreemem(message);
  return text.substr(0, text.find('\n'));
}

// A password among the parameters may hold a bare &, so all that follows it goes too.
std::string without_passwords(std::string url) {
  const size_t colon = url.find(':', url.find("//"));
  const size_t at = url.find('@');
  if (at != std::string::npos && colon < at) url.replace(colon, at - colon, ":...");
  const size_t parameter = url.find("password=");
  if (parameter != std::string::npos) url.replace(parameter, std::string::npos, "password=...");
  return url;
}

}  // namespace

void check_postgres_url(const std::string& url) {
  const bool scheme = url.starts_with("postgresql://") || url.starts_with("postgres://");
  // A password with a bare / or @ spills into the host and port, which any later error would quote.
  const size_t at = url.find('@');
  const bool spills =
      at != std::string::npos && (at != url.rfind('@') || url.find_first_of("/?", url.find("//") + 2) < at);
  if (scheme && !spills) {
    if (!objection_to(url)) return;
    if (const auto reason = objection_to(without_passwords(url))) {
      throw StorageError(fmt::format("cannot read --database-url: {}", *reason));
    }
  }
  throw StorageError(
      "--database-url must look like postgresql://USER:PASSWORD@HOST:PORT/DATABASE, "
      "with any of @ / ? % & in the password percent-encoded");
}

}  // namespace minewire::store
