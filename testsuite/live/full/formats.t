needs: SPILE_FULL
--format and --metrics when the buffers overflow, and with a runner that comes and goes.

=== every print that is kept has its own probe, and the rest are counted
--- s.stp
probe kernel.function("vfs_read").call { if (pid() == target() && $count == 7) { print(pp()); printf("%400s", pp()) } }
probe kernel.function("vfs_read").return { if (pid() == target() && @entry($count) == 7) print(pp()) }
--- flood
kill -STOP $PPID; (while [ -d /proc/$$ ] && ! grep -q zombie /proc/$$/status; do sleep 0.2; done; kill -CONT $PPID) >/dev/null 2>&1 &
exec load reads 5000
--- check.py
import json, re
lines = [json.loads(line) for line in open("out")]
lost = int(re.search(r"(\d+) prints lost", open("err").read())[1])
print(len(lines) + lost, all(line["point"] == line["values"][0] for line in lines))
$ build s.stp --format=json
% spile-run -b 1 --format=json -o out s.ko -c 'sh flood' 2>err; python3 check.py
15000 True

=== a script that was left running is read as JSON, serves metrics, and can be left again
--- s.stp
global reads
probe begin { print("began") }
probe kernel.function("vfs_read") { if (execname() == "load" && $count == 7) reads++ }
$ build s.stp --format=json --metrics=0
% spile-run -L s.ko 2>/dev/null; load reads 10
> spile-run -A --format=json --metrics=0 -o out s 2>log & scrape log | grep ^spile_; kill -QUIT $!; wait $!
> json-fields probe text <out; load reads 5; spile-run -A --metrics=0 s 2>again & scrape again | grep ^spile_; kill $!; wait $!
spile_reads 10
"begin" "began"
spile_reads 15
reads=15
