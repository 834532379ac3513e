The tty.* probes.
kernels: in turn

=== a pseudo-terminal's life, a serial line's size, and a driver that comes and goes
--- s.stp
global received
function file(name) { return name =~ "^\"?[0-9]+\"?$" ? "slave" : name }
@define ours %( if (execname() != "terminal") next; print(pn(), " ") %)
probe tty.init { @ours printdln(" ", driver_name, name, module) }
probe tty.open, tty.release {
  @ours printdln(" ", file(file_name), file_mode & 3, file_flags & 3, inode_state, inode_flags,
    file_name == "ptmx" || inode_number == strtol(file_name, 10) + 3)
}
probe tty.ioctl { if (cmd != 0x5414) next; @ours printdln(" ", file(name), user_ushort(arg)) }
probe tty.resize {
  printdln(" ", pn(), name =~ "^\"pts[0-9]+\"$" ? "pts" : name, old_row, old_col, old_xpixel, old_ypixel,
    new_row, new_col, new_xpixel, new_ypixel)
}
probe tty.write { @ours printdln(" ", buffer, nr, file(file_name), driver_name) }
probe tty.poll { if ($wait->_qproc) { @ours printdln(" ", file(file_name), wait_key) } }
probe tty.read { @ours printdln(" ", buffer == sprintf("%p", $kbuf), nr, file(file_name), driver_name) }
probe tty.receive { received[cp, count, fp, driver_name, name, MAJOR(id), MINOR(id) == index]++ }
probe tty.register, tty.unregister { printdln(" ", pn(), driver_name, name, module, index) }
probe end {
  foreach ([cp, count, fp, driver, name, major, same] in received) printdln(" ", cp, count, fp, driver, name, major, same)
}
--- drive
terminal
modprobe ttyprintk
{ stty -F /dev/ttyprintk rows 7; } 3>/dev/ttyprintk
rmmod ttyprintk
$ build s.stp
% spile-run s.ko -o out -c 'sh drive'; cat out
tty.init "pty_master" "ptm" ""
tty.open slave 3 2 0 0 1
tty.ioctl slave 24
tty.resize pts 0 0 0 0 24 80 640 480
tty.ioctl "ptmx" 50
tty.resize pts 24 80 640 480 50 132 1024 768
tty.write "a \"question\"\n" 13 ptmx "pty_master"
tty.poll slave 25
tty.read 1 40 slave "pty_slave"
tty.write "an answer\n" 10 slave "pty_slave"
tty.poll ptmx 25
tty.read 1 40 ptmx "pty_master"
tty.release slave 3 2 0 0 1
tty.release ptmx 3 2 0 0 1
tty.register "ttyprintk" "ttyprintk" "ttyprintk" 0
tty.resize "ttyprintk" 0 0 0 0 7 0 0 0
tty.unregister "ttyprintk" "ttyprintk" "ttyprintk" 0
"a \"question\"\n" 13 "" "pty_slave" "pts" 136 1
"an answer\n" 10 "" "pty_master" "ptm" 128 1

=== a terminal that is not a pty is set up too
--- s.stp
probe tty.init { if (pid() == target()) println(name) }
$ build s.stp
% spile-run s.ko -c 'head -c0 /dev/tty9'
"tty"
