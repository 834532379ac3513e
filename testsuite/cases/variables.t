# Variables from DWARF: what is listed, and what is refused. live/variables.t reads them.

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

=== the types of headers need no kernel
--- own.h
struct own { char name[6]; short bits : 5, more : 6; struct tm when; };
$ run -g -e 'function made:long() %{ static short bytes[40] = { 0x6968, 0, 0, 0x7f, 7, 0, 9 }; STAP_RETURN((long)bytes); %}
>   probe oneshot { own = &@cast(made(), "own", "<time.h><own.h>"); println(own->bits, " ", own->more, " ", own->when->tm_min)
>   println(@cast(made(), "own", "<time.h><own.h>")$) }'
-1 3 9
{.name="hi", .bits=-1, .more=3, .when={...}}

=== a type that holds itself, and a location that is no expression, are damage
--- loop.c
typedef struct inner { long a; } inner_t;
struct outer { inner_t held; } outer;
int main(int count) { return 0; }
$ gcc -g -S -dA -o loop.s loop.c
$ outer=$(sed -n 's/.*DIE (\(0x[0-9a-f]*\)) DW_TAG_structure_type.*/\1/p' loop.s | tail -1)
>   sed "/DW_TAG_typedef/,/DW_AT_type/s/0x[0-9a-f]*\(\t# DW_AT_type\)/$outer\1/" loop.s | gcc -x assembler -o cycle -
$ errors -e 'probe process("./cycle").function("main") { println($outer$$) }'
spile: error: $PWD/cycle is damaged: a type is defined in terms of itself
  hint: build it again, or reinstall its package
[1]
$ sed 's/0x9c\t# DW_OP_call_frame_cfa/0x22/' loop.s | gcc -x assembler -o stack -
$ errors -e 'probe process("./stack").function("main") { println($count) }'
spile: error: $PWD/stack is damaged: a variable's location is not a valid expression
  hint: build it again, or reinstall its package
<input>:1:53: error: $count cannot be read at process("$PWD/stack").function("main@$PWD/loop.c:3"): its location is damaged
[1]

=== no changed byte of DWARF crashes or stalls the compiler
--- spoil.py
import random, re, subprocess, sys
sound = open("plain", "rb").read()
table = subprocess.run(["readelf", "-SW", "plain"], capture_output=True, text=True).stdout
spans = [(int(a, 16), int(b, 16)) for a, b in re.findall(r"\.debug_(?:info|loclists) +\w+ +\w+ (\w+) (\w+)", table)]
script = 'probe process("./spoilt").statement("*@plain.c:*") { println($$vars$$, @choose_defined($square$$, "")) }'
ends = set()
for seed in range(int(sys.argv[1])):
    random.seed(seed)
    spoilt = bytearray(sound)
    for start, size in random.choices(spans, k=3):
        spoilt[start + random.randrange(size)] = random.randrange(256)
    open("spoilt", "wb").write(spoilt)
    status = subprocess.run(["spile", "-p3", "-e", script], capture_output=True, timeout=60).returncode
    ends.add(status if status in (0, 1) else f"seed {seed} gave {status}")
print(*sorted(map(str, ends)))
$ stage plain plain.c gcc -O2 && python3 spoil.py 40
0 1

=== a reference to an array is indexed as the array is
--- row.cc
int third(short (&row)[4]) { return row[2]; }
int main() { }
$ g++ -g -o row row.cc
$ spile -p2 -e 'probe process("./row").function("third") { println($row[2]) }' | grep -o '@user_s16(@user_u64(.*) + 4)' | wc -l
1
