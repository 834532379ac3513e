Tapsets: how they are found, what they can see, and how their errors are shown.

=== -I and SYSTEMTAP_TAPSET add functions, aliases, globals and macros
--- lib/a.stp
global greeting = "hello"
private hidden = 1
private function secret() { return hidden }
function greet(who) { return sprintf("%s %s %d", greeting, who, secret()) }
probe mine.start = begin { who = "you" }
probe end { println("the file's own probe") }
--- lib/deeper/m.stpm
@define twice(x) %( (2 * @x) %)
--- lib/unused.stp
probe begin { println("never") } function broken( {
--- s.stp
probe mine.start { println(greet(who), " ", @twice(4)); exit() }
$ run -I lib s.stp
hello you 1 8
the file's own probe
$ SYSTEMTAP_TAPSET=lib run s.stp
hello you 1 8
the file's own probe
$ errors -I lib -e 'probe begin { secret(); println(hidden + 1) }'
<input>:1:15: error: unknown function 'secret'
  hint: --dump-functions lists the library's, and -I adds a tapset
[1]
$ spile -I lib --dump-probe-aliases 2>&1 | grep -c unused.stp
2
[1]

=== a changed tapset is read again
$ mkdir lib; echo 'function a() { return 1 }' >lib/a.stp; run -I lib -e 'probe oneshot { println(a()) }'
1
$ echo 'function bb() { return 2 }' >lib/a.stp; run -I lib -e 'probe oneshot { println(bb()) }'
2

=== a user's global does not capture a tapset function's local
--- lib/a.stp
function sum_to(n) { total = 0; for (i = 1; i <= n; i++) total += i; return total }
function theirs() { return setting }
$ run -I lib -e 'global i = 100, total = "mine", setting = 7
>   probe oneshot { printdln(" ", sum_to(4), i, total, theirs()) }'
10 100 mine 7

=== a user's function does not change what the library does
$ run -e 'function substr(a, b, c) { return "mine" } probe oneshot { println(substr("a", 0, 1), " ", ctime(0)) }'
mine Thu Jan  1 00:00:00 1970

=== an error in a tapset shows the user's line
--- lib/a.stp
function inner(n) { return 1 / n }
function outer(n) { return inner(n) }
function typo() { return nosuch() }
probe mine.gone = nothing.here { }
--- s.stp
probe begin {
  println(outer(0))
}
$ run -I lib s.stp
ERROR: division by 0
  at lib/a.stp:1:30
    1 | function inner(n) { return 1 / n }
      |                              ^
  reached from s.stp:2:11
    2 |   println(outer(0))
      |           ^~~~~
[1]
$ errors -I lib -e 'probe begin { typo() }'
lib/a.stp:3:26: error: unknown function 'nosuch'
<input>:1:15: note: reached from here
  hint: --dump-functions lists the library's, and -I adds a tapset
[1]
$ errors -I lib -e 'probe mine.gone { }'
lib/a.stp:4:19: error: unknown probe point 'nothing.here'
<input>:1:7: note: reached from here
  hint: --dump-probe-types and --dump-probe-aliases list the probe points, and -I adds a tapset
[1]

=== a tapset may hold C, and may ask for guru mode
--- lib/a.stp
function safe:long() %{ STAP_RETURN(1); %}
function risky:long() %{ /* guru */ STAP_RETURN(2); %}
$ run -I lib -e 'probe oneshot { println(safe()) }'
1
$ errors -I lib -e 'probe oneshot { println(risky()) }'
<input>:1:25: error: 'risky' needs guru mode
  hint: pass -g, if you accept that it can harm the machine
[1]
$ run -g -I lib -e 'probe oneshot { println(risky()) }'
2

=== a macro library holds only macros
--- lib/m.stpm
@define one %( 1 %) global x
$ errors -I lib -e 'probe begin { println(@one) }'
lib/m.stpm:1:21: error: a .stpm file can hold only @define
  hint: move this to a .stp file
[1]
$ errors -I nowhere -e 'probe begin { }'
spile: warning: the tapset folder nowhere does not exist

=== the library's functions that the conformance cases leave out
--- s.stp
function at:long() %{ static const long long bytes[] = { -2, 0x636261 }; STAP_RETURN(bytes); %}
probe oneshot {
  p = at()
  printdln(" ", kernel_char(p), kernel_short(p), kernel_int(p), kernel_long(p), kernel_pointer(p + 8))
  printdln(" ", kernel_string(p + 8), kernel_string_n(p + 8, 2), kernel_string(0, "bad"))
  printdln(" ", user_string(p + 8), user_string_n(p + 8, 1), user_string(0, "bad"), user_string_n(0, 1, "bad"))
  for (t = tokenize("a,,b;c", ",;"); t != ""; t = tokenize(",;")) print("<", t, ">")
  printdln(" ", "", strtol("0x1f", 16), strtol("-12x", 10), strtol("077", 0), randint(1), NULL)
  printdln(" ", pid() == stp_pid(), target(), remote_id(), execname(), uid() == euid(), gid() == egid())
  log(sprint(gettimeofday_s() - $1 < 600, local_clock_ns() > 0, cpu() >= 0, num_online_cpus() > 0))
}
$ run -g s.stp "$(date +%s)"
-2 -2 -2 -2 6513249
abc ab bad
abc a bad bad
<a><b><c> 31 -12 63 0 0
1 0 -1 spile-run 1 1
1111

=== what a macro declares is found after a global or embedded C, as is an alias that starts like a marker
--- lib/make.stpm
@define make(name) %( function @name() { return 1 } %)
--- lib/a.stp
global first = 1
@make(a)
--- lib/b.stp
function second() %{ /* pure */ /* freestanding */ %}
@make(b)
--- lib/c.stp
private third
@make(c)
--- lib/market.stp
probe kernel.market = oneshot { }
$ run -I lib -e 'probe kernel.market { println(a(), b(), c()) }'
111

=== an empty UTF-16 file and a malformed binding are errors
--- bindings/b.stp
probe kernel.mark(5).format("%d") = begin { }
$ mkdir wide; printf '\377\376' >wide/empty.stp; errors -I wide -e 'probe begin { }'
spile: error: wide/empty.stp:1:1: the file is saved as UTF-16 or UTF-32
  hint: save it as UTF-8, or convert it with iconv -t UTF-8
[1]
$ errors --runtime=user -I bindings -e 'probe kernel.mark("absent")?, begin { }'
bindings/b.stp:1:7: error: a marker's binding needs one name and its format
<input>:1:7: note: reached from here
  hint: write probe kernel.mark("NAME").format("FORMAT") = POINT { $arg1 = VALUE }
[1]
