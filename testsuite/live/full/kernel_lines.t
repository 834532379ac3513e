needs: SPILE_FULL
debuginfo: yes
The source lines of kernel addresses.

=== they agree with the probe's own, in a module too
--- s.stp
global done
probe kernel.statement("vfs_read@fs/read_write.c+6").nearest, module("dummy").statement("dummy_dev_init@*+2").nearest {
  if (execname() != "modprobe" || done[pp()]++) next
  place = symfileline(addr())
  println(place == symfile(addr()) . ":" . symline(addr()), " ", place, " ", pp())
  print_backtrace_fileline()
}
probe end { println(symfile(16), " ", symline(16), " ", symfileline(16)) }
$ build s.stp; ls -l s.ko
% spile-run s.ko -c 'sh -c "modprobe dummy numdummies=1; rmmod dummy"'
