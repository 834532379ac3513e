The language, in the user runtime. The conformance cases cover much of the rest.

=== a[i][j] is a[i, j]
$ run -e 'global a probe oneshot { a[1]["x"] = 5; a[1, "x"]++; a[2]["y"] = 1; delete a[2][*]
>   foreach ([i, j] in a) println(i, j, a[i][j]) }'
1x6

=== nine keys
$ run -e 'global a probe oneshot { a[1,"b",3,"d",5,"f",7,"h",9] = "v" }'
a[1,"b",3,"d",5,"f",7,"h",9]="v"

=== operands are evaluated from left to right
$ run -e 'function f(x) { print(x, " "); return x } global a
>   probe oneshot { println(f(1) + f(2) * f(3)); a[f(4)] = f(5); i = 1; println(i + (i = 5)) }'
1 2 3 7
4 5 6
a[4]=5

=== names may hold a dollar sign, or be C's keywords
$ run -e 'global int, a$b function struct$(c, s) { return c + s }
>   probe oneshot { int = 1; a$b = 2; out = 3; println(struct$(int, a$b) + out) }'
6

=== arguments
--- s.stp
probe oneshot {
  println($1 + 1, " ", @2, " ", $#, " ", @#)
  println(argc, " ", argv[1], " ", argv[3], " ", argv_2, " [", argv_4, "]")
}
$ run s.stp 41 'a "b' c
42 a "b 3 3
3 41 c a "b []
$ run -e 'probe oneshot { println($1) }' -- -5
-5

=== arguments that are never used get a warning
$ run -e 'probe oneshot { println(@1) }' a MAXACTION=5 DMAXACTION=5 b
spile: warning: the script never uses its argument 2, 'MAXACTION=5'
  hint: if it is an option, it lacks its dash: -DMAXACTION=5
spile: warning: the script never uses its argument 3, 'DMAXACTION=5'
  hint: if it is an option, it lacks its dash: -DMAXACTION=5
spile: warning: the script never uses its argument 4, 'b'
a

=== conditionals
--- s.stp
probe oneshot {
  %( runtime == "user" && arch == "x86*" %? println("here") %)
  %( systemtap_v == "4.8" %? println("4.8") %: println("older") %)
  %( guru_mode == 1 %? println("guru") %)
  %( systemtap_privilege == "stapdev" || 1 == 2 %? println("root") %)
}
$ run s.stp
here
4.8
root
$ run -g --compatible=2.0 s.stp
here
older
guru
root

=== @defined rules a branch out, with -u too
--- s.stp
probe oneshot {
  if (@defined($nothing)) println($nothing->at->all) else println("absent")
  println(@defined($nothing) ? $nothing : 1, @choose_defined($nothing, 2))
  if (@defined($nothing) && $nothing) println("no")
  if (!@defined($nothing) || $nothing) println("yes")
  if (++n && @defined($nothing) && $nothing) println($nothing)
  println(++n < 0 || !@defined($nothing) || $nothing ? n : $nothing)
  while (@defined($nothing)) println($nothing)
}
$ run s.stp
absent
12
yes
2
$ run -u s.stp
absent
12
yes
2

=== -u keeps what is unused, errors and all
$ run -e 'probe oneshot { zero = 0; unused = 1 / zero }'
$ run -u -e 'probe oneshot { zero = 0; unused = 1 / zero }'
ERROR: division by 0
  at <input>:1:38
    1 | probe oneshot { zero = 0; unused = 1 / zero }
      |                                      ^
[1]

=== @probewrite
--- s.stp
probe mine = begin { v = 0 }, { println(@probewrite(v), v) }
probe mine { v = 7 }
probe mine { exit() }
$ run s.stp
17
00

=== @const takes -D names and the limits
$ run -DMINE=0x10 -DMAXACTION='(1<<4)' -e 'probe oneshot {
>   printdln(" ", @const("MINE"), @const("MAXACTION"), @const("STP_SKIP_BADVARS")) }'
16 16 0

=== aliases with suffixes, and wildcards over them
--- s.stp
probe my.tick = timer { }
probe my.a.x = begin(1) { } probe my.a.y = begin(2) { } probe my.b = begin(3) { }
probe my.tick.ms(1) { println(pn(), " is ", pp()); exit() }
probe my.**x, my.{b, none?} { println(pn()) }
$ run s.stp
my.a.x
my.b
my.tick.ms(1) is timer.ms(1)

