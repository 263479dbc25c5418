#pragma once

#include <memory>
#include <mutex>
#include <string>
#include <unordered_map>

namespace minewire::net {

// Counts what is in use, in all and per address, and admits no more than the limits. Thread-safe.
class Gate {
 public:
  // Holds a place until it is destroyed.
  class Place {
   public:
    Place(Gate& gate, std::string address) : gate_(gate), address_(std::move(address)) {}
    Place(const Place&) = delete;
    Place& operator=(const Place&) = delete;
    ~Place() { gate_.leave(address_); }

   private:
    Gate& gate_;
    std::string address_;
  };
  using Ticket = std::unique_ptr<Place>;

  Gate(int total, int per_address) : total_(total), per_address_(per_address) {}

  // Null when there is no room. An empty address counts toward the total alone.
  Ticket admit(const std::string& address);

  int inside() const;

 private:
  void leave(const std::string& address);

  int total_;
  int per_address_;
  mutable std::mutex mutex_;
  int inside_ = 0;
  std::unordered_map<std::string, int> by_address_;
};

}  // namespace minewire::net
