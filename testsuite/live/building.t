What needs a kernel's files but no guest: listings, errors about types, and the routes to a module.
kernels: in turn

=== -l and -L
$ spile -L 'kernel.function("vfs_read")'; spile -L 'kernel.function("mktime64").return'
kernel.function("vfs_read") $file:struct file* $buf:char* $count:size_t $pos:loff_t*
kernel.function("mktime64").return $return:time64_t $year0:unsigned int const $mon0:unsigned int const $day:unsigned int const $hour:unsigned int const $min:unsigned int const $sec:unsigned int const
$ spile -L 'kernel.trace("sched_process_f*")'; spile -L 'kernel.tracepoint("sched_process_fork")'
kernel.trace("sched:sched_process_fork") $parent:struct task_struct* $child:struct task_struct*
kernel.trace("sched:sched_process_free") $p:struct task_struct*
kernel.tracepoint("sched:sched_process_fork") $arg1:struct task_struct* $arg2:struct task_struct*
$ spile -l 'kernel.{function("vfs_rea[d]"), trace("irq:softirq_e*")}'
kernel.function("vfs_read")
kernel.trace("irq:softirq_entry")
kernel.trace("irq:softirq_exit")

=== functions and tracepoints that cannot be probed
$ errors -e 'probe kernel.function("vfs_raed") { }'
<input>:1:23: error: no kernel function matches 'vfs_raed'
  hint: did you mean 'vfs_read'? If not, it may need module("NAME") in place of kernel, or be always inlined; to find inlined copies, install the package linux-image-$RELEASE-dbg, and leave out --ignore-kernel-debuginfo
[1]
$ errors -e 'probe kernel.function("start_kernel"), kernel.function("init_task") { }'
<input>:1:23: error: 'start_kernel' runs only during boot, and its code is freed afterwards
<input>:1:56: error: 'init_task' is data, not a function
[1]
$ errors -e 'probe kernel.function("exc_int3"), kernel.function("__switch_to").return { }'
<input>:1:23: error: 'exc_int3' is one that the kernel forbids probing
<input>:1:52: error: '__switch_to' switches stacks, so its return cannot be hooked
[1]
$ errors -e 'probe kernel.trace("sched_swich"), kernel.trace("irq:sched_switch") { }'
<input>:1:20: error: no tracepoint matches 'sched_swich'
  hint: did you mean 'sched_switch'?
<input>:1:49: error: no tracepoint matches 'irq:sched_switch'
  hint: did you mean 'sched:sched_switch'?
[1]

=== variables and members that do not exist
$ errors -e 'probe kernel.function("vfs_read") { println($cuont, $nothing, $return) }'
<input>:1:45: error: there is no $cuont at kernel.function("vfs_read")
  hint: did you mean '$count'?
<input>:1:53: error: there is no $nothing at kernel.function("vfs_read")
  hint: there are $file, $buf, $count, $pos; locals and globals need DWARF: install the package linux-image-$RELEASE-dbg, and leave out --ignore-kernel-debuginfo
<input>:1:63: error: there is no $return at kernel.function("vfs_read")
  hint: it exists only in a .return probe, outside @entry
[1]
$ errors -e 'probe kernel.function("vfs_read") { println($file->f_poss, $file->f_path->other, $count->a, $count[1]) }'
<input>:1:52: error: 'struct file' has no member 'f_poss'
  hint: did you mean 'f_pos'?
<input>:1:75: error: 'struct path' has no member 'other'
  hint: its members are mnt, dentry
<input>:1:90: error: 'size_t' has no members
  hint: say what it points at with @cast(value, "TYPE")
<input>:1:99: error: 'size_t' is neither a pointer nor an array
  hint: say what it points at with @cast(value, "TYPE")
[1]
$ errors -e 'probe kernel.function("vfs_read") { println($file->f_path, &$count, $file->private_data[1], $$locals) }'
<input>:1:52: error: 'struct path' is not a number
  hint: take its address with &, or a member with ->: mnt, dentry
<input>:1:60: error: a value in a register has no address
  hint: use its value instead
<input>:1:88: error: the size of what 'void*' points at is unknown
  hint: say what it points at with @cast(value, "TYPE")
<input>:1:93: error: local variables need DWARF, and there is none for vfs_read
  hint: install the package linux-image-$RELEASE-dbg, and leave out --ignore-kernel-debuginfo
