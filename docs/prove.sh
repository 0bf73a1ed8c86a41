#!/usr/bin/env bash
# Runs a proof in parts with GNU parallel, and prints its boards once no part is missing. docs/proofs.md explains it.
set -eu
fail() {
    printf '%s\n' "$@" >&2
    exit 2
}

usage="Usage: prove.sh FOLDER PARTS INDEX --size ROWSxCOLS --min-score N [OPTION...]"
[[ $# -ge 4 && $2 =~ ^[1-9][0-9]*$ ]] || fail "$usage"
command -v parallel >/dev/null || fail "This needs GNU parallel. Install it, and run this again."
[ -f "$3" ] || fail "There is no file $3. Make an index with: wordpath index --output $3"
# On another host a job starts in the login folder, so the index needs its whole path.
[[ $3 == /* ]] && index=$3 || index=$PWD/$3
folder=$1 parts=$2 index=$(printf %q "$index")
shift 3
for option; do
    case $option in
    --help | --version | -[hV]*) fail "$usage" ;;
    --output* | --format*) fail "Drop $option. The script reads each part's text, and prints the boards at the end." ;;
    @* | --*=@*) fail "Drop $option, which could change between parts. Index the list with --exclude instead." ;;
    esac
done
options=$(printf '%q ' "$@")

# A part's file ends with this line only if that part ran to its end, with these options, this version and this index.
seal="echo done \"\$(wordpath --version)\" \"\$(cksum <$index)\" $options in $parts parts:"
wanted=$(bash -c "$seal")
missing() {
    for part in $(seq "$parts"); do
        last=$(tail -n 1 "$folder/$part" 2>/dev/null) || true
        [ "$last" = "$wanted $part" ] && continue
        [[ $last != "done "* ]] || fail "$folder/$part is from another proof. Use another folder, or delete it." \
            "It ends with: $last" "Expected:     $wanted $part"
        echo "$part"
    done
}

show_warnings() {
    while IFS= read -r line; do
        [[ $line != "parallel: "[WE]* ]] || echo "$line" >&2
        [[ $line != *"number of cpus"* ]] || echo "To use all its cores, install GNU parallel there, or name it as CORES/HOST." >&2
    done
}

# Exit status 1 only says that a part has no board.
job="wordpath prove --index $index $options --threads 1 --part {}/$parts; [ \$? -le 1 ] && $seal {}"
# The job is quoted for bash, which need not be a host's login shell.
export PARALLEL_SHELL=bash
mkdir -p "$folder"
left=$(missing)
if [ -n "$left" ]; then
    # A host that is down is left out, and a part whose host goes down is tried on another.
    parallel --filter-hosts --retries 3 --halt soon,fail=10 --results "$folder/{}" "$job" <<<"$left" 2>&1 >/dev/null |
        show_warnings
    left=$(missing)
fi
if [ -n "$left" ]; then
    cat "$folder/$(head -n 1 <<<"$left").err" >&2 2>/dev/null || true
    fail "Nothing is proven: $(wc -l <<<"$left") of $parts parts are missing. Mend any fault above, and run this again."
fi

boards=$(for part in $(seq "$parts"); do sed '$d' "$folder/$part"; done | LC_ALL=C sort -t : -k 2,2nr -k 1,1)
if [ -z "$boards" ]; then
    echo "Proven: all $parts parts are done, and no board reaches the score." >&2
    exit 1
fi
echo "$boards"
echo "Proven: all $parts parts are done, and no other board reaches the score." >&2
