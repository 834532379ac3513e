System calls.
kernels: in turn

=== every call in both widths, and every constant, against strace
--- s.stp
probe syscall.* { if (execname() == "calls") printf("%s(%s)\n", name, argstr) }
probe kernel.trace("sys_enter") { if ($regs->r12 == 0x5ca11 && execname() == "calls") $regs->orig_ax = -1 }
$ build s.stp -g -DSTP_NO_OVERLOAD
$ python3 -B $SUITE/calls/plan.py >plan
% spile-run s.ko -o ours -c 'strace -v -X verbose -s 99 -o theirs calls plan'
% python3 -IS $SUITE/calls/compare.py ours theirs | diff -I '^#' $SUITE/calls/unconfirmed -
% grep -E '^(openat|connect|execve|mmap2|rt_sigaction|nanosleep|write|semget|futex|socket)\(' ours | sed -n '/^write/,$p' | sort -st'(' -u -k1,1
connect(10, {AF_INET, 9.1.2.3, 80}, 16)
execve("text 0\tof very many", ["a=b", "c=1"], ["a=b", "c=2"])
futex(0x20000000, FUTEX_WAKE, 12)
mmap2(0xa, 11, PROT_READ, MAP_SHARED, 14, 12288)
nanosleep([2.000000003], 0x20000100)
openat(AT_FDCWD, "text 1\tof very many", O_WRONLY)
rt_sigaction(SIGHUP, {0x2, SA_NOCLDSTOP|SA_NOCLDWAIT, 0x4, [SIGHUP|SIGQUIT]}, 0x20000200, 8)
semget(10, 11, IPC_CREAT)
socket(PF_LOCAL, SOCK_STREAM, 12)
write(10, "text 1\tof ve", 12)

=== the table has every call that the kernel's headers number
--- s.stp
probe begin { for (i = 0; i < 600; i++) if (syscall_name(i) != "") println(syscall_name(i), " ", syscall_num(syscall_name(i))) exit() }
$ build s.stp
$ spile -l 'syscall.*' | cut -d. -f2 | sort >aliases
$ sed -n 's/^#define __NR_\([a-z_0-9]*\) /\1 /p' /lib/modules/$SYSTEMTAP_RELEASE/build/arch/x86/include/generated/uapi/asm/unistd_64.h |
> grep -v '^syscalls ' | sort >numbered
$ cut -d' ' -f1 numbered | sort | comm -23 - aliases
_sysctl
% spile-run s.ko | sort | comm -13 - numbered; grep -c '^read 0$' numbered
1

=== variables, results, and what older scripts use
--- p.c
#define _GNU_SOURCE
#include <fcntl.h>
#include <netinet/in.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>
static void caught(int number) { }
int main(int argc, char **argv)
{
	struct sockaddr_in to = { AF_INET, htons(9), { htonl(0x7f000001) } };
	char path[] = "/no/such", text[] = "a\0b";
	int ends[2], status;

	if (argc > 1)
		return 0;
	signal(SIGUSR1, caught);
	getppid();
	open(path, O_WRONLY | O_CREAT, 0640);
	pipe2(ends, O_CLOEXEC);
	write(ends[1], text, 3);
	connect(socket(AF_INET, SOCK_DGRAM, IPPROTO_UDP), (void *)&to, sizeof(to));
	mmap((void *)0x50000000, 4096, PROT_READ, MAP_PRIVATE | MAP_ANONYMOUS | MAP_FIXED, -1, 0);
	umask(umask(022));
	if (!fork())
		_exit(3);
	wait(&status);
	syscall(SYS_kill, getpid(), SIGUSR1);
	syscall(555);
	syscall(SYS_execveat, AT_FDCWD, argv[0], (char *[]){ argv[0], path, 0 }, (char *[]){ text, 0 }, 0);
}
--- s.stp
global on
@define mine %( if (pid() != target() || !on) next %)
probe syscall.getppid { if (pid() == target() && execname() == "p") on = 1 }
probe syscall.openat { @mine println(name, " ", dfd_str, " ", filename, " ", filename_unquoted, " ", flags_str, " ", mode) }
probe nd_syscall.openat { @mine println(int_arg(1), " ", user_string(pointer_arg(2)), " ", uint_arg(3), " ", $flags, " ", $id) }
probe tp_syscall.openat.return {
  @mine println(retval, " ", retstr, " ", returnval(), " ", returnstr(2), " ", $return, " ", $mode, " ", long_arg(4))
  println(user_string(@entry(pointer_arg(2))), " ", @entry(execname()), " ", pp(), " ", ppfunc())
}
probe syscall.pipe.return { @mine println(name, " ", pipe1 - pipe0) }
probe syscall.write { @mine println(buf_str, " ", count, " ", $$parms =~ "^fd=0x. buf=0x[0-9a-f]+ count=0x3$") }
probe syscall.socket { @mine println(family_str, " ", type_str, " ", protocol_str) }
probe syscall.connect { @mine println(uaddr_af, " ", uaddr_ip, " ", uaddr_ip_port, " [", uaddr_ipv6_scope_id, "]") }
probe syscall.mmap.return, syscall.umask.return { @mine println(name, " ", retstr) }
probe syscall.clone.return { if (execname() == "p") println("clone in the parent: ", retval > 0) }
probe syscall.wait4.return { @mine println(status_str) }
probe syscall.rt_sigreturn.return { @mine println(name, " ", retval) }
probe syscall_any.return { @mine if (syscall_nr == 555 || syscall_nr == 15) println(syscall_nr, " [", name, "] ", retval) }
probe syscall_any { @mine if (syscall_nr == 62) println(name, " ", int_arg(2)) }
probe syscall.execveat { @mine println(filename, " ", args, " ", env_str) }
probe syscall.execve*.return { @mine println(name, " ", retval); on = 0 }
$ gcc -w -o p p.c && build s.stp
% umask 077; spile-run s.ko -c ./p
openat AT_FDCWD "/no/such" /no/such O_WRONLY|O_CREAT 416
-100 /no/such 65 65 257
-2 -2 (ENOENT) -2 -2 (ENOENT) -2 416 416
/no/such p kernel.syscall("openat").return __x64_sys_openat
pipe2 1
"a\0b" 3 1
PF_INET SOCK_DGRAM IPPROTO_UDP
AF_INET 127.0.0.1 9 []
mmap 0x50000000
umask 077
umask 022
clone in the parent: 1
WEXITSTATUS=3
kill 10
rt_sigreturn 0
15 [rt_sigreturn] 0
555 [] -38
"./p" ["./p", "/no/such"] ["a"]
execveat 0

