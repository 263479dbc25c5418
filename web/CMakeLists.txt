find_program(NPM npm REQUIRED)

set(installed ${CMAKE_CURRENT_BINARY_DIR}/npm.stamp)
add_custom_command(
  OUTPUT ${installed}
  COMMAND ${NPM} ci --no-audit --no-fund --loglevel=error
  COMMAND ${CMAKE_COMMAND} -E touch ${installed}
  DEPENDS package-lock.json
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
  COMMENT "Installing the page's npm packages")

file(GLOB_RECURSE sources CONFIGURE_DEPENDS public/* src/* tools/*)
set(site ${CMAKE_CURRENT_BINARY_DIR}/site)
set(embedded ${CMAKE_CURRENT_BINARY_DIR}/embedded.cpp)
add_custom_command(
  OUTPUT ${embedded}
  COMMAND ${NPM} run --silent build -- ${site}
  COMMAND ${CMAKE_COMMAND} -DSITE=${site} -DOUTPUT=${embedded} -P embed.cmake
  DEPENDS ${installed} ${sources} embed.cmake
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
  COMMENT "Building the page")

minewire_library(page SOURCES ${embedded})
target_compile_options(minewire_page PRIVATE -Wno-overlength-strings)
