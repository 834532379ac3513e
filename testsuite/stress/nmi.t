NMIs that land in the middle of handlers, while the other CPU is in handlers too.

accel: mttcg
kernels: in turn

=== each is handled or counted, in two scripts at once that read what their CPUs write
--- s.stp
global nmis, a, b, stacks, shared, torn
probe kernel.function("mktime64") { if ($year0 == 2345) { a++; stacks[backtrace()] <<< kernel_long(task_current()); b++; nmis += $sec == 2 } }
probe kernel.function("mktime64") { if ($year0 == 2345) { torn += a != b; shared[execname(), $sec] = sprint(shared[execname(), $sec] == ""); printf("%s\n", ppfunc()) } }
probe end { foreach (stack in stacks) kinds++; printf("handled %d %d %d\n", nmis, torn, kinds > 1) }
--- sum
awk -v sent="$1" '/^handled/ { handled = $2; torn = $3; kinds = $4 } /in an NMI/ { skipped = $2 } !/^handled|in an NMI|^mktime64$/
	END { print handled + skipped - 2 * sent, torn, kinds, (skipped > 0) }' "$2"
$ cp s.stp t.stp; build s.stp -DSTP_NO_OVERLOAD -DMAXTRYLOCK=10000000; build t.stp -DSTP_NO_OVERLOAD -DMAXTRYLOCK=10000000
% n=$(sized 200 2000); spile-run s.ko -o /tmp/s.out -c "sh -c 'spile-run t.ko -c \"provoke crossfire $n\" >/tmp/t.out 2>&1'" 2>/tmp/s.err
> cat /tmp/s.err >>/tmp/s.out; sh sum $n /tmp/s.out; sh sum $n /tmp/t.out; rm /tmp/[st].out
0 0 1 1
0 0 1 1

=== a handler does not wait for a clock whose reader an NMI has interrupted
--- s.stp
global nmis, booted
probe kernel.function("mktime64") {
  if ($year0 != 2345) next
  nmis += $sec == 2
  if (booted >= 0) booted = gettimeofday_ns() - local_clock_ns()
  print("\n")
}
probe end { printf("handled %d %d\n", nmis, booted > 0) }
--- own.stp
probe kernel.function("mktime64") { if ($year0 == 2345 && local_clock_ns() < 0) exit() }
probe kernel.function("read_hpet") { if (pid() < 0) exit() }
--- with-hpet
# Its driver lets one CPU read it, and has the others wait for that one.
clock=/sys/devices/system/clocksource/clocksource0/current_clocksource
usual=$(cat $clock); echo hpet >$clock; cat $clock; "$@"; echo "$usual" >$clock
$ build s.stp -DSTP_NO_OVERLOAD -DMAXTRYLOCK=10000000; build own.stp -DSTP_NO_OVERLOAD
% sh with-hpet spile-run s.ko -o /tmp/s.out -c 'provoke clock_ambush 300'; grep . /tmp/s.out; rm /tmp/s.out
hpet
handled 300 1
% sh with-hpet spile-run own.ko -c 'load calls 30' # a handler's own reading is not taken for an NMI
hpet
WARNING: {{\d+}} events skipped: they happened inside a handler