=== timers fire in order, until exit()
--- s.stp
global n, began
probe begin { began = local_clock_ms() }
probe timer.ms(10) { n++ }
// A timer that the machine holds up for 250 ms gives up the ticks that it missed.
probe timer.ms(55) { println(n == 5 || n < 5 && local_clock_ms() - began > 250); exit() }
$ run s.stp
1
$ run -T 1 -e 'probe timer.hz(1000), timer.us(500).randomize(100), timer.jiffies(1) { } probe end { println("end") }'
end

=== regular expressions
--- s.stp
probe oneshot {
  println("]" =~ "[\\]]", "-" =~ "[a\\-z]", "b" =~ "[a\\-z]", "\\" =~ "[\\]", "a\nb" =~ "a.b")
  if ("abcd" =~ "(a|ab)(c|bcd)(x)?") printdln(",", matched(0), matched(1), matched(2), matched(3), ngroups())
  for (i = 0; i < 500; i++) many .= "a"
  println(many =~ "^(a|aa)*(a*)*b")
  if ("x" !~ "y") try { println(matched(0)) } catch (why) { println(why) }
}
$ run s.stp
11011
abcd,a,bcd,,4
0
Attempted to get subexpression 0 from failed match

=== %m and %M take their size from the precision
--- s.stp
function text() %{ STAP_RETURN("hello world"); %}
function at:long() %{ STAP_RETURN("hello world"); %}
probe oneshot {
  p = at()
  printf("[%m] [%5m] [%.3m] [%-8.3m] [%*m] [%.*m] [%4M] [%*.*M]\n", p, p, p, p, 2, p, 4, p, p, 8, 2, p)
  println(sprintf("%.3M", p))
  try { printf("lost %.4m\n", 0) } catch (why) { println(why) }
}
$ run -g s.stp
[h] [    h] [hel] [hel     ] [ h] [hell] [  68] [    6865]
68656c
kernel read fault at 0x0

=== a report loop over a million keys fits the default limits
--- s.stp
global a
probe begin { for (i = 0; i < 1000000; i++) a[i] = i % 1000 }
probe timer.ms(1) { foreach (k in a) sum += a[k]; println(sum); exit() }
probe end { foreach (k in a-) n++; foreach (k in a- limit 2) println(k); println(n) }
$ run s.stp
499500000
999
1999
1000000

=== a size is obeyed exactly, and a full array names itself and the remedy
$ run -e 'global a[3] probe oneshot { for (;;) { a[++i] = 1; println(i) } }'
1
2
3
ERROR: Array overflow, check size limit (3)
  at <input>:1:40
    1 | global a[3] probe oneshot { for (;;) { a[++i] = 1; println(i) } }
      |                                        ^
  hint: array 'a' is full; raise or remove its declared size or -DMAXMAPENTRIES, or declare it 'global a%[3]' to replace the oldest elements
[1]
$ run -DMAXMAPENTRIES=5000 -e 'global a probe oneshot { try { for (;;) a[i++] = 1 } catch { println(i - 1) } delete a }'
5000
$ run -DSTP_MAXMEMORY=512 -e 'global a probe oneshot { for (;;) a[i++] = 1 }'
ERROR: Array overflow, no memory for 'a'
  at <input>:1:35
    1 | global a probe oneshot { for (;;) a[i++] = 1 }
      |                                   ^
  hint: arrays have reached their cap of 512 KiB; delete what 'a' no longer needs, or raise -DSTP_MAXMEMORY=KIB
[1]

=== limits
$ run -DMAXSTRINGLEN=16 -e 'probe oneshot { s = "0123456789"; println(s . s) }'
012345678901234
$ run -DMAXSTRINGLEN=4096 -e 'probe oneshot { println(strlen(sprintf("%5000s", ""))) }'
4095
$ run -DMAXACTION=10 -e 'probe oneshot { while (1) ; }'
ERROR: MAXACTION exceeded
  at <input>:1:17
    1 | probe oneshot { while (1) ; }
      |                 ^~~~~
  hint: this handler may take 100 steps; raise -DMAXACTION_INTERRUPTIBLE=N
[1]
$ run -e 'probe oneshot { while (1) try { while (1) ; } catch { } }'
ERROR: MAXACTION exceeded
  at <input>:1:17
    1 | probe oneshot { while (1) try { while (1) ; } catch { } }
      |                 ^~~~~
  hint: this handler may take 50000000 steps; raise -DMAXACTION_INTERRUPTIBLE=N
