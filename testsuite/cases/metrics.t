--metrics, in the user runtime. Each server takes a free port on loopback.

=== every kind of global is served, and none of it reaches the output
--- s.stp
global n, text, table, plain, plain_count, empty, linear, logs, a$b, unused
private global hidden
probe begin {
  n = -5; text = "a\"b\\c\n\377"; table["\377", 1] = 2; table["\\xff", 1] = 3; hidden = 1; a$b = 1
  plain <<< 2; plain <<< 10; plain_count = 1; if (!pid()) empty <<< 1
  linear["k"] <<< -1; linear["k"] <<< 9; linear["k"] <<< 10; linear["k"] <<< 30
  logs <<< -2; logs <<< 0; logs <<< 3; logs <<< 4
  println("started")
}
probe never { print(@hist_linear(linear["k"], 0, 20, 10)); print(@hist_log(logs)) }
$ run --no-global-var-display --metrics=0 s.stp >log & scrape log | grep -v 'le="[0-9]\{3,\}"'; scrape log /; scrape log /metrics POST
> kill $!; wait $!; sort log
# HELP spile_n The script's global n.
# TYPE spile_n gauge
spile_n -5
# HELP spile_text The script's global text.
# TYPE spile_text gauge
spile_text{value="a\"b\\c\n\\xff"} 1
# HELP spile_table The script's global table.
# TYPE spile_table gauge
spile_table{key1="\\xff",key2="1"} 2
spile_table{key1="\\x5cxff",key2="1"} 3
# HELP spile_a_b The script's global a$b.
# TYPE spile_a_b gauge
spile_a_b 1
# HELP spile_plain The script's global plain.
# TYPE spile_plain summary
spile_plain_sum 12
spile_plain_count 2
# HELP spile_plain_min The least value in the script's global plain.
# TYPE spile_plain_min gauge
spile_plain_min 2
# HELP spile_plain_max The greatest value in the script's global plain.
# TYPE spile_plain_max gauge
spile_plain_max 10
# HELP spile_plain_count_ The script's global plain_count.
# TYPE spile_plain_count_ gauge
spile_plain_count_ 1
# HELP spile_empty The script's global empty.
# TYPE spile_empty summary
spile_empty_sum 0
spile_empty_count 0
# HELP spile_linear The script's global linear.
# TYPE spile_linear histogram
spile_linear_bucket{key1="k",le="-1"} 1
spile_linear_bucket{key1="k",le="9"} 2
spile_linear_bucket{key1="k",le="19"} 3
spile_linear_bucket{key1="k",le="29"} 3
spile_linear_bucket{key1="k",le="+Inf"} 4
spile_linear_sum{key1="k"} 48
spile_linear_count{key1="k"} 4
# HELP spile_linear_min The least value in the script's global linear.
# TYPE spile_linear_min gauge
spile_linear_min{key1="k"} -1
# HELP spile_linear_max The greatest value in the script's global linear.
# TYPE spile_linear_max gauge
spile_linear_max{key1="k"} 30
# HELP spile_logs The script's global logs.
# TYPE spile_logs histogram
spile_logs_bucket{le="-2"} 1
spile_logs_bucket{le="-1"} 1
spile_logs_bucket{le="0"} 2
spile_logs_bucket{le="1"} 2
spile_logs_bucket{le="3"} 3
spile_logs_bucket{le="7"} 4
spile_logs_bucket{le="15"} 4
spile_logs_bucket{le="31"} 4
spile_logs_bucket{le="63"} 4
spile_logs_bucket{le="+Inf"} 4
spile_logs_sum 5
spile_logs_count 4
# HELP spile_logs_min The least value in the script's global logs.
# TYPE spile_logs_min gauge
spile_logs_min -2
# HELP spile_logs_max The greatest value in the script's global logs.
# TYPE spile_logs_max gauge
spile_logs_max 4
# HELP spilerun_losses_total Events skipped and prints lost.
# TYPE spilerun_losses_total counter
spilerun_losses_total 0
# HELP spilerun_errors_total Errors in handlers.
# TYPE spilerun_errors_total counter
spilerun_errors_total 0
404 The metrics are at /metrics.
405 Metrics can only be read.
Serving metrics at http://127.0.0.1:{{\d+}}/metrics
started

=== each scrape is fresh, and sees all globals at one moment, beside any format
--- s.stp
global a, b, big
probe begin { for (i = 0; i < 20000; i++) big[i] = i }
probe timer.ms(1) { a++; b++ }
probe end { print("ended") }
$ run --no-global-var-display -DMAXACTION_INTERRUPTIBLE=70000 -s 1 --format=json -o out --metrics=127.0.0.1:0 s.stp >log &
> for i in 1 2 3; do scrape log >$i; awk '$1 == "spile_a" { a = $2 } $1 == "spile_b" { b = $2 } /^spile_big/ { n++ } END { print a == b, n }' $i; done
> grep -h '^spile_a ' 1 2 3 | uniq | wc -l; kill $!; wait $!; json-fields text <out
1 20000
1 20000
1 20000
3
"ended"

=== mistakes are refused before the script starts
--- s.stp
global n
probe begin { n = 1 }
$ run -p4 -m s --metrics=0 s.stp; for each in '' http 127.0.0.1: 70000 ::1:80; do spile-run --metrics=$each s.so; done
s.so
ERROR: --metrics takes PORT, ADDRESS:PORT or [IPV6]:PORT, not ''
ERROR: --metrics takes PORT, ADDRESS:PORT or [IPV6]:PORT, not 'http'
ERROR: --metrics takes PORT, ADDRESS:PORT or [IPV6]:PORT, not '127.0.0.1:'
ERROR: --metrics takes PORT, ADDRESS:PORT or [IPV6]:PORT, not '70000'
ERROR: --metrics takes PORT, ADDRESS:PORT or [IPV6]:PORT, not '::1:80'
[1]
$ spile-run --metrics=0 s.so >log 2>&1 & await Serving log; spile-run --metrics="$(grep -o '127[0-9.:]*' log)" s.so; kill $!; wait $!
ERROR: cannot serve metrics at 127.0.0.1:{{\d+}}: Address already in use
$ run --metrics=0 -e 'probe begin { exit() }'
spile: error: --metrics serves the script's globals, and it has none
  hint: those that are private, unused or a tapset's are left out
[1]

=== a script in the background serves too
$ run -F -o out --metrics=0 -e 'global n; probe begin { n = 4 }' >log; scrape log | grep ^spile_; kill "$(grep '^[0-9]' log)"; await n=4 out
spile_n 4

=== a global that has the name of a tapset's is the one served
$ run -F -o out --metrics=0 -e 'global argc; probe begin { argc = 4 }' >log; scrape log | grep ^spile_; kill "$(grep '^[0-9]' log)"; await argc=4 out
spile_argc 4

=== a script's globals may have any names, when they are served and when they are printed
--- s.stp
global table, __key0, __key0_0
probe begin { table["k"] = 1; __key0 = 2; __key0_0 = 3 }
$ run -o out --metrics=0 s.stp >log & scrape log | grep ^spile_; kill $!; wait $!; cat out
spile_table{key1="k"} 1
spile___key0 2
spile___key0_0 3
table["k"]=1
__key0=2
__key0_0=3
