=== every byte of a string, an argument and a file's name reaches the output as it was
--- make.py
import sys
every = bytes(range(1, 256))
tricks = rb'*/ /* // ??/ ??= %s %{ #line "' + b"\\\n#error\r#error\\"
name = b'a"b\\ ??=*\n#error\r.stp'
literal = "".join(f"\\{byte:03o}" for byte in every + tricks)
open(name, "w").write(
    f'global g$x = "{literal}", set = "" probe oneshot {{ print("{literal}", g$x, @1, set, %{{ 7 %}}) }}')
open("argument", "wb").write(every + tricks)
open("expected", "wb").write((every + tricks) * 4 + b"7")
$ python3 make.py; spile --runtime=user -g -t -G "set=$(cat argument)" a*.stp "$(cat argument)" -o out &&
>   cmp -n "$(wc -c <expected)" out expected

=== a value of -D stays within its definition, and a name of -m is only a name
$ for each in $'A=1\n#error' $'A=1\r#error' $'A=1\n' 'A=1\' 'A=1 \ ' 'A="" /*' 'A(x)=1' $'\xe9=1'; do spile -D "$each" -e ''; done
spile: error: -D takes NAME or NAME=VALUE, not 'A=1\n#error'
spile: error: -D takes NAME or NAME=VALUE, not 'A=1\r#error'
spile: error: -D takes NAME or NAME=VALUE, not 'A=1\n'
spile: error: the value of -DA ends in a backslash or inside a comment
spile: error: the value of -DA ends in a backslash or inside a comment
spile: error: the value of -DA ends in a backslash or inside a comment
spile: error: -D takes NAME or NAME=VALUE, not 'A(x)=1'
spile: error: -D takes NAME or NAME=VALUE, not '\351=1'
[1]
$ run -g -D 'A="/* \\"' -D 'B=2 /* c */ // /*' -D 'C="Å"' -e 'probe oneshot { println(%{ /* string */ A C %}, %{ B %}) }'
/* \Å2
$ for each in $'a\n' '../a' '$(a)' $'\xe9'; do spile -m "$each" -e ''; done; spile -B $'A=1\nB=2' -e ''
spile: error: -m takes a name of up to 55 letters, digits and underscores, not 'a\n'
spile: error: -m takes a name of up to 55 letters, digits and underscores, not '../a'
spile: error: -m takes a name of up to 55 letters, digits and underscores, not '$(a)'
spile: error: -m takes a name of up to 55 letters, digits and underscores, not '\351'
spile: error: -B takes a setting on one line, not 'A=1\nB=2'
[1]

=== the user runtime builds in any folder, and no shell sees its name or a value of -B
$ odd='$(touch ran) `touch ran`;"'\'; mkdir "$odd"; TMPDIR=$odd SPILE_CACHE=$odd/cache run -B "-DX=$odd" \
>   -e 'probe oneshot { println("built") }'; find . -name ran
built

=== an entry of the cache that others could have changed is made again
--- s.stp
probe oneshot { println("ran") }
$ export SPILE_CACHE=c; (umask 0; run s.stp; run s.stp); chmod 755 c/module-*; run s.stp; run s.stp
ran
ran
spile: warning: making an entry of the cache again: other users can write to $PWD/c/module-{{\w+}}/spile_{{\w+}}.so
ran
ran
$ export SPILE_CACHE=c; mv c/module-* moved; run s.stp; entry=$(echo c/module-*); rm -r $entry; ln -s ../moved $entry; run s.stp; ls moved
ran
spile: warning: making an entry of the cache again: $PWD/c/module-{{\w+}} is a symbolic link
ran
spile_{{\w+}}.so

=== a flame graph has the last line, even without its newline
$ run --flame-graph=f.svg -e 'probe oneshot { print("a 1\na;b 3") }' >/dev/null; grep -o '<title>[^<]*' f.svg
<title>all (4 samples, 100.0%)
<title>a (4 samples, 100.0%)
<title>b (3 samples, 75.0%)

=== a flame graph is well-formed, whatever the names
--- s.stp
probe oneshot {
	print("</title><script>&amp;]]>\"' 1\n", "cut\303 1\n", "\001\033\r 1\n", "\357\277\276\357\277\277\355\240\200 1\n")
}
--- read.py
import xml.etree.ElementTree as tree
for each in tree.parse("f.svg").findall(".//{*}title"):
    print(ascii(each.text))
$ run --flame-graph=f.svg s.stp >/dev/null; python3 read.py
'all (4 samples, 100.0%)'
'</title><script>&amp (1 samples, 25.0%)'
']]>"\' (1 samples, 25.0%)'
'??? (1 samples, 25.0%)'
'cut\ufffd (1 samples, 25.0%)'
'\ufffd\ufffd\ufffd\ufffd\ufffd (1 samples, 25.0%)'
