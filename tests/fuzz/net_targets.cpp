// The libFuzzer program for the network: MINEWIRE_FUZZ_TARGET is `http`, or `websocket` for what follows an
// upgrade. Any input may be refused; a crash, an exception or a broken promise is a finding.

#include <cstdint>
#include <cstdlib>

#include "tests/net/rig.hpp"
#include "tests/net/samples.hpp"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  using namespace minewire::net::rig;
  static const char* const name = std::getenv("MINEWIRE_FUZZ_TARGET");
  static const std::string opening =
      name != nullptr && name == std::string_view("websocket") ? upgrade_request() : "";
  const std::string_view input(reinterpret_cast<const char*>(data), size);
  // The cuts follow from the input, so that a finding can be repeated.
  converse_whole_and_cut(opening, input, std::hash<std::string_view>()(input));
  return 0;
}
