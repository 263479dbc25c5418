#include "server/store/postgres.hpp"

#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <map>
#include <utility>

#include <fmt/core.h>

#include "server/store/postgres_session.hpp"
#include "server/store/postgres_url.hpp"

namespace minewire::store {
namespace {

// From PostgreSQL's catalogue, where they are fixed.
constexpr Oid kBytea = 17;
constexpr Oid kBigint = 20;
constexpr Oid kDouble = 701;

// For this long after a wait in vain, statements fail at once. Otherwise each request in the queue would
// add its own wait to those before it.
constexpr Millis kRespite{250};

class Postgres final : public Database {
 public:
  Postgres(std::string url, Patience patience)
      : url_(std::move(url)), patience_(patience), session_(url_, patience) {}

  std::vector<Rows> query_each(std::string_view sql, const std::vector<Values>& runs) override {
    check_session();
    const std::string& statement = prepare(sql);
    session_.require(PQenterPipelineMode(session_.handle()));
    for (const Values& parameters : runs) {
      send(statement, parameters);
      // The database counts a connection as idle only after a sync. With one for the whole pipeline, a node
      // that froze halfway would never time out.
      session_.require(PQpipelineSync(session_.handle()));
    }
    // All are fetched before an error is thrown, so that the transaction can go back to a savepoint.
    std::vector<PostgresResult> results;
    results.reserve(runs.size());
    while (results.size() < runs.size()) {
      results.push_back(receive());
      receive();  // the sync's
    }
    session_.require(PQexitPipelineMode(session_.handle()));
    std::vector<Rows> all_rows;
    all_rows.reserve(runs.size());
    for (PostgresResult& result : results) all_rows.push_back(read(sql, std::move(result)));
    return all_rows;
  }

  std::vector<std::string> tables() override {
    return query_column<std::string>("SELECT tablename FROM pg_tables WHERE schemaname = current_schema()");
  }

  int64_t rows_written() const override { return rows_written_; }

  void lock_schema() override {
    query("SET LOCAL lock_timeout = 0");
    query("SELECT pg_advisory_xact_lock(hashtext('minewire schema'))");
    query("SET LOCAL lock_timeout = '2s'");
    about_to_migrate_ = true;
  }

 private:
  using Steady = std::chrono::steady_clock;

  Rows execute(std::string_view sql, const Values& parameters) override {
    if (in_transaction_) {
      if (sql == "COMMIT") in_transaction_ = about_to_migrate_ = false;
      // Most starts only read the schema's version, and need no table to themselves.
      if (!sql.starts_with("SELECT") && std::exchange(about_to_migrate_, false)) lock_every_table();
      return run(sql, parameters);
    }
    // A restart of the database shows only when the connection is next used. Outside a transaction nothing
    // was lost with it, so the statement can go again.
    try {
      return run(sql, parameters);
    } catch (const StorageError&) {
      if (session_.usable()) throw;
    }
    reconnect();
    return run(sql, parameters);
  }

  void begin() override {
    query("BEGIN");
    // Its answer may be the first news that the session has become read-only.
    if (!session_.usable()) query("BEGIN");
    in_transaction_ = true;
  }

  void roll_back() override {
    in_transaction_ = about_to_migrate_ = false;
    try {
      run("ROLLBACK", {});
    } catch (const StorageError&) {
      session_.close();  // which rolls back as well
    }
  }

  // Whoever wants a table queues behind a migration that waits for it, and pg_dump can keep that waiting for
  // an hour. So a migration takes all its locks before it does any work, and soon gives up on them.
  void lock_every_table() {
    // Every transaction that saves begins with `nodes`, so the other tables are soon free once that is held.
    const auto names = query_value<std::string>(
        "SELECT string_agg(quote_ident(tablename), ', ' ORDER BY tablename <> 'nodes') FROM pg_tables "
        "WHERE schemaname = current_schema() AND pg_has_role(tableowner, 'USAGE')");
    if (!names) return;
    // The first lock is in the way of nobody but autovacuum, which takes a second to yield.
    query(fmt::format("LOCK {} IN SHARE UPDATE EXCLUSIVE MODE", *names));
    query("SET LOCAL lock_timeout = '250ms'");
    query(fmt::format("LOCK {} IN ACCESS EXCLUSIVE MODE", *names));
  }

  void reconnect() {
    const Steady::time_point start = Steady::now();
    if (start < respite_ends_) throw Silence();
    session_.close();
    statements_.clear();
    try {
      session_ = PostgresSession(url_, patience_);
    } catch (const StorageError& error) {
      // libpq has no code for a connection that timed out.
      if (Steady::now() - start < std::chrono::seconds(1)) throw;
      respite_ends_ = Steady::now() + kRespite;
      throw StorageError(fmt::format("the database does not answer in time: {}", error.what()));
    }
  }

  void check_session() const {
    if (!session_.usable()) throw StorageError("the connection to the database was lost");
  }

  Rows run(std::string_view sql, const Values& parameters) {
    check_session();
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
    session_.require(PQsendQueryPrepared(session_.handle(), statement.c_str(), static_cast<int>(texts.size()),
                                         pointers.data(), lengths.data(), binary.data(), 0));
  }

  PostgresResult receive() {
    try {
      return session_.receive();
    } catch (const Silence&) {
      respite_ends_ = Steady::now() + kRespite;
      throw;
    }
  }

  Rows read(std::string_view sql, PostgresResult outcome) {
    const PostgresResult result = session_.check(std::move(outcome));
    if (sql == "COMMIT" && PQcmdStatus(result.get()) != sql) {
      throw StorageError("the transaction had failed, so it was not committed");
    }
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
    session_.require(PQsendPrepare(session_.handle(), name.c_str(), std::string(sql).c_str(), 0, nullptr));
    session_.check(receive());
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

  std::string url_;
  Patience patience_;
  PostgresSession session_;
  std::map<std::string, std::string, std::less<>> statements_;  // their names, by their SQL
  Steady::time_point respite_ends_;
  int64_t rows_written_ = 0;
  bool in_transaction_ = false;
  bool about_to_migrate_ = false;
};

}  // namespace

std::unique_ptr<Database> connect_postgres(const std::string& url, Patience patience) {
  check_postgres_url(url);
  try {
    return std::make_unique<Postgres>(url, patience);
  } catch (const StorageError& error) {
    throw StorageError(fmt::format("cannot use the database at --database-url: {}", error.what()));
  }
}

}  // namespace minewire::store