=== a 32-bit program, each event once under all its names
--- p.c
static int call(int number, int a, int b, int c, int d, int e)
{
	__asm__ volatile("int $0x80" : "+a"(number) : "b"(a), "c"(b), "d"(c), "S"(d), "D"(e) : "memory");
	return number;
}
void _start(void)
{
	int time[] = { 0, 7 }, words[] = { 2, 2, 0 };
	char path[] = { '/', 0 };

	call(33, (int)path, 4, 0, 0, 0);
	call(162, (int)time, 0, 0, 0, 0);
	call(180, -1, 0x1000, 5, 1, 2);
	call(102, 1, (int)words, 0, 0, 0);
	call(95, -1, 0xffff, 3, 0, 0);
	call(19, -1, -2, 0, 0, 0);
	call(1, 0, 0, 0, 0, 0);
}
--- s.stp
@define mine %( if (execname() != "p32") next %)
probe syscall.* { @mine printf("%s(%s)", name, argstr) }
probe syscall_any { @mine printf(" %d %s", syscall_nr, name) }
probe syscall.*.return { @mine println(" = ", retstr) }
probe syscall.nanosleep, syscall.compat_nanosleep { @mine print(" [", req_str, "]") }
probe syscall.compat_nanosleep { if (pid() == target()) print(" [32]") }
probe syscall.access { @mine printf(" [%d %d %d]", arch_bytes(), uarch_bytes(), probing_32bit_app()) }
probe end { println("") }
$ gcc -m32 -O1 -nostdlib -static -fno-pie -fno-stack-protector -o p32 p.c && build s.stp
% spile-run s.ko -c ./p32; spile-run s.ko -c 'sleep 0.01'
 = 0
access("/", R_OK) 33 access [8 4 0] = 0
nanosleep([0.000000007], 0x0) 162 nanosleep [[0.000000007]] [32] = 0
pread(-1, 0x1000, 5, 8589934593) 180 pread64 = -9 (EBADF)
socket(PF_INET, SOCK_DGRAM, IPPROTO_IP) 102 socketcall = 3
fchown(-1, -1, 3) 95 fchown = -9 (EBADF)
lseek(-1, -2, SEEK_SET) 19 lseek = -9 (EBADF)
exit(0) 1 exit


=== arguments and results can be changed under -g
--- s.stp
probe syscall.write { if (execname() == "echo" && count == 7) $count = 3 }
probe syscall.write { if (execname() == "echo" && count == 4) set_ulong_arg(3, 0) }
probe syscall.write.return { if (execname() == "echo" && !retval) $return = 4 }
probe syscall.getuid.return, syscall.geteuid.return { if (execname() == "id") $return = 77 }
$ build s.stp -g
% spile-run s.ko -c '/bin/echo abcdef; echo; id -u'
abc
77
$ spile -p2 -e 'probe syscall.write { $count = 1 } probe syscall.raed, kernel.syscall("raed") { }' 2>&1 | grep -E 'error|hint'
<input>:1:23: error: writing to the traced program needs guru mode
  hint: pass -g, if you accept that it can crash the machine
<input>:1:50: error: unknown probe point 'syscall.raed'
  hint: did you mean 'read'?
<input>:1:71: error: no system call matches 'raed'
  hint: did you mean 'read'?
