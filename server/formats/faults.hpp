#pragma once

#include "common/refusal.hpp"

// How a reader refuses a file. FileReader puts the format before the message and before the key's arguments.
namespace minewire::formats {

// The arguments are numbers or the file's own text, which need no translation.
template <class... Args>
[[noreturn]] void reject(Key key, fmt::format_string<const Args&...> fault, const Args&... args) {
  refuse(ErrorCode::bad_request, key, fault, args...);
}

// For faults whose details only the English message gives.
struct Fault {
  Key key;

  template <class... Args>
  [[noreturn]] void reject(fmt::format_string<const Args&...> details, const Args&... args) const {
    throw Refusal(ErrorCode::bad_request, fmt::format(details, args...), key, {});
  }
};

inline constexpr Fault kCutShort{{"file_cut_short"}};
inline constexpr Fault kDamaged{{"file_damaged"}};
inline constexpr Fault kUnknownVersion{{"file_version"}};
inline constexpr Fault kOtherRules{{"file_other_rules"}};
inline constexpr Fault kNoSize{{"file_no_size"}};
inline constexpr Fault kNoBoard{{"file_no_board"}};

}  // namespace minewire::formats
