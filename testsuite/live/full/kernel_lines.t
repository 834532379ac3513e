needs: SPILE_FULL
debuginfo: yes
The source lines of kernel addresses.

=== they agree with a probe's own line, and cover a module that is probed
--- s.stp
global done
probe kernel.statement("vfs_read@fs/read_write.c+6").nearest, module("dummy").statement("dummy_dev_init@*+2").nearest {
  if (execname() != "modprobe" || done[pp()]++) next
  place = symfileline(addr())
  println(place == symfile(addr()) . ":" . symline(addr()), " ", place, " ", pp())
  print_backtrace_fileline()
}
probe end { println(symfile(16), " ", symline(16), " ", symfileline(16)) }
$ build s.stp
% spile-run s.ko -c 'sh -c "modprobe dummy numdummies=1; rmmod dummy"' | sed -E 's/\+0x[^ ]*//; s/0x[0-9a-f]{16}/N/'
1 {{(?:.*/)?}}fs/read_write.c:{{(\d+)}} kernel.statement("vfs_read@fs/read_write.c:{{\1}}").nearest
 N : vfs_read at {{.*}}fs/read_write.c:{{\d+}} [kernel]
 N : ksys_read at {{.*}}fs/read_write.c:{{\d+}} [kernel]
...
1 {{.*}}drivers/net/dummy.c:{{\d+}} module("dummy").statement({{.*}}
 N : dummy_dev_init at {{.*}}drivers/net/dummy.c:{{\d+}} [dummy]
 N : register_netdevice at {{.*}}net/core/dev.c:{{\d+}} [kernel]
...
0x10 0x10 0x10
