Pass 2: names, types, probe points and the checks on a whole script.

=== -p2 shows types and what is left after optimising
--- s.stp
global a, s
function twice(x) { return x . x }
probe begin { unused = strlen("abc"); a[twice("k")] = 1; s <<< a["kk"]; println(@sum(s)) }
$ spile -p2 s.stp
global a:long [string] # plain: no event handler uses it
global s:stats # plain: no event handler uses it
function twice:string (x:string)
{
  return x . x;
}
probe begin
{
  a[twice("k")] = 1;
  s <<< a["kk"];
  printf("%d\n", @sum(s));
}

=== several independent errors come in one run
--- s.stp
global total
probe begin { nosuch(1); totl[1] = 2 }
probe timer.msecs(1) { }
probe end { x = "a"; println(x + 1, strlen()) }
$ errors s.stp
s.stp:2:15: error: unknown function 'nosuch'
  hint: --dump-functions lists the library's, and -I adds a tapset
s.stp:2:26: error: 'totl' is used as an array, but is not declared global
  hint: did you mean 'total'?
s.stp:3:13: error: unknown probe point 'timer.msecs(1)'
  hint: did you mean 'msec'?
s.stp:4:30: error: type mismatch: the operand of '+' must be a number, but is a string
s.stp:4:17: note: this made it a string
  hint: '.' joins strings, and strtol() makes a number of one
s.stp:4:37: error: 'strlen' does not take 0 arguments
  hint: call it as strlen(s)
[1]

=== probe points
$ errors -e 'global x'
spile: error: the script has no probe that can run
  hint: add one, as in 'probe begin { ... }'
[1]
$ errors -e 'probe nothing? { }'
spile: error: the script has no probe that can run
  hint: none of its optional probe points exists
[1]
$ errors -e 'probe timer { }'
<input>:1:7: error: the probe point 'timer' is incomplete
  hint: after timer can come: s(number), sec(number), ms(number), msec(number), us(number), usec(number), ns(number), nsec(number), jiffies(number), hz(number), profile
[1]
$ errors -e 'probe timer.s { }'
<input>:1:13: error: unknown probe point 'timer.s'
  hint: write it as timer.s(number)
[1]
$ errors -e 'probe timer.s("1") { }'
<input>:1:13: error: unknown probe point 'timer.s("1")'
  hint: write it as timer.s(number)
[1]
$ errors -e 'probe begin.early { }'
<input>:1:13: error: unknown probe point 'begin.early'
  hint: nothing can follow begin
[1]
$ errors -e 'probe nothing!, neither { }'
<input>:1:17: error: unknown probe point 'neither'
  hint: a function of the kernel is written kernel.function("neither")
[1]
$ errors -e 'probe timer.s(0) { }'
<input>:1:13: error: the timer's interval is out of range
  hint: it must be positive, and at most 30 years
[1]
$ errors -e 'probe timer.s(2).randomize(2) { }'
<input>:1:18: error: randomize() is out of range
  hint: it must be from 0 to less than the interval
[1]
$ errors -e 'probe java("a").class("b") { }'
<input>:1:7: error: java probes are not supported, and none are planned
[1]
$ errors -e 'probe begin if ($x) { }'
<input>:1:17: error: a probe point's condition cannot use $variables
  hint: test them inside the handler
[1]
$ errors --runtime=user -e 'probe timer.profile { }'
<input>:1:7: error: 'timer.profile' needs a kernel
  hint: --runtime=user has only begin, end and timer probes; use --vm instead
[1]
$ errors -e 'probe kernel.function("f").return.maxactive(0) { }'
<input>:1:35: error: maxactive() is out of range
  hint: it must be from 1 to 1048576
[1]

=== variables and arrays
$ errors -e 'global count probe begin { println(cuont + 1) }'
<input>:1:36: warning: 'cuont' is never assigned
  hint: did you mean 'count'?
$ errors -W -e 'probe begin { println(x + 1) }'
<input>:1:23: error: 'x' is never assigned
  hint: to share a value between handlers, declare it with 'global'
[1]
$ errors -w -e 'probe begin { println(x + 1) }'
$ errors -e 'probe begin { println(x) }'
<input>:1:23: error: 'x' is never assigned
  hint: to share a value between handlers, declare it with 'global'
[1]
$ errors -e 'global g probe begin { println(g) }'
<input>:1:32: error: nothing shows whether this is a number or a string
  hint: assign it a value, or print it with printf and %d or %s
