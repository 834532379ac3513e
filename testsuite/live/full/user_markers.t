The markers of Debian's own PostgreSQL and Python.
needs: SPILE_FULL

=== Python's collections and imports, which it guards with semaphores
--- job.py
import gc
gc.disable()
import colorsys
try:
    import no_such_module
except ImportError:
    pass
gc.collect()
for pairs in 3, 5:
    for _ in range(pairs):
        a, b = [], []
        a.append(b), b.append(a)
    del a, b
    print("python", gc.collect(1))
import os
os._exit(0)
--- s.stp
global began, generation
probe process("/usr/bin/python3").provider("python").mark("import-find-load-start") {
	if (user_string($arg1) == "colorsys")
		began = 1
}
probe process("/usr/bin/python3").mark("import__find__load__done") {
	if (user_string($arg1) =~ "colorsys|no_such")
		println("import ", user_string($arg1), " ", $arg2)
}
probe process("/usr/bin/python3").mark("gc__start") { generation = $arg1 }
probe process("/usr/bin/python3").mark("gc__done") {
	if (began && generation == 1)
		println("gc ", $arg1)
}
$ build s.stp
% spile-run s.ko -o seen -c '/usr/bin/python3 -u job.py'; cat seen
python 6
python 10
import colorsys 1
import no_such_module 0
gc 6
gc 10

=== the latency of PostgreSQL's queries under pgbench, in a server that is already running
--- postgres
#!/bin/sh
# postgres PROGRAM ARGUMENTS: one of the server's programs, as a user that it accepts.
program=$(echo /usr/lib/postgresql/*/bin/"$1")
shift
cd /dev/shm && PGHOST=/dev/shm PGDATABASE=postgres exec setpriv --reuid=postgres --regid=postgres --clear-groups "$program" "$@"
--- queries.sql
SELECT 1;
SELECT pg_sleep(0.02);
--- s.stp
global started, query, took
probe begin { println("ready") }
probe process("/usr/lib/postgresql/*/bin/postgres").mark("query-start") {
	started[tid()] = gettimeofday_us()
	query[tid()] = user_string($arg1)
}
probe process("/usr/lib/postgresql/*/bin/postgres").provider("postgresql").mark("query-done") {
	if (user_string($arg1) != query[tid()])
		error("another query has ended")
	if (query[tid()] =~ "^SELECT (1|pg_sleep)")
		took[query[tid()]] <<< gettimeofday_us() - started[tid()]
}
probe end {
	foreach (text+ in took)
		printf("%s %d times, each at least %d us\n", text, @count(took[text]), @min(took[text]))
}
$ chmod +x postgres; build s.stp
% cp queries.sql /dev/shm; ./postgres initdb -N -A trust --no-instructions -D /dev/shm/data >/dev/null
% ./postgres pg_ctl -s -t 100 -D /dev/shm/data -l /dev/shm/log start -o "-k /dev/shm -c listen_addresses= -c jit=off -c shared_buffers=8MB"
% spile-run s.ko >seen & runner=$!; await ready seen
> ./postgres pgbench -n -c 2 -t 25 -f queries.sql | grep processed; kill $runner; wait $runner; cat seen
number of transactions actually processed: 50/50
ready
SELECT 1; 50 times, each at least {{[1-9]\d*}} us
SELECT pg_sleep(0.02); 50 times, each at least {{[2-9]\d{4}|\d{6,}}} us
% ./postgres pg_ctl -s -t 100 -D /dev/shm/data stop; rm -r /dev/shm/data /dev/shm/log /dev/shm/queries.sql
