# Fails when a generated file is stale: `./dev generate` rewrites it.
function(minewire_generated_test kind file)
  add_test(NAME protocol.generated_${kind}_is_current
    COMMAND sh -c [["$0" "$1" | diff -u "$2" -]] $<TARGET_FILE:generate_protocol> ${kind} ${PROJECT_SOURCE_DIR}/${file})
endfunction()

minewire_generated_test(typescript web/src/net/protocol.gen.ts)
minewire_generated_test(schema docs/protocol.schema.json)