[1]
$ errors -e 'probe kernel.function("vfs_read") { p = $file; p = $pos; println(p->f_pos, $file->f_op->read[0]) }'
<input>:1:66: error: this variable is given pointers of several C types
  hint: say what it points at with @cast(value, "TYPE")
<input>:1:93: error: the size of what 'ssize_t()*' points at is unknown
  hint: say what it points at with @cast(value, "TYPE")
[1]
$ errors -e 'probe begin { println(@cast(0, "task_strct")->pid, @cast(0, "a", "no_such")->b, &@cast(0, "task_struct")->in_execve) }'
<input>:1:32: error: the kernel has no type 'task_strct'
  hint: did you mean 'task_struct'?
<input>:1:66: error: no module or program matches 'no_such'
  hint: leave it out if the kernel itself is meant
<input>:1:81: error: a bit field has no address
  hint: use its value instead
[1]
$ errors -e 'probe kernel.function("vfs_read").return { println(@entry(@entry(1)), @entry($return)) }'
<input>:1:66: error: @entry cannot be inside @entry
  hint: remove the inner one
<input>:1:78: error: there is no $return at kernel.function("vfs_read").return
  hint: it exists only in a .return probe, outside @entry
[1]
$ errors -e 'probe kernel.function("finish_task_switch") { println($prev) }'
<input>:1:55: error: there is no $prev at kernel.function("finish_task_switch")
  hint: finish_task_switch.isra.0 is a copy whose arguments the compiler has rearranged, so reading them needs DWARF; install the package linux-image-$RELEASE-dbg, and leave out --ignore-kernel-debuginfo
[1]
$ errors -e 'probe kernel.function("vfs_read") { unused = $nothing }'

=== writes that cannot happen
$ errors -g -e 'probe kernel.function("vfs_read").return { $count = 1 }'
<input>:1:44: error: a parameter cannot be written in a return probe
  hint: write it in a probe on the function's entry
[1]
$ errors -g -e 'probe kernel.function("vfs_read") { $count .= "a"; $nothing = 1 }'
<input>:1:44: error: only numbers can be written to the traced program
<input>:1:52: error: there is no $nothing at kernel.function("vfs_read")
  hint: there are $file, $buf, $count, $pos; locals and globals need DWARF: install the package linux-image-$RELEASE-dbg, and leave out --ignore-kernel-debuginfo
[1]
$ errors -g -e 'probe kernel.trace("sys_enter") { $id = 1 }'
<input>:1:39: error: this value is a copy, so writing it would change nothing
  hint: write through a pointer instead
[1]

=== limits and constants stay on the fast route, and reuse the runtime
$ build() { spile -p4 --vp 0001 "$@" 2>&1 | grep -o 'building the runtime\|by the fast route\|through kbuild'; }
> build -e 'probe begin { }' >/dev/null
> build -DMAXSTRINGLEN=100 -DMAXACTION=7 -e 'probe begin { println(@const("PIDTYPE_PID"), ctime(), 7101) }'
> build -g -e 'probe begin { println(@const("PAGE_SIZE"), 7101) }'
by the fast route
through kbuild

=== embedded C in the kernel
--- s.stp
%{
#include <linux/sched.h>
static long counter;
%}
function name_of:string(task:long) %{ /* pure */
  struct task_struct *task = (struct task_struct *)STAP_ARG_task;
  kderef_string(STAP_RETVALUE, task->comm, MAXSTRINGLEN);
  CATCH_DEREF_FAULT();
%}
function pid_of:long(task:long) %{ /* pure */
  STAP_RETVALUE = kread(&((struct task_struct *)STAP_ARG_task)->tgid);
  CATCH_DEREF_FAULT();
%}
function legacy() %{
  kwrite(&counter, 5);
  _stp_printf("%ld %d\n", (long)kderef(8, &counter), MINE);
  _stp_warn("careful");
  snprintf(CONTEXT->error_buffer, MAXSTRINGLEN, "old %s", "style");
  CONTEXT->last_error = CONTEXT->error_buffer;
%}
probe oneshot {
  println(pid_of(task_current()) == pid(), " ", name_of(%{ (long)&init_task %}), " ", @const("PAGE_SIZE"))
  try { println(pid_of(0)) } catch (why) { println(substr(why, 0, 17)) }
  try { legacy() } catch (why) { println(why) }
}
$ build s.stp -g -DMINE=3
% spile-run s.ko
1 swapper/0 4096
kernel read fault
5 3
WARNING: careful
old style

