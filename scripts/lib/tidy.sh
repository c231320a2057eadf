#!/usr/bin/env bash
# Usage: tidy.sh CLANG_TIDY BUILD_FOLDER FILE
#
# Lints a C file that has been built, unless it has passed before with the same headers, settings
# and linter. Run it from the checkout's root.

set -euo pipefail
tool=$1 build=$2 file=$3
passed=${DEV_CACHE:?Run this through scripts/test}/tidy

objects=("$build"/CMakeFiles/*.dir/"$file.o")
inputs=$(ninja -C "$build" -t deps "${objects[0]#"$build"/}" | sed -n 's/^    //p')
key=$({
    "$tool" --version
    cat .clang-tidy CMakeLists.txt "$file"
    printf '%s\n' "${inputs:?The build has no record of $file}" | tr '\n' '\0' |
        (cd "$build" && xargs -0 cat)
} | cmake -E sha256sum /dev/stdin | cut -c 1-64)

if [[ ! -e $passed/$key ]]; then
    "$tool" --quiet -p "$build" --extra-arg=-fno-caret-diagnostics "$file"
    mkdir -p "$passed"
    touch "$passed/$key"
fi
