# shellcheck shell=bash
# The real servers and weights for `scripts/test --models`. They are large, so they are kept
# outside the checkout.

MODEL_CACHE=${XDG_CACHE_HOME:-$HOME/.cache}/hone-dev

# find_or_install PROGRAM PACKAGE    prints the program's path. Homebrew and conda-forge have the
# same name for each package.
find_or_install() {
    local program=$1 package=$2 prefix=$MODEL_CACHE/$2 conda
    if ! has_command "$program" && [[ ! -x $prefix/bin/$program ]]; then
        if has_command brew; then
            install_with_homebrew "$package" >&2
        elif conda=$(command -v micromamba || command -v mamba || command -v conda); then
            say "Installing conda-forge's $package in $prefix"
            if ! is_macos; then
                package="$package=*=cpu*"
            fi
            "$conda" create --yes --quiet --prefix "$prefix" \
                --override-channels --channel conda-forge "$package" >&2 || exit
        else
            die "The model tests need $program. Put it on PATH," \
                "or install Homebrew or micromamba, with which this script can fetch it."
        fi
    fi
    command -v "$program" || echo "$prefix/bin/$program"
}

# Leaves llama-server's path in HONE_TEST_LLAMA_SERVER.
install_llama_server() {
    HONE_TEST_LLAMA_SERVER=$(find_or_install llama-server llama.cpp)
    export HONE_TEST_LLAMA_SERVER
}

# Leaves Ollama's path in HONE_TEST_OLLAMA.
install_ollama() {
    HONE_TEST_OLLAMA=$(find_or_install ollama ollama)
    export HONE_TEST_OLLAMA
}

# Leaves the path of the weights in HONE_MODEL_FILE, unless that already names some.
fetch_model() {
    if [[ -z ${HONE_MODEL_FILE:-} ]]; then
        HONE_MODEL_FILE=$("$VENV/bin/python" scripts/lib/fetch_model.py "$MODEL_CACHE/models")
    fi
    export HONE_MODEL_FILE
    say "Testing with $HONE_MODEL_FILE"
}
