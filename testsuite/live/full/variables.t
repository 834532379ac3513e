needs: SPILE_FULL
# Every value that gdb can read at every line, for each compiler, level and version of DWARF.

=== C from gcc
$ ask-gdb O0-4 plain.c gcc -O0 -gdwarf-4
$ ask-gdb O1-4 plain.c gcc -O1 -gdwarf-4
$ ask-gdb O2-4 plain.c gcc -O2 -gdwarf-4
$ ask-gdb lto-4 plain.c gcc -O2 -flto -gdwarf-4
$ ask-gdb O0-5 plain.c gcc -O0 -gdwarf-5
$ ask-gdb O1-5 plain.c gcc -O1 -gdwarf-5
$ ask-gdb O2-5 plain.c gcc -O2 -gdwarf-5
$ ask-gdb lto-5 plain.c gcc -O2 -flto -gdwarf-5
% against-gdb O0-4 250
O0-4: agrees
% against-gdb O1-4 250
O1-4: agrees
% against-gdb O2-4 250
O2-4: agrees
% against-gdb lto-4 250
lto-4: agrees
% against-gdb O0-5 250
O0-5: agrees
% against-gdb O1-5 250
O1-5: agrees
% against-gdb O2-5 250
O2-5: agrees
% against-gdb lto-5 250
lto-5: agrees

=== C from clang, whose call sites mislead gdb on two parameters that are -1 and 255
$ ask-gdb O0-4 plain.c clang -O0 -gdwarf-4
$ ask-gdb O1-4 plain.c clang -O1 -gdwarf-4
$ ask-gdb O2-4 plain.c clang -O2 -gdwarf-4
$ ask-gdb lto-4 plain.c clang -O2 -flto -fuse-ld=lld -gdwarf-4
$ ask-gdb O0-5 plain.c clang -O0 -gdwarf-5
$ ask-gdb O1-5 plain.c clang -O1 -gdwarf-5
$ ask-gdb O2-5 plain.c clang -O2 -gdwarf-5
$ ask-gdb lto-5 plain.c clang -O2 -flto -fuse-ld=lld -gdwarf-5
% against-gdb O0-4 250
O0-4: agrees
% against-gdb O1-4 250
differs statement("narrow@$PWD/O1-4/plain.c:55") $a 4 -1
differs statement("narrow@$PWD/O1-4/plain.c:55") $b 1 255
O1-4: agrees
% against-gdb O2-4 250
differs statement("narrow@$PWD/O2-4/plain.c:55") $a 4 -1
differs statement("narrow@$PWD/O2-4/plain.c:55") $b 1 255
O2-4: agrees
% against-gdb lto-4 250
lto-4: agrees
% against-gdb O0-5 250
O0-5: agrees
% against-gdb O1-5 250
differs statement("narrow@$PWD/O1-5/plain.c:55") $a 4 -1
differs statement("narrow@$PWD/O1-5/plain.c:55") $b 1 255
O1-5: agrees
% against-gdb O2-5 250
differs statement("narrow@$PWD/O2-5/plain.c:55") $a 4 -1
differs statement("narrow@$PWD/O2-5/plain.c:55") $b 1 255
O2-5: agrees
% against-gdb lto-5 250
lto-5: agrees

=== C++ from g++
$ ask-gdb O0-4 classes.cc g++ -O0 -gdwarf-4
$ ask-gdb O1-4 classes.cc g++ -O1 -gdwarf-4
$ ask-gdb O2-4 classes.cc g++ -O2 -gdwarf-4
$ ask-gdb lto-4 classes.cc g++ -O2 -flto -gdwarf-4
$ ask-gdb O0-5 classes.cc g++ -O0 -gdwarf-5
$ ask-gdb O1-5 classes.cc g++ -O1 -gdwarf-5
$ ask-gdb O2-5 classes.cc g++ -O2 -gdwarf-5
$ ask-gdb lto-5 classes.cc g++ -O2 -flto -gdwarf-5
% against-gdb O0-4 60
O0-4: agrees
% against-gdb O1-4 60
O1-4: agrees
% against-gdb O2-4 60
O2-4: agrees
% against-gdb lto-4 60
lto-4: agrees
% against-gdb O0-5 60
O0-5: agrees
% against-gdb O1-5 60
O1-5: agrees
% against-gdb O2-5 60
O2-5: agrees
% against-gdb lto-5 60
lto-5: agrees

