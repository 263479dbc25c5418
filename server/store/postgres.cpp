#include "server/store/postgres.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <map>

#include <fmt/core.h>
#include <libpq-fe.h>

namespace minewire::store {
namespace {

using Result = std::unique_ptr<PGresult, decltype(&PQclear)>;

// From PostgreSQL's catalogue, where they are fixed.
constexpr Oid kBytea = 17;
constexpr Oid kBigint = 20;
constexpr Oid kDouble = 701;

StorageError failure(std::string_view message) {
  return StorageError(std::string(message.substr(0, message.find('\n'))));
}

// libpq quotes what it cannot make sense of, and a password with a bare / or @ spills into the host and port.
void check_url(const std::string& url) {
  const bool scheme = url.starts_with("postgresql://") || url.starts_with("postgres://");
  const size_t at = url.find('@');
  const bool spills =
      at != std::string::npos && (at != url.rfind('@') || url.find_first_of("/?", url.find("//") + 2) < at);
  const std::unique_ptr<PQconninfoOption, decltype(&PQconninfoFree)> parsed(
      PQconninfoParse(url.c_str(), nullptr), PQconninfoFree);
  if (scheme && !spills && parsed) return;
  throw StorageError(
      "--database-url must look like postgresql://USER:PASSWORD@HOST:PORT/DATABASE, "
      "with any of @ / ? % in the password percent-encoded");
}

class Postgres final : public Database {
 public:
  explicit Postgres(std::string url) : url_(std::move(url)) { connect(); }

  std::vector<Rows> query_each(std::string_view sql, const std::vector<Values>& runs) override {
    const std::string& statement = prepare(sql);
    require(PQenterPipelineMode(connection_.get()));
    for (const Values& parameters : runs) {
      send(statement, parameters);
      // The database counts a connection as idle only after a sync. With one for the whole pipeline, a node
      // that froze halfway would never time out.
      require(PQpipelineSync(connection_.get()));
    }
    std::vector<Result> results;
    results.reserve(runs.size());
    while (results.size() < runs.size()) {
      results.push_back(receive());
      PQclear(PQgetResult(connection_.get()));  // the sync's
    }
    PQexitPipelineMode(connection_.get());
    std::vector<Rows> all_rows;
    all_rows.reserve(runs.size());
    for (const Result& result : results) all_rows.push_back(read(sql, result));
    return all_rows;
  }

  std::vector<std::string> tables() override {
    return query_column<std::string>("SELECT tablename FROM pg_tables WHERE schemaname = current_schema()");
  }

  int64_t rows_written() const override { return rows_written_; }

  void lock_schema() override {
    query("SET LOCAL lock_timeout = 0");
    query("SELECT pg_advisory_xact_lock(hashtext('minewire schema'))");
  }

 private:
  Rows execute(std::string_view sql, const Values& parameters) override {
    // A restart of the database shows only when the connection is next used. Outside a transaction nothing
    // was lost with it, so the statement can go again.
    const bool may_retry = !in_transaction_;
    if (sql == "COMMIT") in_transaction_ = false;
    try {
      return run(sql, parameters);
    } catch (const StorageError&) {
      if (!may_retry || usable()) throw;
    }
    connect();
    return run(sql, parameters);
  }

  void begin() override {
    query("BEGIN");
    in_transaction_ = true;
  }

  void roll_back() override {
    in_transaction_ = false;
    PQclear(PQexec(connection_.get(), "ROLLBACK"));
  }

  void connect() {
    // The URL comes last, so that it can override these. They notice a lost machine within seconds.
    const std::array names{"connect_timeout",           "tcp_user_timeout",
                           "keepalives_idle",           "keepalives_interval",
                           "fallback_application_name", "dbname",
                           "client_encoding",           static_cast<const char*>(nullptr)};
    const std::array values{"3",        "5000",       "3",    "1",
                            "minewire", url_.c_str(), "UTF8", static_cast<const char*>(nullptr)};
    connection_.reset(PQconnectdbParams(names.data(), values.data(), 1));
    statements_.clear();
    if (!usable()) throw failure(PQerrorMessage(connection_.get()));
    PQsetNoticeProcessor(connection_.get(), [](void*, const char*) {}, nullptr);
    // A node that freezes inside a transaction must not keep its locks, and with them its lease.
    check(
        {PQexec(connection_.get(), "SET lock_timeout = '2s'; SET idle_in_transaction_session_timeout = '4s'"),
         PQclear});
  }

  // A pipeline that broke off leaves results that nobody will read.
  bool usable() const {
    return PQstatus(connection_.get()) == CONNECTION_OK &&
           PQpipelineStatus(connection_.get()) == PQ_PIPELINE_OFF;
  }

