# Variables from DWARF, in programs and libraries. full/variables.t has every compiler and level.

=== optimised C agrees with gdb
$ ask-gdb gcc plain.c gcc -O2
% against-gdb gcc 400
gcc: agrees

=== parameters and results by the calling convention
--- s.stp
probe process("./plain").function("narrow") {
	println($$parms$$ =~ "^a=.* c=-300 d=65000 e=-70000 f=4000000000 g=-5000000000 h=1$")
	printf("%d %d %d %d %d\n", $a, $b, int_arg(5), long_arg(7), register("rcx") & 0xffff)
}
probe process("./plain").function("narrow").return { println($$parms, " ", $$return, " ", $return, " ", $g) }
probe process("./plain").function("floats").return {
	printf("%s %s %s %d %c\n", fp_to_string($return, 4), fp_to_string($single, 2),
	       fp_to_string(@entry($both->weight), 1), $both->tag, $both->mark)
}
probe process("./plain").function("pieces").return { println($return$, " ", $$vars, " ", $from$) }
probe process("./plain").function("aligned").return { println($flags$, " ", @enumname($colour)) }
probe process("./plain").function("perform").return { println($counter, " ", @var("counter@plain.c")) }
probe process("./classes").function("passes").return {
	println($before, " ", $owner->held, " ", $box->item, " ", $after, " ", $return->held)
}
$ stage plain plain.c clang -O0 && stage classes classes.cc g++ -O0 && build s.stp
% spile-run s.ko -c './plain; ./classes'
1
-1 255 -70000 -5000000000 65000
a=0xffffffffffffffff b=0xff c=0xfffffffffffffed4 d=0xfde8 e=0xfffffffffffeee90 f=0xee6b2800 g=0xfffffffed5fa0e00 h=0x1 return=0xffffffffc4642491 -1000069999 -5000000000
2.6875 2.50 3.0 -2 m
{.x=15, .y=1} from={...} step=0xb to=? pair=? {.x=4, .y=-6}
{.low=5, .negative=-9, .set=1, .wide=78187493530, .colour=-1} GREEN
5 6
1 2 -3 4 4

=== locals, globals, casts and text
--- s.stp
function widest(point) { return @cast(point, "point", "./plain")->y }
probe process("./plain").statement("blocks@plain.c+9") {
	if ($i != 1)
		next
	println($$locals)
	println($shape$)
	println($shape$$)
	println($shape->grid$, " ", $shape->grid[$i]$, " ", $shape->rest$, " ", $sized[0])
	corner = &$shape->corner
	println(corner->y, " ", widest($shape->centre), " ", &$origin == $shape->centre)
	println($counter, " ", @var("counter@stage.c"), " ", @var("origin")->x, " ", $GREEN, " ", @enum("BLACK"))
	println(@cast($shape, "struct point")->y, " ", @cast($shape, "unsigned char", "./bare")[8], " ",
	        @cast(&$shape->centre, "int *")[0][1], " ", @cast($shape, "div_t", "<stdlib.h>")->rem)
	println(@defined($total), @defined($sum), @defined($shape->nothing), @defined(@var("origin")))
	println(@cast(task_current(), "task_struct", "kernel")->pid == tid())
	try { println(@cast(0, "point")->y) } catch (message) { println(message) }
}
$ stage plain plain.c gcc -O0 -gdwarf-4 && strip -o bare plain && build s.stp
% spile-run s.ko -c ./plain
total=0xb i=0x1 calls=0x3e9 sized=[...]
{.corner={...}, <union>={...}, .grid=[...], .flags={...}, .scale=?, .centre={{0x[0-9a-f]+}}, .rest=[...]}
{.corner={.x=1, .y=2}, <union>={.whole=4294836227, <class>={.half=3, .other=65534}}, .grid=[[1, ...], ...], .flags={.low=5, .negative=-9, .set=1, .wide=78187493530, .colour=-1}, .scale=?, .centre={{0x[0-9a-f]+}}, .rest=[...]}
[[...], ...] [-4, ...] [...] 2
2 -20 1
6 77 10 200 -1
2 3 -20 2
1000
1
user read fault at 0x4

