// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * In a guest: the kernel's NFS server and its client, joined over loopback in namespaces of
 * their own. The kernel's caches are filled by hand, and children stand in for the
 * portmapper, the MOUNT service and nfsdcld, so no NFS package is needed.
 *
 *   nfs_loopback STEP...
 *
 *   3, 4     mount with that version, use a file in every way, and unmount
 *   busy     read a file that the server cannot open yet, so that the client tries again
 *   reclaim  ask for a page to be freed that the client still needs
 *   calls    send a NULL call, and one that is cut short, from a known port
 */
#define _GNU_SOURCE
#include <arpa/inet.h>
#include <dirent.h>
#include <err.h>
#include <fcntl.h>
#include <net/if.h>
#include <poll.h>
#include <sched.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/mount.h>
#include <sys/prctl.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <sys/uio.h>
#include <sys/wait.h>
#include <unistd.h>

#include "expect.h"

enum { PORTMAP_PORT = 111, NFS_PORT = 2049, CALLER_PORT = 4321 };
enum { PORTMAP_PROGRAM = 100000, NFS_PROGRAM = 100003 };
enum { PAGE = 4096, USER = 1234, GROUP = 5678 };

#define LAST_FRAGMENT 0x80000000u
#define FOREVER "2000000000000"
#define COUNT(array) (sizeof(array) / sizeof(*(array)))

/* At addresses that tests know. */
static char *const data = (char *)0x60000000;
static char *const mapped = (char *)0x70000000;

static void __attribute__((format(printf, 2, 3))) tell(const char *path, const char *format, ...)
{
	int fd = must(open(path, O_WRONLY), path);
	va_list values;

	va_start(values, format);
	must(vdprintf(fd, format, values), path);
	va_end(values);
	close(fd);
}

static void map(char *address, size_t length, int flags, int fd)
{
	MUST(mmap(address, length, PROT_READ | PROT_WRITE, flags | MAP_FIXED_NOREPLACE, fd, 0));
}

static struct sockaddr_in loopback(int port)
{
	return (struct sockaddr_in){ AF_INET, htons(port), { htonl(INADDR_LOOPBACK) }, { 0 } };
}

static int socket_at(int port)
{
	struct sockaddr_in address = loopback(port);
	int fd = MUST(socket(AF_INET, SOCK_STREAM, 0));

	MUST(bind(fd, (struct sockaddr *)&address, sizeof(address)));
	return fd;
}

static void send_record(int fd, const uint32_t *words, size_t count)
{
	uint32_t record[32] = { htonl(LAST_FRAGMENT | count * 4) };

	for (size_t i = 0; i < count; i++)
		record[i + 1] = htonl(words[i]);
	MUST(write(fd, record, (count + 1) * 4));
}

/* False when the other end has gone. */
static int receive_record(int fd, uint32_t words[static 256])
{
	uint32_t mark;

	if (recv(fd, &mark, 4, MSG_WAITALL) != 4)
		return 0;
	mark = ntohl(mark) & ~LAST_FRAGMENT;
	return mark <= 256 * 4 && recv(fd, words, mark, MSG_WAITALL) == mark;
}

/* Every registration succeeds, and every mount gets the handle of the root of fsid 0. */
static void answer(int fd)
{
	uint32_t call[256] = { 0 };

	while (receive_record(fd, call)) {
		uint32_t agreed[] = { ntohl(call[0]), 1, 0, 0, 0, 0, 1 };
		uint32_t root[] = { ntohl(call[0]), 1, 0, 0, 0, 0, 0, 8, 0x01000100, 0, 1, 1 };

		if (ntohl(call[3]) == PORTMAP_PROGRAM)
			send_record(fd, agreed, COUNT(agreed));
		else
			send_record(fd, root, COUNT(root));
	}
}

/* As fork(), for a child that ends with its parent. */
static pid_t fork_helper(void)
{
	pid_t child = MUST(fork());

	if (!child)
		prctl(PR_SET_PDEATHSIG, SIGKILL);
	return child;
}

static void start_portmapper(void)
{
	int listener = socket_at(PORTMAP_PORT);

	MUST(listen(listener, 8));
	if (fork_helper()) {
		close(listener);
		return;
	}
	for (;;) {
		int fd = MUST(accept(listener, NULL, NULL));

		if (!fork_helper()) {
			answer(fd);
			_exit(0);
		}
		close(fd);
	}
}

/*
 * The server skips its grace period only if it is told that no client has state to reclaim.
 * Each of its questions, sent back unchanged, is such an answer.
 */
