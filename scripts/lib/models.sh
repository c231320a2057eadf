# shellcheck shell=bash
# The real llama-server and weights for `scripts/test --models`. They are large, so they are kept
# outside the checkout.

MODEL_CACHE=${XDG_CACHE_HOME:-$HOME/.cache}/hone-dev

# Leaves llama-server's path in HONE_TEST_LLAMA_SERVER.
install_llama_server() {
    local prefix=$MODEL_CACHE/llama.cpp conda
    if ! has_command llama-server && [[ ! -x $prefix/bin/llama-server ]]; then
        if has_command brew; then
            install_with_homebrew llama.cpp
        elif conda=$(command -v micromamba || command -v mamba || command -v conda); then
            say "Installing conda-forge's llama.cpp in $prefix"
            local package='llama.cpp=*=cpu*'
            if is_macos; then
                package=llama.cpp
            fi
            "$conda" create --yes --quiet --prefix "$prefix" \
                --override-channels --channel conda-forge "$package" >&2
        else
            die "The model tests need llama-server. Put llama.cpp's programs on PATH," \
                "or install Homebrew or micromamba, with which this script can fetch them."
        fi
    fi
    HONE_TEST_LLAMA_SERVER=$(command -v llama-server || echo "$prefix/bin/llama-server")
    export HONE_TEST_LLAMA_SERVER
}

# Leaves the path of the weights in HONE_MODEL_FILE, unless that already names some.
fetch_model() {
    if [[ -z ${HONE_MODEL_FILE:-} ]]; then
        HONE_MODEL_FILE=$("$VENV/bin/python" scripts/lib/fetch_model.py "$MODEL_CACHE/models")
    fi
    export HONE_MODEL_FILE
    say "Testing with $HONE_MODEL_FILE"
}