=== classes
--- s.stp
probe process("./classes").function("zoo::Otter::feed") {
	println($this->weight, " ", $this->legs, " ", $this->fins, " ", $this->age, " ", $this->Swimmer->speed)
	println($this->count, " ", $this->limit, " ", $count, " ", $visitors, " ", @var("zoo::Otter::count"))
	println($fish[0], " ", $friend_->age, " ", @enumname($this->diet), " ", @enum("Diet::PLANTS"))
	println(@cast($this, "Otter")->legs, " ", @cast($this, "class zoo::Otter")->age, " ", $hidden)
	println($this$)
}
$ stage classes classes.cc clang++ -O1 && build s.stp
% spile-run s.ko -c ./classes
11 4 2 3 8
3 99 3 13 3
20 3 ALL 1
4 3 -8
{.weight=11, .diet=250, .legs=4, .speed=30, .age=3, .fins=2, .speed=8}

=== values that only the entry had
--- s.stp
probe process("./plain").statement("forgets@plain.c+6") { println($lost, " ", $also_lost, " ", $$vars) }
probe process("./plain").statement("floats@plain.c+6") { println(fp_to_string($twice, 3)) }
--- forks.c
#include <sys/wait.h>
#include <unistd.h>
__attribute__((noinline)) void split(long lost)
{
	alarm(lost);
	if (fork())
		wait(0);
	alarm(0);
}
int main(int count, char **words) { split(count + 99); }
--- forks.stp
probe process("./forks").statement("split@forks.c:8") { println($lost) }
probe process("./forks").statement("split@forks.c:8") { println($$parms) }
$ stage plain plain.c gcc -O2 && gcc -g -O2 -o forks forks.c && build s.stp && build forks.stp
% spile-run s.ko -c ./plain
-0.125
123 -45 lost=0x7b also_lost=0xffffffffffffffd3 twice=0xf6
7 8 lost=0x7 also_lost=0x8 twice=0xe
% spile-run forks.ko -c ./forks 2>warnings; sed 's/ at .* are / are /' warnings
lost=?
100
lost=0x64
WARNING: events are skipped in calls whose entry was not seen, since a variable's value comes from there

=== writes reach registers and memory
--- w.c
#include <stdio.h>
struct state { int first : 4, second : 9; float ratio; long list[2]; } state = { 1, 2, 3, { 4, 5 } };
__attribute__((noipa)) int show(int number, double real, float single, struct state *to)
{
	printf("%d %g %g %d %d %g %ld\n", number, real, single, to->first, to->second, to->ratio, to->list[1]);
	return 0;
}
int main(void)
{
	state.first = 7;
	printf("%d\n", show(1, 2, 3, &state));
}
--- s.stp
probe process("./w*[02]").function("show") {
	$number -= 43
	$real = fp_mul($real, string_to_fp("1.25"))
	$single = string_to_fp("0.1")
	$to->second = -200
	$to->ratio = long_to_fp(-6)
	@var("state")->list[1]++
}
probe process("./w*[02]").function("show").return { $return = 9 }
$ gcc -g -O0 -o w0 w.c && gcc -g -O2 -o w2 w.c && build s.stp -g
% spile-run s.ko -c './w0; ./w2'
-42 2.5 0.1 7 -200 -6 6
9
-42 2.5 0.1 7 -200 -6 6
9

