The ioblock, ioscheduler and scsi probes. Each step of a job announces itself with mkdir.
kernels: in turn

=== bios, requests and commands, from a file to its disk
--- s.stp
global step, request, queue, seen, done, first
@define once(text) %( seen[step, @text] = 1 %)
probe kernel.function("do_mkdirat") { step = kernel_string($name->name) }

@define in(steps) %( if (step !~ "^(" @steps ")$") next %)
@define bio %(
  sprintf("%s %s sector=%d size=%d %s ino=%d start=%d whole=%s vcnt=%d idx=%d segments=%d", name, devname, sector, size,
          rw == BIO_READ ? "read" : rw == BIO_WRITE ? "write" : sprint(rw), ino, p_start_sect, bdevname(bdev_contains), vcnt, idx, phys_segments)
%)
probe ioblock.request {
  @in("read|write|ram"); @once(@bio)
  assert(opf == $bio->bi_opf && flags == $bio->bi_flags && bio_op($bio) == rw && bdev == $bio->bi_bdev)
}
probe ioblock.request { @in("file"); if (rw == BIO_READ) @once(sprint(name, " ", devname, " ino=", ino)) }
probe ioblock_trace.request { @in("read|ram"); @once(@bio . sprint(" done=", bytes_done, " q=", q == $bio->bi_bdev->bd_queue)) }
probe ioblock.end, ioblock_trace.end { @in("read|write|ram|bad"); @once(@bio . sprint(" done=", bytes_done, " error=", error)) }

@define rq %( sprintf("%s %s %d:%d %s", pn(), elevator_name, disk_major, disk_minor, bio_rw_str(rq_flags)) %)
probe ioscheduler.elv_add_request { request = rq; queue = q }
probe ioscheduler.elv_add_request, ioscheduler.elv_add_request.{tp, kp}, ioscheduler.elv_completed_request,
      ioscheduler_trace.{elv_issue_request, elv_completed_request} {
  @in("read|write"); @once(@rq . sprint(" ", name, " same=", rq == request && q == queue))
}
probe ioscheduler.elv_next_request { @in("read|bfq|kyber"); @once(pn() . " " . elevator_name) }
probe ioscheduler.elv_next_request.return { @in("read|bfq|kyber"); if (rq) @once(@rq . sprint(" same=", rq == request)) }
probe ioscheduler_trace.elv_issue_request { @in("none"); @once(@rq) }
probe ioscheduler_trace.{elv_requeue_request, elv_abort_request} { if (step == (name == "elv_abort_request" ? "abort" : "busy")) @once(@rq) }
probe ioscheduler_trace.{plug, unplug_io, unplug_timer} {
  @in("file|crowd"); if (step == "file" || name == "unplug_timer") @once(sprint(name, " same=", rq_queue == queue))
}
probe ioblock.end { @in("crowd"); done += bytes_done; if (size) first <<< sector }

@define device %( sprintf("%s %d:%d:%d:%d", pn(), host_no, channel, dev_id, lun) %)
@define command %( @device . sprint(" ", device_state, " ", device_state_str, " ", data_direction, " ", data_direction_str) %)
probe scsi.ioentry {
  @in("read")
  @once(sprint(pn(), " ", disk_major, ":", disk_minor, " ", device_state_str, " same=", req_addr == request))
  assert(get_devstate_from_req(queue) == device_state && disk_major_from_request(request) == 8 && disk_minor_from_request(request) == 0)
}
probe scsi.iodispatching { @in("read|write"); @once(@command . sprint(" ", request_bufflen, " ", !!request_buffer, " same=", req_addr == request)) }
probe scsi.iodone {
  @in("read"); @once(@command . sprint(" timer=", scsi_timer_pending, " same=", req_addr == request))
  assert(timer_pending(&$cmd->device->request_queue->timeout) && !timer_pending(&$cmd->abort_work->timer))
}
probe scsi.iocompleted {
  @in("read"); @once(@command . sprint(" good=", goodbytes, " same=", req_addr == request))
  assert(!scsi_timer_pending($cmd))
}
probe scsi.ioexecute {
  @in("scan")
  // The test for readiness, and the reading of the capacity.
  if ($cmd[0] == 0 || $cmd[0] == 0x9e && $cmd[1] == 0x10)
    @once(@device . sprint(" ", data_direction_str, " ", request_bufflen, " ", !!request_buffer, " timeout=", timeout, " retries=", retries))
}
probe scsi.set_state { @in("state"); @once(@device . sprint(" ", old_state, " ", old_state_str, " to ", state, " ", state_str)) }

