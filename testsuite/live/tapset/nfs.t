The NFS client, the NFS server and the RPC layer, joined over loopback by scenes/nfs_loopback.c.
Calls overtake one another, and both versions do much the same, so each distinct line is shown once.
The scripts leave out what the kernels do differently, such as filling a folio of several pages.
kernels: in turn

=== the client's files, pages and procedures
--- s.stp
global versions, page_of, handles, open_calls
@define show(values) %( println(name, " ", @values) %)
@define file %( printf("file: version %d, device %d, inode %d\n", versions[dev, ino], dev, ino) %)

probe nfs.fop.write_iter {
  inode = $iocb->ki_filp->f_inode
  versions[dev, ino] = __nfs_version(inode)
  assert(&@cast(NFS_I(inode), "nfs_inode", "nfs")->vfs_inode == inode)
  assert(@cast(NFS_SERVER(inode), "nfs_server", "nfs")->wsize == 4096)
  assert(@cast(NFS_PROTO(inode), "nfs_rpc_ops", "nfs")->version == versions[dev, ino])
}
probe nfs.fop.entries, nfs.fop.{read, write, aio_read, aio_write} {
  assert(devname == sprintf("0:%d", dev) && kernel_string(s_id) == devname, name)
  if ([dev, ino] in versions) @file
}
probe nfs.aop.entries { @file }
probe nfs.fop.open { if (flag & 0100) @show(sprintf("%s %s %o size %d", filename, file_name, flag & 0103, i_size)) }
probe nfs.fop.{flush, release} { @show(sprintf("mode %d", mode & 3)) }
probe nfs.fop.fsync { @show(sprint(ndirty > 0)) }
probe nfs.fop.llseek { @show(sprintf("%s %s %#x", argstr, whence_str, maxbyte)) }
probe nfs.fop.mmap { @show(sprintf("%s %#x %#x %#x %d", file_name, buf, vm_end, vm_flag & 0xf, attrtimeo / HZ())) }
probe nfs.fop.lock { if (fl_type == 1) @show(sprintf("%d %o flag %d %d-%d", cmd, i_mode, fl_flag, fl_start, fl_end)) }
probe nfs.fop.check_flags { if (flag & 04000) @show(argstr) }
probe nfs.fop.{read, write} { @show(sprintf("%#x %d", buf, pathname =~ "/client/")) }
probe nfs.fop.{read_iter, write_iter} { if (count != 600) @show(sprintf("%s/%s %s %s", parent_name, file_name, argstr, units)) }
probe nfs.fop.{aio_read, aio_write} { @show(sprintf("%#x", buf)) }
probe nfs.fop.sendfile { @show(argstr); assert(jiffies() - cache_time < 600 * HZ()) }
probe nfs.fop.return, nfs.fop.{check_flags, read, write, aio_read, aio_write}.return {
  # Older kernels splice through read_iter.
  if (name . retstr != "nfs.fop.read_iter.return600") @show(retstr)
}

probe nfs.aop.readpage { @show(sprintf("page %d, %d %s, file of %d, rsize %d", page_index, size, units, i_size, rsize)) }
probe nfs.aop.readpages { @show(sprintf("%d %s, rsize %d %d", nr_pages, units, rsize, rpages)) }
probe nfs.aop.writepage { @show(sprintf("page %d, %d %s, wsize %d, %d %d", page_index, size, units, wsize, for_reclaim, for_kupdate)) }
probe nfs.aop.writepages { @show(sprintf("wsize %d %d, %d", wsize, wpages, for_reclaim)) }
probe nfs.aop.write_begin { if (size < 4096) @show(sprintf("%d-%d, page %d", offset, to, page_index)) }
probe nfs.aop.write_end {
  page_of[tid()] = __page
  assert(__page_ino(__page) == ino)
  if (size < 4096) @show(sprintf("%d-%d, page %d, file of %d", offset, to, page_index, i_size))
}
probe nfs.aop.set_page_dirty { if (__page == page_of[tid()]) @show(sprint(page_flag >> @enum("PG_locked") & 1)) }
probe nfs.aop.release_page { @show(sprintf("page %d", page_index)) }
probe nfs.aop.return, nfs.aop.set_page_dirty.return { if (strlen(retstr) < 4) @show(retstr) }