=== data that the loader places
--- library.c
int shared = 1;
__thread int exported = 10;
static __thread long own[2] = { 20, 30 };
int ENTRY(int n)
{
	exported += n;
	own[1] += n;
	return shared + own[n & 1];
}
--- main.c
#include <pthread.h>
#include <sys/mman.h>
extern int shared;
int first(int n), second(int n);
static __thread char mine __attribute__((aligned(64))) = 40;
static void *work(void *n)
{
	mine += (long)n;
	first((long)n);
	second((long)n);
	return 0;
}
int main(void)
{
	pthread_t thread;

	mlockall(MCL_CURRENT);
	shared = 2;
	work((void *)1);
	pthread_create(&thread, 0, work, (void *)5);
	return pthread_join(thread, 0);
}
--- s.stp
probe process("./lib*.so").statement("*@library.c:8") {
	println(ppfunc(), " ", $shared, " ", $own[1], " ", @var("mine", "./main"))
}
probe process("./main").statement("work@main.c:11") { println($mine, " ", $shared, " ", @var("exported", "./libfirst.so")) }
$ gcc -g -O1 -shared -fPIC -DENTRY=first -o libfirst.so library.c
$ clang -g -O1 -shared -fPIC -DENTRY=second -Dexported=other -ftls-model=initial-exec -o libsecond.so library.c
$ gcc -g -o main main.c -L. -lfirst -lsecond -Wl,-rpath,$PWD && build s.stp
% spile-run s.ko -c ./main
first 2 31 41
second 2 31 41
41 2 11
first 2 35 45
second 2 35 45
45 2 15

=== inlined copies that lack a variable are left out
--- copies.c
volatile int sink;
static inline void note(int kept, int lost) { sink = kept; }
void (*volatile pointer)(int, int) = note;
int main(void)
{
	note(1, sink * 3 + sink);
	pointer(2, 20);
}
--- s.stp
probe process("./copies").function("note") { println("both ", $kept) }
probe process("./copies").function("note") { println("call ", $kept, " ", $lost) }
probe process("./copies").function("note") { println("numbered ", int_arg(1)) }
$ gcc -g -O2 -o copies copies.c && errors s.stp && build s.stp -w
s.stp:2:7: warning: 1 inlined copy is left out: $lost is optimised out at process("$PWD/copies").function("note@$PWD/copies.c:2")
  hint: test for a variable with @defined, or add .call to probe only the calls
s.stp:3:7: warning: 1 inlined copy is left out: an inlined copy has no arguments by number
  hint: test for a variable with @defined, or add .call to probe only the calls
% spile-run s.ko -c ./copies
both 1
both 2
call 2 20
numbered 2

=== what cannot be read says why
$ stage plain plain.c gcc -O2 && stage classes classes.cc g++ -O0 && strip -g -o bare plain
$ errors -e 'probe process("./plain").function("pieces") { println($to->y, $stp, $return, $from) }'
<input>:1:55: error: $to is optimised out at process("$PWD/plain").function("pieces@$PWD/plain.c:66")
  hint: it can be read at lines 69, 71, 72, 73 and 74, as in statement("pieces@plain.c:69")
<input>:1:63: error: there is no $stp at process("$PWD/plain").function("pieces@$PWD/plain.c:66")
  hint: did you mean '$step'?
<input>:1:69: error: there is no $return at process("$PWD/plain").function("pieces@$PWD/plain.c:66")
  hint: it exists only in a .return probe, outside @entry
<input>:1:78: error: 'struct point' is not a number
  hint: take its address with &, or a member with ->: x, y
[1]
$ errors -e 'probe process("./plain").function("blocks") { println($i, $stack, &$count) }'
<input>:1:55: error: there is no $i at process("$PWD/plain").function("blocks@$PWD/plain.c:116")
  hint: it can be read at lines 122, 123, 125 and 126, as in statement("blocks@plain.c:122")
<input>:1:59: error: there is no $stack at process("$PWD/plain").function("blocks@$PWD/plain.c:116")
  hint: there are $shape, $count, $calls, $total, $sized
<input>:1:67: error: a value in a register has no address
  hint: use its value instead
[1]
$ errors -e 'probe process("./plain").statement("pieces@plain.c+5") { println($pair[$step], $pair[2], &$to) }'
<input>:1:71: error: this array is not in memory
  hint: use a constant index
