What function() and statement() match in a program's source, and why when they match nothing.

=== functions, by name, file and line
--- list
for point; do echo "# $point"; spile -l "process(\"./p\").$point" | sed 's/^process("[^"]*")\.//; s|@/[^:]*/|@|g'; done
$ gcc -O2 -g -o p $SUITE/fixtures/lines.c
$ sh list 'function("*@lines.*")' 'function("*@module/lines.h").inline' 'function("*@lines.h").exported' 'function("*@lines.h:27-36").call' 'function("le?f").return'
# function("*@lines.*")
function("leaf@lines.h:14")
function("lines_run@lines.h:59")
function("main@lines.c:5")
function("middle@lines.h:25")
function("stranger@lines.h:33")
function("tally@lines.h:20")
function("walk@lines.h:42")
# function("*@module/lines.h").inline
function("lines_run@lines.h:59").inline
function("tally@lines.h:20").inline
# function("*@lines.h").exported
function("leaf@lines.h:14").exported
function("walk@lines.h:42").exported
# function("*@lines.h:27-36").call
function("middle@lines.h:25").call
function("stranger@lines.h:33").call
# function("le?f").return
function("leaf@lines.h:14").return
$ sh list 'function("walk").label("*")' 'function("walk").callees' 'function("stranger").callee("l*")'
# function("walk").label("*")
function("walk@lines.h:49").label("skip")
# function("walk").callees
function("walk@lines.h:42").callee("leaf@lines.h:14")
function("walk@lines.h:42").callee("middle@lines.h:25")
function("walk@lines.h:42").callee("tally@lines.h:20")
# function("stranger").callee("l*")
function("stranger@lines.h:33").callee("leaf@lines.h:14")

=== each compiler, level and version of DWARF has the same lines
--- check
for flags in "-O0 -gdwarf-4" "-O0 -gdwarf-5" "-O1 -gdwarf-5" "-O2 -gdwarf-4" "-O2 -gdwarf-5" "-O2 -g -flto $2" "-O2 -g -gsplit-dwarf"; do
	$1 $flags -o p $SUITE/fixtures/lines.c
	for point in 'statement("walk@lines.h:47,50,53-54")' 'statement("middle@lines.h+2")' 'statement("walk@lines.h:52").nearest' 'function("tally")' 'function("walk").callee("middle")'; do
		spile -l "process(\"./p\").$point" | sed 's/.*("\([a-z]*\)@[^:]*:\([0-9]*\)").*/\1:\2/'
	done | xargs
done | uniq -c
$ sh check gcc
      7 walk:47 walk:50 walk:53 walk:54 middle:27 walk:53 tally:20 middle:25
$ sh check clang -fuse-ld=lld
      7 walk:47 walk:50 walk:53 walk:54 middle:27 walk:53 tally:20 middle:25

=== addresses
$ gcc -O0 -g -o p $SUITE/fixtures/lines.c; at=0x$(nm p | awk '$3 == "leaf" { print $1 }')
> spile -l "process(\"./p\").function($((at + 3)))" | wc -l; spile -l "process(\"./p\").statement($at)" | wc -l
> errors -e "probe process(\"./p\").statement($((at + 1))), process(\"./p\").function(1) { }" | sed 's/0x[0-9a-f]*$/ADDRESS/; s/^<input>[0-9:]* //'
1
1
error: no statement starts at that address
  hint: the one that it is in, at $SOURCE/testsuite/fixtures/module/lines.h:15, starts at ADDRESS
error: $PWD/p has no function at that address
  hint: give an address as the file has it, which nm shows
[1]

=== no match says why
--- why
for point; do errors -e "probe process(\"./p\").$point { }" | sed 's/^<input>:1:[0-9]*: //'; done
$ gcc -O2 -g -o p $SUITE/fixtures/lines.c
$ sh why 'function("wolk")' 'function("total")' 'function("walk@lines.c")' 'function("*@linez.h")' 'function("walk@lines.h:3")' 'function("__libc_start_main")'
error: no function of $PWD/p matches 'wolk'
  hint: did you mean 'walk'?
error: 'total' is data, not a function
error: 'walk' is not in a file that matches 'lines.c'
  hint: it is in $SOURCE/testsuite/fixtures/module/lines.h
error: no source file of $PWD/p matches 'linez.h'
  hint: did you mean 'lines.h'?
error: no function that matches 'walk@lines.h' has that line
  hint: leave out the line, or list the functions with -l
error: $PWD/p takes '__libc_start_main' from a library
  hint: name that library with .library("NAME"), or probe the calls with .plt("NAME")
$ sh why 'statement("walk@lines.h:52")' 'statement("walk@lines.h:900")' 'statement("walk@lines.h+10")'
error: there is no code at 'walk@lines.h:52'
  hint: the nearest lines that have some are 50 and 53; .nearest takes the nearer
error: there is no code at 'walk@lines.h:900'
  hint: the nearest line that has some is 56; .nearest takes it
error: there is no code at 'walk@lines.h+10'
  hint: the nearest lines that have some are +8 and +11; .nearest takes the nearer