[1]
$ errors -e 'probe begin { 1 = 2 }'
<input>:1:15: error: only a variable or an array's element can be changed
[1]
$ errors -e 'probe begin { s <<< 1 }'
<input>:1:15: error: 's' is used as an aggregate, but is not declared global
  hint: aggregates are global; add 'global s' to the script
[1]
$ errors -e 'probe begin { println(1 in a) }'
<input>:1:28: error: 'a' is used as an array, but is not declared global
  hint: arrays are global; add 'global a' to the script
[1]
$ errors -e 'global a probe begin { a[*] = 1 }'
<input>:1:26: error: a key cannot be * here
  hint: a slice goes with foreach, in or delete
[1]
$ errors -e 'global a probe begin { a[1,2,3,4,5,6,7,8,9,10] = 1 }'
<input>:1:24: error: an array takes at most 9 keys
  hint: join some into one string with sprintf()
[1]
$ errors -e 'global a = 1, b[3] probe begin { a[1] = 1; b = 1 }'
<input>:1:34: error: 'a' is used with 1 key, but is declared as a scalar with a value
<input>:1:8: note: it is declared here
<input>:1:44: error: 'b' is used as a scalar, but is declared as an array
<input>:1:15: note: it is declared here
[1]
$ errors -e 'global a probe begin { a[1] = 1; a["x"] = 2 }'
<input>:1:36: error: type mismatch: key 1 of 'a' must be a number, but is a string
<input>:1:26: note: this made it a number
  hint: strtol() makes a number of a string
[1]
$ errors -e 'global a:string = 1 probe begin { println(a) }'
<input>:1:19: error: type mismatch: the value for 'a' must be a string, but is a number
<input>:1:8: note: this made it a string
  hint: sprint() makes a string of a number
[1]
$ errors -e 'probe begin { foreach (k in a) next }'
<input>:1:29: error: foreach needs a global array or a histogram
  hint: declare an array with 'global'
[1]
$ errors -e 'global a probe begin { foreach (k in a[1, 2]) next }'
<input>:1:39: error: the slice has 2 keys, but the loop has 1
  hint: write * for a key that may be anything
[1]
$ errors -e 'probe begin { continue }'
<input>:1:15: error: 'continue' is outside a loop
  hint: leave a handler with 'next', or a function with 'return'
[1]
$ errors -E 'global a' -e 'global a probe begin { }'
<input>:1:8: error: the global 'a' is declared twice
<-E 1>:1:8: note: first declared here
  hint: remove one, or give it another name
[1]

=== functions
$ errors -e 'function f(a, a) { } probe begin { f(1, 2) }'
<input>:1:15: error: two parameters are named 'a'
  hint: rename one
[1]
$ errors -e 'function f() { println(1) } probe begin { println(f()) }'
<input>:1:51: error: 'f' returns no value to print
  hint: call it as a statement, or give it a 'return'
[1]
$ errors -e 'function f() { println(1) } function f() { println(2) } probe begin { f() }'
<input>:1:38: warning: this 'f' never runs, since an earlier one has no 'next'
$ errors -e 'function f(x) { if (x) return 1; return "a" } probe begin { println(f(1)) }'
<input>:1:41: error: type mismatch: the result of 'f' must be a number, but is a string
<input>:1:31: note: this made it a number
  hint: strtol() makes a number of a string
[1]
$ errors -e 'function f() { if (pid()) next; return 1 } function f() { return "a" } probe begin { println(f()) }'
<input>:1:10: error: type mismatch: the result, as in the overload that 'next' passes to, must be a string, but is a number
<input>:1:66: note: this made it a string
<input>:1:40: note: this made it a number
  hint: sprint() makes a string of a number
[1]
$ errors -e 'probe begin { println(strlen(1), substr("a")) }'
<input>:1:30: error: type mismatch: argument 1 of 'strlen' must be a string, but is a number
  hint: sprint() makes a string of a number
<input>:1:34: error: 'substr' does not take 1 argument
  hint: call it as substr(str, start, length)
[1]
$ errors -e 'probe begin { if ("a") println(1 ? 2 : "b") }'
<input>:1:19: error: type mismatch: the condition must be a number, but is a string
  hint: strtol() makes a number of a string
<input>:1:40: error: type mismatch: the value after ':' must be a number, but is a string
  hint: strtol() makes a number of a string
