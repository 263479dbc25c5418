# Writes every file under SITE into the C++ source OUTPUT.
file(GLOB_RECURSE paths RELATIVE ${SITE} ${SITE}/*)
set(entries "")
foreach(path IN LISTS paths)
  file(SIZE ${SITE}/${path} size)
  file(SHA1 ${SITE}/${path} hash)
  file(READ ${SITE}/${path} hex HEX)
  string(REGEX REPLACE ".." "\\\\x\\0" bytes "${hex}")
  string(APPEND entries "      {\"/${path}\", \"\\\"${hash}\\\"\", {\"${bytes}\", ${size}}},\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"web/embedded.hpp\"

std::span<const minewire::web::File> minewire::web::embedded_files() {
  static constexpr File kFiles[] = {
${entries}  };
  return kFiles;
}
")
