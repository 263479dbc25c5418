add_executable(generate_protocol main.cpp model.cpp schema.cpp typescript.cpp)
target_link_libraries(generate_protocol PRIVATE minewire_common nlohmann_json::nlohmann_json)
target_compile_options(generate_protocol PRIVATE -O0)
set_target_properties(generate_protocol PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tools)