$ sh why 'function("tally").return' 'function("tally").call' 'function("walk").inline' 'function("middle").exported' 'function("_start").return'
error: 'tally' is always inlined, so it has no return
  hint: probe its last line with statement(), or the return of its caller
error: 'tally' is always inlined, so it has no call
  hint: leave out the suffix to probe the inlined copies
error: 'walk' is never inlined
  hint: leave out .inline to probe its calls
error: 'middle' is static
  hint: leave out .exported
error: cannot probe process("$PWD/p").function("_start").return: it is not entered by a call, so there is no return address to watch
$ sh why 'function("walk").label("out")' 'function("leaf").label("*")' 'function("walk").callee("stranger")' 'function("walk").callees(0)'
error: no label in 'walk' matches 'out'
  hint: its labels are skip
error: no label in 'leaf' matches '*'
  hint: it has no labels
error: no callee of 'walk' matches 'stranger'
  hint: it calls leaf, middle, tally
error: the depth of callees() must be from 1 to 8
$ sh why 'function("")' 'function("walk@")' 'function("walk@lines.h:")' 'function("walk@lines.h:x")' 'statement("walk@lines.h:50-47")' 'statement("walk@lines.h:99999999999")'
error: '' lacks a function's name; * stands for any
  hint: write NAME, NAME@FILE, NAME@FILE:LINES or NAME@FILE+LINES, with lines as in 12, 12-20, 12,30-35 or *
error: 'walk@' lacks a file's name; * stands for any
  hint: write NAME, NAME@FILE, NAME@FILE:LINES or NAME@FILE+LINES, with lines as in 12, 12-20, 12,30-35 or *
error: 'walk@lines.h:' lacks its line
  hint: write NAME, NAME@FILE, NAME@FILE:LINES or NAME@FILE+LINES, with lines as in 12, 12-20, 12,30-35 or *
error: 'walk@lines.h:x' has a line that is not a number
  hint: write NAME, NAME@FILE, NAME@FILE:LINES or NAME@FILE+LINES, with lines as in 12, 12-20, 12,30-35 or *
error: 'walk@lines.h:50-47' has a range of lines that runs backwards
  hint: write NAME, NAME@FILE, NAME@FILE:LINES or NAME@FILE+LINES, with lines as in 12, 12-20, 12,30-35 or *
error: 'walk@lines.h:99999999999' has a line that is not a number
  hint: write NAME, NAME@FILE, NAME@FILE:LINES or NAME@FILE+LINES, with lines as in 12, 12-20, 12,30-35 or *

=== with symbols alone
$ gcc -O2 -o p $SUITE/fixtures/lines.c; spile -l 'process("./p").function("*l*").call' | grep -e leaf -e walk
process("$PWD/p").function("leaf").call
process("$PWD/p").function("walk").call
$ errors -e 'probe process("./p").statement("walk@lines.h:47"), process("./p").function("tally") { }'
<input>:1:32: error: statements need DWARF, and there is none for $PWD/p
  hint: build $PWD/p with -g
<input>:1:76: error: no function of $PWD/p matches 'tally'
  hint: without DWARF only functions that have a symbol are known; build $PWD/p with -g
[1]

=== names in C++
--- p.cc
namespace space {
struct Shape {
	int side;
	Shape(int length) : side(length) { }
	~Shape() { side = 0; }
	int area() const { return side * side; }
	int operator+(int more) const { return side + more; }
};
int area(int side) { return side; }
int area(int width, int height) { return width * height; }
template <class T> T twice(T value) { return value + value; }
}
int area() { return 1; }
int main()
{
	space::Shape shape(2);
	auto last = [](int value) {
		return value - 1;
	};
	return last(shape.area() + (shape + 1) + space::area(1) + space::area(1, 2) + area() +
		    space::twice(1) + (int)space::twice(1L));
}
--- list
for name in area space::area space::Shape::area 'space::Shape::*' 'twice<*>'; do
	spile -l "process(\"./p\").function(\"$name\")" | sed 's/.*("//; s|@/[^:]*/p.cc||; s/")$//; s/long int/long/' | xargs -d '\n' echo "$name:"
done
$ g++ -g -o p p.cc; sh list | tee gcc; spile -l 'process("./p").statement("*@p.cc:18")'
area: area:10 area:13 area:6 area:9
space::area: space::area:10 space::area:9
space::Shape::area: space::Shape::area:6
space::Shape::*: space::Shape::Shape:4 space::Shape::area:6 space::Shape::operator+:7 space::Shape::~Shape:5
twice<*>: twice<int>:11 twice<long>:11
process("$PWD/p").statement("operator()@$PWD/p.cc:18")
$ clang++ -g -o p p.cc; sh list | diff gcc -
$ strip -g p; sh list
area: area
space::area: space::area
space::Shape::area: space::Shape::area
space::Shape::*: space::Shape::Shape space::Shape::area space::Shape::operator+ space::Shape::~Shape
twice<*>: twice<int> twice<long>
