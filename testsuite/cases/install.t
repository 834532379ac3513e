make install, and what it puts beside the programs. make check-packages runs live traces from installations.

=== an installation works from where DESTDIR put it, and uninstall leaves nothing
--- vendor.stp
function vendor() { return "from a package" }
$ make -s -C "$(dirname "$(command -v spile)")/.." install DESTDIR="$PWD/stage" man_pages="$SUITE/../doc/man/tapsets.3spile" >/dev/null
> folder=$PWD/stage$(pkg-config --variable=tapsetdir "$(find stage -name spile.pc)"); cp vendor.stp "$folder"
> "$(find stage -path '*/bin/spile')" --runtime=user -e 'probe oneshot { println(vendor()) }'
from a package
$ find stage -name 'spile*.1' -o -name 'spile@.service' -o -name tapsets.md -o -path '*/completions/spile*' | sed 's|.*/||' | sort
spile
spile-run
spile-run.1
spile.1
spile@.service
tapsets.md
$ make -s -C "$(dirname "$(command -v spile)")/.." uninstall DESTDIR="$PWD/stage" >/dev/null; find stage -not -type d | sed 's|.*/||'
vendor.stp

=== the man pages have every option of --help, each with its text
$ for program in spile spile-run; do
> 	page=$(command -v $program).1; groff -man -Tutf8 -ww -z "$page"
> 	groff -man -Tascii -P-cbou -rLL=300n "$page" | tr -s ' \n' ' ' >text
> 	$program --help | sed 's/^Usage://' | tr -s ' ' | sed 's/^ //; s/:$//' | while read -r line; do grep -qF -- "$line" text || echo "lacks $line"; done
> 	grep -A1 '^\.B \\&\\-' "$page" | grep -B1 '^\.[TSP]'
> done; lexgrog "$(command -v spile).1" | sed 's/.*: //'
"spile - run SystemTap scripts on a stock Linux kernel"

=== bash completes options, their values and files
--- complete
. /usr/share/bash-completion/bash_completion
. "$SUITE/../packaging/completion/spile"
COMP_LINE=$1 COMP_POINT=${#1}
read -ra COMP_WORDS <<<"${1//=/ = }"
[[ $1 != *' ' ]] || COMP_WORDS+=('')
COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
_spile "${COMP_WORDS[0]}" 2>/dev/null
echo "$1 -> ${COMPREPLY[*]}"
$ touch a.stp a.ko a.txt; for line in 'spile --che' 'spile --runtime=u' 'spile --vm a' 'spile -v a' 'spile -T ' \
> 	'spile --runtime=user --explain onesh' 'spile-run --me' 'spile-run -L a' 'spile-run -C n' 'spile --example pr'; do bash complete "$line"; done
spile --che -> --check-tapset --check-version
spile --runtime=u -> user
spile --vm a -> a.stp
spile -v a -> a.stp
spile -T  -> 
spile --runtime=user --explain onesh -> oneshot
spile-run --me -> --merge --metrics=
spile-run -L a -> a.ko
spile-run -C n -> never
spile --example pr -> profile