static void start_client_tracker(void)
{
	struct pollfd questions = { .events = POLLIN };
	ssize_t length;

	MUST(mkdir("pipes", 0755));
	MUST(mount("sunrpc", "pipes", "rpc_pipefs", 0, NULL));
	if (fork_helper())
		return;
	while ((questions.fd = open("pipes/nfsd/cld", O_RDWR)) < 0)
		usleep(10000);
	while (MUST(poll(&questions, 1, -1)) && (length = read(questions.fd, data, PAGE)) > 0)
		MUST(write(questions.fd, data, length));
	_exit(0);
}

/* Leaves the process in a tmpfs of its own, on /run, which hides any real portmapper's socket. */
static void isolate(void)
{
	struct ifreq up = { .ifr_name = "lo", .ifr_flags = IFF_UP };

	MUST(unshare(CLONE_NEWNET | CLONE_NEWNS));
	MUST(ioctl(MUST(socket(AF_INET, SOCK_DGRAM, 0)), SIOCSIFFLAGS, &up));
	MUST(mount(NULL, "/", NULL, MS_REC | MS_PRIVATE, NULL));
	MUST(mount("none", "/run", "tmpfs", 0, NULL));
	MUST(chdir("/run"));
	MUST(mkdir("export", 0755));
	MUST(mkdir("client", 0755));
	MUST(mount("none", "export", "tmpfs", 0, NULL));
	MUST(mount("nfsd", "/proc/fs/nfsd", "nfsd", 0, NULL));
}

static void start_server(void)
{
	/* These are NFSEXP_INSECURE_PORT, NFSEXP_NOSUBTREECHECK and NFSEXP_FSID. */
	int flags = 0x2 | 0x400 | 0x2000;
	int listener = socket_at(NFS_PORT);

	tell("/proc/net/rpc/auth.unix.ip/channel", "nfsd 127.0.0.1 " FOREVER " here\n");
	tell("/proc/net/rpc/nfsd.export/channel", "here /run/export " FOREVER " %d 0 0 0\n", flags);
	tell("/proc/net/rpc/nfsd.fh/channel", "here 1 \\x00000000 " FOREVER " /run/export\n");
	MUST(listen(listener, 8));
	tell("/proc/fs/nfsd/portlist", "%d\n", listener);
	close(listener);
	tell("/proc/fs/nfsd/threads", "2\n");
	tell("/proc/fs/lockd/nlm_end_grace", "Y\n");
}

static void attach(int version, const char *more)
{
	char options[256];

	snprintf(options, sizeof(options), "addr=127.0.0.1,port=%d,proto=tcp,%s,%s%s", NFS_PORT,
		 "rsize=8192,wsize=4096,actimeo=600",
		 version == 3 ? "vers=3,nolock,mountproto=tcp,mountport=111" :
				"vers=4.0,clientaddr=127.0.0.1",
		 more);
	MUST(mount("127.0.0.1:/", "client", "nfs", 0, options));
}

static void describe(int version, int fd)
{
	struct stat status;

	MUST(fstat(fd, &status));
	printf("file: version %d, device %lu, inode %lu\n", version, status.st_dev, status.st_ino);
}

static void write_file(int version)
{
	struct flock lock = { .l_type = F_WRLCK, .l_start = 10, .l_len = 20 };
	struct iovec parts[] = { { data, 100 }, { data, 200 } };
	int fd = MUST(open("client/dir/file", O_RDWR | O_CREAT, 0640));

	describe(version, fd);
	MUST(pwrite(fd, data, PAGE, 0));
	MUST(pwritev(fd, parts, COUNT(parts), PAGE));
	MUST(fsync(fd));
	MUST(fcntl(fd, F_SETFL, O_NONBLOCK));
	MUST(fcntl(fd, F_SETLK, &lock));
	MUST(lseek(fd, 77, SEEK_CUR));
	map(mapped, PAGE, MAP_SHARED, fd);
	mapped[0] = 'x';
	MUST(munmap(mapped, PAGE));
	MUST(close(fd));
}

static void read_file(void)
{
	struct iovec parts[] = { { data, 30 }, { data, 40 } };
	/* With a writer of its own the server grants no delegation, which would change the calls. */
	int writer = MUST(open("export/dir/file", O_WRONLY));
	int fd = MUST(open("client/dir/file", O_RDONLY));
	off_t offset = 5;
	int ends[2];

	posix_fadvise(fd, 0, 0, POSIX_FADV_DONTNEED);
	MUST(read(fd, data, 3L * PAGE));
	MUST(preadv(fd, parts, COUNT(parts), 9));
	MUST(pipe(ends));
	MUST(sendfile(ends[1], fd, &offset, 600));
	MUST(close(fd));
	close(ends[0]);
	close(ends[1]);
	close(writer);
}

/*
 * A write to part of a page that is not cached reads that page first. Another user's write to it
 * then sends it to the server by itself.
 */
