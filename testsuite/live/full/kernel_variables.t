needs: SPILE_FULL
debuginfo: yes
# The kernel's own variables, from its debug package. BTF and the tapset say what they should be.

=== at every line that has them, parameters are what they were on entry
--- s.stp
global given, agreed, lines
@define check(name, value) %(
	if (@defined(@value)) {
		if (@value == given[@name]) agreed++
		else printf("%s differs at %s\n", @name, pp())
	}
%)
probe kernel.function("vfs_read").call {
	if (pid() == target()) { given["file"] = $file; given["buf"] = $buf; given["pos"] = $pos }
}
probe kernel.statement("vfs_read@fs/read_write.c:*") {
	if (pid() != target() || !("file" in given)) next
	lines[pp()] = $$vars
	@check("file", $file) @check("buf", $buf) @check("pos", $pos)
}
probe end {
	foreach (line in lines) if (lines[line] =~ "file=0xffff.* count=0x7 .* ret=0x7") results++
	println(agreed > 2000, " ", results > 0)
}
$ build s.stp -DSTP_NO_OVERLOAD
% spile-run -w s.ko -c 'load reads 100'
1 1

=== clones and inlined copies have their parameters
--- s.stp
global left, switches, bytes
probe kernel.trace("sched_switch") { left[cpu()] = $prev }
probe kernel.function("finish_task_switch") {
	if (cpu() in left) switches[$prev == left[cpu()]]++
}
probe kernel.function("add_rchar") { if (pid() == target() && $amt == 7 && $tsk == task_current()) bytes++ }
probe end { println(1 in switches, " ", 0 in switches, " ", bytes) }
$ build s.stp -w
% spile-run s.ko -c 'sh -c "sleep 0.1; exec load reads 100"'
1 0 100

=== globals, statics and per-CPU variables
--- s.stp
probe kernel.function("vfs_read").call {
	if (pid() != target() || seen++) next
	println(@var("runqueues")->curr == task_current(), " ", @var("runqueues")->cpu == cpu())
	println(@var("jiffies_64") - jiffies() <= 0, " ", $jiffies - @var("jiffies@kernel/time/timer.c") > -HZ())
	println(@cast(&@var("runqueues") + @var("__per_cpu_offset")[1], "rq")->cpu)
	first = &@var("init_task")
	println(kernel_string(first->comm), " ", @var("init_uts_ns")->name->sysname$)
	println(@var("max_threads@kernel/fork.c"))
}
global seen
$ build s.stp
% spile-run s.ko -c 'load reads 1' | sed "s/^$(cat /proc/sys/kernel/threads-max)\$/threads-max/"
1 1
1 1
1
swapper/0 "Linux"
threads-max

=== a variable of an installed module
--- s.stp
probe module("dummy").function("dummy_dev_init").call { println($numdummies, " ", $dummy_link_ops->kind$) }
$ build s.stp
% spile-run s.ko -c 'modprobe dummy numdummies=1'; rmmod dummy
1 "dummy"

=== a module's per-CPU variable
--- s.stp
probe begin { println(@var("xt_recseq", "x_tables")->sequence) }
$ build s.stp
% modprobe x_tables && spile-run s.ko -c true; rmmod x_tables
0

=== every variable of every line of the scheduler builds
$ spile -w -p3 -e 'probe kernel.statement("*@kernel/sched/fair.c:*") { println($$vars) }' | grep -c 'layouts\[' | awk '{ print ($1 > 0) }'
1

=== what is missing says why
$ errors -e 'probe kernel.function("vfs_read").call { println($ret, @var("max_thread"), @var("LL_bits")) }'
<input>:1:50: error: $ret is optimised out at kernel.function("vfs_read").call
  hint: it can be read at lines {{.*}}, as in statement("vfs_read@read_write.c:{{\d+}}")
<input>:1:61: error: the kernel has no variable 'max_thread'
  hint: did you mean 'max_threads'?
<input>:1:81: error: several files have a variable 'LL_bits'
  hint: write @var("LL_bits@FILE") with one of {{.*}}
[1]