probe nfs.proc.entries { assert(server_ip == "127.0.0.1" && prot == 6, name); open_calls[name]++ }
probe nfs.proc.return { open_calls[str_replace(name, ".return", "")]-- }
probe end { foreach (name in open_calls) assert(!open_calls[name], name) }
probe nfs.proc.lookup { if (filename == "missing") @show(sprintf("%s %d %d", filename, name_len, bitmask0 != 0)) }
probe nfs.proc.create { handles[version] = fh; @show(sprintf("%s %d %o %o", filename, filelen, flag & 0300, mode)) }
probe nfs.proc.remove { @show(sprintf("%s %d %d", filename, filelen, fh == handles[version])) }
probe nfs.proc.rename { @show(sprintf("%s %d %d %d %d", argstr, old_filelen, new_filelen, old_fh == handles[version], new_fh != old_fh)) }
probe nfs.proc.rename_setup { @show(sprint(fh == handles[version])) }
probe nfs.proc.rename_done { @show(sprintf("%d %d %d", status, old_fh == handles[version], timestamp != 0)) }
probe nfs.proc.{open, release} { @show(sprintf("%s %o %d", filename, flag & 3, mode & 3)) }
probe nfs.proc.handle_exception { if (errorcode == -2) @show(argstr) }
probe nfs.proc.{read, write, commit, read_setup, write_setup, commit_setup} { if (count != 4096) @show(argstr) }
probe nfs.proc3.read, nfs.proc4.write { @show(sprint("is version ", version)) }
probe nfs.proc.{read_done, write_done, commit_done} { if (count != 4096) @show(sprintf("%d %d %d", status, count, timestamp != 0)) }
probe nfs.proc.{lookup, create, remove, rename}.return { @show(retstr) }
$ build s.stp
% modprobe -a nfsd nfsv3 nfsv4; spile-run s.ko -o seen -c 'nfs_loopback 3 4 reclaim' | sort >known
> grep ^file: seen | sort -u | diff known -; grep -v ^file: seen | LC_ALL=C sort -u
nfs.aop.readpage page 1, 1 pages, file of 4396, rsize 8192
nfs.aop.readpage.return 0
nfs.aop.readpages 2 pages, rsize 8192 2
nfs.aop.readpages.return N/A
nfs.aop.release_page page 0
nfs.aop.release_page.return 0
nfs.aop.set_page_dirty 1
nfs.aop.set_page_dirty.return 0
nfs.aop.set_page_dirty.return 1
nfs.aop.write_begin 4096-4396, page 1
nfs.aop.write_begin 4116-4166, page 1
nfs.aop.write_begin.return 0
nfs.aop.write_end 4096-4396, page 1, file of 4096
nfs.aop.write_end 4116-4166, page 1, file of 4396
nfs.aop.write_end.return 300
nfs.aop.write_end.return 50
nfs.aop.writepage page 1, 1 pages, wsize 4096, 0 0
nfs.aop.writepage.return 0
nfs.aop.writepages wsize 4096 1, 0
nfs.aop.writepages.return 0
nfs.fop.aio_read 0x60000000
nfs.fop.aio_read.return 4396
nfs.fop.aio_read.return 70
nfs.fop.aio_write 0x60000000
nfs.fop.aio_write.return 300
nfs.fop.aio_write.return 4096
nfs.fop.aio_write.return 50
nfs.fop.aio_write.return 8192
nfs.fop.check_flags 2048
nfs.fop.check_flags.return 0
nfs.fop.flush mode 1
nfs.fop.flush mode 3
nfs.fop.flush.return 0
nfs.fop.fsync 1
nfs.fop.fsync.return 0
nfs.fop.llseek 77, 1 SEEK_CUR 0x7fffffffffffffff
nfs.fop.llseek.return 77
nfs.fop.lock 6 100640 flag 1 10-29
nfs.fop.lock.return 0
nfs.fop.mmap file 0x70000000 0x70001000 0xb 600
nfs.fop.mmap held 0x70000000 0x70001000 0xb 600
nfs.fop.mmap.return 0
nfs.fop.open file file 102 size 0
nfs.fop.open held held 102 size 0
nfs.fop.open.return 0
nfs.fop.read 0x60000000 1
nfs.fop.read.return 4396
nfs.fop.read_iter dir/file 12288, 0 bytes
nfs.fop.read_iter dir/file 70, 9 bytes
nfs.fop.read_iter.return 4396
nfs.fop.read_iter.return 70
nfs.fop.release mode 1
nfs.fop.release mode 3
nfs.fop.release.return 0
nfs.fop.sendfile 600, 5
nfs.fop.sendfile.return 600
nfs.fop.write 0x60000000 1
nfs.fop.write.return 4096
nfs.fop.write.return 50
nfs.fop.write.return 8192
nfs.fop.write_iter //held 8192, 0 bytes
nfs.fop.write_iter dir/file 300, 4096 bytes
nfs.fop.write_iter dir/file 4096, 0 bytes
nfs.fop.write_iter dir/file 50, 4116 bytes
nfs.fop.write_iter.return 300
nfs.fop.write_iter.return 4096
nfs.fop.write_iter.return 50
nfs.fop.write_iter.return 8192
nfs.proc.open file 0 1
nfs.proc.open file 2 3
nfs.proc.open held 2 3
nfs.proc.release file 0 1
nfs.proc.release file 2 3
nfs.proc.release held 2 3
nfs.proc3.commit 0,0
nfs.proc3.commit_done 0 0 0
nfs.proc3.commit_setup 0,0
nfs.proc3.create file 4 100 100640
nfs.proc3.create held 4 100 100644
nfs.proc3.create node 4 300 100600
nfs.proc3.create.return 0
nfs.proc3.lookup missing 7 0
nfs.proc3.lookup.return -2
nfs.proc3.read 8192,0
nfs.proc3.read is version 3
nfs.proc3.read_done 300 300 0
nfs.proc3.read_done 4396 4396 0
nfs.proc3.read_setup 8192,0
nfs.proc3.remove moved 5 0
nfs.proc3.remove node 4 1
nfs.proc3.remove.return 0
nfs.proc3.rename file,moved 4 5 1 1
nfs.proc3.rename.return 0
nfs.proc3.rename_done 0 1 0
nfs.proc3.rename_setup 1
nfs.proc3.write 300,4096
nfs.proc3.write_done 300 300 0
nfs.proc3.write_setup 300,4096,0
nfs.proc3.write_setup 300,4096,2
nfs.proc4.commit 0,0
nfs.proc4.commit_done 0 0 1
nfs.proc4.commit_setup 0,0
nfs.proc4.create node 4 300 100600
nfs.proc4.create.return 0
nfs.proc4.handle_exception -2
nfs.proc4.lookup missing 7 1
nfs.proc4.lookup.return -2
nfs.proc4.read 8192,0
nfs.proc4.read_done 300 300 1
nfs.proc4.read_done 4396 4396 1
nfs.proc4.read_setup 8192,0
nfs.proc4.remove moved 5 0
nfs.proc4.remove node 4 1
nfs.proc4.remove.return 0
nfs.proc4.rename file,moved 4 5 1 1
nfs.proc4.rename.return 0
nfs.proc4.rename_done 0 1 1
nfs.proc4.rename_setup 1
nfs.proc4.write 300,4096
nfs.proc4.write is version 4
nfs.proc4.write_done 300 300 1
nfs.proc4.write_setup 300,4096,0
nfs.proc4.write_setup 300,4096,2

