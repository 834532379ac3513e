The tools for tapsets at full size.

needs: SPILE_FULL

=== --test runs the conformance cases in one guest
$ spile -w --vm --test "$SUITE/conformance" | grep -c '^not ok\|SKIP\|^Bail'
0
[1]

=== --test goes on in another guest after a case takes one down
--- t/1.stp
global n, least probe kernel.function("vfs_read") { if (pid() == target() && $count == least) n++ }
--- t/1.args
-c 'load reads 1000' -G least=7
--- t/1.out
n=1000
--- t/2.stp
probe begin { panic("on purpose") }
--- t/2.args
-g
--- t/2.out
--- t/3.stp
probe begin { warn("late"); error("on purpose") }
--- t/3.err
WARNING: late
ERROR: on purpose
$ spile --vm --test t | grep -v '^# |'
TAP version 13
1..3
ok 1 - t/1.stp
not ok 2 - t/2.stp
# the guest stopped while it ran
ok 3 - t/3.stp
[1]

=== --check-tapset compiles embedded C against the kernel's headers
--- a.stp
%{
#include <linux/sched.h>
%}
function now:long(task:long) %{ STAP_RETURN(((struct task_struct *)STAP_ARG_task)->__state); %}
function once:long(task:long) %{ STAP_RETURN(((struct task_struct *)STAP_ARG_task)->state); %}
$ spile --check-tapset a.stp 2>&1 | grep -E '^  function|error' | tr -s ' '
 function now(task) ok
 function once(task) FAILED
a.stp:5:85: error: in embedded C: 'struct task_struct' has no member named 'state'; did you mean 'stats'?
[1]

=== the standard tapset passes, but for what needs the kernel's DWARF
$ spile --check-tapset "$SUITE"/../tapset/{,linux/,linux/export/}*.stp 2>/dev/null | grep -v ' ok$' | grep -E 'FAILED|partial' | tr -s ' '
 function symfile(addr) FAILED
 function symline(addr) FAILED
 function symfileline(addr) FAILED
 function print_backtrace_fileline() FAILED
[1]