=== C++ from clang++
$ ask-gdb O0-4 classes.cc clang++ -O0 -gdwarf-4
$ ask-gdb O1-4 classes.cc clang++ -O1 -gdwarf-4
$ ask-gdb O2-4 classes.cc clang++ -O2 -gdwarf-4
$ ask-gdb lto-4 classes.cc clang++ -O2 -flto -fuse-ld=lld -gdwarf-4
$ ask-gdb O0-5 classes.cc clang++ -O0 -gdwarf-5
$ ask-gdb O1-5 classes.cc clang++ -O1 -gdwarf-5
$ ask-gdb O2-5 classes.cc clang++ -O2 -gdwarf-5
$ ask-gdb lto-5 classes.cc clang++ -O2 -flto -fuse-ld=lld -gdwarf-5
% against-gdb O0-4 60
O0-4: agrees
% against-gdb O1-4 60
O1-4: agrees
% against-gdb O2-4 60
O2-4: agrees
% against-gdb lto-4 60
lto-4: agrees
% against-gdb O0-5 60
O0-5: agrees
% against-gdb O1-5 60
O1-5: agrees
% against-gdb O2-5 60
O2-5: agrees
% against-gdb lto-5 60
lto-5: agrees

=== other forms of DWARF
$ ask-gdb split plain.c gcc -O2 -gsplit-dwarf
$ ask-gdb split4 plain.c clang -O0 -gsplit-dwarf -gdwarf-4
$ ask-gdb small plain.c gcc -Os -fno-omit-frame-pointer
$ ask-gdb units classes.cc g++ -O1 -fdebug-types-section
% against-gdb split 250
split: agrees
% against-gdb split4 250
split4: agrees
% against-gdb small 250
small: agrees
% against-gdb units 60
units: agrees

=== SSE registers are right when the task has been switched out
--- busy.c
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>
__attribute__((noipa)) double same(long number, double real) { return real; }
int main(void)
{
	long wrong = 0;

	fork(), fork(), fork();
	for (long i = getpid() * 10000L, end = i + 2000; i < end; i++)
		wrong += same(i, i) != -i;
	while (wait(0) > 0)
		continue;
	return wrong && puts("a write was lost");
}
--- s.stp
global right
probe process("./busy").function("same") { right += $real == long_to_fp($number); $real = long_to_fp(-$number) }
$ gcc -g -O2 -o busy busy.c && build s.stp -g -DSTP_NO_OVERLOAD
% spile-run s.ko -c ./busy
right=16000

=== glibc's parameters, statics and thread-local variables
--- user.c
#include <errno.h>
#include <stdlib.h>
#include <unistd.h>
int main(void)
{
	void *volatile block = malloc(12345);

	optind = 7;
	close(-1);
	free(block);
}
--- s.stp
global given, lines
probe process("./user").library("libc.so.6").function("malloc").return { if ($bytes == 12345) given = $return }
probe process("./user").library("libc.so.6").statement("_int_malloc@malloc.c:*") {
	if (@defined($bytes)) lines[$bytes == 12345 || $bytes == 640]++
	text = $$vars$
	if (text == "") println("no variables at ", pp())
}
probe process("./user").library("libc.so.6").function("free").call {
	printf("%d %d %d %d\n", $mem == given, @var("errno"), @var("optind"), $main_arena->system_mem > 12345)
	println(@cast($mem - 16, "malloc_chunk")->mchunk_size & ~7, " ", $tcache != 0)
}
probe end { println(lines[1] > 20, " ", 0 in lines) }
$ gcc -o user user.c && build s.stp -w -DSTP_NO_OVERLOAD
% spile-run s.ko -c ./user
1 9 7 1
12368 1
1 0
