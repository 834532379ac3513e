// SPDX-License-Identifier: GPL-2.0-or-later
#define _GNU_SOURCE
#include "runner/saved_guest.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#include "runner/message.h"
#include "runner/wire.h"

enum { DIGEST_LENGTH = 16, PATIENCE_MS = 30000, RESUME_PAUSE_US = 10000 };

#define PREFIX "guest."

static void stamp_add(GString *text, const char *path)
{
	struct stat info = { 0 };

	if (path)
		stat(path, &info);
	g_string_append_printf(text, "%lu %ld %ld.%ld\n", info.st_ino, info.st_size,
			       info.st_ctim.tv_sec, info.st_ctim.tv_nsec);
}

/*
 * The name has a part for the kind of guest, and then one for what it was booted from. A guest has
 * measured this machine's clock, so it is not used on another, nor after a restart.
 */
char *saved_guest_path(const char *folder, char **argv, const char *image, const GString *initramfs)
{
	g_autofree char *qemu = g_find_program_in_path(argv[0]), *words = g_strjoinv("\n", argv);
	g_autofree char *kind = g_compute_checksum_for_string(G_CHECKSUM_MD5, words, -1);
	g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_MD5);
	g_autoptr(GString) stamps = g_string_new(NULL);
	g_autofree char *boot = NULL;

	if (g_file_get_contents("/proc/sys/kernel/random/boot_id", &boot, NULL, NULL))
		g_string_append(stamps, boot);
	stamp_add(stamps, qemu);
	stamp_add(stamps, image);
	g_checksum_update(sum, (const guchar *)stamps->str, (gssize)stamps->len);
	g_checksum_update(sum, (const guchar *)initramfs->str, (gssize)initramfs->len);
	return g_strdup_printf("%s/" PREFIX "%.*s.%.*s", folder, DIGEST_LENGTH, kind, DIGEST_LENGTH,
			       g_checksum_get_string(sum));
}

static bool descriptor_send(int monitor, const char *command, int fd)
{
	char room[CMSG_SPACE(sizeof(fd))] __attribute__((aligned(sizeof(size_t)))) = { 0 };
	struct iovec text = { (void *)command, strlen(command) };
	struct msghdr message = { .msg_iov = &text,
				  .msg_iovlen = 1,
				  .msg_control = room,
				  .msg_controllen = sizeof(room) };
	struct cmsghdr *header = CMSG_FIRSTHDR(&message);

	*header = (struct cmsghdr){ CMSG_LEN(sizeof(fd)), SOL_SOCKET, SCM_RIGHTS };
	memcpy(CMSG_DATA(header), &fd, sizeof(fd));
	return sendmsg(monitor, &message, MSG_NOSIGNAL) == (ssize_t)text.iov_len;
}

static void commands_send(int monitor, const char *commands)
{
	write_all(monitor, commands, strlen(commands));
}

/* Returns false if QEMU reports a failure first, or says nothing. */
static bool word_await(int monitor, const char *word)
{
	g_autoptr(GString) said = g_string_new(NULL);
	struct pollfd readable = { monitor, POLLIN, 0 };
	char bytes[1024];
	ssize_t size;

	while (poll(&readable, 1, PATIENCE_MS) > 0 &&
	       (size = read(monitor, bytes, sizeof(bytes))) > 0) {
		g_string_append_len(said, bytes, size);
		if (strstr(said->str, word))
			return true;
		if (strstr(said->str, "\"error\"") || strstr(said->str, "\"failed\""))
			break;
	}
	return false;
}

/* QEMU refuses for a moment after it has said that the saving is complete. */
static void guest_resume(int monitor)
{
	gint64 deadline = g_get_monotonic_time() + PATIENCE_MS * 1000L;

	while (g_get_monotonic_time() < deadline) {
		commands_send(monitor, "{'execute':'cont'}{'execute':'query-status'}");
		if (word_await(monitor, "\"running\": true"))
			return;
		g_usleep(RESUME_PAUSE_US);
	}
}

/* Those of the same kind were booted from files that have since changed. */
static void outdated_remove(const char *folder, const char *name)
{
	g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);

	for (const char *other; listing && (other = g_dir_read_name(listing));) {
		g_autofree char *path = g_build_filename(folder, other, NULL);

		if (!strncmp(other, name, strlen(PREFIX) + DIGEST_LENGTH))
			unlink(path);
	}
}

/* The file gets its name only when it is whole. */
void saved_guest_write(const char *path, int monitor)
{
	g_autofree char *folder = g_path_get_dirname(path);
	int fd = open(folder, O_TMPFILE | O_WRONLY | O_CLOEXEC, 0600);
	g_autofree char *nameless = g_strdup_printf("/proc/self/fd/%d", fd);

	if (fd < 0)
		return;
	if (descriptor_send(monitor, "{'execute':'getfd','arguments':{'fdname':'saved'}}", fd)) {
		commands_send(
			monitor,
			"{'execute':'migrate-set-capabilities','arguments':"
			"{'capabilities':[{'capability':'events','state':true}]}}"
			"{'execute':'migrate-set-parameters','arguments':{'max-bandwidth':100000000000}}"
			"{'execute':'migrate','arguments':{'uri':'fd:saved'}}");
		if (word_await(monitor, "\"completed\"")) {
			outdated_remove(folder, strrchr(path, '/') + 1);
			if (linkat(AT_FDCWD, nameless, AT_FDCWD, path, AT_SYMLINK_FOLLOW))
				message_info("the guest is not saved: %s", g_strerror(errno));
		} else {
			commands_send(monitor, "{'execute':'migrate_cancel'}");
		}
		guest_resume(monitor);
	}
	close(fd);
}