probe end {
  foreach ([name, text] in seen) printdln(": ", name, text)
  printf("crowd: %d bytes from sector %d\n", done, @min(first))
  for (i = 0; i <= 10; i++) printf("%s%s", describe_device_state(i), i < 10 ? " " : "\n")
  for (i = 0; i <= 4; i++) printf("%s%s", describe_data_direction(i), i < 4 ? " " : "\n")
  printdln(" ", bio_rw_num(0x800) == BIO_READ, bio_rw_num(0x801) == BIO_WRITE, disk_major_from_request(0))
}
probe ioblock.request {
  @in("read|ram"); disk = $bio->bi_bdev->bd_disk
  @once(disk_name(disk, 0) . " " . disk_name(disk, 2))
}
--- job
step() { mkdir "$1" 2>/dev/null || :; }
get() { dd if="$1" of=/dev/null bs="${2:-4k}" skip="${3:-0}" count=1 iflag=direct 2>/dev/null; }
inject() { echo "$1" >$driver/opts; echo "$2" >$driver/every_nth; }
queue=/sys/block/sda/queue driver=/sys/bus/pseudo/drivers/scsi_debug
step read; get /dev/sda1 4k 3
step write; dd if=/dev/zero of=/dev/sda bs=1k seek=5 count=1 oflag=direct conv=notrunc 2>/dev/null
step file; read -r _ </tmp/disk/f
step ram; get /dev/ram0 2k 1
# The driver fails sector 4660.
step bad; inject 2 0; get /dev/sda 512 4660; inject 0 0
for scheduler in bfq kyber none; do
  step idle; echo $scheduler >$queue/scheduler; step $scheduler; get /dev/sda