=== a C error points at the script's line
--- s.stp
probe begin { println(f(), @const("NO_SUCH_MACRO")) }
function f:long() %{
  STAP_RETURN(undeclared + 1);
%}
--- private.stp
%{ extern int kallsyms_lookup_name(const char *name); %}
probe begin { println(%{ kallsyms_lookup_name("a") %}) }
--- large.stp
function f:long() %{ volatile char big[8000]; big[1] = 1; STAP_RETURN(big[0]); %} probe begin { f() }
$ build s.stp -g 2>&1 | grep -v '^ '
s.stp:1:53: error: in embedded C: 'NO_SUCH_MACRO' undeclared (first use in this function)
s.stp:3:15: error: in embedded C: 'undeclared' undeclared (first use in this function)
[1]
$ build private.stp -g 2>&1 | grep -v '^ .*|'
private.stp:1:15: error: in embedded C: the kernel does not export 'kallsyms_lookup_name' to modules
  hint: use a function that it exports, or read the data with @cast
[1]
$ build large.stp -g
spile: error: a handler or function needs more of the kernel's stack than is safe
  hint: split its largest expression, or move large arrays out of embedded C
[1]

=== a runtime that does not build is reported with kbuild's words
$ spile -p4 -B CC=false -e 'probe begin { }' 2>&1 | grep -E '^spile|hint'
spile: building the runtime for Linux $RELEASE, once
spile: error: the runtime does not build for Linux $RELEASE; kbuild said:
  hint: check that make, gcc and all of linux-headers-$RELEASE are installed
[1]
$ mkdir 'a b'; spile -p4 -g --tmpdir='a b' -e 'probe begin { println(%{ 7102 %}) }'
spile: error: kbuild cannot work in '$PWD/a b/spile-module', since the path has a space or punctuation
  hint: name a plainer folder with TMPDIR or --tmpdir
[1]

=== concurrent runs build the runtime once
$ export SPILE_CACHE=fresh; for i in 1 2 3; do spile -p4 -m m$i -e "probe oneshot { println($i) }" & done 2>&1 | sort
m1.ko
m2.ko
m3.ko
spile: building the runtime for Linux $RELEASE, once
% for i in 1 2 3; do spile-run m$i.ko; done
1
2
3

=== values that cannot be read as one number
$ errors -e 'probe kernel.function("set_normalized_timespec64").return { println($return) }'
<input>:1:69: error: there is no $return at kernel.function("set_normalized_timespec64").return
  hint: the function returns nothing
[1]
$ errors -e 'probe begin { println(@cast(0, "__int128 unsigned")[0], @cast(0, "qqqqqqqq")->a) }'
<input>:1:52: error: '__int128 unsigned' does not fit in one word
  hint: take its address with &, and read it in parts
<input>:1:66: error: the kernel has no type 'qqqqqqqq'
  hint: only types that the kernel itself uses are in its BTF; name a module after the type
[1]
$ errors -e 'probe kernel.trace("qqqqqqqq") { }'
<input>:1:20: error: no tracepoint matches 'qqqqqqqq'
  hint: list tracepoints with -l 'kernel.trace("*")'
[1]

=== a damaged cache or module is named
$ export SPILE_CACHE=own; spile -l 'kernel.function("vfs_read")'; truncate -s 100 own/kernel-*/btf
> errors -e 'probe kernel.trace("sys_enter") { }' | sed 's/kernel-[0-9a-f]*/KEY/'
kernel.function("vfs_read")
spile: error: the cached index $PWD/own/KEY is damaged
  hint: run once with --poison-cache to rebuild it
[1]
$ spile -p4 -m s -e 'probe oneshot { }' >/dev/null; sed 's/\x00name=/\x00nome=/' s.ko >bad.ko; spile-run --vm bad.ko
ERROR: bad.ko is damaged: the module has no name
[1]
$ spile-run --vm --vm-image=/dev/null s.ko 2>&1 | head -1
ERROR: a guest of Linux $RELEASE did not start. Its log:
[1]
