Where DWARF and symbols are found, and what is said if they are not. test_damage.py has damaged files.

=== by build id, in the folders of SYSTEMTAP_DEBUGINFO_PATH and under a sysroot
$ split-program p 1; id=$(readelf -n p | sed -n 's/.*Build ID: \(..\)/\1\//p')
> install -D p.debug "store/.build-id/$id.debug"; install -D p root/bin/p
> install -D p.debug "root/usr/lib/debug/.build-id/$id.debug"; rm p.debug
$ lines-of ./p
error: statements need DWARF, and there is none for $PWD/p
  hint: build $PWD/p with -g
$ SYSTEMTAP_DEBUGINFO_PATH=-/none:$PWD/store lines-of ./p
p.c:3 p.c:4 p.c:5
$ lines-of /bin/p --sysroot=root
p.c:3 p.c:4 p.c:5

=== by debuglink, in each of its places, and through a link to the program
$ split-program p 1 -Wl,--build-id=none; mv p.debug named.dbg; objcopy --add-gnu-debuglink=named.dbg p
> mkdir -p .debug "store$PWD" elsewhere; ln -s ../p elsewhere/link
$ lines-of ./p; lines-of elsewhere/link
p.c:3 p.c:4 p.c:5
p.c:3 p.c:4 p.c:5
$ mv named.dbg .debug; lines-of ./p
p.c:3 p.c:4 p.c:5
$ mv .debug/named.dbg "store$PWD"; SYSTEMTAP_DEBUGINFO_PATH=$PWD/store lines-of ./p
p.c:3 p.c:4 p.c:5

=== a debug file of another build is refused, and does not hide the right one
$ split-program p 1; split-program q 2; mkdir .debug; mv p.debug right; mv q.debug p.debug; lines-of ./p
error: statements need DWARF, and there is none for $PWD/p
  hint: $PWD/p.debug was found, but it is of another build (its build id is ID, not ID); build $PWD/p with -g
$ spile -l 'process("./p").function("inner")'
[1]
$ mv right .debug/p.debug; lines-of ./p
p.c:3 p.c:4 p.c:5
$ split-program r 1 -Wl,--build-id=none; objcopy --add-gnu-debuglink=r.debug r
> split-program s 2 -Wl,--build-id=none; mv s.debug r.debug; lines-of ./r | sed -E 's/(is|not) [0-9a-f]{8}\b/\1 SUM/g'
error: statements need DWARF, and there is none for $PWD/r
  hint: $PWD/r.debug was found, but it is of another build (its checksum is SUM, not SUM); build $PWD/r with -g

=== a debug file that is cut short, or is no ELF file
$ split-program p 1; truncate -s 1000 p.debug; lines-of ./p
spile: error: $PWD/p.debug is damaged: its table of sections goes past its 1000 bytes
  hint: build it again, or reinstall its package
$ spile -l 'process("./p").function("*")'
spile: error: $PWD/p.debug is damaged: its table of sections goes past its 1000 bytes
  hint: build it again, or reinstall its package
[1]
$ echo text >p.debug; lines-of ./p
error: statements need DWARF, and there is none for $PWD/p
  hint: $PWD/p.debug was found, but it is not an ELF file; build $PWD/p with -g

=== compressed sections
$ for how in zlib zlib-gnu zstd; do
>   split-program p 1; objcopy --compress-debug-sections=$how p.debug
>   readelf -tW p.debug 2>&1 | grep -oE 'ZLIB|ZSTD|zdebug_info' | sort -u; lines-of ./p
> done
ZLIB
p.c:3 p.c:4 p.c:5
zdebug_info
p.c:3 p.c:4 p.c:5
ZSTD
p.c:3 p.c:4 p.c:5

=== dwz's shared file, by its path and by build id
--- shared.h
struct shared { long first, second, third; const char *name; };
static inline __attribute__((always_inline)) long pick(struct shared *s) { return s->second; }
--- p.c
#include "shared.h"
struct shared one;
int main(void)
{
	return pick(&one) + NUMBER;
}
$ for n in 1 2 3 4; do gcc -g -DNUMBER=$n p.c -o p$n; done
> mkdir .dwz; dwz -m .dwz/common -r p1 p2; sed -i s/third/other/ shared.h
> gcc -g -DNUMBER=3 p.c -o p3; cp p3 p4; dwz -m another p3 p4
$ lines-of ./p1; spile -L 'process("./p1").function("pick")'
p.c:4 p.c:5 p.c:6
process("$PWD/p1").function("pick@$PWD/shared.h:2") $s:struct shared*
$ mv .dwz/common right; lines-of ./p1
spile: warning: dwz moved part of the DWARF of $PWD/p1 to .dwz/common, which is missing
error: statements need DWARF, and there is none for $PWD/p1
  hint: dwz moved part of the DWARF of $PWD/p1 to .dwz/common, which is missing
