Pass 1: what is parsed, and how each mistake is reported.

=== -p1 shows how operators group, and can be parsed again
--- s.stp
global a%[4], n:long = -1 private s
function f:string(x:long, y):2 { return x ? "a" "b" : y . "\t" }
probe my.{a,b} = begin(1)?, end! if (n) { x = 1 + 2 * 3 << 1 }, { delete a[*, 1] }
probe my.* { foreach (v = [i, j-] in a limit 2) try { next } catch (e) { a[i][j]++ } }
$ spile -p1 s.stp | tee again.stp
global a%[4]
global n:long = -1
private global s
probe my.a, my.b = begin(1)?, end! if (n) {
  x = ((1 + (2 * 3)) << 1);
}, {
  delete a[*, 1];
}
probe my.* {
  foreach (v = [i, j-] in a limit 2) {
    try {
      next;
    } catch (e) {
      a[i][j]++;
    }
  }
}
function f:string (x:long, y):2 {
  return x ? "ab" : (y . "\t");
}
$ spile -p1 again.stp | cmp - again.stp

=== an error has its place, its line, a caret and a next step
$ spile -p1 -e 'probe begin { prinft("%d" 1) }'
<input>:1:27: error: expected ')' or ',', but found '1'
    1 | probe begin { prinft("%d" 1) }
      |                           ^
<input>:1:21: note: this '(' is still open
    1 | probe begin { prinft("%d" 1) }
      |                     ^
[1]
$ spile -p2 -e 'probe begin { prinft("%d", 1) }'
<input>:1:15: error: unknown function 'prinft'
    1 | probe begin { prinft("%d", 1) }
      |               ^~~~~~
  hint: did you mean 'printf'?
[1]

=== independent errors come in one run, with no cascade
--- s.stp
probe begin { x = }
function f( { return 1 }
probe end { println("fine") }
global 5
$ errors s.stp
s.stp:1:19: error: expected an expression, but found '}'
s.stp:2:13: error: expected a name or ')', but found '{'
s.stp:2:11: note: this '(' is still open
s.stp:4:8: error: expected a name, but found '5'
[1]

=== grammar
$ errors -e 'probe begin { if (1) { next }; else next }'
<input>:1:32: error: expected a statement, but found 'else'
  hint: the ';' before 'else' ends the if; remove it
[1]
$ errors -e 'probe begin { limit = 1 }'
<input>:1:15: error: expected a statement, but found 'limit'
  hint: 'limit' is a keyword, so it cannot be a name
[1]
$ errors -e 'probe begin { x = (1 + 2 }'
<input>:1:26: error: expected ')', but found '}'
<input>:1:19: note: this '(' is still open
[1]
$ errors -e 'probe begin { x = 1'
<input>:1:20: error: expected a statement, but found the end of the script
<input>:1:13: note: this '{' is still open
  hint: add the missing '}'
[1]
$ errors -e 'probe begin { x = 1 probe end { }'
<input>:1:21: error: expected a statement, but found 'probe'
<input>:1:13: note: this '{' is still open
  hint: close it first: declarations go outside handlers and functions
[1]
$ errors -e 'prbe begin { }'
<input>:1:1: error: expected 'probe', 'function' or 'global', but found 'prbe'
  hint: did you mean 'probe'?
[1]
$ errors -e 'println(1)'
<input>:1:1: error: expected 'probe', 'function' or 'global', but found 'println'
  hint: statements go inside a handler, as in 'probe begin { ... }'
[1]
$ errors -e 'probe begin end { }'
<input>:1:13: error: expected '.', ',' or '{' before 'end'
  hint: join the parts of a probe point with dots, and put the handler in braces
[1]
$ errors -e 'probe begin { $a->1 }'
<input>:1:19: error: expected a member's name, but found '1'
[1]
$ errors -e 'probe { }'
<input>:1:9: error: expected a probe point, but found '}'
[1]
$ errors -e 'probe {a?,b}.c { }'
<input>:1:8: error: ?, ! and if (...) can come only at the end of a probe point
  hint: move it after the last part
[1]
$ errors -e 'probe a* = begin { } probe b? = begin { }'
<input>:1:7: error: an alias's name cannot have a wildcard
  hint: name it with words and dots, as in 'probe my.event = ...'
<input>:1:28: error: an alias's name cannot have ?, ! or if (...)
[1]
$ errors -e 'function f:int() { }'
<input>:1:12: error: unknown type 'int'
  hint: the types are long and string
[1]
$ errors -e 'function f():0 { }'
<input>:1:14: error: a function's priority must be a number from 1 up
[1]
$ errors -e 'global a[0], b[2] = 1'
<input>:1:10: error: an array's size must be a number from 1 to 2147483647
<input>:1:21: error: an array cannot have an initial value
  hint: fill it in a begin probe
[1]
$ errors -e 'global a probe begin { foreach (k in a @sum) next }'
<input>:1:40: error: @sum needs a direction to sort in
  hint: write @sum+ or @sum-
[1]

=== tokens
$ errors -e 'probe begin { x = 09 }'
<input>:1:19: error: '09' is not a number
  hint: a leading 0 means octal; leave it out for decimal
[1]
$ errors -e 'probe begin { x = 10UL }'
<input>:1:19: error: '10UL' is not a number
  hint: numbers are whole, as in 10, 0x1f or 017, and take no suffix
[1]
$ errors -e 'probe begin { x = `a }'
<input>:1:19: error: stray '`'
[1]
$ errors -e "probe begin { x = 'a' }"
<input>:1:19: error: single quotes do not make a string
  hint: use double quotes; for a character's code, use stringat("a", 0)
[1]
$ errors -e 'probe begin { é = 1 }'
<input>:1:15: error: stray character U+00E9
  hint: outside strings and comments a script is plain ASCII
[1]
$ errors -e '%{ int x;'
<input>:1:1: error: the embedded C is never closed
  hint: end it with %}