static void patch_file(void)
{
	int fd = MUST(open("client/dir/file", O_RDWR));
	int other;

	MUST(seteuid(0));
	other = MUST(open("client/dir/file", O_RDWR));
	posix_fadvise(fd, 0, 0, POSIX_FADV_DONTNEED);
	MUST(pwrite(fd, data, 50, PAGE + 20));
	MUST(pwrite(other, data, 50, PAGE + 20));
	MUST(close(other));
	MUST(seteuid(USER));
	MUST(close(fd));
}

static void use(int version)
{
	struct stat status;
	int directory;

	attach(version, "");
	MUST(setegid(GROUP));
	MUST(seteuid(USER));
	MUST(mkdir("client/dir", 0750));
	MUST(getdents64(directory = MUST(open("client/dir", O_DIRECTORY)), data, PAGE));
	close(directory);
	write_file(version);
	read_file();
	patch_file();
	if (!stat("client/dir/missing", &status))
		errx(1, "a file that was never made is there");
	MUST(mknod("client/dir/node", S_IFREG | 0600, 0));
	MUST(unlink("client/dir/node"));
	MUST(rename("client/dir/file", "client/moved"));
	MUST(unlink("client/moved"));
	MUST(rmdir("client/dir"));
	MUST(seteuid(0));
	MUST(setegid(0));
	MUST(umount("client"));
}

/* With eager writes, pages are clean but not yet committed, so the client still holds them. */
static void reclaim_pages(void)
{
	int fd;

	/* A page is only found once its CPU has put it on the kernel's lists. */
	pin(0, sched_getcpu());
	attach(3, ",write=wait");
	fd = MUST(open("client/held", O_RDWR | O_CREAT, 0644));
	describe(3, fd);
	MUST(write(fd, data, 2L * PAGE));
	map(mapped, PAGE, MAP_SHARED, fd);
	data[0] = mapped[0];
	MUST(madvise(mapped, PAGE, MADV_PAGEOUT));
	MUST(munmap(mapped, PAGE));
	MUST(close(fd));
	MUST(umount("client"));
}

/* A lease makes the server say "try later", and is given up when the server has asked for it. */
static void read_busy_file(void)
{
	int holder = MUST(open("export/busy", O_RDWR | O_CREAT, 0644));
	sigset_t asked;
	pid_t reader;
	int status;

	sigemptyset(&asked);
	sigaddset(&asked, SIGIO);
	sigprocmask(SIG_BLOCK, &asked, NULL);
	MUST(write(holder, data, 10));
	MUST(fcntl(holder, F_SETLEASE, F_WRLCK));
	attach(3, "");
	reader = fork_helper();
	if (!reader)
		_exit(read(MUST(open("client/busy", O_RDONLY)), data, 10) != 10);
	MUST(sigwaitinfo(&asked, NULL));
	MUST(fcntl(holder, F_SETLEASE, F_UNLCK));
	if (MUST(waitpid(reader, &status, 0)) && status)
		errx(1, "the busy file could not be read");
	MUST(umount("client"));
}

static void send_calls(void)
{
	uint32_t cut_short[] = { 0x11223344, 0, 2 };
	uint32_t call[] = { 0x01020304, 0, 2, NFS_PROGRAM, 3, 0, 0, 0, 0, 0 };
	struct sockaddr_in server = loopback(NFS_PORT);
	int fd = socket_at(CALLER_PORT);
	uint32_t answered[256];

	MUST(connect(fd, (struct sockaddr *)&server, sizeof(server)));
	send_record(fd, call, COUNT(call));
	if (!receive_record(fd, answered))
		errx(1, "the call had no answer");
	send_record(fd, cut_short, COUNT(cut_short));
	if (receive_record(fd, answered))
		errx(1, "the call that was cut short had an answer");
	close(fd);
}

static void take_step(const char *step)
{
	if (!strcmp(step, "3") || !strcmp(step, "4"))
		use(step[0] - '0');
	else if (!strcmp(step, "busy"))
		read_busy_file();
	else if (!strcmp(step, "reclaim"))
		reclaim_pages();
	else if (!strcmp(step, "calls"))
		send_calls();
	else
		errx(2, "no step is called %s", step);
}

/* The steps run in a child, so that the server is stopped however they end. */
int main(int argc, char **argv)
{
	pid_t client;
	int status;

	umask(0);
	map(data, 3L * PAGE, MAP_PRIVATE | MAP_ANONYMOUS, -1);
	isolate();
	start_portmapper();
	start_client_tracker();
	start_server();
	client = fork_helper();
	if (!client) {
		prctl(PR_SET_NAME, "client");
		for (int i = 1; i < argc; i++)
			take_step(argv[i]);
		return 0;
	}
	MUST(waitpid(client, &status, 0));
	umount2("client", MNT_FORCE);
	tell("/proc/fs/nfsd/threads", "0\n");
	return status != 0;
}
