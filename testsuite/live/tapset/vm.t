The vm probes. page-faults maps memory at 0x10000000, and a file at 0x20000000.
kernels: in turn

=== mappings, faults of each kind, and the heap
--- s.stp
global faulting, kinds
@define scene %( if (execname() != "scene" || pid() != target()) next %)
function known(address) { return address >> 16 == 0x1000 || address >> 16 == 0x2000 }
function node(address) { try { return sprint("node ", addr_to_node(address)) } catch (message) { return message } }

probe vm.mmap, vm.munmap { @scene; printf("%s %p %d\n", name, address, length) }
probe vm.pagefault {
  @scene
  again = faulting == address
  faulting = known(address) ? address : 0
  if (faulting && !again) printf("%s %p %s, %s\n", name, address, write_access ? "write" : "read", node(address))
}
probe vm.write_shared { @scene; if (known(address)) printf("  %s %p\n", name, address) }
probe vm.write_shared_copy { @scene; if (known(address)) printf("  %s %p zero=%d\n", name, address, zero) }
probe vm.pagefault.return {
  @scene
  kinds |= faulting ? fault_type : 0
  if (!faulting || fault_type & @enum("VM_FAULT_RETRY")) next
  printf("  minor=%d major=%d sigbus=%d oom=%d error=%d, %s\n", vm_fault_contains(kinds, VM_FAULT_MINOR),
         vm_fault_contains(kinds, VM_FAULT_MAJOR), vm_fault_contains(kinds, VM_FAULT_SIGBUS),
         vm_fault_contains(kinds, VM_FAULT_OOM), vm_fault_contains(kinds, VM_FAULT_ERROR), node(faulting))
  kinds = 0
}
probe vm.brk { @scene; printdln(" ", name, length, address == task_current()->mm->start_brk) }

probe end {
  printdln(", ", node(task_current()), node(&@var("init_task")), node(task_current()->stack), node(0x1000000000000000))
  for (bit = 1; bit <= 0x800; bit *= 2) {
    printf("%#x:", bit)
    for (kind = 0; kind <= 7; kind++) if (vm_fault_contains(bit, kind)) printf(" %d", kind)
    print(bit < 0x800 ? "; " : "\n")
  }
  printdln(" ", VM_FAULT_OOM, VM_FAULT_SIGBUS, VM_FAULT_MINOR, VM_FAULT_MAJOR, VM_FAULT_NOPAGE, VM_FAULT_LOCKED, VM_FAULT_ERROR)
}
$ build s.stp
% with-disk spile-run s.ko -c 'page-faults /tmp/disk/f'
mmap 0x10000000 8192
pagefault 0x10000001 read, no page is mapped at 0x10000001
  minor=1 major=0 sigbus=0 oom=0 error=0, node 0
pagefault 0x10000002 write, node 0
  write_shared 0x10000002
  write_shared_copy 0x10000002 zero=1
  minor=1 major=0 sigbus=0 oom=0 error=0, node 0
pagefault 0x10001003 write, no page is mapped at 0x10001003
  minor=1 major=0 sigbus=0 oom=0 error=0, node 0
pagefault 0x10000004 write, node 0
  write_shared 0x10000004
  write_shared_copy 0x10000004 zero=0
  minor=1 major=0 sigbus=0 oom=0 error=0, node 0
pagefault 0x10001005 write, node 0
  write_shared 0x10001005
  minor=1 major=0 sigbus=0 oom=0 error=0, node 0
munmap 0x10000000 8192
mmap 0x20000000 8192
pagefault 0x20000001 read, no page is mapped at 0x20000001
  minor=0 major=1 sigbus=0 oom=0 error=0, node 0
pagefault 0x20001000 read, no page is mapped at 0x20001000
  minor=0 major=0 sigbus=1 oom=0 error=1, no page is mapped at 0x20001000
brk 20480 1
node 0, node 0, node 0, no page is mapped at 0x1000000000000000
0x1: 0 6; 0x2: 1 6; 0x4: 3; 0x8: 2; 0x10: 2 6; 0x20: 2 6; 0x40: 2 6; 0x80: 2; 0x100: 2 4; 0x200: 2 5; 0x400: 2; 0x800: 2 6
0 1 2 3 4 5 6

=== the kernel's allocations, and the task that dies for want of memory
--- s.stp
global seen, held
@define once(text) %( seen[@text] = 1 %)
// getname_flags takes PATH_MAX bytes for a path.
probe vm.kmem_cache_alloc {
  if (caller_function !~ "^getname_flags") next
  held[ptr] = 1
  @once(sprint(name, " ", bytes_req, " ", bytes_alloc, " ", gfp_flags, " ", gfp_flag_name, " ", symname(call_site) == caller_function))
}
probe vm.kmalloc {
  if (bytes_req != 1235) next
  held[ptr] = 1
  @once(sprint(name, " ", bytes_alloc, " ", caller_function, " ", gfp_flag_name))
}
probe vm.kfree, vm.kmem_cache_free { if (ptr in held) { delete held[ptr]; @once(name . (name == "kfree" ? " " . caller_function : "")) } }
probe vm.kmalloc_node, vm.kmem_cache_alloc_node { assert($node >= 0 && bytes_alloc >= bytes_req); @once(name) }
probe vm.oom_kill { @once(sprint(name, " ", task_execname(task), " by ", execname())) }
probe end {
  foreach (text+ in seen) println(text)
  println(__gfp_flag_str(0xa20), "\n", __gfp_flag_str(0x408d40), "\n", __gfp_flag_str(0x40000080), "\n", __gfp_flag_str(0))
}
--- job
# A write to a sysfs file is copied whole, with room for a NUL.
dd if=/dev/zero of=/sys/kernel/mm/transparent_hugepage/enabled bs=1234 count=1 2>/dev/null
counter-on-node
mkdir groups; mount -t cgroup2 none groups; echo +memory >groups/cgroup.subtree_control; mkdir groups/small
echo 8M >groups/small/memory.max
sh -c 'echo $$ >groups/small/cgroup.procs; exec dd if=/dev/zero of=/dev/null bs=64M count=1'
rmdir groups/small; echo -memory >groups/cgroup.subtree_control; umount groups
$ build s.stp
% spile-run s.ko -c 'sh job' 2>&1 | grep -v Killed
kfree kernfs_fop_write_iter
kmalloc 2048 kernfs_fop_write_iter GFP_KERNEL
kmalloc_node
kmem_cache_alloc 4096 4096 3264 GFP_KERNEL 1
kmem_cache_alloc_node
kmem_cache_free
oom_kill dd by dd
GFP_ATOMIC
__GFP_WAIT | __GFP_IO | __GFP_NOFAIL | __GFP_ZERO | __GFP_ACCOUNT | __GFP_DIRECT_RECLAIM | __GFP_KSWAPD_RECLAIM
__GFP_FS | 0x40000000
0x0