[1]
$ errors -e '%{ int x; %} probe begin { println(%{ 1 %}) }'
<input>:1:1: error: embedded C needs guru mode
  hint: pass -g, if you trust this C with the kernel
<input>:1:36: error: embedded C needs guru mode
  hint: pass -g, if you trust this C with the kernel
[1]
$ errors -g -e 'function f() %{ /* pragma:read:g */ %} probe begin { f() }'
<input>:1:14: error: a pragma names 'g', which is not a global
  hint: declare it with 'global g'
[1]

=== aggregates
$ errors -e 'probe begin { println(@count(1)) }'
<input>:1:30: error: @count needs an aggregate
  hint: an aggregate is a global that takes values with <<<
[1]
$ errors -e 'global s probe begin { println(@count(s, 1)) }'
<input>:1:32: error: @count does not take 2 arguments
  hint: write @count(aggregate)
[1]
$ errors -e 'global s probe begin { println(@variance(s, 63)) }'
<input>:1:45: error: the shift must be a constant from 0 to 62
  hint: leave it out; the variance is exact without it
[1]
$ errors -e 'global s probe begin { print(@hist_linear(s, 0, pid(), 1)) }'
<input>:1:49: error: a histogram's bounds must be constants
  hint: to take it from the command line, use $1
[1]
$ errors -e 'global s probe begin { print(@hist_linear(s, 0, 10, 0)) }'
<input>:1:30: error: a histogram needs a positive width, and a high bound no less than its low one
  hint: write @hist_linear(aggregate, LOW, HIGH, WIDTH)
[1]
$ errors -e 'global s probe begin { print(@hist_linear(s, 0, 1024, 1)) }'
<input>:1:30: error: the histogram has more than the limit of 1024 buckets
  hint: make the buckets wider, or use @hist_log
[1]
$ errors -e 'global s probe begin { print(@hist_log(s, 1)) }'
<input>:1:30: error: @hist_log does not take 2 arguments
  hint: write @hist_log(aggregate)
[1]
$ errors -e 'global s probe begin { println(@hist_log(s) + 1) }'
<input>:1:32: error: a histogram is not a value
  hint: print it alone, take a bucket with [N], or loop over it with foreach
[1]
$ errors -e 'global s probe begin { println(@hist_log(s)[1, 2]) }'
<input>:1:44: error: only a script's arrays take several keys
  hint: write one index in each pair of brackets
[1]
$ errors -e 'global s probe begin { foreach (b- in @hist_log(s)) println(b) }'
<input>:1:39: error: a loop over a histogram has one key and cannot be sorted
  hint: write foreach (bucket in @hist_...)
[1]
$ errors -e 'global s probe begin { foreach (k in s @hist_log-) println(k + 1) }'
<input>:1:40: error: a foreach cannot be sorted by @hist_log
  hint: sort by @count, @sum, @min, @max, @avg or @variance
[1]
$ errors -e 'global s probe begin { s[1] <<< 1; foreach (v = k in s) println(k) }'
<input>:1:45: error: a variable cannot hold the aggregates of 's'
  hint: use @count(s[...]) and its like inside the loop
[1]
$ errors -e 'global s = 0 probe begin { s <<< 1 }'
<input>:1:8: error: the aggregate 's' cannot have a type or an initial value
  hint: declare it as plain 'global s'
[1]

=== formats and regular expressions
$ errors -e 'probe begin { printf("%f", 1) }'
<input>:1:15: error: unknown conversion '%f'
  hint: the conversions are %b %c %d %i %m %M %o %p %s %u %x %X; write a percent sign as %%
[1]
$ errors -e 'probe begin { printd(1, 2, 3) }'
<input>:1:22: error: the delimiter of printd must be a string literal
  hint: to print a string that is computed, use print() or "%s"
[1]
$ for each in '(a' 'a)' '[a' '[z-a]' '[[:word:]]' '*a' 'a\\' 'a{2,1}' '(a{999}){999}'; do
>   errors -e "probe begin { println(\"a\" =~ \"$each\") }"; done
<input>:1:30: error: the regular expression has a ( that is never closed
  hint: write a literal one as \\(
<input>:1:30: error: the regular expression has a ) that closes nothing
  hint: write a literal one as \\)
