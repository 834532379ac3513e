// SPDX-License-Identifier: GPL-2.0-or-later
#define _GNU_SOURCE
#include "runner/loader.h"

#include <errno.h>
#include <linux/magic.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/vfs.h>
#include <unistd.h>

#include "runner/cut.h"
#include "runner/frame_tables.h"
#include "runner/message.h"

/* Lines that the script did not ask for are not worth holding a process up for long. */
enum { SPARE_LINES_MOST = 2 << 20 };

struct loader {
	struct device *device;
	GThread *thread;
	bool prints;
	enum shared_files shared;
	guint refused;
	struct sp_request request;
};

static bool path_leads_there(const struct sp_request *request)
{
	struct stat named, own;

	return request->fd >= 0 && !stat(request->path, &named) && !fstat(request->fd, &own) &&
	       named.st_ino == own.st_ino && named.st_size == own.st_size &&
	       named.st_mtime == own.st_mtime;
}

/*
 * The viewer names a printed frame from the file, if it can still find it by then. It may well
 * not find a container's, a guest's, or one that was built for the occasion. The tables of such
 * files get their names, which the script then puts into its records.
 */
static bool viewer_will_find(const struct loader *loader)
{
	const struct sp_request *request = &loader->request;
	struct statfs system;

	if (loader->shared == SHARES_NONE || !path_leads_there(request))
		return false;
	if (loader->shared == SHARES_HOSTS_FILES)
		return !fstatfs(request->fd, &system) && system.f_type == V9FS_MAGIC;
	return request->flags == SP_REQUEST_OLD || g_str_has_prefix(request->path, "/usr/") ||
	       g_str_has_prefix(request->path, "/lib");
}

static bool has_few_lines(struct debuginfo *info)
{
	Elf_Scn *section = elf_section(debuginfo_file(info)->elf, ".debug_line");
	GElf_Shdr header;

	return section && gelf_getshdr(section, &header) &&
	       header.sh_size <= SPARE_LINES_MOST / (header.sh_flags & SHF_COMPRESSED ? 8 : 1);
}

/* Returns null for code that is not in an ELF file for this machine. */
static struct debuginfo *request_open(struct sp_request *request)
{
	Elf *elf = request->fd >= 0 ? elf_begin(request->fd, ELF_C_READ_MMAP_PRIVATE, NULL) :
				      elf_memory(request->vdso, request->vdso_size);
	g_autofree char *trouble = NULL;
	struct debuginfo *info;
	struct elf_file *file;
	GElf_Ehdr header;

	if (request->fd < 0 && !request->vdso_size)
		message_warning("cannot unwind or name code in %s: %s", request->path,
				g_strerror(-request->fd));
	if (!gelf_getehdr(elf, &header) || header.e_ident[EI_DATA] != ELFDATA2LSB) {
		elf_end(elf);
		return NULL;
	}
	file = elf_file_adopt(elf, request->path, &trouble);
	if (!file) {
		message_warning("cannot unwind or name code in %s: %s", request->path, trouble);
		return NULL;
	}
	info = debuginfo_of_file(file);
	info->has_searched = request->fd < 0;
	info->asks_server = request->flags & SP_REQUEST_TARGET;
	if (request->pid && request->fd >= 0 && !path_leads_there(request))
		info->root = g_strdup_printf("/proc/%d/root", request->pid);
	return info;
}

static GString *tables_make(const struct loader *loader, struct debuginfo *info)
{
	sp_u32 needs = loader->request.needs;
	bool carries_names = loader->prints && !viewer_will_find(loader);
	Elf *elf = info->own->elf;
	struct table_writer writer;

	table_writer_init(&writer, elf_base(elf), gelf_getclass(elf) == ELFCLASS32 ? 4 : 8);
	table_writer_add_segments(&writer, elf);
	if (needs & SP_NEED_FRAMES)
		table_writer_add_frames(&writer, elf);
	if (needs & SP_NEED_SYMBOLS || carries_names)
		table_writer_add_symbols(&writer, debuginfo_symbols(info),
					 needs & SP_NEED_DEMANGLED);
	if (needs & SP_NEED_LINES || (carries_names && has_few_lines(info)))
		table_writer_add_lines(&writer, debuginfo_dwarf(info));
	if (info->damage)
		message_warning("%s", info->damage);
	return table_writer_finish(&writer);
}

static void request_answer(struct loader *loader)
{
	struct sp_request *request = &loader->request;
	struct debuginfo *info = request_open(request);
	g_autoptr(GString) tables = info ? tables_make(loader, info) : NULL;
	struct sp_answer answer = { tables ? (sp_ulong)tables->str : 0, tables ? tables->len : 0 };

	if (cut_file_was_read()) {
		message_warning(
			"cannot unwind or name code in %s: it was truncated while it was read",
			request->path);
		answer.size = 0;
	}
	if (info)
		g_strlcpy(answer.build_id, info->own->build_id, sizeof(answer.build_id));
	if (!loader->device->control(loader->device, SP_CONTROL_ANSWER, &answer))
		message_info("loaded %llu KiB of tables for %s", (answer.size + 1023) / 1024,
			     request->path);
	else if (errno == ENOMEM && !(request->flags & SP_REQUEST_OLD) && !loader->refused++)
		message_warning(
			"there is no room for the tables of %s, nor perhaps for others; raise -DSTP_TABLEMEMORY from %llu",
			request->path, request->room / 1024);
	debuginfo_close(info);
	if (request->fd >= 0)
		close(request->fd);
}

static void *loader_thread(void *data)
{
	struct loader *loader = data;
	struct device *device = loader->device;

	for (;;) {
		if (!device->control(device, SP_CONTROL_REQUEST, &loader->request))
			request_answer(loader);
		else if (errno != EINTR)
			break;
	}
	if (errno != ESHUTDOWN)
		message_warning("cannot load any more tables of user code: %s", g_strerror(errno));
	device->control(device, SP_CONTROL_SERVE, NULL);
	return NULL;
}

struct loader *loader_start(struct device *device, const struct metadata *meta,
			    enum shared_files shared)
{
	struct loader *loader = g_new0(struct loader, 1);

	loader->device = device;
	loader->prints = meta->user_names;
	loader->shared = shared;
	elf_version(EV_CURRENT);
	/* Both threads look for debug files, and this is not safe to do twice at once. */
	debug_folders();
	device->control(device, SP_CONTROL_SERVE, loader);
	loader->thread = g_thread_new(NULL, loader_thread, loader);
	return loader;
}

void loader_stop(struct loader *loader)
{
	loader->device->control(loader->device, SP_CONTROL_SERVE, NULL);
	g_thread_join(loader->thread);
	g_free(loader);
}
