For those who ship tapsets: where they are installed, and --test, --check-tapset and --explain with no kernel.

=== the user's own folder is searched after -I, and XDG_DATA_HOME moves it
--- .local/share/spile/tapset/a.stp
function origin() { return "home" }
--- xdg/spile/tapset/deep/a.stp
function origin() { return "xdg" }
--- one.stp
function origin() { return "one file" }
--- s.stp
probe oneshot { println(origin()) }
$ HOME=$PWD run s.stp; HOME=$PWD XDG_DATA_HOME=$PWD/xdg run s.stp; HOME=$PWD run -I one.stp s.stp
home
xdg
one file
$ HOME=$PWD XDG_DATA_HOME=xdg run s.stp
home

=== a tapset that is installed later is seen by a repeated command
$ export XDG_DATA_HOME=$PWD; again() { run -e 'probe oneshot { println(ctime(0)) }'; }; again
> mkdir -p spile/tapset; echo 'function ctime(t) { return "mine" }' >spile/tapset/a.stp; again
Thu Jan  1 00:00:00 1970
mine

=== --test compares the output, the status and the errors
--- lib/a.stp
function twice(n) { return 2 * n }
--- t/args.stp
global g = 0 probe oneshot { println(@1, " ", g, " ", twice(4)) }
--- t/args.args
-G g=7 'two words'
--- t/args.out
two words 7 8
--- t/deep/error.stp
probe begin { println("so far"); error("it broke") }
--- t/deep/error.out
so far
--- t/deep/error.status
1
--- t/deep/error.err
ERROR: it*ke
error.stp:1:
--- t/helper.stp
function unused() { }
--- t/refused.stp
probe begin { twice() }
--- t/refused.err
'twice' does not take 0 arguments
$ spile -I lib --test t
TAP version 13
1..4
ok 1 - t/args.stp
ok 2 - t/deep/error.stp
ok 3 - t/helper.stp # SKIP it has no .out or .err file
ok 4 - t/refused.stp
$ prove --ext .stp --exec 'spile -I lib --test' t/args.stp t/refused.stp | tail -1
Result: PASS

=== --test says how a case failed
--- a#b.stp
probe oneshot { printf("same\nx%cy\n", 0) }
--- a#b.out
same
xy
--- accepted.stp
probe oneshot { warn("one"); warn("two") }
--- accepted.err
two
one
--- bad.stp
probe oneshot { }
--- bad.status
none
--- quote.stp
probe oneshot { }
--- quote.args
'open
--- quote.out
--- short.stp
probe oneshot { println("a") }
--- short.out
a
b
$ spile --test *.stp
TAP version 13
1..5
not ok 1 - a\#b.stp
# the output differs at line 2
#   expected: "xy\n"
#   got:      "x\000y\n"
not ok 2 - accepted.stp
# the exit status is 0, not 1
# standard error lacks: one
# | WARNING: one
# | WARNING: two
not ok 3 - bad.stp
# its .status file must hold a number from 0 to 255
not ok 4 - quote.stp
# its .args file ends inside quotes
not ok 5 - short.stp
# the output differs at line 2
#   expected: "b\n"
#   got:      the end of the output
[1]

=== --test stops a case that does not end
--- s.stp
probe begin { }
--- s.out
$ spile --test-timeout=1 --test s.stp | grep -v '^# |'
TAP version 13
1..1
not ok 1 - s.stp
# it did not end in time, or was killed; see --test-timeout
[1]

=== --test refuses what it cannot do
--- t/s.stp
probe oneshot { }
$ spile --test t; spile --test nowhere; touch t/s.out; spile --runtime=kernel --test t; spile --test t -l begin
spile: error: there is no test in t
  hint: a test is NAME.stp, with its output beside it in NAME.out
spile: error: cannot read nowhere: No such file or directory
spile: error: --test does not load scripts into this kernel
  hint: add --vm to run them in a guest
spile: error: only one of -e, -l, -L and the long options that name a task, such as --doc, can be given
[1]

=== --check-tapset tries every alias and function
--- lib/good.stp
global total
probe good.start = begin { n = add(1, 2) }
probe good.tick = timer { }
probe good.maybe = nosuch ?, neither ? { }
probe good.half = end { whole = 1; half = $half }
function add(a, b) { return a + b }
function add(a) { return add(a, hidden()) }
function show(anything, text) { println(anything, strlen(text)) }
private function hidden() { return total++ }
probe _good.helper = nosuch { }
probe good.later = end { text = saved }
private saved
probe begin { saved = "typed only here" }
function answer() { $value = "yes" }
function size() { return $size }
function risky:long() %{ /* guru */ STAP_RETURN(1); %}
$ spile --runtime=user --check-tapset lib
                                 user runtime
