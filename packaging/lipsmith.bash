# shellcheck shell=bash
# Completion for lipsmith. Commands, options and formats are read from its --help.

_lipsmith() {
    local program=${COMP_WORDS[0]/#\~/$HOME} current=$2 option=$3 help words
    # Bash splits --format=json at the sign.
    if [[ $option == = ]]; then
        option=${COMP_WORDS[COMP_CWORD - 2]}
    fi
    help=$("$program" help "${COMP_WORDS[@]:1:COMP_CWORD > 1}" 2>/dev/null) || return

    COMPREPLY=()
    case $option in
    -f | --format) words="lipsync $(sed -n '/^Formats/,/^$/s/^  \([a-z-]*\) .*/\1/p' <<<"$help")" ;;
    -l | --language) words="english french italian spanish german polish russian czech" ;;
    --encoding) words="ansi windows-1252 windows-1250 windows-1251" ;;
    --rig)
        words="oculus vrm arkit live2d rhubarb preston-blair"
        compopt -o default 2>/dev/null
        ;;
    --extended-shapes) words="GHX GH GX HX G H X" ;;
    -[tnj] | --text | --name | --jobs | --port | --frame-rate | --min-hold | --only | --exclude) return ;;
    *)
        if [[ $current == -* ]]; then
            words=$(sed -n '/^Options/,/^$/s/^ *\(-., \)\?\(--[a-zA-Z-]*\).*/\2/p' <<<"$help")
        elif ((COMP_CWORD == 1)); then
            words=$(sed -n '/^Commands/,/^$/s/^  \([a-z]*\) .*/\1/p' <<<"$help")
        else
            compopt -o default 2>/dev/null # file names
            return
        fi
        ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}

complete -F _lipsmith lipsmith
