What function() and statement() match in a program's source, and why when they match nothing.

=== functions, by name, file and line
--- list
for point; do echo "# $point"; spile -l "process(\"./p\").$point" | sed 's/^process("[^"]*")\.//; s|@/[^:]*/|@|g'; done
$ gcc -O2 -g -o p $SUITE/fixtures/lines.c
$ sh list 'function("*@lines.*")' 'function("*@module/lines.h").inline' 'function("*@lines.h").exported' 'function("*@lines.h:27-36").call' 'function("le?f").return'
$ sh list 'function("walk").label("*")' 'function("walk").callees' 'function("stranger").callee("l*")'

=== each compiler, level and version of DWARF has the same lines
--- check
for flags in "-O0 -gdwarf-4" "-O0 -gdwarf-5" "-O1 -gdwarf-5" "-O2 -gdwarf-4" "-O2 -gdwarf-5" "-O2 -g -flto $2" "-O2 -g -gsplit-dwarf"; do
	$1 $flags -o p $SUITE/fixtures/lines.c
	for point in 'statement("walk@lines.h:47,50,53-54")' 'statement("middle@lines.h+2")' 'statement("walk@lines.h:52").nearest' 'function("tally")' 'function("walk").callee("middle")'; do
		spile -l "process(\"./p\").$point" | sed 's/.*("\([a-z]*\)@[^:]*:\([0-9]*\)").*/\1:\2/'
	done | xargs
done | uniq -c
$ sh check gcc
$ sh check clang -fuse-ld=lld

=== addresses
$ gcc -O0 -g -o p $SUITE/fixtures/lines.c; at=0x$(nm p | awk '$3 == "leaf" { print $1 }')
> spile -l "process(\"./p\").function($((at + 3)))" | wc -l; spile -l "process(\"./p\").statement($at)" | wc -l
> errors -e "probe process(\"./p\").statement($((at + 1))), process(\"./p\").function(1) { }" | sed 's/0x[0-9a-f]*$/ADDRESS/; s/^<input>[0-9:]* //'

=== no match says why
--- why
for point; do errors -e "probe process(\"./p\").$point { }" | sed 's/^<input>:1:[0-9]*: //'; done
$ gcc -O2 -g -o p $SUITE/fixtures/lines.c
$ sh why 'function("wolk")' 'function("total")' 'function("walk@lines.c")' 'function("*@linez.h")' 'function("walk@lines.h:3")' 'function("__libc_start_main")'
$ sh why 'statement("walk@lines.h:52")' 'statement("walk@lines.h:900")' 'statement("walk@lines.h+10")'
$ sh why 'function("tally").return' 'function("tally").call' 'function("walk").inline' 'function("middle").exported' 'function("_start").return'
$ sh why 'function("walk").label("out")' 'function("leaf").label("*")' 'function("walk").callee("stranger")' 'function("walk").callees(0)'
$ sh why 'function("")' 'function("walk@")' 'function("walk@lines.h:")' 'function("walk@lines.h:x")' 'statement("walk@lines.h:50-47")' 'statement("walk@lines.h:99999999999")'

=== with symbols alone
$ gcc -O2 -o p $SUITE/fixtures/lines.c; spile -l 'process("./p").function("*l*").call' | grep -e leaf -e walk
$ errors -e 'probe process("./p").statement("walk@lines.h:47"), process("./p").function("tally") { }'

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
$ clang++ -g -o p p.cc; sh list | diff gcc -
$ strip -g p; sh list
