find_package(GTest REQUIRED)
include(GoogleTest)

add_library(minewire_test_support STATIC support/reference_data.cpp)
target_link_libraries(minewire_test_support PUBLIC minewire_common GTest::gmock nlohmann_json::nlohmann_json)
target_compile_definitions(minewire_test_support PRIVATE MINEWIRE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# One test program per folder, named <name>_test.
function(minewire_test name)
  cmake_parse_arguments(arg "" "" "SOURCES;LINKS" ${ARGN})
  add_executable(${name}_test ${arg_SOURCES})
  target_link_libraries(${name}_test PRIVATE ${arg_LINKS} minewire_test_support GTest::gtest_main)
  # Optimising GoogleTest's macros takes far longer than running them.
  target_compile_options(${name}_test PRIVATE -O0)
  set_target_properties(${name}_test PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
  gtest_discover_tests(${name}_test DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)
endfunction()

find_program(NODE node REQUIRED)

# A file of Node tests that run the real programs, as one CTest test.
function(minewire_node_test file)
  get_filename_component(folder ${CMAKE_CURRENT_SOURCE_DIR} NAME)
  get_filename_component(name ${file} NAME_WE)
  add_test(NAME ${folder}.${name} COMMAND ${NODE} ${CMAKE_CURRENT_SOURCE_DIR}/${file})
  set_tests_properties(${folder}.${name} PROPERTIES ENVIRONMENT MINEWIRE_SERVER=$<TARGET_FILE:minewire-server>)
endfunction()

add_subdirectory(app)
add_subdirectory(client)
add_subdirectory(cluster)
add_subdirectory(e2e)
add_subdirectory(formats)
add_subdirectory(fuzz)
add_subdirectory(game)
add_subdirectory(shipping)
add_subdirectory(bench)
add_subdirectory(net)
add_subdirectory(no_guess)
add_subdirectory(protocol)
add_subdirectory(race)
add_subdirectory(review)
add_subdirectory(solver)
