#pragma once

#include "common/protocol/events.hpp"

// Who a connection plays for.
namespace minewire {

namespace protocol {

inline constexpr int kVersion = 1;

// What became of a guest's games when they signed in.
struct Brought {
  int games = 0;
  int left_behind = 0;  // a second attempt at a daily board, or a part in a race
};
BOOST_DESCRIBE_STRUCT(Brought, (), (games, left_behind))

// What the host has set.
struct Site {
  std::optional<std::string> name;
  std::optional<std::string> notice;
  std::optional<std::string> invite;  // the code of a private server, for the links that its players share
};
BOOST_DESCRIBE_STRUCT(Site, (), (name, notice, invite))

}  // namespace protocol

namespace message {

struct Welcome {
  Always<"welcome"> type;
  int protocol = 0;
  std::string version;
  std::string token;
  Identity player;
  std::optional<Game> game;
  std::optional<std::vector<Aside>> set_aside;
  std::optional<Race> race;
  std::optional<Event> event;
  std::optional<protocol::Brought> brought;
  std::optional<protocol::Site> site;
  std::optional<bool> moderator;
};
BOOST_DESCRIBE_STRUCT(Welcome, (),
                      (type, protocol, version, token, player, game, set_aside, race, event, brought, site,
                       moderator))

struct Player {
  Always<"player"> type;
  Identity player;
  std::optional<std::string> recovery_code;  // a new one, which comes with every new password
};
BOOST_DESCRIBE_STRUCT(Player, (), (type, player, recovery_code))

// A moderator or the operator has changed the player.
struct Amended {
  Always<"amended"> type;
  Identity player;
  bool moderator = false;
  bool banned = false;
};
BOOST_DESCRIBE_STRUCT(Amended, (), (type, player, moderator, banned))

struct SignedOut {
  Always<"signed_out"> type;
};
BOOST_DESCRIBE_STRUCT(SignedOut, (), (type))

struct Replaced {
  Always<"replaced"> type;
};
BOOST_DESCRIBE_STRUCT(Replaced, (), (type))

struct Pong {
  Always<"pong"> type;
};
BOOST_DESCRIBE_STRUCT(Pong, (), (type))

}  // namespace message

namespace request {

struct Ping {
  using Reply = message::Pong;
  Always<"ping"> op;
};
BOOST_DESCRIBE_STRUCT(Ping, (), (op))

struct Hello {
  using Reply = message::Welcome;
  Always<"hello"> op;
  int64_t protocol = 0;
  std::optional<std::string> name;
  std::optional<bool> bot;
  std::optional<std::string> token;
  std::optional<std::string> invite;
};
BOOST_DESCRIBE_STRUCT(Hello, (), (op, protocol, name, bot, token, invite))

struct Rename {
  using Reply = message::Player;
  Always<"rename"> op;
  std::string name;
};
BOOST_DESCRIBE_STRUCT(Rename, (), (op, name))

struct SignUp {
  using Reply = message::Player;
  Always<"sign_up"> op;
  std::string username;
  std::string password;
  std::optional<std::string> device;  // what to call it among the account's sign-ins
};
BOOST_DESCRIBE_STRUCT(SignUp, (), (op, username, password, device))

struct SignIn {
  using Reply = message::Welcome;
  Always<"sign_in"> op;
  std::string username;
  std::string password;
  std::optional<bool> bring_games;
  std::optional<std::string> device;
};
BOOST_DESCRIBE_STRUCT(SignIn, (), (op, username, password, bring_games, device))

struct ChangePassword {
  using Reply = message::Player;
  Always<"change_password"> op;
  std::string password;
  std::string new_password;
};
BOOST_DESCRIBE_STRUCT(ChangePassword, (), (op, password, new_password))

struct SignOut {
  using Reply = message::SignedOut;
  Always<"sign_out"> op;
};
BOOST_DESCRIBE_STRUCT(SignOut, (), (op))

struct DeleteAccount {
  using Reply = message::SignedOut;
  Always<"delete_account"> op;
  std::optional<std::string> password;
};
BOOST_DESCRIBE_STRUCT(DeleteAccount, (), (op, password))

}  // namespace request
}  // namespace minewire