done
step idle; echo mq-deadline >$queue/scheduler
step busy; inject 0x8000 2; get /dev/sda; get /dev/sda; inject 0 0
step abort; echo -1 >$driver/delay; inject 0x10000 2; get /dev/sda; get /dev/sda; inject 0 0
# More requests than the queue holds, so that their task sleeps with some held back.
step crowd; echo 4 >$queue/nr_requests; echo 64 >$queue/max_sectors_kb; get /dev/sda 2M 1
step scan; echo 3 >$driver/num_tgts; echo 4 >$driver/max_luns; echo 0 2 3 >/sys/class/scsi_host/host0/scan
await . /sys/block/sdb/dev
step state; echo offline >/sys/block/sdb/device/state
step idle
--- outer
echo text >/tmp/disk/f; sync; dd if=/tmp/disk/f iflag=nocache count=0 2>/dev/null
echo mq-deadline >/sys/block/sda/queue/scheduler
spile-run s.ko -c 'sh job' | sed "s/ino=$(stat -c %i /tmp/disk/f)\$/ino=INODE/"
$ build s.stp
% modprobe -a bfq kyber-iosched; modprobe brd rd_nr=1 rd_size=1024; with-disk sh outer; rmmod brd bfq kyber-iosched
read: ioblock.request sda1 sector=24 size=4096 read ino=-1 start=2048 whole=sda vcnt=1 idx=0 segments=1
read: sda sda2
read: ioblock_trace.request sda1 sector=2072 size=4096 read ino=-1 start=2048 whole=sda vcnt=1 idx=0 segments=1 done=4096 q=1
read: ioscheduler.elv_add_request mq-deadline 8:0 R elv_add_request same=1
read: ioscheduler.elv_add_request.tp mq-deadline 8:0 R elv_add_request same=1
read: ioscheduler.elv_add_request.kp mq-deadline 8:0 R elv_add_request same=1
read: ioscheduler.elv_next_request mq-deadline
read: ioscheduler.elv_next_request.return mq-deadline 8:0 R same=1
read: scsi.ioentry 8:0 RUNNING same=1
read: ioscheduler_trace.elv_issue_request mq-deadline 8:0 R elv_issue_request same=1
read: scsi.iodispatching 0:0:0:0 2 RUNNING 2 FROM_DEVICE 4096 1 same=1
read: scsi.iodone 0:0:0:0 2 RUNNING 2 FROM_DEVICE timer=1 same=1
read: scsi.iocompleted 0:0:0:0 2 RUNNING 2 FROM_DEVICE good=4096 same=1
read: ioscheduler.elv_completed_request mq-deadline 8:0 R elv_completed_request same=1
read: ioscheduler_trace.elv_completed_request mq-deadline 8:0 R elv_completed_request same=1
read: ioblock.end sda1 sector=2072 size=4096 read ino=-1 start=2048 whole=sda vcnt=1 idx=0 segments=1 done=4096 error=0
write: ioblock.request sda sector=10 size=1024 write ino=-1 start=0 whole=sda vcnt=1 idx=0 segments=1
write: ioscheduler.elv_add_request mq-deadline 8:0 W elv_add_request same=1
write: ioscheduler.elv_add_request.tp mq-deadline 8:0 W elv_add_request same=1
write: ioscheduler.elv_add_request.kp mq-deadline 8:0 W elv_add_request same=1
write: ioscheduler_trace.elv_issue_request mq-deadline 8:0 W elv_issue_request same=1
write: scsi.iodispatching 0:0:0:0 2 RUNNING 1 TO_DEVICE 1024 1 same=1
write: ioscheduler.elv_completed_request mq-deadline 8:0 W elv_completed_request same=1
write: ioscheduler_trace.elv_completed_request mq-deadline 8:0 W elv_completed_request same=1
write: ioblock.end sda sector=10 size=1024 write ino=-1 start=0 whole=sda vcnt=1 idx=0 segments=1 done=1024 error=0
file: ioblock.request sda1 ino=INODE
file: plug same=1
file: unplug_io same=1
ram: ioblock.request ram0 sector=4 size=2048 read ino=-1 start=0 whole=ram0 vcnt=1 idx=0 segments=1
ram: ram0 ram0p2
ram: ioblock_trace.request ram0 sector=4 size=2048 read ino=-1 start=0 whole=ram0 vcnt=1 idx=0 segments=1 done=2048 q=1
ram: ioblock.end ram0 sector=4 size=2048 read ino=-1 start=0 whole=ram0 vcnt=1 idx=0 segments=1 done=2048 error=0
ram: ioblock_trace.end ram0 sector=4 size=2048 read ino=-1 start=0 whole=ram0 vcnt=1 idx=0 segments=1 done=2048 error=0
bad: ioblock.end sda sector=4660 size=512 read ino=-1 start=0 whole=sda vcnt=1 idx=0 segments=1 done=0 error=7
bfq: ioscheduler.elv_next_request bfq
bfq: ioscheduler.elv_next_request.return bfq 8:0 R same=1
kyber: ioscheduler.elv_next_request kyber
kyber: ioscheduler.elv_next_request.return kyber 8:0 R same=1
none: ioscheduler_trace.elv_issue_request none 8:0 R
busy: ioscheduler_trace.elv_requeue_request mq-deadline 8:0 R
abort: ioscheduler_trace.elv_abort_request mq-deadline 8:0 R
crowd: unplug_timer same=1
scan: scsi.ioexecute 0:0:2:3 NONE 0 0 timeout=30 retries=5
scan: scsi.ioexecute 0:0:2:3 FROM_DEVICE 32 1 timeout=30 retries=5
state: scsi.set_state 0:0:2:3 2 RUNNING to 6 OFFLINE
crowd: 2097152 bytes from sector 4096
[INVALID] CREATED RUNNING CANCEL DEL QUIESCE OFFLINE TRANSPORT_OFFLINE BLOCK CREATED_BLOCK [INVALID]
BIDIRECTIONAL TO_DEVICE FROM_DEVICE NONE [INVALID]
1 1 -1
