minewire_node_test(failover.test.mjs)
minewire_node_test(sharing.test.mjs)
minewire_node_test(suite.test.mjs)
set_property(TEST cluster.suite APPEND PROPERTY ENVIRONMENT MINEWIRE_APP_TEST=$<TARGET_FILE:app_test>)
