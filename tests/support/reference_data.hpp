#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace minewire {

// A path inside the project's source tree.
std::filesystem::path source_path(const std::string& relative);

// Real players' games and reference answers are not part of the project. They are looked for in
// $MINEWIRE_REFERENCE_DATA, or else in shared/data beside the checkout.
std::filesystem::path reference_path(const std::string& name);

// The lines of a reference file: none where it is absent, and the test should then skip.
std::vector<std::string> reference_lines(const std::string& name);

}  // namespace minewire
