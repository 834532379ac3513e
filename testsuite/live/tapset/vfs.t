The vfs and generic probes. file-io's buffer is at 0x10000000, and its vector at 0x10001000.
kernels: in turn

=== each use of a file, with its arguments and its result
--- s.stp
global inode
@define scene %( if (execname() != "scene") next %)
function who(dev, devname, ino) {
  if (devname == "sda1") inode = inode ? inode : ino
  return sprintf("%d:%d %s%s", MAJOR(dev), devname == "N/A" ? 0 : MINOR(dev), devname, ino == inode ? " f" : "")
}
@define entered %( @scene; printf("%s %s %s: ", name, pathname, who(dev, devname, ino)) %)
@define left %( @scene; printf("%s = %d %s %d [%s] %s: ", name, ret, retstr, error, error_str, who(dev, devname, ino)) %)
@define at %( (pos ? kernel_long(pos) : -1) %)

probe vfs.open { @scene; printdln(" ", name, pathname, fullpath_struct_path(path), cred == task_current()->cred, argstr == sprintf("%s, %p", pathname, cred)) }
probe vfs.open.return { @scene; printdln(" ", name, "=", retstr, pathname) }
probe vfs.read { @entered; printdln(" ", bytes_to_read, @at, argstr == sprintf("%d, %d, 0x10000000", $count, pos), file == $file) }
probe vfs.write { @entered; printdln(" ", bytes_to_write, @at, argstr == sprintf("%d, %d, 0x10000000", $count, pos), buf) }
probe vfs.readv { @entered; printf("%d %d %p %d\n", bytes_to_read, @at, vec, vlen) }
probe vfs.writev { @entered; printf("%d %d %p %d\n", bytes_to_write, @at, vec, vlen) }
probe vfs.read.return, vfs.readv.return { @left; printdln(" of ", bytes_read, bytes_to_read) }
probe vfs.write.return, vfs.writev.return { @left; printdln(" of ", bytes_written, bytes_to_write) }
probe vfs.do_sync_read, vfs.do_sync_write { @entered; printdln(" ", argstr, size, units) }
probe vfs.do_sync_read.return, vfs.do_sync_write.return { @left; printdln(" ", size, units, "of", len, "at", pos) }
probe generic.fop.llseek { @entered; printdln(" ", argstr, whence_str, maxbyte) }
probe generic.fop.mmap { @entered; println(argstr) }
probe generic.fop.llseek.return, generic.fop.mmap.return { @left; println(pathname) }
probe generic.fop.splice_read { @entered; printdln(" ", argstr, dev_major, dev_minor, size, units) }
probe generic.fop.read_iter, generic.fop.write_iter { if (!buf) next; @entered; printdln(" ", argstr, size, units) }
probe generic.fop.{read_iter, write_iter, splice_read}.return {
  // Some kernels splice through read_iter.
  if (size == 40 && name == "generic_file_read_iter") next
  @left; printdln(" ", size, units)
}
probe vfs.add_to_page_cache { if (ino != inode) next; @scene; printdln(" ", name, who(dev, devname, ino), index, nrpages, units) }
probe vfs.add_to_page_cache.return { if (ino != inode) next; @left; printdln(" ", size, units) }
probe vfs.do_mpage_readpage {
  @scene; page = $args->folio
  printdln(" ", name, who(dev, devname, ino), index, size, units)
  printdln(" ", "page", who(__page_dev(page), bdevname(__page_bdev(page)), __page_ino(page)), __page_index(page))
}
probe vfs.do_mpage_readpage.return { @scene; printdln(" ", name, "=", retstr == sprintf("%p", $return), who(dev, devname, ino)) }
probe generic.aop.writepages { if (ino != inode) next; @scene; printdln(" ", name, who(dev, devname, ino), argstr, units) }
probe generic.aop.writepages.return { @scene; seen[name, retstr] = 1 }
probe vfs.readv {
  @scene; if (ino != inode) next
  printdln(" ", "file", who(__file_dev(file), __find_bdevname(dev, __file_bdev(file)), __file_ino(file)), __file_filename(file),
           __file_inode(file) == $file->f_inode)
}
global seen
probe end {
  foreach ([name, result] in seen) printdln(" = ", name, result)
  printdln(" ", __file_dev(0), __file_ino(0), __file_maxbytes(0), __file_filename(0), __page_ino(0), __page_dev(0), bdevname(0))
  println("inode ", inode)
}
--- job
spile-run s.ko -c 'file-io /tmp/disk/f' | sed "s/pipe:\[[0-9]*\]/PIPE/" >out
sed "s/^inode $(stat -c %i /tmp/disk/f)\$/stat agrees on the inode/" out
$ build s.stp
% with-disk sh job
vfs.open /tmp/disk/f /tmp/disk/f 1 1
vfs.open = 0 /tmp/disk/f
vfs.write /tmp/disk/f 8:1 sda1 f: 100 0 1 268435456
do_sync_write /tmp/disk/f 8:1 sda1 f: 100, 0 , 0x10000000 100 bytes
generic_file_write_iter /tmp/disk/f 8:1 sda1 f: 100, 0, 0x10000000 100 bytes
vfs.add_to_page_cache 8:1 sda1 f 0 0 pages
vfs.add_to_page_cache = 0 0 0 [] 8:1 sda1 f: 1 pages
generic_file_write_iter = 100 100 0 [] 8:1 sda1 f: 100 bytes
vfs.write = 100 100 0 [] 8:1 sda1 f: 100 of 100
do_sync_write = 100 100 0 [] 8:1 sda1 f: 100 bytes of 100 at 0
vfs.writev /tmp/disk/f 8:1 sda1 f: 30 100 0x10001000 2
generic_file_write_iter /tmp/disk/f 8:1 sda1 f: 30, 100, 0x10000010 30 bytes
generic_file_write_iter = 30 30 0 [] 8:1 sda1 f: 30 bytes
vfs.writev = 30 30 0 [] 8:1 sda1 f: 30 of 30
generic_file_llseek /tmp/disk/f 8:1 sda1 f: -125, 2 SEEK_END 4294967295
generic_file_llseek = 5 5 0 [] 8:1 sda1 f: /tmp/disk/f
vfs.readv /tmp/disk/f 8:1 sda1 f: 30 5 0x10001000 2
file 8:1 sda1 f f 1
generic_file_read_iter /tmp/disk/f 8:1 sda1 f: 30, 5, 0x10000010 30 bytes
do_mpage_readpage 8:1 sda1 f 0 1 pages
page 8:1 sda1 f 0
do_mpage_readpage = 1 8:1 sda1 f
generic_file_read_iter = 30 30 0 [] 8:1 sda1 f: 30 bytes
vfs.readv = 30 30 0 [] 8:1 sda1 f: 30 of 30
vfs.read /tmp/disk/f 8:1 sda1 f: 200 35 1 1
do_sync_read /tmp/disk/f 8:1 sda1 f: 200, 35, 0x10000000 200 bytes
generic_file_read_iter /tmp/disk/f 8:1 sda1 f: 200, 35, 0x10000000 200 bytes
generic_file_read_iter = 95 95 0 [] 8:1 sda1 f: 95 bytes
vfs.read = 95 95 0 [] 8:1 sda1 f: 95 of 200
do_sync_read = 95 95 0 [] 8:1 sda1 f: 95 bytes of 200 at 35
generic_file_mmap /tmp/disk/f 8:1 sda1 f: 0x20000000, 0x20001000, 0xfb
generic_file_mmap = 0 0 0 [] 8:1 sda1 f: /tmp/disk/f
generic_writepages 8:1 sda1 f 9223372036854775807 pages
generic_file_splice_read /tmp/disk/f 8:1 sda1 f: 40, 4 8 1 40 bytes
vfs.add_to_page_cache 8:1 sda1 f 0 0 pages
vfs.add_to_page_cache = 0 0 0 [] 8:1 sda1 f: 1 pages
do_mpage_readpage 8:1 sda1 f 0 1 pages
page 8:1 sda1 f 0
do_mpage_readpage = 1 8:1 sda1 f
generic_file_splice_read = 40 40 0 [] 8:1 sda1 f: 40 bytes
vfs.read PIPE 0:0 N/A: 50 -1 1 1
do_sync_read PIPE 0:0 N/A: 50, 0, 0x10000000 50 bytes
vfs.read = 40 40 0 [] 0:0 N/A: 40 of 50
do_sync_read = 40 40 0 [] 0:0 N/A: 40 bytes of 50 at 0
vfs.write PIPE 0:0 N/A: 3 -1 1 268435456
do_sync_write PIPE 0:0 N/A: 3, 0 , 0x10000000 3 bytes
vfs.write = -9 -9 -9 [EBADF] 0:0 N/A: 0 of 3
do_sync_write = -9 -9 -9 [EBADF] 0:0 N/A: 0 bytes of 3 at 0
vfs.writev PIPE 0:0 N/A: 2048 -1 0x10001000 1024
vfs.writev = 2048 2048 0 [] 0:0 N/A: 2048 of 2048
vfs.readv PIPE 0:0 N/A: -1 -1 0x20000000 1
vfs.readv = -14 -14 -14 [EFAULT] 0:0 N/A: 0 of -1
generic_writepages = 0
0 0 0 NULL -1 -1 N/A
stat agrees on the inode

=== a file system that opens files in the generic way
--- s.stp
probe generic.fop.open {
  if (filename == "notes") printdln(" ", name, pathname, devname, ino, size, sprintf("%#o", flag), argstr)
}
probe generic.fop.open.return { if (pathname == "/tmp/ram/notes") printdln(" ", name, "=", retstr) }
$ build s.stp
% modprobe brd rd_nr=1 rd_size=1024; busybox mke2fs /dev/ram0 >/dev/null; mkdir /tmp/ram; modprobe ext4; mount -t ext4 /dev/ram0 /tmp/ram
% echo hello >/tmp/ram/notes; stat -c %i /tmp/ram/notes; spile-run s.ko -c 'sh -c ": >>/tmp/ram/notes"'
12
generic_file_open /tmp/ram/notes ram0 12 6 0102101 12, 33857, notes
generic_file_open = 0
% umount /tmp/ram; rmdir /tmp/ram; rmmod brd
