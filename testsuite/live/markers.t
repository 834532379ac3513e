Markers: a module's own, and the classic names on a stock kernel.
kernels: in turn

=== listing
$ spile -d "$MODULES/marks_own.ko" -L 'kernel.mark("own_*")'
kernel.mark("own_bare").format("")
kernel.mark("own_costly").format("n %d") $arg1:long
kernel.mark("own_inlined").format("n %d") $arg1:long
kernel.mark("own_twice").format("a %d b %d") $arg1:long $arg2:long
kernel.mark("own_twice").format("a %d") $arg1:long
kernel.mark("own_typed").format("int %d unsigned %u long %ld short %hd text %s 100%% pointer %p narrow #1u%u signed #2d%d") $arg1:long $arg2:long $arg3:long $arg4:long $arg5:string $arg6:long $arg7:long $arg8:long
$ spile -l "module(\"$MODULES/marks_own.ko\").mark(\"own_t*\").format(\"a *\")"
module("marks_own").mark("own_twice").format("a %d b %d")
module("marks_own").mark("own_twice").format("a %d")
$ spile -L 'kernel.mark("kernel_irq_*")'; spile -l 'marker.**' | wc -l
kernel.mark("kernel_irq_entry").format("irq_id %u kernel_mode %u ip %lu") $arg1:long $arg2:long $arg3:long
kernel.mark("kernel_irq_exit").format("irq_id %u retval %ld") $arg1:long $arg2:long
14

=== arguments are typed by the format, and cost nothing while no one looks
--- s.stp
probe kernel.mark("own_typed") { printdln(" ", $arg1, $arg2, $arg3, $arg4, $arg5, $arg6, $arg7, $arg8); println($$parms) }
probe kernel.mark("own_bare") { printf("%s [%s] %s [%s] %s\n", $name, $format, _mark_name(), _mark_format(), pp()) }
probe kernel.mark("own_inlined") { println("inlined ", $arg1) }
probe kernel.mark("own_twice").format("a %d b %d c %d")!, kernel.mark("own_twice").format("a %d")!, kernel.mark("own_twice") { println($format, ": ", $arg1) }
--- costly.stp
probe kernel.mark("own_costly") { println($arg1) }
$ build s.stp -d "$MODULES/marks_own.ko"; build costly.stp -d "$MODULES/marks_own.ko"
% fire marks_own; spile-run s.ko -c 'fire marks_own 5000000000'; cat /sys/module/marks_own/parameters/evaluated
own_bare [] own_bare [] kernel.mark("own_bare").format("")
-1 4294967295 -5000000000 -2 words 4096 255 -2
arg1=0xffffffffffffffff arg2=0xffffffff arg3=0xfffffffed5fa0e00 arg4=0xfffffffffffffffe arg5=words arg6=0x1000 arg7=0xff arg8=0xfffffffffffffffe
a %d: 1
a %d: 2
inlined 5
inlined 6
0
% spile-run costly.ko -c 'spile-run -R costly.ko -c "fire marks_own"'; fire marks_own; cat /sys/module/marks_own/parameters/evaluated; rmmod marks_own
1
1
1

=== a module may come, go and come again while a script runs
--- s.stp
probe kernel.mark("own_bare") { println("bare") }
--- cycle
for i in 1 2 3; do fire marks_own; rmmod marks_own; done
$ build s.stp -d "$MODULES/marks_own.ko"
% spile-run s.ko -c 'sh cycle'
bare
bare
bare

=== the classic markers agree with the kernel's own record
$ cp "$SUITE/fixtures/classic.stp" .; build classic.stp
% sh "$SUITE/fixtures/classic.sh"
irq_handler_entry irq_handler_exit sched_process_exit sched_process_fork sched_process_free sched_process_wait sched_switch sched_wakeup softirq_entry softirq_exit
tasklet marker.irq.tasklet_high.entry tasklet_run 2346: 20
tasklet marker.irq.tasklet_high.exit tasklet_run 2346: 20
tasklet marker.irq.tasklet_low.entry tasklet_run 2345: 10
tasklet marker.irq.tasklet_low.exit tasklet_run 2345: 10

