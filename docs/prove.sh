#!/bin/sh
# Runs a proof in parts with GNU parallel, and prints its boards once no part is missing. docs/proofs.md explains it.
#
#     prove.sh FOLDER PARTS INDEX --size ROWSxCOLS --min-score N [OPTION...]
set -eu
folder=$1 parts=$2 index=$(parallel --shellquote ::: "$3")
shift 3
options=$(parallel --shellquote ::: "$@" | tr '\n' ' ')

# A part's file ends with this line only if that part ran to its end, with these options, this version and this index.
seal="echo done \"\$(wordpath --version)\" \"\$(cksum <$index)\" $options"
wanted=$(sh -c "$seal")
missing() {
    for part in $(seq "$parts"); do
        [ "$(tail -n 1 "$folder/$part" 2>/dev/null)" = "$wanted $part/$parts" ] || echo "$part"
    done
}

# Exit status 1 only says that a part has no board.
job="wordpath prove --index $index $options --threads 1 --part {}/$parts; [ \$? -le 1 ] && $seal {}/$parts"
mkdir -p "$folder"
missing | parallel --results "$folder/{}" "$job" >/dev/null 2>&1 || true

if [ -n "$(missing)" ]; then
    first=$(missing | head -n 1)
    echo "Nothing is proven: $(missing | wc -l) of $parts parts are missing. See $folder/$first.err, and run this again." >&2
    exit 2
fi
for part in $(seq "$parts"); do sed '$d' "$folder/$part"; done | LC_ALL=C sort -t : -k 2,2nr -k 1,1
echo "Proven: all $parts parts are done, and no other board reaches the score." >&2