[1]

=== calls in progress past the limit are counted
--- s.stp
global n
probe syscall.clock_nanosleep.return { n++ }
$ build s.stp -DKRETACTIVE=1
% # Not await, whose own sleeps would count.
> spile-run s.ko -c 'for i in 1 2 3 4 5; do sleep 999 & all="$all $!"; done
> for i in $all; do until grep -q nanosleep /proc/$i/wchan; do :; done; done; kill $all; wait'
n=2
WARNING: 3 returns missed: too many calls were in progress (raise .maxactive(N) or -DKRETACTIVE=N), or they were made in a handler or on an idle CPU

=== registers, and arguments by number
--- s.stp
@define mine %( if (u32_arg(1) != 2345) next %)
probe kprobe.function("mktime64") {
  @mine asmlinkage() fastcall()
  printdln(" ", int_arg(1), s32_arg(2), uint_arg(3), long_arg(4), ulong_arg(5), pointer_arg(6), longlong_arg(2), ulonglong_arg(3), s64_arg(4), u64_arg(5))
  printdln(" ", registers_valid(), register("rdi"), register("di"), u_register("esi"), register("r8"), register("cs"), register("eip") < 0, u_register("eip") > 0)
  try { register("xmm0") } catch (cause) { println(cause) }
  try { int_arg(0) } catch (cause) { println(cause) }
  try { regparm(3) } catch (cause) { println(cause) }
  print_regs()
  set_int_arg(6, 0x1ffffffff) print(long_arg(6), " ") set_s32_arg(6, -2) print(long_arg(6), " ")
  set_uint_arg(6, -1) print(long_arg(6), " ") set_u32_arg(6, 1 << 32) print(long_arg(6), " ")
  set_long_arg(6, 1) set_ulong_arg(6, long_arg(6) + 1) set_pointer_arg(6, long_arg(6) + 1)
  set_longlong_arg(6, long_arg(6) + 1) set_ulonglong_arg(6, long_arg(6) + 1)
  set_s64_arg(6, long_arg(6) + 1) set_u64_arg(6, long_arg(6) + 1) println(long_arg(6))
}
probe kprobe.function("mktime64").return { if (@entry(int_arg(1)) == 2345) println(returnval() % 60, " ", returnstr(2)) }
probe begin {
  print_regs()
  println(registers_valid(), " ", returnstr(1), " ", return_str(1, -2), " ", return_str(2, 255), " ", return_str(3, 8), " ", return_str(1, -5000), " ", syscall_num("none"))
  try { register("rax") } catch (cause) { println(cause) }
  try { int_arg(1) } catch (cause) { println(cause) }
  try { returnval() } catch (cause) { println(cause) }
  printdln(" ", _sys_open_flag_str(0101), __fork_flags(0x111), _sock_protocol_str(2, 6), _struct_timespec_u(0, 1), _struct_rlimit_u(8))
  printdln(" ", _wait_status_str(0x100), _wait_status_str(0x8b), _wait_status_str(9), _wait_status_str(0x137f), _wait_status_str(0xffff), _wait_status_str(0x3057f))
}
$ build s.stp -g
% spile-run s.ko -c 'load calls 1'
0 N/A -2 (ENOENT) 0xff 010 -5000 -1
cannot access CPU registers in this context
cannot access function args in this context
returnval() not defined in this context begin
O_WRONLY|O_CREAT CLONE_VM|SIGCHLD IPPROTO_TCP NULL 0x8
WEXITSTATUS=1 WCOREDUMP WTERMSIG=SIGKILL WSTOPSIG=SIGSTOP WIFCONTINUED WSTOPSIG=SIGTRAP | PTRACE_EVENT_CLONE << 8
2345 2 3 4 5 0 2 3 4 5
1 2345 2345 2 5 16 1 1
Unknown register: xmm0
there is no argument 0
regparm() is only for the functions of 32-bit programs
RIP: ffffffff{{\w+}}
RSP: ffff{{\w+}}  EFLAGS: {{\w+}}
RAX: {{\w+}} RBX: {{\w+}} RCX: 0000000000000004
RDX: 0000000000000003 RSI: 0000000000000002 RDI: 0000000000000929
RBP: {{\w+}} R08: 0000000000000005 R09: 0000000000000000
...
CS:  0010 DS: 0000 ES: 0000 CR0: 0000000080050033
CR2: {{\w+}} CR3: {{\w+}} CR4: {{\w+}}
-1 -2 4294967295 0 7
7 0x2c18623f3

=== a return probe may test a parameter before following it
--- s.stp
global piped, caught
probe kernel.function("vfs_read").return {
  if (execname() != "dd" || $count != 77) next
  piped += ($pos ? $pos[0] : 5)
  try { piped += $pos[0] } catch (cause) { caught = cause }
}
probe end { println(piped, " ", caught) }
$ build s.stp
% spile-run s.ko -c 'echo | dd bs=77 count=1 status=none'

5 kernel read fault on the function's entry
