// SPDX-License-Identifier: GPL-2.0-or-later
/* The debug files of the kernel and its modules, as distributions and build trees lay them out. */
#include <string.h>

#include "support/diag.h"
#include "support/files.h"
#include "target/debug_files.h"
#include "target/image.h"
#include "target/kernel.h"
#include "target/processor.h"

static bool is_ignored;

void binaries_ignore_kernel_debuginfo(void)
{
	is_ignored = true;
}

static void kernel_search(struct debug_search *search)
{
	const char *release = kernel_get()->release;

	debug_search_file(search, path_join(kernel_get()->build, "vmlinux"));
	for (const char *const *folder = debug_folders(); *folder; folder++) {
		if (**folder != '/') {
			debug_search_path(search, "/lib/modules/%s/%s/vmlinux", release, *folder);
			debug_search_path(search, "/lib/modules/%s/%s/vmlinux.debug", release,
					  *folder);
			continue;
		}
		debug_search_path(search, "%s/lib/modules/%s/vmlinux", *folder, release);
		debug_search_path(search, "%s/lib/modules/%s/vmlinux.debug", *folder, release);
		debug_search_path(search, "%s/boot/vmlinux-%s", *folder, release);
		debug_search_path(search, "%s/vmlinux", *folder);
	}
	debug_search_path(search, "/boot/vmlinux-%s", release);
}

/* The rest of an installed module's path after /lib/modules/RELEASE, or null. */
static const char *installed_tail(const char *path)
{
	return g_str_has_prefix(path, arena_printf("%s/", kernel_get()->modules)) ?
		       path + strlen(kernel_get()->modules) :
		       NULL;
}

static void module_search(struct debug_search *search, const char *file)
{
	const char *tail = installed_tail(file), *suffix;
	char *path =
		tail ? path_join("/lib/modules", kernel_get()->release, tail) : arena_strdup(file);
	char *name = strrchr(path, '/') + 1;

	/* The debug file of x.ko.xz is x.ko or x.ko.debug. */
	suffix = g_strrstr(name, ".ko.");
	if (suffix)
		name[suffix - name + strlen(".ko")] = '\0';
	debug_search_near(search, path, name);
	debug_search_near(search, path, arena_printf("%s.debug", name));
	if (tail && g_str_has_prefix(tail, "/kernel/"))
		debug_search_file(search, path_join(kernel_get()->build,
						    strstr(path, "/kernel/") + strlen("/kernel")));
}

void home_find_debug_file(struct binary *binary, bool asks_server)
{
	const struct index *home = binary->home;
	struct debug_search search = { binary->path, NULL, binary->build_id };

	if (!processor()->has_dwarf)
		return;
	if (home->module && file_exists(path_join(home->folder, INDEX_HAS_DWARF)))
		binary->file = home->path;
	if (binary->file || is_ignored)
		return;
	search.notes = g_string_new(NULL);
	if (home->module)
		module_search(&search, home->path);
	else
		kernel_search(&search);
	debug_search_build_id(&search);
	if (asks_server)
		debug_search_server(&search);
	binary->file = search.found ? arena_strdup(search.found->path) : NULL;
	binary->refusals = arena_finish(search.notes);
	if (search.damage && !search.found && !binary->has_searched)
		diag_warning(LOC_NONE, "%s", search.damage);
	g_free(search.damage);
	elf_file_close(search.found);
	elf_file_close(search.symbols);
}

struct elf_file *home_open_debug_file(const struct binary *binary, char **why_not)
{
	struct elf_file *file;
	struct image image;

	if (!binary->home->module)
		return elf_file_open(binary->file, why_not);
	if (!image_open(&image, binary->file)) {
		*why_not = g_strdup("it is not an ELF file");
		return NULL;
	}
	if (!image_relocate(&image)) {
		image_close(&image);
		*why_not = g_strdup("it is not a kernel module");
		return NULL;
	}
	file = elf_file_adopt(g_steal_pointer(&image.elf), binary->file, why_not);
	if (file)
		g_ptr_array_add(file->buffers, g_steal_pointer(&image.unpacked));
	image_close(&image);
	return file;
}

const char *home_advice(const struct binary *binary)
{
	const struct kernel *kernel = kernel_get();
	const char *tail = binary->home->module ? installed_tail(binary->home->path) : NULL;
	const char *advice;

	if (!processor()->has_dwarf)
		advice = arena_printf("use x86-64, since spile reads no DWARF for %s",
				      processor()->name);
	else if (binary->home->module && !(tail && g_str_has_prefix(tail, "/kernel/")))
		advice = arena_printf("build %s with -g, and do not strip it", binary->home->path);
	else if (kernel->image && g_str_has_prefix(kernel->image, kernel->build))
		advice = arena_printf("build the kernel in %s with CONFIG_DEBUG_INFO",
				      kernel->build);
	else
		advice =
			arena_printf("install the package linux-image-%s-dbg%s%s", kernel->release,
				     binary->refusals && *binary->refusals ?
					     ", in the same version as the kernel's" :
					     "",
				     is_ignored ? ", and leave out --ignore-kernel-debuginfo" : "");
	return arena_printf("%s%s", binary->refusals ? binary->refusals : "", advice);
}
