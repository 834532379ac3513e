needs: SPILE_FULL
Debian's Prometheus scrapes a script. It listens on loopback, and knows of no other target.

=== it takes gauges, odd keys and histograms, and computes a quantile
--- s.stp
global ticks, odd, sizes
probe begin { odd["a\"b\\c\n\377"] = 7; for (i = 0; i < 100; i++) sizes["x"] <<< (i < 50 ? 10 : 1000) }
probe timer.ms(10) { ticks++ }
probe never { print(@hist_log(sizes["x"])) }
--- ask.py
import json, re, subprocess, sys, time, urllib.parse, urllib.request
subprocess.run(["await", "Server is ready", "server.log"], check=True)
address = re.search(r"Listening on.* address=(127\.0\.0\.1:\d+)", open("server.log").read())[1]
direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
for query in sys.argv[1:]:
    for _ in range(600):
        url = f"http://{address}/api/v1/query?" + urllib.parse.urlencode({"query": query})
        if results := json.load(direct.open(url))["data"]["result"]:
            break
        time.sleep(0.2)
    print(query, [(each["metric"].get("key1"), each["value"][1]) for each in results])
$ run --no-global-var-display --metrics=0 s.stp >log & script=$!
> scrape log | promtool check metrics; target=$(grep -o '127[0-9.:]*' log)
> echo "{global: {scrape_interval: 1s}, scrape_configs: [{job_name: s, static_configs: [{targets: ['$target']}]}]}" >config.yml
> prometheus --config.file=config.yml --storage.tsdb.path=data --web.listen-address=127.0.0.1:0 >server.log 2>&1 & server=$!
> python3 ask.py 'up == 1' spile_odd spile_sizes_count 'histogram_quantile(0.5, spile_sizes_bucket)' \
>   'histogram_quantile(1, spile_sizes_bucket)' 'sgn(delta(spile_ticks[1m]) > 0)'
> kill $server $script; wait
up == 1 [(None, '1')]
spile_odd [('a"b\\c\n\\xff', '7')]
spile_sizes_count [('x', '100')]
histogram_quantile(0.5, spile_sizes_bucket) [('x', '15')]
histogram_quantile(1, spile_sizes_bucket) [('x', '1023')]
sgn(delta(spile_ticks[1m]) > 0) [(None, '1')]
