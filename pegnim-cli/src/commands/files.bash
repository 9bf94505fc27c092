
_pegnim() {
    case "${COMP_WORDS[*]:1}" in
        COMMANDS)
            # Where options would be offered, the word is no option's value, so it is the file.
            # The subshell keeps this question from changing how the word is completed.
            if [[ $2 != -* && $(_pegnim_options "$1" "" "$3"; echo "${COMPREPLY[*]}") == -* ]]; then
                local IFS=$'\n'
                COMPREPLY=($(compgen -f -- "$2"))
                compopt -o filenames 2>/dev/null
                return 0
            fi
            ;;
    esac
    _pegnim_options "$@"
}
