What users stored with a release still opens.

=== a module of format 1
$ gzip -dc "$SUITE/stored/module-1.so.gz" >module.so; spile-run module.so number=42 text=set
   42 set   |0xff A   7
value |-------------------------------------------------- count
    0 |                                                   0
    2 |@                                                  1
    4 |                                                   0

WARNING: a warning
ERROR: an error
  at every.stp:7:2
    7 | 	error("an error")
      | 	^~~~~
[1]

=== bulk output of format 1
$ spile-run --merge "$SUITE/stored/bulk-1"
    1 text  |0xff A   7
value |-------------------------------------------------- count
    0 |                                                   0
    2 |@                                                  1
    4 |                                                   0


=== a module of format 1 says what it lacks for other formats
$ gzip -dc "$SUITE/stored/module-1.so.gz" >module.so; spile-run --format=trace module.so; spile-run --metrics=0 module.so
ERROR: module.so does not record which probe each print came from; build it again with --format=trace
ERROR: module.so has no code to list its globals; build it again with --metrics
[1]

=== a module of format 2 gives JSON and a timeline with all that version 1 of each had, and metrics
--- covers.py
import json, sys
VARYING = {"time", "cpu", "pid", "tid", "ts", "dur"}
def covers(new, old):
    if isinstance(old, dict):
        return all(type(new[name]) is type(old[name]) if name in VARYING else covers(new[name], old[name]) for name in old)
    return len(new) == len(old) and all(map(covers, new, old)) if isinstance(old, list) else new == old
read = json.load if "trace" in sys.argv[1] else lambda file: list(map(json.loads, file))
print(covers(read(sys.stdin), read(open(sys.argv[1]))))
$ gzip -dc "$SUITE/stored/module-2.so.gz" >module.so; spile-run module.so | sed -n 1p
> for format in json trace; do spile-run --format=$format module.so | python3 covers.py "$SUITE/stored/$format-1"; done
> spile-run --metrics=0 module.so waits=1 >log 2>&1 & scrape log | grep -e _count -e ^spile_number; kill $!; wait $!
1 text ffffffffffffffff
True
True
spile_number 1
spile_table_count{key1="key",key2="2"} 1
spile_sizes_count 1
