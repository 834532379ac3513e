The mistakes of someone who is new, where the hint depends on the kernel's types.

kernels: in turn

=== a name that lacks its $, its brackets or its probe
$ errors -e 'probe kernel.function("vfs_read") { println(count) }'
<input>:1:45: error: 'count' is never assigned
  hint: the probe point's variable is $count
[1]
$ errors -e 'probe kernel.function("vfs_read") { if (execname == "ls") println(own, true) } function own() { return 1 }'
<input>:1:41: warning: 'execname' is never assigned
  hint: to call the function, write execname()
<input>:1:67: error: 'own' is never assigned
  hint: to call the function, write own()
<input>:1:72: error: 'true' is never assigned
  hint: write 1 for true, and 0 for false or null
[1]
$ errors -e 'probe syscall.read { println(retval) }'
<input>:1:30: error: 'retval' is never assigned
  hint: a call has its result only in a .return probe
[1]

=== a pointer that is taken for text or for a structure
$ errors -e 'probe kernel.function("do_sys_openat2") { printf("%s", $filename); if ($filename == "a") next }'
<input>:1:56: error: type mismatch: this value for the format must be a string, but is a number
  hint: a char* is only an address; kernel_string() or user_string() reads the text
<input>:1:85: error: type mismatch: the right side of '==' must be a number, but is a string
  hint: a char* is only an address; kernel_string() or user_string() reads the text
[1]
$ errors -e 'probe kernel.function("vfs_read") { println($file.f_flags) }'
<input>:1:45: error: type mismatch: the operand of '.' must be a string, but is a number
  hint: '.' joins strings; a member is reached with '->'
[1]