  Rows run(std::string_view sql, const Values& parameters) {
    if (!usable()) throw StorageError("the connection to the database was lost");
    send(prepare(sql), parameters);
    return read(sql, receive());
  }

  void send(const std::string& statement, const Values& parameters) {
    std::vector<std::string> texts;
    texts.reserve(parameters.size());
    std::vector<const char*> pointers;
    std::vector<int> lengths;
    std::vector<int> binary;
    for (const Value& value : parameters) {
      const std::string& text = texts.emplace_back(to_text(value));
      pointers.push_back(std::holds_alternative<std::monostate>(value.data) ? nullptr : text.c_str());
      lengths.push_back(static_cast<int>(text.size()));
      binary.push_back(std::holds_alternative<Blob>(value.data) ? 1 : 0);
    }
    require(PQsendQueryPrepared(connection_.get(), statement.c_str(), static_cast<int>(texts.size()),
                                pointers.data(), lengths.data(), binary.data(), 0));
  }

  // A statement's results end with a null. Of several, the last is an error that came later.
  Result receive() {
    Result last(nullptr, PQclear);
    while (PGresult* next = PQgetResult(connection_.get())) {
      last.reset(next);
      if (PQstatus(connection_.get()) != CONNECTION_OK) check(last);
    }
    return last;
  }

  Rows read(std::string_view sql, const Result& result) {
    check(result);
    if (!sql.starts_with("SELECT")) rows_written_ += std::strtoll(PQcmdTuples(result.get()), nullptr, 10);
    const Columns columns = columns_of(*result);
    Rows rows;
    for (int row = 0; row < PQntuples(result.get()); ++row) {
      Values values(PQnfields(result.get()));
      for (int column = 0; column < std::ssize(values); ++column) values[column] = read(*result, row, column);
      rows.emplace_back(columns, std::move(values));
    }
    return rows;
  }

  const std::string& prepare(std::string_view sql) {
    if (const auto found = statements_.find(sql); found != statements_.end()) return found->second;
    const std::string name = fmt::format("s{}", statements_.size());
    check({PQprepare(connection_.get(), name.c_str(), std::string(sql).c_str(), 0, nullptr), PQclear});
    return statements_.emplace(sql, name).first->second;
  }

  static std::string to_text(const Value& value) {
    if (const auto* integer = std::get_if<int64_t>(&value.data)) return std::to_string(*integer);
    if (const auto* real = std::get_if<double>(&value.data)) return fmt::format("{}", *real);
    if (const auto* blob = std::get_if<Blob>(&value.data)) return blob->bytes;
    const auto* text = std::get_if<std::string>(&value.data);
    std::string plain = text != nullptr ? *text : "";
    // PostgreSQL's text cannot hold a NUL, and libpq would cut the rest off.
    std::ranges::replace(plain, '\0', '?');
    return plain;
  }

  static Columns columns_of(const PGresult& result) {
    std::vector<std::string> names(PQnfields(&result));
    for (int column = 0; column < std::ssize(names); ++column) names[column] = PQfname(&result, column);
    return std::make_shared<const std::vector<std::string>>(std::move(names));
  }

  static Value read(const PGresult& result, int row, int column) {
    if (PQgetisnull(&result, row, column) != 0) return {};
    const char* text = PQgetvalue(&result, row, column);
    switch (PQftype(&result, column)) {
      case kBigint: return std::strtoll(text, nullptr, 10);
      case kDouble: return std::strtod(text, nullptr);
      case kBytea: {
        size_t size = 0;
        const std::unique_ptr<unsigned char, decltype(&PQfreemem)> bytes(
            PQunescapeBytea(reinterpret_cast<const unsigned char*>(text), &size), PQfreemem);
        return Blob{{bytes.get(), bytes.get() + size}};
      }
      default: return text;
    }
  }

  void check(const Result& result) const {
    const ExecStatusType status = PQresultStatus(result.get());
    if (status == PGRES_COMMAND_OK || status == PGRES_TUPLES_OK) return;
    throw failure(result ? PQresultErrorMessage(result.get()) : PQerrorMessage(connection_.get()));
  }

  void require(int succeeded) const {
    if (succeeded == 0) throw failure(PQerrorMessage(connection_.get()));
  }

  std::string url_;
  std::unique_ptr<PGconn, decltype(&PQfinish)> connection_{nullptr, PQfinish};
  std::map<std::string, std::string, std::less<>> statements_;  // their names, by their SQL
  int64_t rows_written_ = 0;
  bool in_transaction_ = false;
};

}  // namespace

std::unique_ptr<Database> connect_postgres(const std::string& url) {
  check_url(url);
  try {
    return std::make_unique<Postgres>(url);
  } catch (const StorageError& error) {
    throw StorageError(fmt::format("cannot use the database at --database-url: {}", error.what()));
  }
}

}  // namespace minewire::store
