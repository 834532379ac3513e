Scripts as people save them, and input that is too large.

=== line endings, a byte-order mark and spaces in paths change nothing
--- s.stp
#!/usr/bin/env spile
# a comment
probe oneshot { // another
  println("one \
two")
}
$ mkdir 'a folder'; sed 's/$/\r/' s.stp >crlf.stp; tr '\n' '\r' <s.stp >cr.stp
> { printf '\xef\xbb\xbf'; cat s.stp; } >bom.stp; head -c -1 s.stp >'a folder/no newline.stp'
> for each in s.stp crlf.stp cr.stp bom.stp a\ folder/*; do run "$each"; done
one two
one two
one two
one two
one two
$ printf 'probe begin {\r\n  nosuch()\r\n}' >e.stp; spile -p2 e.stp
e.stp:2:3: error: unknown function 'nosuch'
    2 |   nosuch()
      |   ^~~~~~
  hint: --dump-functions lists the library's, and -I adds a tapset
[1]

=== UTF-8 and Latin-1 pass through comments and strings
$ printf '# caf\xc3\xa9\nprobe oneshot { print("caf\xc3\xa9") }' >u.stp; run u.stp | od -An -tx1
 63 61 66 c3 a9
$ printf '# caf\xe9\nprobe oneshot { print("caf\xe9") }' >l.stp; run l.stp | od -An -tx1
 63 61 66 e9
$ spile -p2 -e 'probe begin { print("ééé"); nosuch() }'
<input>:1:29: error: unknown function 'nosuch'
    1 | probe begin { print("ééé"); nosuch() }
      |                             ^~~~~~
  hint: --dump-functions lists the library's, and -I adds a tapset
[1]

=== the cache, the output and the temporary folder may have spaces in their paths
$ mkdir 't m p'; SPILE_CACHE='a cache' TMPDIR="$PWD/t m p" run -o 'an output' -e 'probe oneshot { println(1) }'
$ cat 'an output'; ls 't m p'
1

=== what a word processor leaves is named
$ echo 'probe begin { }' | iconv -t UTF-16 >s.stp; errors s.stp
spile: error: s.stp:1:1: the file is saved as UTF-16 or UTF-32
  hint: save it as UTF-8, or convert it with iconv -t UTF-8
[1]
$ echo 'probe begin { }' | iconv -t UTF-16LE >s.stp; errors s.stp
spile: error: s.stp:1:1: the file is saved as UTF-16 or UTF-32
  hint: save it as UTF-8, or convert it with iconv -t UTF-8
[1]
$ errors -e 'probe begin { println(“hi”) }'
<input>:1:23: error: a curly quote cannot start or end a string
  hint: retype it as a straight quote, "
[1]
$ errors -e 'probe begin { println("hi”) }'
<input>:1:23: error: the string has no closing quote
  hint: a curly quote does not end it; retype that as a straight quote, "
[1]
$ printf 'probe begin { println(\x93hi\x94) }' >s.stp; errors s.stp
s.stp:1:23: error: a curly quote cannot start or end a string
  hint: retype it as a straight quote, "
[1]
$ printf 'probe\xc2\xa0begin { }' >s.stp; errors s.stp
s.stp:1:6: error: a no-break or other special space (U+00A0) is not white space
  hint: retype it as a plain space
[1]
$ printf 'probe\xa0begin { }' >s.stp; errors s.stp
s.stp:1:6: error: a no-break or other special space (U+00A0) is not white space
  hint: retype it as a plain space
[1]
$ printf 'probe begin\xe2\x80\x8b { }' >s.stp; errors s.stp
s.stp:1:12: error: an invisible character (U+200B) is in the way
  hint: delete it
[1]
$ errors -e 'probe begin { println(2 – 1) }'
<input>:1:25: error: a typographic dash is not a minus sign
  hint: retype it as -
[1]
$ printf '\e[1mprobe\e[0m begin { }' >s.stp; errors s.stp | head -2
s.stp:1:1: error: a terminal's colour code is in the script
  hint: copy the text again, without colours
[1]
$ printf 'probe begin { \0 }' >s.stp; errors s.stp
s.stp:1:15: error: stray character U+0000
  hint: outside strings and comments a script is plain ASCII
[1]

=== files that cannot be read
$ errors absent.stp
spile: error: cannot read absent.stp: No such file or directory
[1]
$ errors .
spile: error: cannot read .: Is a directory
[1]
$ errors /dev/zero
spile: error: /dev/zero is larger than the limit of 16 MiB
[1]
$ errors /dev/null
spile: error: the script has no probe that can run
  hint: add one, as in 'probe begin { ... }'
[1]

=== nesting past the limits is refused
$ printf 'probe begin { x = %s 1 }' "$(printf '(%.0s' {1..100000})" >s.stp; errors s.stp
s.stp:1:20010: error: the script nests deeper than the limit of 2000
[1]
$ printf 'probe begin { x = 1 %s }' "$(printf '+1%.0s' {1..100000})" >s.stp; errors s.stp
s.stp:1:4019: error: the script nests deeper than the limit of 2000
  hint: split it into several statements or functions
[1]
$ printf 'probe begin { %s next }' "$(printf 'if (1) %.0s' {1..2500})" >s.stp; errors s.stp
s.stp:1:3515: error: the script nests deeper than the limit of 2000
  hint: split it into several statements or functions
[1]
$ for i in {1..2100}; do echo "function f$i() { f$((i + 1))() }"; done >s.stp
> echo 'function f2101() { exit() } probe begin { f1() }' >>s.stp; errors s.stp
s.stp:2000:10: error: calls nest deeper than the limit of 2000
[1]
$ for i in {1..300}; do echo "@define m$i %( @m$((i + 1)) %)"; done >s.stp
> echo 'probe begin { @m1 }' >>s.stp; errors s.stp | head -1
s.stp:200:17: error: macros nest deeper than the limit of 200
[1]
$ for i in {1..110}; do echo "probe a$i = a$((i + 1)) { }"; done >s.stp
> echo 'probe a1 { }' >>s.stp; errors s.stp
s.stp:99:13: error: aliases nest deeper than the limit of 100
[1]

=== expansion past the limits is refused
$ { echo '@define m0 %( 1; %)'; for i in {1..40}; do echo "@define m$i %( @m$((i - 1)) @m$((i - 1)) %)"; done
> echo 'probe begin { @m40 }'; } >s.stp; errors s.stp | head -1
s.stp:2:15: error: macros expand to more than the limit of 2000000 tokens
[1]
$ { echo 'probe a0 = never { }'; for i in {1..40}; do echo "probe a$i = a$((i - 1)), a$((i - 1)) { }"; done
> echo 'probe a40 { }'; } >s.stp; errors s.stp
s.stp:42:7: error: aliases and wildcards expand to more than the limit of 250000 points
  hint: name fewer probe points
[1]
$ errors -e "probe a$(printf '.{a,b}%.0s' {1..30}) { }"
<input>:1:7: error: the probe point has more than 64 parts, or its braces make more than 100000 points
[1]

=== large scripts below the limits run
$ { echo 'global a probe begin {'; for i in {1..1500}; do echo "x$i = $i; a[x$i % 7] += x$i"; done
> echo 'exit() } probe end { foreach (k in a) sum += a[k]; println(sum) }'; } >s.stp; run s.stp
1125750
$ printf 'probe oneshot { x = 1; println(x %s) }' "$(printf '+x%.0s' {1..1900})" >s.stp; run s.stp
1901

=== long chains of unused values and floods of mistakes take no more than their share
$ { echo 'probe begin {'; for i in {1..10000}; do echo "x$i = x$((i + 1)) + 1"; done; echo '}'; } >s.stp
> spile --rlimit-cpu=10 -w -p2 s.stp >/dev/null
$ for i in {1..20000}; do echo "function g$i() { } probe begin { h$i() }"; done >s.stp
> errors --rlimit-cpu=10 s.stp | tail -1
spile: 19975 more errors are not shown
[1]

=== only so many errors are shown
$ for i in {1..30}; do echo "probe begin { nosuch$i() }"; done >s.stp; errors s.stp | tail -3
s.stp:25:15: error: unknown function 'nosuch25'
  hint: --dump-functions lists the library's, and -I adds a tapset
spile: 5 more errors are not shown
[1]
