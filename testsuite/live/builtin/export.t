The JSON and Prometheus tapsets, and what the runner does for a script in a kernel.
kernels: in turn

=== JSON and Prometheus files
--- s.stp
global one, two, texts, none, nine
function angled:string(n:long) { return sprintf("<%d>", n) }
probe begin {
	json_set_prefix("pre")
	json_add_numeric_metric("n/1", "a \"number\"", "count")
	json_add_array("arr", "an array")
	json_add_string_metric("s", "")
	json_add_array_numeric_metric("arr", "m", "first", "ms")
	json_add_array_string_metric("arr", "t", "")
	try { json_add_array("s", "") } catch (why) { println(why) }
	try { json_add_array_string_metric("arr", "m", "") } catch (why) { println(why) }
	one["a\"b\\\n"] = 1; two[1, "k"] = 5; texts["key"] = "1.5"; none["x"] = 1; delete none
	nine[1, 2, 3, 4, 5, 6, 7, 8, 9] = 10
}
probe json_data {
	@json_output_data_start
	@json_output_numeric_value("n/1", -5)
	@json_output_array_numeric_value("arr", "i0", "m", 1)
	@json_output_array_string_value("arr", "i0", "t", "tab\t")
	@json_output_array_numeric_value("arr", "i1", "m", 2)
	@json_output_string_value("s", "a\"b")
	@json_output_array_numeric_value("other", "i1", "m", 3)
	@json_output_data_end
}
probe prometheus {
	@prometheus_dump_array1(one, "one", "k")
	@prometheus_dump_array1(texts, "text", "k")
	@prometheus_dump_array1(none, "none", "k")
	@prometheus_dump_array2_map(two, "map", "k", "l", angled, angled, sprint)
	@prometheus_dump_array2_map_unquoted(two, "bare", "k", "l", sprint, sprint, string_quoted)
	@prometheus_dump_array9(nine, "nine", "a", "b", "c", "d", "e", "f", "g", "h", "i")
}
probe prometheus { $value .= "second 2\n" }
$ build s.stp
% spile-run s.ko -c 'sh -c "cd /proc/systemtap/s; cat metadata.json data.json __prometheus"'
Metric 's' already exists
Array metric 'm' already exists in array arr
{
  "prefix": "pre",
  "metrics": [
    {
      "name": "n/1",
      "pointer": "/n~11",
      "type": "integer",
      "description": "a \"number\"",
      "units": "count"
    },
    {
      "name": "arr",
      "pointer": "/arr",
      "type": "array",
      "description": "an array",
      "index": "/__id",
      "metrics": [
        {
          "name": "m",
          "pointer": "/m",
          "type": "integer",
          "description": "first",
          "units": "ms"
        },
        {
          "name": "t",
          "pointer": "/t",
          "type": "string"
        }
      ]
    },
    {
      "name": "s",
      "pointer": "/s",
      "type": "string"
    }
  ]
}
{
  "n/1": -5,
  "arr": [
    {
      "__id": "i0",
      "m": 1,
      "t": "tab\u0009"
    },
    {
      "__id": "i1",
      "m": 2
    }
  ],
  "s": "a\"b",
  "other": [
    {
      "__id": "i1",
      "m": 3
    }
  ]
}
one{k="a\"b\\\n"} 1
text{k="key"} 1.5
map{k="<1>",l="k"} <5>
bare{k=1,l="k"} 5
nine{a="1",b="2",c="3",d="4",e="5",f="6",g="7",h="8",i="9"} 10
second 2

=== input, commands and the module's name and size
--- s.stp
probe begin { println(module_name(), " ", tz_ctime(0), " ", module_size() =~ "^[1-9][0-9]*data/[1-9][0-9]*text/[0-9]+ctx/[1-9][0-9]*net kb$") }
probe input.line { system("load calls " . line) }
probe input.char { typed .= char }
probe kernel.function("mktime64") { if ($year0 == 2345 && ++calls == 7) { system("echo from an event"); exit() } }
probe end { system(sprintf("echo %d calls, %d bytes", calls, strlen(typed))) }
probe begin, end { if (tid() != pid()) error("not in the main thread") }
global calls, typed
$ build s.stp
% printf '3\n4\n' | TZ=CET-1 spile-run s.ko | cat
s Thu Jan  1 01:00:00 1970 CET 1
from an event
7 calls, 4 bytes
% spile-run -L s.ko 2>&1 | head -1; spile-run -d s
WARNING: input probes see nothing while the script runs in the background

=== with --vm, input comes from here and commands run there
$ echo typed | spile --vm -e 'probe input.line { print(line); system("uname -r"); exit() }'
typed
$RELEASE
