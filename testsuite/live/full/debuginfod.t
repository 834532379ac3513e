A real debuginfod listens on every interface, so it runs in a guest, which has only loopback.
needs: SPILE_FULL

=== a debug file and dwz's shared file come from debuginfod, and then from its client's cache
$ mkdir served; split-program p 1; split-program q 2; dwz -m served/common -M /gone/common p.debug q.debug
> mv p.debug served; rm q.debug
% ip link set lo up; setsid debuginfod -v -v -v -F -p 8002 -d /dev/shm/served.db -c 1 served >log 2>&1 & echo $! >server
> await 'recorded buildid.*common' log && await 'recorded buildid.*p.debug' log || cat log
% export DEBUGINFOD_URLS=http://127.0.0.1:8002 DEBUGINFOD_CACHE_PATH=$PWD/fetched
> spile -l 'process("./p").function("inner")'; spile -v -l 'process("./q").function("inner")' 2>&1 | grep -o 'debuginfod does not have it'
> kill "$(cat server)"; await 'stopping' log; spile -l 'process("./p").function("inner")'
spile: asking debuginfod for the debug file of $PWD/p
spile: asking debuginfod for the debug file of /gone/common
process("$PWD/p").function("inner@$PWD/p.c:1")
debuginfod does not have it
process("$PWD/p").function("inner@$PWD/p.c:1")