<input>:1:85: error: the index is out of range, and the array is not in memory
<input>:1:90: error: a value in a register has no address
  hint: use its value instead
[1]
$ errors -e 'probe process("./plain").function("rewritten") { println($unused) }'
<input>:1:58: error: $unused is optimised out at process("$PWD/plain").function("rewritten@$PWD/plain.c:140")
  hint: it cannot be read at any line of this code; a build with -Og keeps more
[1]
$ errors -e 'probe process("./plain").function("sum_of") { println($point) }'
<input>:1:7: warning: 1 inlined copy is left out: this pointer is optimised out
  hint: test for a variable with @defined, or add .call to probe only the calls
$ errors -e 'probe process("./plain").function("blocks").return { println($total) }'
<input>:1:62: error: $total cannot be read in a return probe, which has only parameters and statics
  hint: probe the function's last line with statement()
[1]
$ errors -g -e 'probe process("./plain").function("computed") { $limit = 1 }'
<input>:1:56: error: this value is a copy, so writing it would change nothing
  hint: write through a pointer instead
[1]
$ errors -w -e 'probe process("./plain").function("sum_of") { println(int_arg(1)) }'
<input>:1:7: error: an inlined copy has no arguments by number
  hint: use the parameters' names, which -L lists
[1]
$ errors -e 'probe process("./plain").statement("pieces@plain.c+5") { println(int_arg(1)) }'
<input>:1:7: warning: arguments by number are right only where a called function starts, which process("$PWD/plain").statement("pieces@$PWD/plain.c:71") is not
  hint: use the parameters' names, which -L lists
$ errors -e 'probe begin { println(@var("counter", "./plain"), @var("origen", "./plain"), @var("origin@stage.c", "./plain"), @var("origin", "./bare")) }'
<input>:1:28: error: several files have a variable 'counter'
  hint: write @var("counter@FILE") with one of $PWD/stage.c, $PWD/plain.c
<input>:1:56: error: $PWD/plain has no variable 'origen'
  hint: did you mean 'origin'?
<input>:1:83: error: 'origin' is in no file that matches
  hint: write @var("origin@FILE") with one of $PWD/plain.c
<input>:1:118: error: the type of 'origin' needs DWARF, and there is none for $PWD/bare
  hint: build $PWD/bare with -g
[1]
$ errors -e 'probe process("./plain").function("perform") { println(@cast(0, "task_struct")->pid, @cast(0, "struct pont")->x) }'
<input>:1:65: error: $PWD/plain has no type 'task_struct'
  hint: name its library, a header as "<NAME>", or "kernel" after the type
<input>:1:95: error: $PWD/plain has no type 'struct pont'
  hint: did you mean 'point'?
[1]
$ errors -e 'probe begin { println(@cast(0, "point", "./bare")->x, @cast(0, "tm", "<no/such.h>")->x, @cast(0, "tm", "<time.h")->x, @cast(0, "a", "./none")->x) }'
<input>:1:32: error: $PWD/bare has no type 'point'
  hint: without DWARF only C's own types are known; name a header as "<NAME>", or build $PWD/bare with -g
<input>:1:70: error: cannot read '<no/such.h>': no/such.h: No such file or directory
<input>:1:104: error: cannot read '<time.h': headers are written as <NAME><NAME>
<input>:1:133: error: cannot read './none': No such file or directory
[1]
$ errors -e 'probe process("./bare").function("pieces").return { println($step, $return, $$locals, $$parms) }'
<input>:1:61: error: there is no $step at process("$PWD/bare").function("pieces").return
  hint: variables need DWARF: build $PWD/bare with -g
<input>:1:68: error: there is no $return at process("$PWD/bare").function("pieces").return
  hint: returnval() needs no type; variables need DWARF: build $PWD/bare with -g
<input>:1:77: error: local variables need DWARF, and there is none for pieces
  hint: build $PWD/bare with -g
