The NFS client, the NFS server and the RPC layer, joined over loopback by scenes/nfs_loopback.c.
Calls overtake one another, and both versions do much the same, so each distinct line is shown once.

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
probe nfs.fop.{read_iter, write_iter} { @show(sprintf("%s/%s %s %s", parent_name, file_name, argstr, units)) }
probe nfs.fop.{aio_read, aio_write} { @show(sprintf("%#x", buf)) }
probe nfs.fop.sendfile { @show(argstr); assert(jiffies() - cache_time < 600 * HZ()) }
probe nfs.fop.return, nfs.fop.{check_flags, read, write, aio_read, aio_write}.return { @show(retstr) }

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
probe nfs.aop.return, nfs.aop.set_page_dirty.return { if (name != "nfs.aop.write_end.return" || $return < 4096) @show(retstr) }

probe nfs.proc.entries { assert(server_ip == "127.0.0.1" && prot == 6, name); open_calls[name]++ }
probe nfs.proc.return { open_calls[str_replace(name, ".return", "")]-- }
probe end { foreach (name in open_calls) assert(!open_calls[name], name) }
probe nfs.proc.lookup { if (filename == "node") @show(sprintf("%s %d %d", filename, name_len, bitmask0 != 0)) }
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
probe nfsd.entries, nfsd.proc.entries { assert(client_ip =~ "^127.0.0.1:[0-9]{3}$" && execname() == "nfsd", name) }
probe nfsd.proc.entries { @show(sprintf("%s, by %d:%d over %d", argstr, uid, gid, proto)) }
probe nfsd.proc4.rename { @show(sprintf("from %s %d to %s %d", d_name(fh->fh_dentry), flen, d_name(tfh->fh_dentry), tlen)) }
probe nfsd.proc3.rename { @show(sprintf("to %s", __svc_fh(tfh))) }
probe nfsd.proc.write { threads[tid()] = sprint(vec, " ", vlen); @show(sprintf("%d bytes, stable %d", size, stable)) }
probe nfsd.write { assert(threads[tid()] == sprint(vec, " ", vlen)) }
probe nfsd.entries { @show(argstr) }
probe nfsd.create { @show(sprintf("in %s, mode %o", fh, iap_valid & 1 ? iap_mode & 0777 : 0)) }
probe nfsd.createv3 { @show(sprintf("%s %d, mode %o, truncp %d", filename, filelen, iap_mode & 0777, truncp)) }
probe nfsd.unlink { @show(sprintf("%s %d %d", filename, filelen, type)) }
probe nfsd.rename { @show("into " . tfh) }
probe nfsd.{read, write} { @show("of " . __file_filename(file)) }
probe nfsd.read { @show(sprintf("%d bytes in %d", size, vlen)) }
probe nfsd.commit { @show(sprintf("flag %#x", flag)) }
probe nfsd.close { @show(filename) }
probe nfsd.return, nfsd.proc.return, nfsd.close.return { @show(retstr) }
$ build s.stp
% modprobe -a nfsd nfsv3 nfsv4; spile-run s.ko -o seen -c 'nfs_loopback 3 4 calls; cat /proc/net/rpc/nfsd' >/dev/null; LC_ALL=C sort -u seen

=== the RPC client, server and scheduler
--- s.stp
global depth, tasks, xids
@define show(values) %( println(name, " ", @values) %)

probe sunrpc.entry { depth[name]++ }
probe sunrpc.return { depth[str_replace(name, ".return", "")]-- }
probe end { foreach (name in depth) assert(!depth[name], name) }

probe sunrpc.clnt.{create_client, bind_new_program} { if (servername == "127.0.0.1" && progname != "nfs4_cb") @show(argstr) }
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
probe sunrpc.clnt.bind_new_program { if (progname == "nfsacl") tasks["parent"] = $old }
probe sunrpc.clnt.bind_new_program.return { if ($old == tasks["parent"]) @show(sprint("clones ", clones_from_clnt($old))) }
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
probe sunrpc.clnt.{create_client, call_sync}.return { if (retstr !~ "^0x") @show(retstr) }

probe sunrpc.sched.{new_task, execute, release_task} { if (prog == 100005) @show(sprintf("%d %d %d async %d", prog, vers, prot, tk_flags & 1)) }
probe sunrpc.sched.delay { if (vers == 3) @show(sprintf("%d %d for %d s", prog, vers, delay / HZ())) }
probe sunrpc.sched.new_task.return { assert(retstr == sprintf("%p", $return)) }
probe sunrpc.sched.execute.return { @show(retstr) }

probe sunrpc.svc.create { @show(sprintf("%s %d %d", progname, prog, pg_nvers)) }
probe sunrpc.svc.register { if (sv_name == "nfsd") @show(argstr) }
probe sunrpc.svc.recv { if (sv_name == "nfsd") @show(sprintf("%s %d %d", sv_name, sv_prog, timeout > 0)) }
probe sunrpc.svc.process { xids[rq_xid] = sprint(rq_prog, rq_vers, rq_proc); if (sv_name == "nfsd") tasks["served"]++ }
probe sunrpc.svc.send { if (sv_name == "nfsd") assert(xids[rq_xid] == sprint(rq_prog, rq_vers, rq_proc)) }
probe sunrpc.svc.{process, authorise, send} {
  if (addr_from_rqst_str($rqstp) == "127.0.0.1:4321")
    @show(sprintf("%s %s %d %#x %d %d %d", sv_name, ip_ntop(peer_ip), rq_prot, ntohl(rq_xid), rq_prog, rq_vers, rq_proc))
  assert(peer_ip == addr_from_rqst($rqstp))
}
probe sunrpc.svc.drop { @show(sprintf("%s %s %#x", sv_name, ip_ntop(peer_ip), ntohl(rq_xid))) }
probe sunrpc.svc.destroy {
  if (sv_name == "nfsd")
    @show(sprintf("%s %s, %d bad, %d refused, %d more", argstr, sv_progname, rpcbadfmt, rpcbadauth, tasks["served"] - rpccnt))
}
$ build s.stp
% modprobe -a nfsd nfsv3 nfsv4; spile-run s.ko -o seen -c 'nfs_loopback calls busy 4' >/dev/null; LC_ALL=C sort -u seen