$ cp another .dwz/common; lines-of ./p1
spile: warning: dwz moved part of the DWARF of $PWD/p1 to .dwz/common, which is missing
error: statements need DWARF, and there is none for $PWD/p1
  hint: $PWD/.dwz/common was found, but it is of another build (its build id is ID, not ID); dwz moved part of the DWARF of $PWD/p1 to .dwz/common, which is missing
$ install -D right "store/.build-id/$(readelf -n right | sed -n 's/.*Build ID: \(..\)/\1\//p').debug"
> SYSTEMTAP_DEBUGINFO_PATH=$PWD/store lines-of ./p1
p.c:4 p.c:5 p.c:6

=== dwz's shared file has nothing but strings
$ split-program p 1; split-program q 2; dwz -m common p.debug q.debug; readelf -SW common | grep -o '\.debug_[a-z]*'
.debug_str
$ spile -L 'process("./p").function("inner")'
process("$PWD/p").function("inner@$PWD/p.c:1") $n:int

=== split DWARF, from both compilers and in both versions
--- p.c
int other(int);
int main(int argc, char **argv)
{
	return other(argc);
}
--- other.c
int other(int number) { return number + 1; }
$ for cc in gcc clang; do for version in 4 5; do
>   $cc -gdwarf-$version -gsplit-dwarf -O1 -c p.c other.c; $cc p.o other.o -o p
>   lines-of ./p; spile -L 'process("./p").function("other")'
> done; done
p.c:3 p.c:4 p.c:5
process("$PWD/p").function("other@$PWD/other.c:1") $number:int
p.c:3 p.c:4 p.c:5
process("$PWD/p").function("other@$PWD/other.c:1") $number:int
p.c:3 p.c:4
process("$PWD/p").function("other@$PWD/other.c:1") $number:int
p.c:3 p.c:4
process("$PWD/p").function("other@$PWD/other.c:1") $number:int
$ gcc -gdwarf-4 -gsplit-dwarf -c p.c other.c; gcc p.o other.o -o p; dwp -e p -o package
> rm other.dwo; lines-of ./p
p.c:3 p.c:4 p.c:5
spile: warning: part of the DWARF of $PWD/p is split off into other.dwo, which is missing, damaged or of another build
$ echo 'int more;' >>p.c; gcc -gdwarf-4 -gsplit-dwarf -c p.c; lines-of ./p
spile: warning: the DWARF of $PWD/p is split off into p.dwo and 1 more, which are missing, damaged or of another build
error: statements need DWARF, and there is none for $PWD/p
  hint: the DWARF of $PWD/p is split off into p.dwo and 1 more, which are missing, damaged or of another build
$ rm p.dwo; mv package p.dwp; lines-of ./p
spile: warning: the DWARF of $PWD/p is in $PWD/p.dwp, which libdw cannot read before elfutils 0.191; keep the .dwo files
error: statements need DWARF, and there is none for $PWD/p
  hint: the DWARF of $PWD/p is in $PWD/p.dwp, which libdw cannot read before elfutils 0.191; keep the .dwo files

=== MiniDebugInfo has the symbols that strip took
$ split-program p 1; strip -S p.debug -o mini; rm p.debug; spile -l 'process("./p").function("inner")'
[1]
$ xz mini; objcopy --add-section .gnu_debugdata=mini.xz p whole; spile -l 'process("./whole").function("inner")'
process("$PWD/whole").function("inner")
$ lines-of ./whole
error: statements need DWARF, and there is none for $PWD/whole
  hint: build $PWD/whole with -g
$ truncate -s 100 mini.xz; objcopy --add-section .gnu_debugdata=mini.xz p cut; spile -l 'process("./cut").function("inner")'
spile: error: $PWD/cut is damaged: its section .gnu_debugdata cannot be unpacked
  hint: build it again, or reinstall its package
