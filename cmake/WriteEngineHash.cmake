# Writes a C file to OUTPUT that holds a hash of the code under SOURCE. `hone content verify` proves
# exercises again when it changes, and not merely because another exercise was added to the build.

file(GLOB_RECURSE files ${SOURCE}/src/* ${SOURCE}/runtime/*)
list(FILTER files EXCLUDE REGEX "__pycache__")
# Proving runs nothing in these folders.
foreach(folder api cli gate handout homework learner model notebook references store timeline tutor)
  file(GLOB_RECURSE bystanders ${SOURCE}/src/${folder}/*)
  list(REMOVE_ITEM files ${bystanders})
endforeach()
foreach(file ${files})
  file(SHA256 ${file} hash)
  string(APPEND hashes ${hash})
endforeach()
string(SHA256 hash "${hashes}")
file(WRITE ${OUTPUT} "const char engine_hash[] = \"${hash}\";\n")
