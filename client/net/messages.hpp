#pragma once

#include <span>

#include <boost/mp11/list.hpp>

#include "client/text.hpp"
#include "common/json/read.hpp"
#include "common/protocol/all.hpp"

// The protocol's structs on their way to and from the network.
namespace minewire::client {

using protocol::Request;

// A message of a later release, or about a game other than the one on show.
struct Ignored {};

struct Offline {
  std::string cause;
};

struct FetchFailed {
  std::string cause;
};

// Something that the session has heard. All text in it is printable.
struct Incoming {
  using Content = boost::mp11::mp_push_front<protocol::Message, Ignored, Offline, FetchFailed,
                                             body::Leaderboard, protocol::Figures>;

  Content content;
  bool is_reply = false;
  std::optional<Request> request;  // that it answers

  // Null if it is something else.
  template <class T>
  const T* as() const {
    return std::get_if<T>(&content);
  }

  template <class T>
  bool is() const {
    return std::holds_alternative<T>(content);
  }

  template <class R>
  bool answers() const {
    return request && std::holds_alternative<R>(*request);
  }

  const body::Error* error() const { return is<message::Error>() ? &as<message::Error>()->error : nullptr; }
  bool refuses(ErrorCode code) const { return error() != nullptr && error()->code == code; }
  // Of a refusal that the same request may not get after this long.
  std::optional<Millis> wait() const;
  // The cells that an update or a hint has changed.
  std::span<const Tuple<protocol::Run>> changes() const;
};

std::string encode(const Request& request);

// These throw std::runtime_error for what is not the protocol.
Incoming decode(std::string_view frame);
Incoming decode_answer(std::string_view text);

// The enumerator that a user has typed for a field. Throws the Refusal that the server would.
template <class Enum>
Enum choice_of(std::string_view field, std::string_view word) {
  const auto chosen = from_name<Enum>(word);
  if (!chosen) json::Field{field}.refuse_choice(printable(word), kNamesOf<Enum>);
  return *chosen;
}

}  // namespace minewire::client
