#include "server/store/postgres_session.hpp"

#include <array>
#include <sstream>

#include <fmt/core.h>
#include <poll.h>

namespace minewire::store {
namespace {

// Five seconds. They are counted in slices, so that a node which was itself frozen blames nobody.
constexpr int kSliceMs = 100;
constexpr int kSlicesOfSilence = 50;

// libpq has a line for each address that it tried, and an indented hint after each.
StorageError connection_failure(const PGconn* connection) {
  std::istringstream lines(PQerrorMessage(connection));
  std::string message;
  for (std::string line; std::getline(lines, line);) {
    if (!line.starts_with('\t')) message += (message.empty() ? "" : "; ") + line;
  }
  return StorageError(message);
}

PGconn* open_connection(const std::string& url) {
  // The URL can override what comes before it. Those settings notice a lost machine within seconds.
  constexpr const char* kEnd = nullptr;
  const std::array names{"connect_timeout",     "tcp_user_timeout",          "keepalives_idle",
                         "keepalives_interval", "fallback_application_name", "dbname",
                         "client_encoding",     "target_session_attrs",      kEnd};
  const std::array values{"3", "5000", "3", "1", "minewire", url.c_str(), "UTF8", "read-write", kEnd};
  return PQconnectdbParams(names.data(), values.data(), 1);
}

}  // namespace

PostgresSession::PostgresSession(std::string url, Patience patience) : url_(std::move(url)) {
  connection_.reset(open_connection(url_));
  if (PQstatus(handle()) != CONNECTION_OK || PQsetnonblocking(handle(), 1) != 0) {
    throw connection_failure(handle());
  }
  PQsetNoticeProcessor(handle(), [](void*, const char*) {}, nullptr);
  if (const std::string_view encoding = setting("server_encoding"); encoding != "UTF8") {
    throw StorageError(fmt::format(
        "its encoding is {}, but players' names need UTF8; make one with createdb -E UTF8 -T template0",
        encoding));
  }
  // A node that freezes inside a transaction must not keep its locks, and with them its lease. PostgreSQL
  // ends a slow statement just before this side would give up on it, so that none runs on for nobody.
  const PostgresResult backend =
      run(fmt::format("SET lock_timeout = '2s'; SET idle_in_transaction_session_timeout = '4s'; "
                      "SET statement_timeout = '{}'; SELECT pg_backend_pid()",
                      patience == Patience::brief ? "4500ms" : "0"));
  backend_ = PQgetvalue(backend.get(), 0, 0);
  patience_ = patience;
}

void PostgresSession::require(int succeeded) {
  if (succeeded == 0) break_off();
}

void PostgresSession::break_off() {
  spoilt_ = true;
  throw connection_failure(handle());
}

// A statement's results end with a null. Of several, the last is an error that came later.
PostgresResult PostgresSession::receive() {
  PostgresResult last(nullptr, PQclear);
  while (PQresultStatus(last.get()) != PGRES_PIPELINE_SYNC) {
    await_result();
    PGresult* next = PQgetResult(handle());
    if (next == nullptr) break;
    last.reset(next);
    if (PQstatus(handle()) != CONNECTION_OK) return check(std::move(last));
  }
  return last;
}

PostgresResult PostgresSession::check(PostgresResult result) {
  const ExecStatusType status = PQresultStatus(result.get());
  if (status == PGRES_COMMAND_OK || status == PGRES_TUPLES_OK) return result;
  const char* code = PQresultErrorField(result.get(), PG_DIAG_SQLSTATE);
  if (code == nullptr) break_off();

  // The details are left out, since they may quote a row.
  const std::string message = PQresultErrorField(result.get(), PG_DIAG_MESSAGE_PRIMARY);
  const std::string_view state = code;
  // These classes are data exceptions, broken constraints and limits on size.
  if (state.starts_with("22") || state.starts_with("23") || state.starts_with("54")) throw Rejected(message);
  if (state == "55P03" || state == "40P01") throw Locked(message);
  // The session is read-only, or a migration has outdated a statement that it prepared.
  if (state == "25006" || state == "0A000") spoilt_ = true;
  throw StorageError(message);
}

PostgresResult PostgresSession::run(const std::string& sql) {
  require(PQsendQuery(handle(), sql.c_str()));
  return check(receive());
}

// A pipeline that broke off leaves results that nobody will read.
bool PostgresSession::usable() const {
  return !spoilt_ && PQstatus(handle()) == CONNECTION_OK && PQpipelineStatus(handle()) == PQ_PIPELINE_OFF &&
         setting("default_transaction_read_only") != "on";
}

void PostgresSession::await_result() {
  for (int silent = 0; PQisBusy(handle()) != 0;) {
    if (silent > kSlicesOfSilence) {
      spoilt_ = true;
      throw Silence();
    }
    const int unsent = PQflush(handle());
    if (unsent < 0) break_off();
    // Sending may have read the result as well.
    if (PQisBusy(handle()) == 0) return;
    pollfd socket{.fd = PQsocket(handle()), .events = POLLIN};
    if (unsent > 0) socket.events |= POLLOUT;
    silent = poll(&socket, 1, kSliceMs) > 0 ? 0 : silent + 1;
    if (silent == kSlicesOfSilence && patience_ == Patience::while_working && backend_is_working()) {
      silent = 0;
    }
    require(PQconsumeInput(handle()));
  }
}

// A long statement sounds just like a lost database, so a second connection asks which it is.
bool PostgresSession::backend_is_working() const {
  const std::string question = fmt::format(
      "SELECT FROM pg_stat_activity WHERE pid = {} AND wait_event_type IS DISTINCT FROM 'Client'", backend_);
  try {
    return PQntuples(PostgresSession(url_, Patience::brief).run(question).get()) > 0;
  } catch (const StorageError&) {
    return false;
  }
}

std::string_view PostgresSession::setting(const char* name) const {
  const char* value = PQparameterStatus(handle(), name);
  return value != nullptr ? value : "";
}

}  // namespace minewire::store