=== the server's procedures and operations
--- s.stp
global threads
@define show(values) %( println(name, " ", @values) %)

probe begin {
  println(nfsderror(0), ", ", nfsderror(htonl(2)), ", ", nfsderror(htonl(3)), ", ", nfsderror(htonl(10008)))
  println(nfsderror(htonl(10087)), ", ", nfsderror(htonl(30000)), ", ", nfsderror(-1))
  println(ftype(0100000), ", ", ftype(1), ", ", nfs3_cmode(2), ", ", nfs3_cmode(3), ", ", nfs4_ctype(5), ", ", nfs4_ctype(10))
}
probe nfsd.dispatch { if (client_ip == "127.0.0.1:4321") @show(sprintf("%s %d %d %#x", argstr, prog, proc, ntohl(xid))) }
probe nfsd.dispatch.return { @show(retstr) }
probe nfsd.entries, nfsd.proc.entries { assert(client_ip =~ "^127.0.0.1:(1[0-9]{3}|[0-9]{3})$" && execname() == "nfsd", name) }
probe nfsd.proc.entries { if (name . argstr != "nfsd.proc3.lookupfile") @show(sprintf("%s, by %d:%d over %d", argstr, uid, gid, proto)) }
probe nfsd.proc4.rename { @show(sprintf("from %s %d to %s %d", d_name(fh->fh_dentry), flen, d_name(tfh->fh_dentry), tlen)) }
probe nfsd.proc3.rename { @show(sprintf("to %s", __svc_fh(tfh))) }
probe nfsd.proc.write { threads[tid()] = sprint(vec, " ", vlen); if (size == 300) @show(sprint("stable ", stable)) }
probe nfsd.write { assert(threads[tid()] == sprint(vec, " ", vlen)) }
probe nfsd.entries { if (name != "nfsd.open") @show(argstr) }
probe nfsd.open { if ((access & 6) == 4 && argstr =~ "type: .*") @show("to read " . matched(0)) }
probe nfsd.create { @show(sprintf("in %s, mode %o", fh, iap_valid & 1 ? iap_mode & 0777 : 0)) }
probe nfsd.createv3 { @show(sprintf("%s %d, mode %o, truncp %d", filename, filelen, iap_mode & 0777, truncp)) }
probe nfsd.unlink { @show(sprintf("%s %d %d", filename, filelen, type)) }
probe nfsd.rename { @show("into " . tfh) }
probe nfsd.{read, write} { @show("of " . __file_filename(file)) }
probe nfsd.read { @show(sprintf("%d bytes in %d", size, vlen)) }
probe nfsd.commit { @show(sprintf("flag %#x", flag)) }
probe nfsd.close { if (filename == "node") @show(filename) }
probe nfsd.return, nfsd.proc.return, nfsd.close.return { @show(retstr) }
$ build s.stp
% modprobe -a nfsd nfsv3 nfsv4; spile-run s.ko -o seen -c 'nfs_loopback 3 4 calls; cat /proc/net/rpc/nfsd' >/dev/null; LC_ALL=C sort -u seen
0100000 (ISREG), 01 (Unknown), EXCLUSIVE, Bad Value(3), NF4LNK, Bad Value(10)
nfsd.close node
nfsd.close.return N/A
nfsd.commit count: 0 offset: 0
nfsd.commit flag 0x2402
nfsd.commit.return nfsderr 0(NFS_OK)
nfsd.create in 8: 00010001 00000000 00000000 00000000 00000000 00000000, mode 750
nfsd.create name: dir type: 040000 (ISDIR)
nfsd.create.return nfsderr 0(NFS_OK)
nfsd.createv3 file 4, mode 640, truncp 0
nfsd.createv3 name: file mode: UNCHECKED
nfsd.createv3 name: node mode: EXCLUSIVE
nfsd.createv3 node 4, mode 0, truncp 0
nfsd.createv3.return nfsderr 0(NFS_OK)
nfsd.dispatch 3,6 100003 0 0x1020304
nfsd.dispatch.return 1
nfsd.lookup name: file
nfsd.lookup name: missing
nfsd.lookup.return nfsderr 0(NFS_OK)
nfsd.lookup.return nfsderr 2(NFSERR_NOENT)
nfsd.open to read type: 0100000 (ISREG)
nfsd.open to read type: 040000 (ISDIR)
nfsd.open.return nfsderr 0(NFS_OK)
nfsd.proc3.commit 0,0, by 1234:5678 over 6
nfsd.proc3.commit.return nfsderr 0(NFS_OK)
nfsd.proc3.create file (mode=UNCHECKED), by 1234:5678 over 6
nfsd.proc3.create node (mode=EXCLUSIVE), by 1234:5678 over 6
nfsd.proc3.create.return nfsderr 0(NFS_OK)
nfsd.proc3.lookup missing, by 1234:5678 over 6
nfsd.proc3.lookup.return nfsderr 2(NFSERR_NOENT)
nfsd.proc3.read 4096,4096, by 1234:5678 over 6
nfsd.proc3.read 8192,0, by 1234:5678 over 6
nfsd.proc3.read.return nfsderr 0(NFS_OK)
nfsd.proc3.remove moved, by 1234:5678 over 6
nfsd.proc3.remove node, by 1234:5678 over 6
nfsd.proc3.remove.return nfsderr 0(NFS_OK)
nfsd.proc3.rename file to moved, by 1234:5678 over 6
nfsd.proc3.rename to 8: 00010001 00000000 00000000 00000000 00000000 00000000
nfsd.proc3.rename.return nfsderr 0(NFS_OK)
nfsd.proc3.write 300,4096, by 0:5678 over 6
nfsd.proc3.write 300,4096, by 1234:5678 over 6
nfsd.proc3.write 4096,0, by 1234:5678 over 6
nfsd.proc3.write stable 0
nfsd.proc3.write stable 2
nfsd.proc3.write.return nfsderr 0(NFS_OK)
nfsd.proc4.commit 0,0, by 1234:5678 over 6
nfsd.proc4.commit.return nfsderr 0(NFS_OK)
nfsd.proc4.create dir (type=NF4DIR), by 1234:5678 over 6
nfsd.proc4.create.return nfsderr 0(NFS_OK)
nfsd.proc4.lookup missing, by 1234:5678 over 6
nfsd.proc4.lookup.return nfsderr 2(NFSERR_NOENT)
nfsd.proc4.read 4096,4096, by 1234:5678 over 6
nfsd.proc4.read 8192,0, by 1234:5678 over 6
nfsd.proc4.read.return nfsderr 0(NFS_OK)
nfsd.proc4.remove dir, by 1234:5678 over 6
nfsd.proc4.remove moved, by 1234:5678 over 6
nfsd.proc4.remove node, by 1234:5678 over 6
nfsd.proc4.remove.return nfsderr 0(NFS_OK)
nfsd.proc4.rename file to moved, by 1234:5678 over 6
nfsd.proc4.rename from dir 4 to / 5
nfsd.proc4.rename.return nfsderr 0(NFS_OK)
nfsd.proc4.write 300,4096, by 0:5678 over 6
nfsd.proc4.write 300,4096, by 1234:5678 over 6
nfsd.proc4.write 4096,0, by 1234:5678 over 6
nfsd.proc4.write stable 0
nfsd.proc4.write stable 2
nfsd.proc4.write.return nfsderr 0(NFS_OK)
nfsd.read 4096 bytes in 1
nfsd.read 8192 bytes in 2
nfsd.read count: 4096 offset: 4096
nfsd.read count: 8192 offset: 0
nfsd.read of file
nfsd.read.return nfsderr 0(NFS_OK)
nfsd.rename file to moved
nfsd.rename into 8: 00010001 00000000 00000000 00000000 00000000 00000000
nfsd.rename.return nfsderr 0(NFS_OK)
nfsd.unlink dir 3 0
nfsd.unlink dir 3 16384
nfsd.unlink moved 5 -16384
nfsd.unlink moved 5 0
nfsd.unlink name: dir
nfsd.unlink name: moved
nfsd.unlink name: node
nfsd.unlink node 4 -16384
nfsd.unlink node 4 0
nfsd.unlink.return nfsderr 0(NFS_OK)
nfsd.write count: 300  offset: 4096
nfsd.write count: 4096  offset: 0
nfsd.write of file
nfsd.write.return nfsderr 0(NFS_OK)
nfsderr 0(NFS_OK), nfsderr 2(NFSERR_NOENT), nfsderr 3, nfsderr 10008(NFSERR_JUKEBOX)
nfsderr 10087(NFS4ERR_DELEG_REVOKED), nfsderr 30000, nfsderr 4294967295

