# shellcheck shell=bash
# The offer to install the servers that Hone starts itself. Hone works without them, so nothing
# here fails. src/model/server_program.c looks in the same folder, and gives the same commands.

SERVERS=${XDG_DATA_HOME:-$HOME/.local/share}/hone/servers

quoted() {
    printf "'%s'" "$(printf %s "$1" | sed "s/'/'\\\\''/g")"
}

# install_command PROJECT FORMULA    fails if no package manager here has it.
install_command() {
    local conda build='=*=cpu*' sudo='sudo '
    if is_macos || [[ $1 == whisper.cpp ]]; then
        build=
    fi
    if [[ $EUID -eq 0 ]]; then
        sudo=
    fi
    if has_command brew; then
        echo "brew install $2"
        return
    fi
    for conda in micromamba mamba conda; do
        if has_command $conda; then
            echo "$conda create --yes --prefix $(quoted "$SERVERS/$1")" \
                "--override-channels --channel conda-forge '$1$build'"
            return
        fi
    done
    apt-cache show "$1-tools" &>/dev/null && echo "${sudo}apt-get install --yes $1-tools"
}

# build_command PROJECT PROGRAM
build_command() {
    local folder
    folder=$(quoted "$SERVERS/$1")
    echo "git clone --depth 1 https://github.com/ggml-org/$1 $folder/source &&" \
        "cmake -S $folder/source -B $folder && cmake --build $folder -j 4 --target $2"
}

# offer_no_more PROJECT
offer_no_more() {
    { mkdir -p "$SERVERS" && : >"$SERVERS/$1.offered"; } || true
}

# agrees PROJECT    asks only at a terminal, and remembers a no.
agrees() {
    if $ASSUME_YES; then
        return
    fi
    [[ -t 0 ]] || return
    local answer
    printf 'Install it now? [Y/n] ' >&2
    read -r answer || return
    if ! is_yes "$answer"; then
        offer_no_more "$1"
        say "You will not be asked again. Hone's settings page shows the command."
        return 1
    fi
}

# offer_server PROGRAM PROJECT FORMULA PURPOSE
offer_server() {
    local program=$1 project=$2 command
    if has_command "$program" || [[ -x $SERVERS/$project/bin/$program ]] ||
        [[ -e $SERVERS/$project.offered ]]; then
        return
    fi
    say "" "Hone uses $program $4. Everything else works without it."
    if ! command=$(install_command "$project" "$3"); then
        say "No package manager here has it. This builds it:" \
            "  $(build_command "$project" "$program")"
        offer_no_more "$project"
        return
    fi
    say "This installs it:" "  $command"
    if agrees "$project" && ! bash -c "$command" >&2; then
        say "$program could not be installed. Hone starts without it."
    fi
}

offer_servers() {
    if [[ -z ${HONE_LLAMA_SERVER:-}${HONE_MODEL_URL:-} && ${HONE_MODEL_API:-auto} =~ ^(auto|llama)$ ]]; then
        offer_server llama-server llama.cpp llama.cpp "to run the tutor's model"
    fi
    if [[ -z ${HONE_WHISPER_SERVER:-}${HONE_SPEECH_URL:-} ]]; then
        offer_server whisper-server whisper.cpp whisper-cpp "for dictation"
    fi
}
