What the optimiser leaves of a script, and that sorting with a limit gives the start of a full sort.

=== constants are folded, and strings as they would be cut at run time
--- s.stp
probe begin {
  println(2 * 3 + (1 << 4), " ", "a" . "b" . "c", " ", "a" < "b", "b" == "a" . "")
  println("0123456789" . "abcdefghij", " ", "0123456789abcdeX" == "0123456789abcdeY")
  ten = "0123456789"
  println(ten . "abcdefghij", " ", ten . "abcdeX" == ten . "abcdeY")
  exit()
}
$ spile -p2 -DMAXSTRINGLEN=16 s.stp | grep printf
  printf("%d%s%s%s%d%d\n", 22, " ", "abc", " ", 1, 0);
  printf("%s%s%d\n", "0123456789abcde", " ", 1);
  printf("%s%s%d\n", ten . "abcdefghij", " ", (ten . "abcdeX") == (ten . "abcdeY"));
$ spile --runtime=user -DMAXSTRINGLEN=16 s.stp
22 abc 10
0123456789abcde 1
0123456789abcde 1

=== an alias's unused variables go, with the reads behind them
--- s.stp
probe rich = begin { pointer = kernel_long(8); name = kernel_string(pointer); size = 4 }
probe rich { println(size); exit() }
$ spile -p2 s.stp | sed -n '/^probe/,$p'
probe begin
# local size:long
{
  size = 4;
  printf("%d\n", size);
  exit();
}
$ spile --runtime=user s.stp
4

=== a sort with a limit keeps the order of a full one, ties included
--- s.stp
global a, order
probe begin {
  for (round = 0; round < 3; round++) {
    for (i = 0; i < 3000; i++)
      a[i] = round == 0 ? i * 7919 % 101 : round == 1 ? i / 3 : -i
    n = 0
    foreach (k in a-) order[n++] = k
    for (most = 1; most < 5000; most = most * 3 - 1) {
      n = 0
      foreach (k in a- limit most) wrong += order[n++] != k
      seen += n
    }
  }
  printf("%d of %d out of place\n", wrong, seen)
  exit()
}
$ spile --runtime=user s.stp
0 of 13932 out of place

=== an unused value's error still ends a try that has an empty catch
--- s.stp
probe oneshot {
  zero = 0
  try { unused = 1 / zero; println("not reached") } catch { }
  try { kernel_long(0); readable = 1 } catch (ignored) { }
  println(readable)
}
$ run s.stp
0
$ spile -p2 -e 'probe begin { try { if (pid()) unused = kernel_long(0) } catch { } }'
probe begin
{
}

=== a histogram's unused text keeps the effects of its keys
$ run -e 'global a, i; probe oneshot { a[0] <<< 1; unused = sprint(@hist_log(a[i++])); println(i) }'
1