=== the RPC client, server and scheduler
--- s.stp
global depth, parent, served, xids
@define show(values) %( println(name, " ", @values) %)

probe sunrpc.entry { depth[name]++ }
probe sunrpc.return { depth[str_replace(name, ".return", "")]-- }
probe end { foreach (name in depth) assert(!depth[name], name) }

probe sunrpc.clnt.create_client { if (servername == "127.0.0.1" && progname != "nfs4_cb" && authflavor == 1) @show(argstr) }
probe sunrpc.clnt.bind_new_program { if (progname == "nfsacl") { parent = $old; @show(argstr) } }
probe sunrpc.clnt.clone_client { @show(argstr) }
probe sunrpc.clnt.call_sync {
  if (progname == "mount") {
    @show(sprintf("%s %d %d %d:%d %d %s dead %d", servername, prog, vers, prot, port, proc, procname, dead))
    assert(get_ip_from_client($clnt) == "127.0.0.1" && get_prot_from_client($clnt) == 6 && xid_from_clnt($clnt) == xid)
    assert(prog_from_clnt($clnt) == 100005 && vers_from_clnt($clnt) == 3 && vers_from_prog($clnt->cl_program, 3) == 3)
    assert(prot_from_clnt($clnt) == 6 && port_from_clnt($clnt) == 111 && vers_from_prog($clnt->cl_program, 99) == -1)
    assert(tasks_from_clnt($clnt) == 0 && clones_from_clnt($clnt) == 0 && prog_from_clnt(0) == -1)
  }
}
probe sunrpc.clnt.bind_new_program.return { if ($old == parent) @show(sprint("clones ", clones_from_clnt($old))) }
probe sunrpc.clnt.call_async { if (procname == "CB_NULL") @show(sprintf("%s %d %s", progname, vers, procname)) }
probe sunrpc.clnt.shutdown_client {
  if (progname == "mount")
    @show(sprintf("%s, %d calls, %d sent, %d bytes back, timed %d", argstr, om_ops, om_ntrans, om_bytes_recv,
                  om_execute >= om_rtt && om_rtt > 0 && om_bytes_sent > 0))
}
probe sunrpc.clnt.restart_call {
  @show(sprintf("%s %d, xid seen by the server %d, tasks %d", servername, prog, xid in xids, tasks_from_clnt($task->tk_client)))
  assert(get_prot($task) == 6)
}
probe sunrpc.clnt.call_sync.return { @show(retstr) }

