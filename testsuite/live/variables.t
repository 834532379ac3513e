# Variables from DWARF, in programs and libraries. full/variables.t has every compiler and level.
kernels: in turn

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

=== a string is shown up to its end, its array's end or a hole
--- edge.c
#include <string.h>
#include <sys/mman.h>
struct full { char name[70], next[2]; };
void take(const char *text, struct full *full) { }
int main(void)
{
	char *pages = mmap(0, 3 * 4096, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);

	memset(pages, 'a', 2 * 4096);
	munmap(pages + 2 * 4096, 4096);
	pages[4096 + 100] = 0;
	take(pages + 4096 - 30, (struct full *)pages);
	take(pages + 2 * 4096 - 75, (struct full *)(pages + 4096 + 36));
}
--- s.stp
probe process("./edge").function("take") { println(strlen($text$) - 2, " ", strlen($full->name$) - 2) }
$ gcc -g -o edge edge.c && build s.stp
% spile-run s.ko -c ./edge
130 70
75 64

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

=== the kernel's locals need its debug package, and its headers give types
$ errors -e 'probe kernel.function("vfs_read") { println($ret, $$locals, @var("jiffies_64")) }'
<input>:1:45: error: there is no $ret at kernel.function("vfs_read")
  hint: there are $file, $buf, $count, $pos; locals and globals need DWARF: install the package linux-image-$RELEASE-dbg, and leave out --ignore-kernel-debuginfo
<input>:1:51: error: local variables need DWARF, and there is none for vfs_read
  hint: install the package linux-image-$RELEASE-dbg, and leave out --ignore-kernel-debuginfo
<input>:1:66: error: the type of 'jiffies_64' needs DWARF, and there is none for the kernel
  hint: install the package linux-image-$RELEASE-dbg, and leave out --ignore-kernel-debuginfo
[1]
$ spile -p2 -e 'probe begin { println(&@cast(0, "struct mtget", "kernel<linux/mtio.h>")->mt_dsreg) }'
probe begin
{
  printf("%d\n", 0 + 16);
}

=== a module's own DWARF
--- s.stp
probe module(@1).statement("calls@spile_fixture.c+3") { println($i, " of ", $count, " ", $YEAR, " ", $init_net->loopback_dev->name$) }
probe module(@1).function("fixture_write").return {
	println($size, " ", kernel_string($commands[3]->name), " ", @var("timer@spile_fixture.c")->is_soft)
}
probe module(@1).statement("fixture_write@spile_fixture.c+24") {
	println(kernel_string($name), " ", $number, " ", $text$, " ", kernel_string($file->f_path->dentry->d_name->name))
	$number++
}
probe end { println(@var("ticks_left", @1)$, " ", &@var("timer", @1)->function == &@cast(&@var("timer", @1), "hrtimer")->function) }
$ build s.stp -g $FIXTURE
% spile-run s.ko -c 'printf "calls 1" >/proc/spile_fixture'
calls 1 "calls 1" spile_fixture
0 of 2 2345 "lo"
1 of 2 2345 "lo"
7 shapes 0
{.counter=0} 1
