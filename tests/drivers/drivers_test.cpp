#include <csignal>
#include <cstdlib>

#include <gmock/gmock.h>

#include "server/store/nodes.hpp"
#include "server/store/players.hpp"
#include "server/store/postgres.hpp"
#include "server/store/schema.hpp"
#include "server/store/sqlite_driver.hpp"

namespace minewire::store {
namespace {

using testing::ElementsAre;

// tests/cluster/postgres.test.mjs sets this for a second pass.
const char* postgres_url() {
  return std::getenv("MINEWIRE_TEST_POSTGRES");
}

constexpr std::string_view kAddNote = "INSERT INTO notes VALUES ($1, $2)";

class Driver : public testing::Test {
 protected:
  void SetUp() override {
    database = postgres_url() ? connect_postgres(postgres_url()) : connect_sqlite(":memory:", Access::write);
    database->query("DROP TABLE IF EXISTS notes");
    database->query("CREATE TABLE notes (id INTEGER PRIMARY KEY, body BYTEA NOT NULL)");
  }

  std::vector<int> ids() {
    return database->query_column<int>("SELECT CAST(id AS BIGINT) FROM notes ORDER BY id");
  }

  std::unique_ptr<Database> database;
};

TEST_F(Driver, RejectsBadDataAndGoesOnFromASavepoint) {
  database->transact([&] {
    database->query(kAddNote, {1, Blob{"a"}});
    for (const Values& bad : {Values{1, Blob{"again"}}, Values{2, Value()}, Values{"two", Blob{"b"}}}) {
      database->query("SAVEPOINT attempt");
      EXPECT_THROW(database->query(kAddNote, bad), Rejected);
      database->query("ROLLBACK TO attempt");
      EXPECT_THROW(database->query_each(kAddNote, {{3, Blob{"c"}}, bad, {4, Blob{"d"}}}), Rejected);
      database->query("ROLLBACK TO attempt");
      database->query("RELEASE attempt");
    }
    database->query_each(kAddNote, {{5, Blob{"e"}}});
  });
  EXPECT_THAT(ids(), ElementsAre(1, 5));
}

TEST_F(Driver, BlamesNoOtherFailureOnTheData) {
  EXPECT_THAT([&] { database->query("SELECT * FROM absent"); },
              testing::Throws<StorageError>(testing::Truly([](const StorageError& error) {
                return dynamic_cast<const Rejected*>(&error) == nullptr;
              })));
}

class PostgresDriver : public Driver {
 protected:
  void SetUp() override {
    if (!postgres_url()) GTEST_SKIP() << "runs as part of cluster.postgres";
    Driver::SetUp();
  }
};

TEST_F(PostgresDriver, DoesNotCallAFailedTransactionCommitted) {
  const auto ignore_a_failure = [&] { EXPECT_THROW(database->query(kAddNote, {1, Value()}), Rejected); };
  EXPECT_THROW(database->transact(ignore_a_failure), StorageError);
}

TEST_F(PostgresDriver, GivesUpSendingToAFrozenBackendAndReplacesIt) {
  const int backend = database->query_value<int>("SELECT CAST(pg_backend_pid() AS BIGINT)").value();
  const auto freeze_and_send = [&] {
    database->query(kAddNote, {1, Blob{"a"}});
    ASSERT_EQ(kill(backend, SIGSTOP), 0);
    database->query_each(kAddNote, {{2, Blob{std::string(32 << 20, 'b')}}});
  };
  EXPECT_THROW(database->transact(freeze_and_send), StorageError);
  kill(backend, SIGCONT);
  // The respite has to pass first.
  connect_postgres(postgres_url())->query("SELECT pg_sleep(0.3)");
  EXPECT_THAT(ids(), ElementsAre());
}

TEST_F(PostgresDriver, MigratesOnlyOnceNobodyIsReading) {
  const auto migrator = connect_postgres(postgres_url());
  bool began = false;
  const auto change = [&] {
    migrator->lock_schema();
    migrator->query("CREATE INDEX notes_by_body ON notes (body)");
    began = true;
    migrator->query("ALTER TABLE notes ADD COLUMN author TEXT");
  };
  database->transact([&] {
    ids();
    EXPECT_THROW(migrator->transact(change), Locked);
  });
  EXPECT_FALSE(began);

  database->query("SELECT * FROM notes");
  migrator->transact(change);
  // The statement was prepared for a table of two columns.
  EXPECT_NO_THROW(database->query("SELECT * FROM notes"));
}

// The statistics know only the node that ran before, so the planner takes the new one for empty.
TEST_F(PostgresDriver, FindsAPlayerWithoutGoingThroughAllOfANewNodes) {
  database->query("DROP SCHEMA public CASCADE");
  database->query("CREATE SCHEMA public");
  migrate(*database);
  database->transact([&] {
    for (int number = 0; number < 1'000; ++number) add_player(*database, {{std::to_string(number)}}, 1, {});
    database->query("ANALYZE players");
    database->query("UPDATE players SET node = 2");

    const auto rows_read = [&] {
      return database->query_value<int>(
          "SELECT pg_stat_get_xact_tuples_returned('players'::regclass) + "
          "pg_stat_get_xact_tuples_returned('players_by_node'::regclass)");
    };
    const std::optional<int> before = rows_read();
    const PlayerChange change{.who = {{"7"}, "Ada"}};
    EXPECT_THAT(save_players(*database, std::array{&change}, 2, {}), ElementsAre());
    hand_over_player(*database, {"7"}, 2, 3);
    EXPECT_EQ(rows_read(), before);
  });
}

}  // namespace
}  // namespace minewire::store