probe sunrpc.sched.{new_task, execute, release_task} { if (prog == 100005) @show(sprintf("%d %d %d async %d", prog, vers, prot, tk_flags & 1)) }
probe sunrpc.sched.delay { if (vers == 3) @show(sprintf("%d %d for %d s", prog, vers, delay / HZ())) }
probe sunrpc.sched.new_task.return { assert(retstr == sprintf("%p", $return)) }
probe sunrpc.sched.execute.return { @show(retstr) }

probe sunrpc.svc.create { @show(sprintf("%s %d %d", progname, prog, pg_nvers)) }
probe sunrpc.svc.register { if (sv_name == "nfsd" && port) @show(argstr) }
probe sunrpc.svc.recv { if (sv_name == "nfsd") @show(sprintf("%s %d %d", sv_name, sv_prog, timeout > 0)) }
probe sunrpc.svc.process { xids[rq_xid] = sprint(rq_prog, rq_vers, rq_proc); if (sv_name == "nfsd") served++ }
probe sunrpc.svc.send { if (sv_name == "nfsd") assert(xids[rq_xid] == sprint(rq_prog, rq_vers, rq_proc)) }
probe sunrpc.svc.{process, authorise, send} {
  if (addr_from_rqst_str($rqstp) == "127.0.0.1:4321")
    @show(sprintf("%s %s %d %#x %d %d %d", sv_name, ip_ntop(peer_ip), rq_prot, ntohl(rq_xid), rq_prog, rq_vers, rq_proc))
  assert(peer_ip == addr_from_rqst($rqstp))
}
probe sunrpc.svc.drop { @show(sprintf("%s %s %#x", sv_name, ip_ntop(peer_ip), ntohl(rq_xid))) }
probe sunrpc.svc.destroy {
  if (sv_name == "nfsd")
    @show(sprintf("%s %s, %d bad, %d refused, %d more", argstr, sv_progname, rpcbadfmt, rpcbadauth, served - rpccnt))
}
$ build s.stp
% modprobe -a nfsd nfsv3 nfsv4; spile-run s.ko -o seen -c 'nfs_loopback calls busy 4' >/dev/null; LC_ALL=C sort -u seen
sunrpc.clnt.bind_new_program 127.0.0.1 nfs 3 nfsacl 3
sunrpc.clnt.bind_new_program.return clones 1
sunrpc.clnt.call_async nfs4_cb 1 CB_NULL
sunrpc.clnt.call_sync 127.0.0.1 100005 3 6:111 1 MOUNT dead 0
sunrpc.clnt.call_sync.return 0
sunrpc.clnt.clone_client 127.0.0.1 nfs 100003 3 6 2049 1
sunrpc.clnt.clone_client 127.0.0.1 nfs 100003 4 6 2049 1
sunrpc.clnt.create_client 127.0.0.1 mount 100005 3 6 111 1
sunrpc.clnt.create_client 127.0.0.1 nfs 100003 3 6 2049 1
sunrpc.clnt.create_client 127.0.0.1 nfs 100003 4 6 2049 1
sunrpc.clnt.create_client 127.0.0.1 nfsacl 100227 3 6 2049 1
sunrpc.clnt.restart_call 127.0.0.1 100003, xid seen by the server 1, tasks 1
sunrpc.clnt.shutdown_client 127.0.0.1 mount 100005 3 6 111 1 0 0, 2 calls, 2 sent, 80 bytes back, timed 1
sunrpc.sched.delay 100003 3 for 5 s
sunrpc.sched.execute 100005 3 6 async 0
sunrpc.sched.execute.return N/A
sunrpc.sched.new_task 100005 3 6 async 0
sunrpc.sched.release_task 100005 3 6 async 0
sunrpc.svc.authorise nfsd 127.0.0.1 6 0x1020304 100003 3 0
sunrpc.svc.create NFSv4 callback 1073741824 5
sunrpc.svc.create lockd 100021 5
sunrpc.svc.create nfsd 100003 5
sunrpc.svc.destroy nfsd 100003 0 nfsd, 0 bad, 0 refused, 1 more
sunrpc.svc.drop nfsd 127.0.0.1 0x11223344
sunrpc.svc.process nfsd 127.0.0.1 6 0x1020304 100003 3 0
sunrpc.svc.process nfsd 127.0.0.1 6 0x11223344 0 0 0
sunrpc.svc.recv nfsd 100003 1
sunrpc.svc.register nfsd nfsd 6 2049
sunrpc.svc.send nfsd 127.0.0.1 6 0x1020304 100003 3 0
