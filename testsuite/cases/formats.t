--format=json and --format=trace, in the user runtime.

=== each print is an object with typed values, and histograms and unread globals are data
--- s.stp
global count, text, table, stats, empty, sizes, small
probe greeting = begin { }
probe greeting {
  printf("%5d|%-*s|%x|%c|%%\n", -1, 3, "a", -1, 65); println(1, "two"); log("three")
  count = 3; text = "t"; table["a", 1] = "x"; table["b", 2] = "y"; stats[7] <<< 1; stats[7] <<< 4
  if (!pid()) empty <<< 1
  sizes <<< -9223372036854775807 - 1; sizes <<< -3; sizes <<< 0; sizes <<< 5; sizes <<< 7; sizes <<< 9223372036854775807
  small <<< -1; small <<< 19; small <<< 99
  print(@hist_log(sizes)); print(@hist_linear(small, 0, 20, 10)); exit()
}
$ run --format=json s.stp | json-fields version type probe point text values buckets name value elements
1 "print" "greeting" "begin" "   -1|a  |ffffffffffffffff|A|%\n" [-1, "a", 18446744073709551615, 65]
1 "print" "greeting" "begin" "1two\n" [1, "two"]
1 "print" "greeting" "begin" "three\n" ["three"]
1 "histogram" "greeting" "begin" [{"min": -9223372036854775808, "max": -9223372036854775808, "count": 1}, {"min": -3, "max": -2, "count": 1}, {"min": 0, "max": 0, "count": 1}, {"min": 4, "max": 7, "count": 2}, {"min": 4611686018427387904, "max": 9223372036854775807, "count": 1}]
1 "histogram" "greeting" "begin" [{"min": -9223372036854775808, "max": -1, "count": 1}, {"min": 10, "max": 19, "count": 1}, {"min": 30, "max": 9223372036854775807, "count": 1}]
1 "global" "end" "end" "count" 3
1 "global" "end" "end" "text" "t"
1 "global" "end" "end" "table" [{"keys": ["b", 2], "value": "y"}, {"keys": ["a", 1], "value": "x"}]
1 "global" "end" "end" "stats" [{"keys": [7], "value": {"count": 2, "min": 1, "max": 4, "sum": 5, "avg": 2}}]
1 "global" "end" "end" "empty" {"count": 0}

=== the time, CPU and task are the handler's own, and times keep their order
--- s.stp
global n
probe timer.ms(1) { print(gettimeofday_ns(), pid(), tid(), execname(), cpu()); if (++n == 50) exit() }
--- check.py
import json, sys
lines = [json.loads(line) for line in sys.stdin]
print(len(lines), sorted(lines, key=lambda line: line["time"]) == lines,
      all([line[name] for name in ("pid", "tid", "command", "cpu")] == line["values"][1:] for line in lines),
      all(abs(line["time"] - line["values"][0]) < 5e9 for line in lines))
$ taskset -c "$(taskset -cp $$ | grep -o '[0-9]*$')" run --format=json s.stp | python3 check.py
50 True True True

=== odd bytes stay text, in values, keys and the command's name
--- s.stp
global keyed
probe oneshot { odd = "q\"b\\n\nt\t\001\377\303\251\303"; print(odd); printf("%c%1b", 0, 255); keyed[odd] = odd }
$ run -p4 -m s --format=json s.stp >/dev/null; odd=$(printf 'a"\n\377'); ln -s "$(command -v spile-run)" "$odd"
> "./$odd" --format=json s.so | json-fields command text values elements
"a\"\n\\xff" "q\"b\\n\nt\t\u0001\\xff\u00e9\\xc3" ["q\"b\\n\nt\t\u0001\\xff\u00e9\\xc3"]
"a\"\n\\xff" "\\x00\\xff" [0, 255]
"a\"\n\\xff" [{"keys": ["q\"b\\n\nt\t\u0001\\xff\u00e9\\xc3"], "value": "q\"b\\n\nt\t\u0001\\xff\u00e9\\xc3"}]
$ "./$(printf 'a"\n\377')" --format=trace -o t s.so; timeline t
thread "a\"\n\\xff"
 oneshot ['q"b\\n\nt\t\x01\\xffé\\xc3', 0, 255]
 end ['q"b\\n\nt\t\x01\\xffé\\xc3', 'q"b\\n\nt\t\x01\\xffé\\xc3']

=== messages stay on standard error, and what a failing handler printed keeps its probe
$ spile --runtime=user --format=json -t -e 'probe begin { print(1); warn("w"); print(2); error("e") }' 2>err | json-fields probe values | head -3; head -2 err
"begin" [1]
"begin" [2]
["----- probe hit report: \n"]
WARNING: w
ERROR: e

=== a report that outgrows its buffer keeps its probe
$ run --format=json -s 1 -DMAXACTION_INTERRUPTIBLE=1000000 -e 'probe oneshot { s = sprintf("%400s", ""); for (i = 0; i < 6000; i++) print(s) }' | json-fields probe | uniq -c
   6000 "oneshot"

=== one module gives every format, and one built without says what it lacks
--- s.stp
probe begin { }
probe oneshot { println(1) }
$ run -p4 -m with --format=trace s.stp; spile-run with.so; spile-run --format=json with.so | json-fields probe text
with.so
1
"begin" ""
"oneshot" "1\n"
$ run -w -p4 -m plain s.stp; spile-run --format=json -o out plain.so; spile-run --metrics=0 with.so; ls out
plain.so
ERROR: plain.so does not record which probe each print came from; build it again with --format=json
ERROR: with.so has no code to list its globals; build it again with --metrics
ls: cannot access 'out': No such file or directory
[2]
$ spile-run --format=xml with.so; run --format=xml s.stp; spile-run --format=json --flame-graph=f with.so; spile-run --format=trace -S1 -o f with.so
> spile-run --format=json --merge f; run -b --format=trace s.stp
ERROR: --format takes one of text, json, trace, not 'xml'
spile: error: --format takes text, json or trace, not 'xml'
ERROR: --flame-graph draws text, so it cannot go with --format=json
ERROR: -S would cut the timeline anywhere; to start a new file, send SIGUSR2
ERROR: --format and --metrics need a script whose output is being read
ERROR: a timeline is one file, so --format=trace cannot go with -b
[1]

=== entries and returns nest as slices, and a half that is alone is an instant
--- s.stp
probe outer = begin(1) { }
probe inner = begin(2), begin(3), begin(7) { }
probe note = begin(4) { }
probe inner.return = begin(5), begin(6), begin(9) { }
probe outer.return = begin(8) { }
probe lasting = begin(10) { }
probe lasting.return = never, error { }
global n
probe outer, inner, note, inner.return, outer.return, lasting, lasting.return { print(++n) }
probe begin(11) { exit() }
$ run --format=trace -o t s.stp; timeline t
thread "spile-run"
 outer [1] -> [8]
   inner [2] -> [6]
     inner [3] -> [5]
       note [4]
   inner [7] unpaired entry
 inner [9] unpaired return
 lasting [10] unpaired entry

=== each file of a timeline is whole, even with no event
$ run --format=trace -o t -e 'probe begin { print(1); switch_file() } probe oneshot { print(2) }'; timeline t; timeline t.1
thread "spile-run"
 begin [1]
thread "spile-run"
 oneshot [2]
$ run --format=trace -e 'probe begin { exit() }'
[{"ph":"M","name":"spile","pid":0,"tid":0,"args":{"version":1}}
]
