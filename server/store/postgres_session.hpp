#pragma once

#include <libpq-fe.h>

#include "server/store/postgres.hpp"

namespace minewire::store {

// PostgreSQL has neither answered nor failed within the time allowed.
class Silence : public StorageError {
 public:
  Silence() : StorageError("the database does not answer") {}
};

using PostgresResult = std::unique_ptr<PGresult, decltype(&PQclear)>;

// One libpq connection, on which no wait is without a limit.
class PostgresSession {
 public:
  // Takes only a database that is UTF-8 and can be written to.
  PostgresSession(std::string url, Patience patience);

  // For libpq's PQsend functions, which only queue. What they return goes to require().
  PGconn* handle() const { return connection_.get(); }
  void require(int succeeded);

  // Sends what is queued, and waits for the next statement's result, or a pipeline's next sync.
  PostgresResult receive();

  // Throws the result's error, if it is one.
  PostgresResult check(PostgresResult result);

  // False once the session has broken, fallen silent or become read-only.
  bool usable() const;

  // Waits for nothing.
  void close() { connection_.reset(); }

 private:
  PostgresResult run(const std::string& sql);
  [[noreturn]] void break_off();
  void await_result();
  bool backend_is_working() const;
  std::string_view setting(const char* name) const;

  std::string url_;
  Patience patience_ = Patience::brief;
  std::unique_ptr<PGconn, decltype(&PQfinish)> connection_{nullptr, PQfinish};
  std::string backend_;  // its process id
  bool spoilt_ = false;
};

}  // namespace minewire::store