[1]

=== the package to install
$ split-program p 1; for each in tool:/usr/bin/tool libc6:/lib/libc.so.6 python3.11-minimal:/usr/bin/python3.11; do
>   install -D p "root${each#*:}"; mkdir -p root/var/lib/dpkg/info
>   printf '/.\n%s\n' "${each#*:}" >"root/var/lib/dpkg/info/${each%:*}:amd64.list"; lines-of "${each#*:}" --sysroot=root
> done
error: statements need DWARF, and there is none for /usr/bin/tool
  hint: install the package tool-dbgsym, or set DEBUGINFOD_URLS
error: statements need DWARF, and there is none for /lib/libc.so.6
  hint: install the package libc6-dbg
error: statements need DWARF, and there is none for /usr/bin/python3.11
  hint: install the package python3.11-dbg

=== a file that is not a program
$ split-program p 1; gcc -DNUMBER=1 -c p.c; head -c 5000 p >cut; head -c 20 p >header
> for file in p.debug p.o p.c cut header; do lines-of ./$file; done
error: cannot probe '$PWD/p.debug': it holds only debug information; name the program or library that it is for
error: cannot probe '$PWD/p.o': it is not a program or a shared library
error: cannot probe '$PWD/p.c': it is not an ELF file
error: cannot probe '$PWD/cut': it is cut short or damaged: its table of sections goes past its 5000 bytes
error: cannot probe '$PWD/header': it is cut short or damaged: its ELF header is not valid
$ spile -l 'process("./cut").function("*")'
<input>:1:7: error: cannot probe '$PWD/cut': it is cut short or damaged: its table of sections goes past its 5000 bytes
    1 | probe process("./cut").function("*") {}
      |       ^~~~~~~
[1]

=== a debuginfod that has nothing, has the wrong file, is down or never answers
$ split-program p 1; split-program q 2; mv p.debug right
> echo 'probe process("./p").statement("main@p.c:4") { println(1) }' >s.stp
$ debug-server right errors s.stp
spile: asking debuginfod for the debug file of $PWD/p
$ debug-server empty errors s.stp
spile: asking debuginfod for the debug file of $PWD/p
s.stp:1:32: error: statements need DWARF, and there is none for $PWD/p
  hint: debuginfod does not have it; build $PWD/p with -g
[1]
$ debug-server q.debug errors s.stp | sed -E 's/[0-9a-f]{40}/ID/g'
spile: asking debuginfod for the debug file of $PWD/p
s.stp:1:32: error: statements need DWARF, and there is none for $PWD/p
  hint: $PWD/fetched-q.debug/ID/debuginfo was found, but it is of another build (its build id is ID, not ID); build $PWD/p with -g
[1]
$ debug-server closed errors s.stp
spile: asking debuginfod for the debug file of $PWD/p
s.stp:1:32: error: statements need DWARF, and there is none for $PWD/p
  hint: asking debuginfod failed (Connection refused); build $PWD/p with -g
[1]
$ DEBUGINFOD_MAXTIME=1 debug-server silent errors s.stp
spile: asking debuginfod for the debug file of $PWD/p
s.stp:1:32: error: statements need DWARF, and there is none for $PWD/p
  hint: debuginfod took too long (see DEBUGINFOD_MAXTIME and DEBUGINFOD_TIMEOUT); build $PWD/p with -g
[1]

=== sound DWARF of every kind passes the check for damage
--- p.cc
#include <utility>
template <class T> static T twice(T value) { return value + value; }
void unused() { throw "dropped"; }
int main(int argc, char **argv)
{
	std::pair<int, long> seen(argc, 2);
	return twice(seen.first);
}
$ for how in 'g++ -gdwarf-4 -fdebug-types-section' 'g++ -g3 -gdwarf64 -O2 -flto' 'g++ -g -O1 -gsplit-dwarf' \
>     'clang++ -gdwarf-5 -O1 -fdebug-types-section' 'clang++ -gdwarf-5 -O1 -gsplit-dwarf'; do
>   $how -ffunction-sections -c p.cc; $how -Wl,--gc-sections p.o -o p; spile -l 'process("./p").function("main")'
> done | uniq -c
      5 process("$PWD/p").function("main@$PWD/p.cc:4")