[1]

=== macros
$ errors -e '@define 5'
<input>:1:9: error: the macro's definition is malformed
  hint: write @define NAME %( BODY %) or @define NAME(A, B) %( BODY %)
[1]
$ errors -e '@define a %( 1'
<input>:1:9: error: the body of @a is never closed
  hint: end it with %)
[1]
$ errors -e '@define a %( 1 %) @define a %( 2 %)'
<input>:1:27: error: the macro @a is defined twice
<input>:1:9: note: first defined here
  hint: macros are defined before conditionals are resolved; put the conditional inside the macro
[1]
$ errors -e '@define define %( 1 %)'
<input>:1:9: error: a macro cannot be named 'define'
[1]
$ errors -e '@define a(x) %( @x %) probe begin { @a(1'
<input>:1:37: error: the arguments of @a are never closed
  hint: add the missing )
[1]
$ errors -e '@define a %( @a %) probe begin { @a }'
<input>:1:14: error: the macro @a expands to itself
<input>:1:34: note: expanded from here
  hint: macros cannot be recursive; use a function
[1]
$ errors -e '@define a %( @define b %( 1 %) %) probe begin { @a }'
<input>:1:14: error: @define cannot be inside a macro
<input>:1:49: note: expanded from here
  hint: move it to the top of the file
[1]
$ errors -e 'probe begin { @cuont(x) }'
<input>:1:15: error: unknown macro or operator @cuont
  hint: did you mean '@count'?
[1]
$ errors -e '@define bad %( 1 + "a" %) probe begin { println(@bad) println(@bad) }'
<input>:1:20: error: type mismatch: the operand of '+' must be a number, but is a string
<input>:1:49: note: expanded from here
  hint: '.' joins strings, and strtol() makes a number of one
[1]

=== conditionals
$ errors -e '%( kernel %? %)'
<input>:1:4: error: a conditional cannot test 'kernel'
  hint: it can test kernel_v, kernel_vr, systemtap_v, systemtap_privilege, arch, runtime, guru_mode, CONFIG_*, numbers and strings
[1]
$ errors -e '%( %? %)'
<input>:1:4: error: expected a name, a number or a string in the condition
  hint: a condition is a comparison, as in %( kernel_v >= "6.1" %? ... %)
[1]
$ errors -e '%( arch %? %)'
<input>:1:9: error: expected ==, !=, <, <=, > or >= in the condition
[1]
$ errors -e '%( kernel_v > 6 %? %)'
<input>:1:15: error: the condition compares a string with a number
  hint: versions are strings, as in "6.1"; @1 is a string and $1 is not
[1]
$ errors -e '%( 1 == 1 probe'
<input>:1:11: error: expected %? after the condition
[1]
$ errors -e '%( 1 == 1 %? probe begin { }'
<input>:1:1: error: the conditional is never closed
  hint: end it with %)
[1]
$ errors -e 'probe begin { } %)'
<input>:1:17: error: this %) belongs to no %(
[1]
$ errors -r 0.0 -e '%( CONFIG_SMP == "y" %? %)'
<input>:1:4: error: no kernel configuration is at hand to give CONFIG_SMP
  hint: install the kernel's headers, or name a kernel with -r
[1]
$ errors --check-version -e '%( systemtap_v > "1" %? probe begin { } %)'
<input>:1:4: warning: this depends on the language version, which --compatible sets

=== arguments
$ errors -e 'probe begin { println($2) }' 1
<input>:1:23: error: $2 needs argument 2, but the script was given 1
  hint: put arguments after the script on the command line
[1]
$ errors -e 'probe begin { println($0) }'
<input>:1:23: error: $0 needs argument 0, but the script was given 0
  hint: arguments count from 1
[1]
$ errors -e 'probe begin { println($1) }' '$1'
<argument 1>:1:1: error: an argument cannot refer to another
<input>:1:23: note: expanded from here
  hint: to pass it as text, use @N in the script
[1]
$ errors -e 'probe begin { println($1) }' '1 +* 2'
<argument 1>:1:4: error: expected an expression, but found '*'
<input>:1:23: note: expanded from here
[1]

=== a macro that is not defined yet
$ errors -e 'probe begin { @later } @define later %( 1 %)'
<input>:1:15: error: unknown macro or operator @later
  hint: a macro must be defined before its use, or in a .stpm file
[1]
