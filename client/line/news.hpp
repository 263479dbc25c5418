#pragma once

#include <set>

#include "client/walkthrough.hpp"

namespace minewire::client {

// Tells in plain lines what happens in a room or an event. It leaves out what changes all the time, such as
// progress and pointers, which would talk over a screen reader.
class News {
 public:
  explicit News(const State& state) : state_(state) {}

  void report(const Incoming& heard, const Walkthrough& walkthrough);
  // The event, the room and the board, afresh.
  void print_all();
  // Who is here, with what the news leaves out.
  void print_company() const;

 private:
  void report_friends(const Incoming& heard, const Walkthrough& walkthrough) const;
  void report_room(const message::Race& race);
  void report_freezes();
  void report_event();
  void report_place();

  const State& state_;
  // What was told last, so that only a change is.
  std::string room_;
  std::string event_stage_;
  std::string place_;
  std::set<PlayerId> frozen_;
};

}  // namespace minewire::client