<input>:1:30: error: the regular expression has a [ that is never closed
  hint: write a literal one as \\[
<input>:1:30: error: the regular expression has a range that runs backwards
  hint: put a literal - last in the brackets
<input>:1:30: error: the regular expression has an unknown character class
  hint: the classes are POSIX's, such as [[:alpha:]] and [[:digit:]]
<input>:1:30: error: the regular expression has a * with nothing to repeat
  hint: write a literal one as \\*, and any text as .*
<input>:1:30: error: the regular expression ends with a backslash
  hint: write a literal one as \\\\
<input>:1:30: error: the regular expression has a malformed count
  hint: write {N}, {N,} or {N,M}, up to 1000
<input>:1:30: error: the regular expression is too large
  hint: use smaller counts, or split it into several
[1]
$ errors -e "probe begin { println(\"a\" =~ \"$(printf '(a)%.0s' {1..65})\") }"
<input>:1:30: error: the regular expression has more than the limit of 64 groups
  hint: split it into several
[1]

=== operators
$ errors -e 'probe begin { println($x, $return, @entry(1)) }'
<input>:1:23: error: there is no $x at begin
  hint: it has no $variables
<input>:1:27: error: there is no $return at begin
  hint: it exists only in a .return probe, outside @entry
<input>:1:43: error: @entry needs a return probe
  hint: add .return to the probe point, or drop the @entry
[1]
$ errors -e 'probe begin { x = 1; println(x->y, &x) }'
<input>:1:30: error: this value has no C type
  hint: say what it points at with @cast(value, "TYPE")
<input>:1:36: error: a script's own values have no address
  hint: it goes with a $variable, a member or @cast
[1]
$ errors -e 'probe begin { println(@const(1), @const("PAGE_SIZE_NONE")) }' --runtime=user
<input>:1:30: error: @const needs a string literal here
  hint: write @const("NAME")
<input>:1:41: error: 'PAGE_SIZE_NONE' is no enumerator, and taking it from C headers needs guru mode
  hint: pass -g, or give its value with -D
[1]
$ errors -e 'probe begin { println(@kderef(3, 0), @kregister(99), @kregister(0)) }'
<input>:1:31: error: the size must be 1, 2, 4 or 8
<input>:1:49: error: there is no such register
  hint: registers go by their DWARF numbers, 0 to 16 on x86_64
<input>:1:54: error: this probe point has no registers
  hint: function probes and timer.profile have them
[1]
$ errors -e 'probe begin { println(@perf("a"), @probewrite(1)) }'
<input>:1:29: error: no probe declares the counter 'a'
  hint: add one, as in 'probe perf.sw.page_faults.counter("a") { }'
<input>:1:47: error: @probewrite needs a variable's name
  hint: write @probewrite(name) in an alias
[1]
$ errors --runtime=user -e 'probe begin { println(@cast(0, "file"), @enum("A"), @enumname(1)) }'
<input>:1:32: error: a type's name needs a kernel
  hint: run the script with --vm
<input>:1:47: error: the kernel has no enumerator 'A'
  hint: if it is a macro, use @const with -g
<input>:1:53: error: @enumname needs a value of an enum type
  hint: name the type, as in @enumname(value, "enum NAME")
[1]

=== the kernel is named when it cannot be read
$ errors -r 0.0 -e 'probe kernel.function("vfs_read") { }'
spile: error: cannot read the types and symbols of Linux 0.0: no image of it can be read in /boot
  hint: install the package linux-image-0.0, or choose another kernel with -r or --vm
[1]

=== a library function with a priority above 1 is a default that a script replaces
--- lib/hook.stp
function hook:long():2 { return 1 }
function fixed:long() { return 1 }
function both:long() { return 10 * hook() + fixed() }
function spin:long() { for (i = 0; 1; i++) ; return i }
probe once = oneshot { unused = spin() }
$ run -I lib -w -e 'function hook() { return 2 } function fixed() { return 2 } probe once { println(both()) }'
21
$ run -I lib -e 'probe once { println(both()) }'
11

=== changing a value of the traced program works out its address once
--- s.stp
function numbers:long() %{ /* pure */ static int all[] = { 10, 20, 30, 40 }; STAP_RETURN((long)all); %}
probe oneshot {
  p = @cast(numbers(), "int", "<stdint.h>")
  p[i++] += 1
  println(p[i++]++, " ", p[i++] *= 2)
  printdln(" ", i, p[0], p[1], p[2], p[3])
}
$ run -g s.stp
20 60
3 11 21 60 40
