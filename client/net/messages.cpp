#include "client/net/messages.hpp"

#include <boost/mp11/algorithm.hpp>

#include "common/board.hpp"
#include "common/json/write.hpp"

namespace minewire::client {
namespace {

using json::Reading;

// The one way in for the server's text, and so for other players'.
void make_printable(json::Value& value) {
  value.text = printable(value.text);
  for (json::Value& item : value.items) make_printable(item);
}

void check_cells(const Incoming& heard) {
  const auto* welcome = heard.as<message::Welcome>();
  const auto* game = welcome != nullptr && welcome->game ? &*welcome->game : heard.as<message::Game>();
  if (game != nullptr) Board::from_rows(game->rows, 0);
  const auto check_run = [](const protocol::PuzzleRun& run) {
    if (run.next) Board::from_rows(run.next->rows, 0);
  };
  if (const auto* given = heard.as<message::Puzzle>()) Board::from_rows(given->puzzle.rows, 0);
  if (const auto* started = heard.as<message::PuzzleRun>()) check_run(started->run);
  if (const auto* result = heard.as<message::PuzzleResult>(); result != nullptr && result->run) {
    check_run(*result->run);
  }
  for (const protocol::Run& run : heard.changes()) Board::from_rows({&run.symbols, 1}, 0);
}

Incoming read_message(const json::Value& value) {
  Incoming heard{.is_reply = value.find("id") != nullptr};
  const json::Value* type = value.find("type");
  boost::mp11::mp_for_each<boost::mp11::mp_transform<std::type_identity, protocol::Message>>(
      [&]<class T>(std::type_identity<T>) {
        if (type == nullptr || type->text != decltype(T::type)::kText) return;
        heard.content = json::read<T>(value, Reading::lenient);
      });
  check_cells(heard);
  return heard;
}

Incoming read_answer(const json::Value& value) {
  if (value.find("entries") != nullptr) return {json::read<body::Leaderboard>(value, Reading::lenient)};
  if (value.find("zini") != nullptr) return {json::read<protocol::Figures>(value, Reading::lenient)};
  throw std::runtime_error(json::read<body::Error>(value).message);
}

template <class Reader>
auto parse_answer(std::string_view text, Reader read) {
  try {
    json::Value value = json::Value::parse(text);
    make_printable(value);
    return read(value);
  } catch (const Refusal&) {
    throw std::runtime_error("its answer is not Minewire's protocol");
  }
}

}  // namespace

std::optional<Millis> Incoming::wait() const {
  if (!refuses(ErrorCode::rate_limited) && !refuses(ErrorCode::busy)) return std::nullopt;
  return error()->retry_ms.value_or(Millis{});
}

std::span<const Tuple<protocol::Run>> Incoming::changes() const {
  if (const auto* update = as<message::Update>()) return update->changes;
  if (const auto* hint = as<message::Hint>()) return hint->changes;
  return {};
}

std::string encode(const Request& request) {
  std::string frame = "{";
  json::write_fields(frame, request);
  // Replies keep the order of the requests, so the id only has to tell them from events.
  json::write_field(frame, "id", 1);
  return well_formed(frame + '}');
}

Incoming decode(std::string_view frame) {
  return parse_answer(frame, read_message);
}

Incoming decode_answer(std::string_view text) {
  return parse_answer(text, read_answer);
}

}  // namespace minewire::client
