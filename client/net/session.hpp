#pragma once

#include <deque>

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
  Message open();
  // Takes the player back after `replaced`.
  void reclaim();

  // False, with nothing sent, while offline: a late move would land on a board that the player has not seen.
  bool send(Request request);
  void fetch_leaderboard(const std::string& query);

  // The next message, already applied to the state. Empty if the wait ended for another reason.
  std::optional<Message> next(Millis timeout, Wake wake);
  // The same for one who cannot wait for ever: throws once replaced, or offline for too long.
  std::optional<Message> next_or_give_up(Wake wake);

 private:
  void dial(const Address& node);
  void say_hello();
  std::optional<Message> on_event(const Network::Event& event);
  std::optional<Message> on_message(Message message);
  std::optional<Message> on_hello_refused(const Message& error);
  void on_welcome(Message& welcome);
  std::optional<Message> follow(const std::string& url);
  std::optional<Message> lose(const std::string& cause);

  Address home_;
  Address node_;
  std::optional<TokenFile> file_;
  std::optional<std::string> name_;
  std::string token_;
  std::string warning_;  // for the text of the next welcome
  Network network_;
  State state_;
  Link link_ = Link::joining;
  bool answered_ever_ = false;
  std::deque<Request> unanswered_;
  int hops_ = 0;
  Millis backoff_{};
  std::optional<Moment> retry_at_;
  std::optional<Moment> troubled_since_;
};

}  // namespace minewire::client
