#pragma once

#include <deque>
#include <utility>

#include "client/net/network.hpp"
#include "client/net/token_file.hpp"
#include "client/state.hpp"

namespace minewire::client {

// A player's stay on a server, across connections: it says hello, keeps the token, follows `moved` to
// another node, and reconnects.
class Session {
 public:
  enum class Link {
    joining,  // requests wait for the welcome
    online,
    lost,     // trying again
    replaced  // by another connection of this player's
  };

  // Without a file the player is a new guest, who is forgotten at the end.
  Session(Address home, std::optional<TokenFile> file, std::optional<std::string> name);

  const Address& home() const { return home_; }
  const State& state() const { return state_; }
  Link link() const { return link_; }
  bool awaits_reply() const { return !unanswered_.empty(); }

  // Waits for the first welcome. Throws std::runtime_error, in words for the user.
  void open();
  // What the user should know about their token after a welcome, if anything. It is given once.
  std::string take_warning() { return std::exchange(warning_, {}); }
  // Takes the player back after `replaced`.
  void reclaim();
  // For one that has finished, and so has no members to leave it.
  void forget_event() { state_.forget_event(); }

  // False, with nothing sent, while offline: a late move would land on a board that the player has not seen.
  bool send(Request request);
  // Asks for a leaderboard or for figures, by the path after /api/, in place of whatever was being fetched.
  void fetch(const std::string& path);

  // The next message, already applied to the state. Empty if the wait ended for another reason.
  std::optional<Incoming> next(Millis timeout, Wake wake);
  // The same for one who cannot wait for ever: throws once replaced, or offline for too long.
  std::optional<Incoming> next_or_give_up(Wake wake);

 private:
  void dial(const Address& node);
  void say_hello();
  std::optional<Incoming> on_event(const Network::Event& event);
  std::optional<Incoming> on_message(Incoming heard);
  std::optional<Incoming> on_hello_refused(const body::Error& error);
  void on_welcome(const message::Welcome& welcome);
  std::optional<Incoming> follow(const std::string& url);
  std::optional<Incoming> lose(const std::string& cause);

  Address home_;
  Address node_;
  std::optional<TokenFile> file_;
  std::optional<std::string> name_;
  std::string token_;
  std::string warning_;
  Network network_;
  State state_;
  Link link_ = Link::joining;
  bool answered_ever_ = false;
  std::deque<Request> unanswered_;
  int hops_ = 0;
  Millis backoff_{};
  std::optional<SteadyTime> retry_at_;
  std::optional<SteadyTime> troubled_since_;
};

}  // namespace minewire::client
