kernels: in turn
--format and --metrics in a kernel.

=== calls are slices on their thread's track, and odd names stay text
--- s.stp
global reads
probe syscall.pread { if (pid() == target() && count == 7) print(count) }
probe syscall.pread.return { if (pid() == target() && @entry($count) == 7) print(retval) }
probe kernel.function("vfs_read").call { if (pid() == target() && $count == 7) { print("in"); reads[execname()]++ } }
probe kernel.function("vfs_read").return { if (pid() == target() && @entry($count) == 7) print($return) }
--- odd
exec /tmp/a\"* reads "$1"
$ build s.stp --format=trace
% cp "$(command -v load)" "$(printf '/tmp/a"\n\377')"; spile-run --format=trace -o t s.ko -c 'sh odd 2'; timeline t
thread "a\"\n\\xff"
 syscall.pread [7] -> [7]
   vfs_read ['in'] -> [7]
 syscall.pread [7] -> [7]
   vfs_read ['in'] -> [7]
thread "spile-run"
 end ['a"\n\\xff', 2]
% spile-run --format=json s.ko -c 'sh odd 1' | json-fields command probe values elements
"a\"\n\\xff" "syscall.pread" [7]
"a\"\n\\xff" "kernel.function(\"vfs_read\").call" ["in"]
"a\"\n\\xff" "kernel.function(\"vfs_read\").return" [7]
"a\"\n\\xff" "syscall.pread.return" [7]
"spile-run" "end" [{"keys": ["a\"\n\\xff"], "value": 1}]

=== a guest's globals are served on this machine, and its prints are formatted here
--- s.stp
global reads, sizes
probe kernel.function("vfs_read") { if (execname() == "load" && $count == 7) { reads++; sizes[execname()] <<< $count } }
probe end { print(reads); print(@hist_log(sizes["load"])) }
$ mkfifo hold; exec 3<>hold
> spile --vm --format=json -o out --metrics=0 s.stp -c 'sh -c "load reads 1000; echo loaded >&2; read _"' <hold 2>log &
> await loaded log; scrape log | grep -e '^spile_reads' -e 'le="[37]"'; echo >&3; wait $!; json-fields probe values buckets <out
spile_reads 1000
spile_sizes_bucket{key1="load",le="3"} 0
spile_sizes_bucket{key1="load",le="7"} 1000
"end" [1000]
"end" [{"min": 4, "max": 7, "count": 1000}]
