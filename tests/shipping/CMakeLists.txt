# The *.check.mjs files here are run by `./dev shipping`.
minewire_node_test(install.test.mjs)
minewire_node_test(machine.test.mjs)
set_property(TEST shipping.install APPEND PROPERTY ENVIRONMENT MINEWIRE_BUILD=${PROJECT_BINARY_DIR})