[1]
$ run -DMAXNESTING=200 -e 'function f(n) { return n ? f(n - 1) + 1 : 0 } probe oneshot { println(f(199)); f(200) println(f(200)) }'
199
ERROR: MAXNESTING exceeded
  at <input>:1:28
    1 | function f(n) { return n ? f(n - 1) + 1 : 0 } probe oneshot { println(f(199)); f(200) println(f(200)) }
      |                            ^
  hint: calls may nest 200 deep; raise -DMAXNESTING=N
[1]
$ run -g --suppress-time-limits -DMAXACTION=10 -e 'probe oneshot { for (i = 0; i < 1000; i++) ; println(i) }'
1000

=== errors can be allowed or suppressed
--- s.stp
probe begin(1), begin(2) { error("again") }
probe begin(3) { println("went on"); exit() }
probe end { println("end") } probe error { println("error") }
$ run -DMAXERRORS=1 s.stp | grep -v '^ '
ERROR: again
ERROR: again
error
[1]
$ run -DMAXERRORS=2 s.stp | grep -v '^ '
ERROR: again
ERROR: again
went on
end
[1]
$ run --suppress-handler-errors s.stp
went on
end
WARNING: 2 handler errors were suppressed

=== abort() passes every catch, and exit() lets the handler finish
$ run -e 'probe begin { exit(); println("a"); try { abort() } catch { println("b") } println("c") } probe end { println("end") }'
a
end

=== a warning is shown once
$ run -e 'probe oneshot { warn("same"); warn("same"); assert(1); assert(0, "mine") }' | grep -v '^ '
WARNING: same
ERROR: mine
[1]

=== an overload may pass to the next, and there may be none
$ run -e 'function f(x) { if (x) next; return "one" } function f(x) { if (x > 1) next; return "two" }
>   probe oneshot { println(f(0), f(1)); println(f(2)) }'
onetwo
ERROR: all functions exhausted
  at <input>:2:48
    2 |   probe oneshot { println(f(0), f(1)); println(f(2)) }
      |                                                ^
[1]

=== embedded C
--- s.stp
%{ static int twice(int n) { return 2 * n; } %}
global n, a
function numbers(v) %{
  STAP_PRINTF("%d\n", (int)STAP_ARG_v);
  if (STAP_ARG_v == 3) STAP_ERROR("wrong: %d", 3);
  if (STAP_ARG_v == 2) STAP_RETURN(0);
  STAP_RETVALUE = twice(STAP_ARG_v);
%}
function text:string(v:string) %{
  strlcpy(STAP_RETVALUE, STAP_ARG_v, MAXSTRINGLEN); strlcat(STAP_RETVALUE, "!", MAXSTRINGLEN);
%}
function old:long(v:long) %{ /* unmangled */ THIS->__retvalue = THIS->v + 1; %}
function unused:long() %{ /* pure */ STAP_PRINTF("dropped\n"); %}
function bump() %{
  /* pragma:read:n */ /* pragma:write:n */ /* pragma:read:a */ /* pragma:write:a */
  STAP_GLOBAL_SET_n(STAP_GLOBAL_GET_n() + 1); STAP_GLOBAL_SET_a(1, "k", STAP_GLOBAL_GET_a(1, "k") + 1);
%}
function first() %{ STAP_NEXT; %} function first() { println("second") }
function plus(v) { return v + %{ STAP_ARG_v %} }
probe oneshot {
  println(numbers(1) + numbers(2)); try { numbers(3) } catch (why) { println(why) }
  unused(); first(); n = 1; a[1, "k"] = 5; bump()
  printdln(" ", text("hi"), old(1), plus(4), %{ /* string */ "c" %}, n, a[1, "k"])
}
$ run -g s.stp
1
2
2
3
wrong: 3
second
hi! 2 8 c 2 6

=== other run-time errors
--- s.stp
global s, none
probe oneshot {
  s <<< 1
  try { println(@avg(none)) } catch (why) { println(why) }
  try { println(@hist_log(s)[128]) } catch (why) { println(why) }
  try { println(ngroups()) } catch (why) { println(why) }
  if ("a" =~ "a") try { println(matched(1)) } catch (why) { println(why) }
}
$ run s.stp
empty aggregate
histogram index out of range
Attempted to get subexpression count from failed match
Attempted to get nonexistent subexpression 1
