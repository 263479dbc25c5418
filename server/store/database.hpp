#pragma once

#include <concepts>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <variant>
#include <vector>

#include "common/json/fields.hpp"

namespace minewire::store {

// The database failed: it is full, locked, damaged or out of reach.
class StorageError : public std::runtime_error {
  using runtime_error::runtime_error;
};

// The database works, but will never take this statement's data.
class Rejected : public StorageError {
  using StorageError::StorageError;
};

struct Blob {
  std::string bytes;
};

// A parameter or a result. Enums are stored by name, and times in milliseconds.
struct Value {
  Value() = default;
  Value(std::integral auto number) : data(static_cast<int64_t>(number)) {}
  Value(double number) : data(number) {}
  Value(std::string text) : data(std::move(text)) {}
  Value(std::string_view text) : data(std::string(text)) {}
  Value(const char* text) : data(std::string(text)) {}
  Value(Blob blob) : data(std::move(blob)) {}
  Value(Millis duration) : Value(duration.count()) {}
  Value(Moment moment) : Value(moment.time_since_epoch()) {}
  Value(Day day) : Value(Moment(day)) {}

  template <class Kind>
  Value(const Id<Kind>& id) : data(id.text) {}

  template <class Enum>
    requires std::is_enum_v<Enum>
  Value(Enum value) : Value(name_of(value)) {}

  template <class T>
  Value(const std::optional<T>& value) : Value(value ? Value(*value) : Value()) {}

  std::variant<std::monostate, int64_t, double, std::string, Blob> data;
};

using Values = std::vector<Value>;

// The names of a result's columns, which its rows share.
using Columns = std::shared_ptr<const std::vector<std::string>>;

class Row {
 public:
  Row(Columns columns, Values values) : columns_(std::move(columns)), values_(std::move(values)) {}

  // A column that may be null is read as an optional.
  template <class T>
  T get(std::string_view column) const {
    return at<T>(index_of(column));
  }

  template <class T>
  T at(size_t column) const {
    if constexpr (json::kIs<T, std::optional>) {
      if (std::holds_alternative<std::monostate>(values_.at(column).data)) return std::nullopt;
      return at<typename T::value_type>(column);
    } else if constexpr (std::is_enum_v<T>) {
      const auto value = from_name<T>(at<std::string>(column));
      return value ? *value : throw unexpected(column);
    } else if constexpr (json::kIs<T, Id>) {
      return T{at<std::string>(column)};
    } else if constexpr (std::integral<T> || std::same_as<T, Millis>) {
      return static_cast<T>(stored<int64_t>(column));
    } else if constexpr (std::same_as<T, Moment>) {
      return Moment(at<Millis>(column));
    } else if constexpr (std::same_as<T, Day>) {
      return day_of(at<Moment>(column));
    } else {
      return stored<T>(column);
    }
  }

  const Values& values() const { return values_; }

 private:
  template <class T>
  const T& stored(size_t column) const {
    const T* value = std::get_if<T>(&values_.at(column).data);
    return value != nullptr ? *value : throw unexpected(column);
  }

  size_t index_of(std::string_view column) const;
  StorageError unexpected(size_t column) const;

  Columns columns_;
  Values values_;
};

using Rows = std::vector<Row>;

// One connection, used by one thread at a time. All else in this folder is written against it, in SQL that
// SQLite and PostgreSQL share, with parameters $1, $2 and so on. Failures throw StorageError.
class Database {
 public:
  virtual ~Database() = default;

  Rows query(std::string_view sql, const Values& parameters = {}) { return execute(sql, parameters); }

  // Inside a transaction, runs a statement once for each set of parameters. Over a network the runs share one
  // round trip, so there should be no more than some hundreds, with short results.
  virtual std::vector<Rows> query_each(std::string_view sql, const std::vector<Values>& runs);

  // The first column of the first row, if there is one.
  template <class T>
  std::optional<T> query_value(std::string_view sql, const Values& parameters = {}) {
    const Rows rows = query(sql, parameters);
    return rows.empty() ? std::nullopt : rows.front().at<std::optional<T>>(0);
  }

  template <class T>
  std::vector<T> query_column(std::string_view sql, const Values& parameters = {}) {
    std::vector<T> column;
    for (const Row& row : query(sql, parameters)) column.push_back(row.at<T>(0));
    return column;
  }

  // Commits durably if `work` returns, and undoes it all if it throws.
  void transact(const std::function<void()>& work);

  virtual std::vector<std::string> tables() = 0;

  // Keeps any other connection that calls this waiting until the transaction ends.
  virtual void lock_schema() = 0;

  // Inserted, updated or deleted through this connection so far.
  virtual int64_t rows_written() const = 0;

 private:
  virtual Rows execute(std::string_view sql, const Values& parameters) = 0;
  virtual void begin() = 0;
  virtual void roll_back() = 0;
};

using Connect = std::function<std::unique_ptr<Database>()>;

// "$2, $3, $4" for 2 and 4.
std::string placeholders(size_t first, size_t last);

// A window on a long list. Queries fetch one row more than it holds, to learn whether the list goes on.
struct Page {
  static constexpr int kSize = 50;

  int number = 1;

  int offset() const { return (number - 1) * kSize; }
  static int limit() { return kSize + 1; }
};

template <class Item>
struct Paged {
  std::vector<Item> items;
  bool more = false;
};

template <class Read>
auto read_page(Rows rows, Read read) {
  Paged<std::invoke_result_t<Read, const Row&>> page{.more = rows.size() > Page::kSize};
  if (page.more) rows.pop_back();
  for (const Row& row : rows) page.items.push_back(read(row));
  return page;
}

}  // namespace minewire::store
