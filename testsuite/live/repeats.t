Repeated commands that read the kernel's files and programs.
kernels: in turn

=== a program is built again, and its debug file appears
--- p.c
int main(int FIRST, char **argv) { return FIRST; }
--- s.stp
probe process("./p").function("main") { println(@defined($a) ? "with_a" : "without_a") }
$ again() { settled -w -p4 -m s s.stp | grep -vx s.ko; grep -aom1 'with[a-z]*_a\b' s.ko | uniq; }
> cc -g -DFIRST=a -o p p.c; again; again; cc -g -DFIRST=b -o p p.c; again
> cc -g -DFIRST=a -o p p.c; objcopy --only-keep-debug p aside; strip -g p; cp aside p.debug; objcopy --add-gnu-debuglink=p.debug p; rm p.debug
> again; again; mv aside p.debug; again
with_a
skipped
with_a
without_a
without_a
skipped
without_a
with_a

=== a header of the user's own is read each time
--- own.h
struct own { long first; };
$ for each in 1 2; do settled -p4 -e 'probe begin { println(&@cast(0, "own", "<own.h>")->first) }'; done

=== the record has every path that the passes ask about
--- p.c
int main(int argc, char **argv) { return argc; }
$ cc -g -o p p.c; sleep 0.02; unnoted -e 'probe syscall.read, kernel.trace("sched_switch"), module("dummy").function("dummy_xmit"),
> process("./p").function("main"), process("ls").library("libc.so*").function("malloc") { println($$parms, @cast(0, "file", "kernel")->f_pos) }'