lib/good.stp
  probe good.start               ok
  probe good.tick                open          needs a suffix
  probe good.maybe               absent
  probe good.half                partial       lacks half
  probe _good.helper             absent
  probe good.later               ok
  function add(a, b)             ok
  function add(a)                ok
  function show(anything, text)  ok
  private function hidden()      ok
  function answer()              open          needs a probe's $variables
  function size()                open          needs a probe's $variables
  function risky()               ok

user runtime: 7 ok, 3 open, 1 partial, 2 absent, 0 failed
$ spile --runtime=user -W -p2 --check-tapset lib 2>&1 | grep -E '^probe|error'
probe good.maybe: absent
lib/good.stp:4:20: error: unknown probe point 'nosuch'
probe good.half: partial
lib/good.stp:5:43: error: there is no $half at end
probe _good.helper: absent
lib/good.stp:10:22: error: unknown probe point 'nosuch'
[1]

=== --check-tapset finds what no script has used yet
--- lib/bad.stp
probe bad.point = nosuch { }
probe bad.type = begin { x = 1; x = "one" }
function fine() { return 1 }
function typo() { return fien() }
private function mixed(n:long) { return strlen(n) }
--- lib/c.stp
function c_good:long() %{ STAP_RETURN(1); %}
function c_bad:long() %{ STAP_RETURN(undeclared); %}
--- lib/syntax.stp
function broken( {
--- lib/m.stpm
global stray
$ spile --runtime=user --check-tapset lib 2>errors; echo $?; grep -E 'FAILED|error' errors
                             user runtime
lib/bad.stp
  probe bad.point            FAILED
  probe bad.type             FAILED
  function fine()            ok
  function typo()            FAILED
  private function mixed(n)  FAILED
lib/c.stp
  function c_good()          ok
  function c_bad()           FAILED
lib/m.stpm
  the whole file             FAILED
lib/syntax.stp
  the whole file             FAILED

user runtime: 2 ok, 7 failed
1
probe bad.point: FAILED
lib/bad.stp:1:19: error: unknown probe point 'nosuch'
probe bad.type: FAILED
lib/bad.stp:2:37: error: type mismatch: the value for 'x' must be a number, but is a string
function typo(): FAILED
lib/bad.stp:4:26: error: unknown function 'fien'
private function mixed(n): FAILED
lib/bad.stp:5:48: error: type mismatch: argument 1 of 'strlen' must be a string, but is a number
function c_bad(): FAILED
lib/c.stp:2:38: error: in embedded C: 'undeclared' undeclared (first use in this function)
the whole file: FAILED
lib/m.stpm:1:1: error: a .stpm file can hold only @define
the whole file: FAILED
lib/syntax.stp:1:18: error: expected a name or ')', but found '{'
$ spile --runtime=user -p2 --check-tapset lib/c.stp | tail -1
user runtime: 2 ok, 0 failed

=== --doc gives each name without a comment its own entry
--- a.stp
probe a = begin { }
probe b = end { }
$ spile -w --doc a.stp; grep '^##' reference/a.md
## a
## b

=== a script may commit with nothing held back
$ run -e 'probe oneshot { commit(1) }'

=== --check-tapset refuses what it cannot check
$ mkdir empty; spile --runtime=user --check-tapset empty; spile --check-tapset nowhere; spile --check-tapset empty
spile: error: empty has no alias or function to check
  hint: --check-tapset takes .stp files, or folders of them
spile: error: cannot read nowhere: No such file or directory
spile: error: cannot read the types and symbols of Linux 0.0: no image of it can be read in /boot
  hint: install the package linux-image-0.0, or choose another kernel with -r or --vm
[1]

=== --explain shows the aliases, and which alternative won
--- a.stp
probe outer = nosuch !, inner !, end { }
probe inner = timer.ms(0) ?, timer.s(1), begin { }
probe gone = nosuch !, neither { }
$ spile --runtime=user -I a.stp --explain outer
outer: 2 sites
  alias outer, at a.stp:1:1
    nosuch!: fails: unknown probe point 'nosuch'
    inner!: wins, with 2 sites
      alias inner, at a.stp:2:1
        timer.ms(0)?: fails: the timer's interval is out of range
        timer.s(1): 1 site
          site timer.s(1): a timer thread, or the timer's interrupt if the handler looks at the current task
        begin: 1 site
          site begin: runs as the script starts
    end: not tried, since an earlier point with ! resolved
$ spile --runtime=user -I a.stp --explain gone 2>&1 | grep -v '^ *[0-9]* |'
gone: fails
  alias gone, at a.stp:3:1
    nosuch!: fails: unknown probe point 'nosuch'
    neither: fails: unknown probe point 'neither'
a.stp:3:24: error: unknown probe point 'neither'
<input>:1:7: note: reached from here
  hint: --runtime=user leaves out the kernel's aliases, which --vm has; -I adds a tapset
[1]
$ spile --explain 'begin {} probe end'
spile: error: --explain takes a probe point, not 'begin {} probe end'
[1]
