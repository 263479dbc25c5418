#include <iostream>
#include <string_view>

#include "common/protocol/generate/model.hpp"

int main(int argc, char** argv) {
  using namespace minewire::generate;
  const std::string_view wanted = argc == 2 ? argv[1] : "";
  if (wanted != "typescript" && wanted != "schema") {
    std::cerr << "usage: generate_protocol typescript|schema\n";
    return 2;
  }
  const Model model = model_of_protocol();
  std::cout << (wanted == "schema" ? schema_of(model) : typescript_of(model));
}
