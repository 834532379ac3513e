Probes on what the runtime itself calls, and on the paths by which it wakes its workers.

kernels: in turn

=== the entry and return of every function that the module imports, and a seeded share of the others
--- points
# With make stress all of them, and otherwise one in eight, by the seed.
nm -u any.ko | awk -v seed="$SPILE_SEED" -v share="$(sized 8 1)" 'BEGIN { srand(seed); printf "probe place = never" }
	rand() * share < 1 { printf ",\n  kernel.function(\"%s\")?, kernel.function(\"%s\").return?", $2, $2 }
	END { print ",\n  kernel.function(\"copy_from_*_nofault\"), kernel.function(\"*irq_work*\"), kernel.function(\"__unwind_start\")?," }'
echo '  kernel.function("*schedule*"), kernel.function("*idle*"), kernel.trace("sched:*"), kernel.trace("irq*:*"), kernel.trace("page_fault_*") { }'
cat "$SUITE/stress/scripts/everywhere.stp"
$ spile -p4 -m any -e 'probe never { }' >/dev/null; sh points >s.stp; build s.stp -DSTP_NO_OVERLOAD -w
% provoke; "$SUITE/stress/scripts/everywhere" s.ko 30 "$(sized 'load forks 3' "$SUITE/stress/scripts/turmoil")"

=== a handler that asks for a worker cannot keep it from running
--- s.stp
global on, turns, a
probe kernel.trace("irq_work_exit"), kernel.function("mktime64") {
  on = !on; turns++
  try { a[turns] = sprintf("%500d", turns) } catch { }
}
probe kernel.trace("irq_work_entry") { on = 0 }
probe kernel.function("vfs_write") if (on) { if (pid() < 0) exit() }
probe end { println(turns >= 100, turns < 1000); if (0 in a) println("zero") }
$ build s.stp -DSTP_NO_OVERLOAD
% spile-run s.ko -c 'taskset 1 sh -c "sleep 3; load calls 100"' 2>&1 | grep -v '^WARNING: [0-9]* gaps'
11

=== one script's handler does not run inside another's
--- s.stp
probe kernel.function("mktime64") { if ($year0 == 2345) { if (symname(addr()) == "") exit() } }
--- t.stp
global n
probe kernel.function("sprint_symbol") { n += execname() == "load" }
$ build s.stp; build t.stp
% spile-run t.ko -c "spile-run s.ko -c 'load calls 30'"
n=0
WARNING: 30 events skipped: they happened inside a handler