[1]
$ errors -e 'probe process("./classes").function("feed") { println($this->speed, $this->nothing) }'
<input>:1:62: error: 'class zoo::Otter' has 'speed' from several bases
  hint: name the base class first, as in ->BASE->speed
<input>:1:76: error: 'class zoo::Otter' has no member 'nothing'
  hint: its members are age, legs, speed, fins, count, limit, weight, diet
[1]

=== listings
$ stage plain plain.c gcc -O2 && stage classes classes.cc g++ -O0
$ spile -L 'process("./plain").function("*").return' | grep -E 'floats|blocks|forgets'
process("$PWD/plain").function("blocks@$PWD/plain.c:116").return $return:long int $shape:struct shape const* $count:int $calls:long int
process("$PWD/plain").function("floats@$PWD/plain.c:58").return $return:double $single:float $twice:double $between:int $both:struct mixed
process("$PWD/plain").function("forgets@$PWD/plain.c:77").return $lost:long int $also_lost:int
$ spile -L 'process("./plain").statement("blocks@plain.c+9")'
process("$PWD/plain").statement("blocks@$PWD/plain.c:125") $total:long int $i:int $shape:struct shape const* $count:int $calls:long int $sized:short int[]
$ spile -L 'process("./classes").function("*@classes.cc")' | grep -E 'feed|passes|larger'
process("$PWD/classes").function("feed@$PWD/classes.cc:28") $this:class zoo::Otter* const $fish:int& $friend_:struct zoo::Living const&
process("$PWD/classes").function("larger<long int>@$PWD/classes.cc:68") $first:long int $second:long int&&
process("$PWD/classes").function("passes@$PWD/classes.cc:62") $before:int $owner:struct Owner $box:struct Box<short int> $after:long int

=== types of one name in several files
--- a.c
struct twin { int a; } one;
struct sole;
struct twin2;
int use(struct sole *sole, struct twin2 *twin) { return 0; }
--- b.c
struct twin { long padding, b; } two;
struct sole { char first, second; } sole;
struct twin2 { char c; } three;
int main(void) { return 0; }
--- c.c
struct twin2 { long d; } four;
$ gcc -g -o twins a.c b.c c.c
$ spile -p2 -e 'probe process("./twins").function("use") { println(&@cast(0, "twin")->a, &@cast(0, "sole")->second, $sole->second) }' | grep -c 'user_s8'
1
$ errors -e 'probe process("./twins").function("use") { println($twin->c, @cast(0, "twin2")->c) }'
<input>:1:59: error: 'struct twin2' is only declared here, and no one definition of it is known
  hint: say which file defines it, with @cast(value, "TYPE", "PATH")
<input>:1:71: error: $PWD/twins has several different types called 'twin2'
  hint: probe the file that has the one you mean, or name its header
[1]

=== the kernel's locals need its debug package, and its headers give types
$ errors --ignore-kernel-debuginfo -e 'probe kernel.function("vfs_read") { println($ret, $$locals, @var("jiffies_64")) }'
<input>:1:45: error: there is no $ret at kernel.function("vfs_read")
  hint: there are $file, $buf, $count, $pos; locals and globals need DWARF: install the package linux-image-$RELEASE-dbg, and leave out --ignore-kernel-debuginfo
<input>:1:51: error: local variables need DWARF, and there is none for vfs_read
  hint: install the package linux-image-$RELEASE-dbg, and leave out --ignore-kernel-debuginfo
<input>:1:66: error: the type of 'jiffies_64' needs DWARF, and there is none for the kernel
  hint: install the package linux-image-$RELEASE-dbg, and leave out --ignore-kernel-debuginfo
[1]
$ spile --ignore-kernel-debuginfo -p2 -e 'probe begin { println(&@cast(0, "struct mtget", "kernel<linux/mtio.h>")->mt_dsreg) }'
probe begin
{
  printf("%d\n", 0 + 16);
}
