The mistakes of someone who is new to the language or the command line. Each gets the hint that fits it.

=== an argument that is text
$ errors --runtime=user -e 'probe begin { println($1) }' word
<argument 1>:1:1: error: 'word' is never assigned
<input>:1:23: note: expanded from here
  hint: $1 pastes the argument in as code; @1 gives it as a string
[1]

=== a name that another handler assigns is still meant as a global
$ errors --runtime=user -e 'probe begin { pid = pid(); println(pid) } probe end { println(pid) }'
<input>:1:63: error: 'pid' is never assigned
  hint: to share a value between handlers, declare it with 'global'
[1]

=== = for ==
$ errors --runtime=user -e 'probe begin { if (pid() = 3) exit() }'
<input>:1:19: error: a call's result cannot be assigned to
  hint: to compare, write ==
[1]

=== operators and types of other languages
$ errors --runtime=user -e 'probe begin { println(1.5, execname() + 1) }'
<input>:1:23: error: type mismatch: the operand of '.' must be a string, but is a number
  hint: '.' joins strings; numbers are whole, so count in a smaller unit
<input>:1:25: error: type mismatch: the operand of '.' must be a string, but is a number
  hint: '.' joins strings; numbers are whole, so count in a smaller unit
<input>:1:28: error: type mismatch: the operand of '+' must be a number, but is a string
  hint: '.' joins strings, and strtol() makes a number of one
[1]
$ errors --runtime=user -e 'global a probe begin { a[1] = 2; println(a) }'
<input>:1:42: error: 'a' is used as a scalar here, but with 1 key elsewhere
<input>:1:24: note: it is used with 1 key here
  hint: name one element in brackets, or go over them all with foreach
[1]

=== syntax of other languages, and quotes that the shell took
$ errors -e 'global a probe begin { for (k in a) println(k) }'
<input>:1:35: error: expected ';', but found ')'
  hint: a loop over an array is written 'foreach (key in array)'
[1]
$ errors -e 'probe timer.s(0.5) {}'
<input>:1:16: error: expected ')', but found '.'
  hint: numbers are whole; use a smaller unit, as in timer.ms(500)
[1]
$ errors -e 'kprobe:vfs_read { }'
<input>:1:1: error: expected 'probe', 'function' or 'global', but found 'kprobe'
  hint: a probe is written as in 'probe kernel.function("vfs_read") { ... }'
[1]
$ errors -l kernel.function\("vfs_read"\)
<input>:1:23: error: expected a number, a string or '-', but found 'vfs_read'
  hint: a name goes in double quotes; in a shell, put single quotes around the whole
[1]
$ errors -e 'probe process(/bin/ls).begin {}'
<input>:1:15: error: expected a number, a string or '-', but found '/'
  hint: a name goes in double quotes; in a shell, put single quotes around the whole
[1]

=== a probe point that is only a function's name, or is the kernel's
$ errors --vm -e 'probe vfs_read {}'
<input>:1:7: error: unknown probe point 'vfs_read'
  hint: a function of the kernel is written kernel.function("vfs_read")
[1]
$ errors --runtime=user -e 'probe syscall.read {}'
<input>:1:7: error: unknown probe point 'syscall.read'
  hint: --runtime=user leaves out the kernel's aliases, which --vm has; -I adds a tapset
[1]

=== an empty listing gives its reason on a terminal, and is quiet for a program
$ NO_COLOR=1 on-terminal spile --runtime=user -l timer.profil | grep -e error -e hint
<input>:1:13: error: unknown probe point 'timer.profil'
  hint: did you mean 'profile'?
$ spile --runtime=user -l timer.profil
[1]
$ NO_COLOR=1 on-terminal spile --runtime=user -l 'nosuch, begin'
begin


=== a word that is not a script's file
$ errors 'probe begin { exit() }'
spile: error: cannot read probe begin { exit() }: No such file or directory
  hint: to give the script itself, put -e before it
[1]
$ errors readsizes
spile: error: cannot read readsizes: No such file or directory
  hint: to run the one that comes with spile, write --example readsizes
[1]
$ errors --vm 6.1 s.stp
spile: error: cannot read 6.1: No such file or directory
  hint: to choose the guest's kernel, write --vm=6.1
[1]
$ errors --vm 6.1 -e 'probe begin { exit() }'
spile: warning: the script never uses its argument 1, '6.1'
  hint: to choose the guest's kernel, write --vm=6.1
$ errors /bin/true
spile: error: /bin/true is a compiled file, not a script
  hint: spile-run runs a built script, and -c runs a program to be traced
[1]

=== -x cannot name a process of this machine for a guest
$ errors -W --vm -x 1 -e 'probe begin { exit() }'
spile: warning: with --vm, -x names a process of the guest, not of this machine
  hint: start the program in the guest with -c

=== --example alone lists the examples, each with a way to run it
$ spile --example | grep -e '^[a-z]' -e 'spile --example'
functrace
    spile --example functrace 'kernel.function("vfs_*")' [graph] [fold] [stack]
netrx
    spile --example netrx -T 10
profile
    spile --example profile [HZ] -T 10 -o profile.folded --flame-graph=profile.svg
readsizes
    spile --example readsizes -T 10
rpcrdma
    spile --example rpcrdma -T 10
$ spile --example -T 1
spile: error: --example needs a name
  hint: 'spile --example' alone lists them
[1]
