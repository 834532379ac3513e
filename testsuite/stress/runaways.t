Scripts that would harm the machine if they could. Each ends in an error that can be caught, or in a clean stop.

kernels: in turn

=== faults are caught alike in a task, an interrupt, an NMI and a report
--- s.stp
global full[4], found, device
function down(n) { return 1 + down(n + 1) * down(n + 2) }
function note(place, what) { found[place] .= " " . what }
function faults(place) {
  zero = pid() & 0; least = 1 << 63
  try { note(place, sprint(1 / zero)) } catch { note(place, "/") }
  try { note(place, sprint(1 % zero)) } catch { note(place, "%") }
  note(place, sprint(least / (zero - 1) == least, least % (zero - 1)))
  try { down(0) } catch (why) { note(place, why =~ "^(out of stack|MAXNESTING)" ? "deep" : why) }
  try { for (i = 0; i < 9; i++) full[i] = i } catch { note(place, sprint("full:", i)) }
  try { kernel_long(zero) } catch { note(place, "null") }
  try { kernel_string(least) } catch { note(place, "wild") }
  try { user_string(-4096) } catch { note(place, "user") }
  try { kernel_int(device) } catch { note(place, "device") }
  try { printf("%*M", 65536, device - 8) } catch { note(place, "edge") }
  note(place, sprint(strlen(sprintf("%*d", 1 << 40, 1))))
  try { while (1) ; } catch (why) { message = why }
  found[place] .= " " . message
}
probe kernel.function("mktime64") { if ($year0 == 2345 && $sec && !($sec in found)) faults($sec) }
probe end { faults(4) }
probe end { foreach (place+ in found) println(place, found[place]); if (!(3 in full)) println("lost") }
$ build s.stp -DMAXNESTING=10000 -DMAXACTION=2000 -DSTP_NO_OVERLOAD
% provoke; spile-run s.ko -c 'sh -c "load interrupted 1; provoke nmis 1; provoke deep 8"' device=$(cat /sys/module/contexts/parameters/device)
1 / % 10 deep full:4 null wild user device edge 511 MAXACTION exceeded
2 / % 10 deep full:4 null wild user device edge 511 MAXACTION exceeded
3 / % 10 deep full:4 null wild user device edge 511 MAXACTION exceeded
4 / % 10 deep full:4 null wild user device edge 511 MAXACTION exceeded

=== a device that a process has mapped is not read
--- s.stp
probe syscall.lseek {
  if (fildes != -77) next
  println(user_char_error(offset - 1))
  try { println(user_char_error(offset)) } catch (why) { println(why) }
  try { println(user_long_error(offset - 4)) } catch (why) { println(why) }
}
$ build s.stp
% provoke; spile-run s.ko -c maps_device
7
user read fault at 0x40200000
user read fault at 0x401ffffc

=== a few calls with large frames cannot overrun the stack, and an event that finds too little is counted
--- large
list() { seq -s, -f "$1" 230; }
for i in 1 2 3 4 5; do
	echo "function f$i(n) { if (n < 0) return f$((i + 1))(n - 1) + f$((i + 1))(n - 2) + strlen(sprint($(list 'n + %g'))) }"
done
echo 'function f6(n) { return strlen(sprint_backtrace()) }'
echo 'probe kernel.function("mktime64") { if ($year0 == 2345) try { println(f1(-$sec) > 0) } catch (why) { println(substr(why, 0, 18)) } }'
$ sh large >s.stp; build s.stp -DSTP_NO_OVERLOAD
% spile-run s.ko -c 'sh -c "provoke deep 7; provoke nmis 1; provoke deep 3; provoke deep 5"'
out of stack space
out of stack space
WARNING: 2 events skipped: too little of the kernel's stack was left

=== the probe that eats the machine is the one named, whatever errors are suppressed
--- s.stp
global n
probe kernel.function("mktime64") { n++ }
probe kernel.function("mktime64").return { for (i = 0; i < 25; i++) s = sprint_backtrace(); if (s == "x") exit() }
probe kernel.function("mktime64").call { for (i = 0; i < 5; i++) s = sprint_backtrace(); if (s == "x") exit() }
$ build s.stp --suppress-handler-errors
% spile-run s.ko -c 'load calls 100000' 2>&1 | grep -v '^ .* |'
ERROR: probe overhead exceeded threshold in kernel.function("mktime64").return
  in s.stp:3:7
  hint: handlers took too large a share of a CPU; probe less, or pass -DSTP_NO_OVERLOAD

=== one run of a handler cannot keep a CPU for long, though it has steps left and catches errors
--- s.stp
probe kernel.function("mktime64") { while ($year0 == 2345) try { if (sprint_backtrace() == "x") exit() } catch { } }
$ build s.stp -DMAXACTION=1000000000
% spile-run s.ko -c 'load calls 1' 2>&1 | grep -v '^ .* |'
ERROR: probe overhead exceeded threshold in kernel.function("mktime64")
  in s.stp:1:7
  hint: handlers took too large a share of a CPU; probe less, or pass -DSTP_NO_OVERLOAD

=== a timer's thread that seldom rests gives up its priority
--- s.stp
global n
probe timer.ms(10) { if (busy) for (i = 0; i < 10000000; i++) n += i % 3 }
probe procfs.write { busy = strtol($value, 10) }
global busy
--- job
awaits() { until [ "$(ps -o ni= -C spile-timer)" -eq "$1" ]; do sleep 0.1; done; echo "$1"; }
awaits -20; echo 1 >/proc/systemtap/s/command; awaits 0; echo 0 >/proc/systemtap/s/command; awaits -20
$ build s.stp
% spile-run s.ko -c 'sh job' | grep -v ^n=
-20
0
-20
