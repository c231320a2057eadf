# shellcheck shell=bash
# The real servers and weights for `scripts/test --models`. They are large, so they are kept
# outside the checkout.

# find_or_install PROGRAM CONDA_PACKAGE HOMEBREW_FORMULA [LINUX_BUILD]    prints the program's path.
# LINUX_BUILD picks among conda-forge's builds, where there are some for graphics cards.
find_or_install() {
    local program=$1 package=$2 formula=$3 build=${4:-} prefix=$DEV_CACHE/$2 conda
    if ! has_command "$program" && [[ ! -x $prefix/bin/$program ]]; then
        if has_command brew; then
            install_with_homebrew "$formula" >&2
        elif conda=$(command -v micromamba || command -v mamba || command -v conda); then
            say "Installing conda-forge's $package in $prefix"
            if [[ -n $build ]] && ! is_macos; then
                package="$package=*=$build"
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
    HONE_TEST_LLAMA_SERVER=$(find_or_install llama-server llama.cpp llama.cpp 'cpu*')
    export HONE_TEST_LLAMA_SERVER
}

# Leaves Ollama's path in HONE_TEST_OLLAMA.
install_ollama() {
    HONE_TEST_OLLAMA=$(find_or_install ollama ollama ollama 'cpu*')
    export HONE_TEST_OLLAMA
}

# Leaves whisper-server's path in HONE_TEST_WHISPER_SERVER.
install_whisper_server() {
    HONE_TEST_WHISPER_SERVER=$(find_or_install whisper-server whisper.cpp whisper-cpp)
    export HONE_TEST_WHISPER_SERVER
}

# Leaves the path of the weights in HONE_MODEL_FILE, unless that already names some.
fetch_model() {
    if [[ -z ${HONE_MODEL_FILE:-} ]]; then
        HONE_MODEL_FILE=$("$VENV/bin/python" scripts/lib/fetch_model.py "$DEV_CACHE/models")
    fi
    export HONE_MODEL_FILE
    say "Testing with $HONE_MODEL_FILE"
}

# The same for Whisper's, in HONE_SPEECH_FILE.
fetch_speech_model() {
    if [[ -z ${HONE_SPEECH_FILE:-} ]]; then
        HONE_SPEECH_FILE=$("$VENV/bin/python" scripts/lib/fetch_model.py "$DEV_CACHE/models" speech)
    fi
    export HONE_SPEECH_FILE
    say "Dictating with $HONE_SPEECH_FILE"
}
