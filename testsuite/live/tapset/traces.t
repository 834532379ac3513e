What a call trace is made with.
kernels: in turn

=== a thread's indentation, the match and a named address
--- s.stp
probe kernel.function("vfs_read") {
  if (pid() != target() || $count != 7) next
  for (delta = 2; delta >= -2; delta -= 4) println(thread_indent(delta), "|")
  println(thread_indent_depth(3), " ", thread_indent_depth(1), " ", thread_indent_depth(-1))
  if (ppfunc() =~ "_(r)e") println(matched_str())
  print_syms(sprintf("%p", addr()))
}
$ build s.stp
% spile-run s.ko -c 'load reads 1'
{{ +}}0 load({{\d+}}): |
{{ *\d+}} load({{\d+}}): |
2 3 3
_re
 0x{{[0-9a-f]+}} : vfs_read+0x{{[0-9a-f]+/0x[0-9a-f]+}} [kernel]