=== a real marker takes precedence over a binding, and a user's binding over spile's
--- s.stp
probe kernel.mark("kernel_softirq_entry") { println(pp(), " ", $arg1) }
probe kernel.mark("kernel_process_exit").format("mine %s"):1 = never { }
probe kernel.mark("kernel_process_exit").format("year %hu who %s") = kernel.function("mktime64") {
  if ($year0 != 2345) next
  $arg1 = $year0 + 65536; $arg2 = execname()
}
function show() { println($name, " ", $$parms, " ", @defined($year0)) }
probe kernel.mark("kernel_process_exit") { show() }
$ build s.stp -d "$MODULES/marks_older.ko"
% spile-run s.ko -c 'sh -c "fire marks_older; load calls 1"'; rmmod marks_older
kernel.mark("kernel_softirq_entry").format("softirq_id %lu") 3
kernel_process_exit arg1=0x929 arg2=load 0

=== an alias with a priority gives way, and others of one name all fire
--- s.stp
probe marker.process.exit = begin { pid = 5 }
probe twice = begin { n = 1 } probe twice = begin { n = 2 } probe twice:1 = begin { n = 3 }
probe marker.process.exit { println(pid) } probe twice { println(n) } probe oneshot { }
$ run s.stp
5
1
2

=== mistakes
$ errors -e 'probe kernel.mark("kernel_irq_entri"), kernel.mark("qq"), kernel.mark("kernel_irq_exit").format("a") { }'
<input>:1:19: error: no marker matches 'kernel_irq_entri'
  hint: did you mean 'kernel_irq_entry'?
<input>:1:52: error: no marker matches 'qq'
  hint: name a module that is not installed with -d FILE.ko; list markers with -l 'kernel.mark("*")'
<input>:1:97: error: no marker 'kernel_irq_exit' has this format
  hint: it has "irq_id %u retval %ld"
[1]
$ errors -e 'probe kernel.mark("kernel_irq_exit") { println($arg3, $irq) }'
<input>:1:48: error: there is no $arg3 at kernel.mark("kernel_irq_exit").format("irq_id %u retval %ld")
  hint: did you mean '$arg1'?
<input>:1:55: error: there is no $irq at kernel.mark("kernel_irq_exit").format("irq_id %u retval %ld")
  hint: there are $arg1, $arg2, $name, $format, $$marker, $$format
[1]
$ errors -e 'probe kernel.mark("a") = begin { } probe a:0 = begin { }'
<input>:1:7: error: a marker's binding needs one name and its format
  hint: write probe kernel.mark("NAME").format("FORMAT") = POINT { $arg1 = VALUE }
<input>:1:44: error: an alias's priority must be a number from 1 up
[1]
$ errors -e 'probe kernel.mark("a").format("%d %f") = begin { } probe kernel.mark("a") { println($arg1, $arg2) }'
<input>:1:7: error: the marker's binding does not set $arg1
  hint: add $arg1 = VALUE to it
<input>:1:92: error: there is no $arg2 at kernel.mark("a").format("%d %f")
  hint: the format's arguments cannot be read past the twelfth, or from a conversion other than an integer, %p or %s on
[1]
$ errors -e 'probe kernel.mark("a").format("") = kernel.mark("a") { } probe kernel.mark("a") { }'
<input>:1:37: error: the alias 'kernel.mark("a").format("")' is defined in terms of itself
  hint: an alias has to lead to a built-in probe point
[1]
$ errors -d /dev/null.ko -e 'probe kernel.mark("a") { }'; cp /bin/sh sh.ko; errors -e 'probe module("./sh.ko").mark("a") { }'
spile: error: cannot read the module /dev/null.ko: it is missing, or is not an ELF file
spile: error: cannot read the module $PWD/sh.ko: it is not a kernel module
[1]
$ mkdir a.ko.d; cp /bin/sh a.ko.d/sh; cp /bin/sh b.kotlin; spile -d a.ko.d/sh -d ./b.kotlin -d "$MODULES/marks_own.ko" -p2 -e 'probe kernel.mark("own_bare") { println(1) }' >/dev/null
