cmake_minimum_required(VERSION 3.25)
project(minewire VERSION 1.0.0 LANGUAGES CXX)

option(MINEWIRE_SERVER_ONLY "Leave out the console client and the install rules" OFF)
option(MINEWIRE_TESTS "Build the tests and benchmarks" ON)
option(MINEWIRE_WERROR "Treat compiler warnings as errors" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

find_program(CCACHE ccache)
if(CCACHE)
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
endif()

# Designated initialisers leave out the members that keep their defaults.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
if(MINEWIRE_WERROR)
  add_compile_options(-Werror)
endif()
if(CMAKE_UNITY_BUILD AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # g++ takes a source that a unity build includes for a header.
  add_compile_options(-Wno-subobject-linkage)
endif()

# Linked in, so that neither the image nor the package depends on one release of Boost.
set(Boost_USE_STATIC_LIBS ON)
find_package(Boost 1.81 CONFIG REQUIRED COMPONENTS url)
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc i18n)
find_package(nlohmann_json REQUIRED)
find_package(spdlog REQUIRED)
find_package(SQLite3 3.37 REQUIRED)
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)
pkg_check_modules(pq REQUIRED IMPORTED_TARGET libpq>=14)

# One library per folder, named minewire_<name>. Headers are included by their path from the root.
function(minewire_library name)
  cmake_parse_arguments(arg "" "" "SOURCES;PUBLIC;PRIVATE" ${ARGN})
  add_library(minewire_${name} STATIC ${arg_SOURCES})
  target_include_directories(minewire_${name} PUBLIC ${PROJECT_SOURCE_DIR})
  target_link_libraries(minewire_${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
endfunction()

add_subdirectory(common)
add_subdirectory(server)
add_subdirectory(web)

add_custom_target(programs DEPENDS minewire-server)

if(NOT MINEWIRE_SERVER_ONLY)
  add_subdirectory(client)
  add_dependencies(programs minewire)
  add_subdirectory(docker/package)
endif()

if(MINEWIRE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
