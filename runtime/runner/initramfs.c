// SPDX-License-Identifier: GPL-2.0-or-later
#define _GNU_SOURCE
#include "runner/initramfs.h"

#include <elfutils/libdwelf.h>
#include <fcntl.h>
#include <libkmod.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "abi/guest.h"
#include "debuginfo/elf_file.h"
#include "runner/message.h"

/* In the program itself, so that spile-run needs no file beside it. */
__asm__(".pushsection .rodata\n"
	"guest_init: .incbin \"runner/guest-init.sh\"\n"
	".byte 0\n"
	".popsection");
extern const char guest_init[] __attribute__((visibility("hidden")));

struct archive {
	GString *bytes;
	const char *root; /* of the system that the files come from, or null for this one */
	guint files;
	GHashTable *modules;
};

static void archive_pad(struct archive *archive)
{
	while (archive->bytes->len % 4)
		g_string_append_c(archive->bytes, '\0');
}

/* The kernel reads cpio's "newc" format. */
static void archive_add(struct archive *archive, const char *name, const char *bytes, size_t size)
{
	g_string_append_printf(archive->bytes, "070701%08x%08x%016x%08x%08x%08zx%032x%08zx%08x%s",
			       ++archive->files, S_IFREG | 0755, 0, 1, 0, size, 0, strlen(name) + 1,
			       0, name);
	g_string_append_c(archive->bytes, '\0');
	archive_pad(archive);
	g_string_append_len(archive->bytes, bytes, (gssize)size);
	archive_pad(archive);
}

/* Unpacks the file here if it is compressed, which is far quicker than in an emulated guest. */
static bool archive_add_elf(struct archive *archive, const char *name, const char *path,
			    bool must_be_static)
{
	int fd = path ? open(path, O_RDONLY | O_CLOEXEC) : -1;
	Elf *elf = fd < 0 ? NULL : dwelf_elf_begin(fd);
	size_t size = 0;
	const char *bytes = elf_kind(elf) == ELF_K_ELF ? elf_rawfile(elf, &size) : NULL;
	bool good = bytes && (!must_be_static || elf_is_static(elf));

	if (good)
		archive_add(archive, name, bytes, size);
	elf_end(elf);
	if (fd >= 0)
		close(fd);
	return good;
}

/* Adds a module after those that it needs. init loads them in the order of their names. */
static bool archive_add_module(struct archive *archive, struct kmod_module *module)
{
	const char *path = kmod_module_get_path(module);
	struct kmod_list *needed, *each;
	g_autofree char *name = NULL;
	bool good = true;

	if (!path || !g_hash_table_add(archive->modules, g_strdup(path)))
		return true;
	needed = kmod_module_get_dependencies(module);
	for (each = needed; each; each = kmod_list_next(needed, each)) {
		struct kmod_module *other = kmod_module_get_module(each);

		good &= archive_add_module(archive, other);
		kmod_module_unref(other);
	}
	kmod_module_unref_list(needed);
	name = g_strdup_printf("module.%03u", archive->files);
	if (good && !archive_add_elf(archive, name, path, false)) {
		message_error("cannot read %s, which the guest needs to start", path);
		good = false;
	}
	return good;
}

static bool archive_add_modules(struct archive *archive, const char *release)
{
	static const char *const wanted[] = { "virtio_pci", "virtio_console", "9pnet_virtio", "9p",
					      "overlay" };
	g_autofree char *folder =
		g_build_filename(archive->root ? archive->root : "/", "lib/modules", release, NULL);
	struct kmod_ctx *kmod = kmod_new(folder, (const char *const[]){ NULL });
	bool good = kmod;

	for (size_t i = 0; good && i < G_N_ELEMENTS(wanted); i++) {
		struct kmod_list *found = NULL;
		struct kmod_module *module;

		if (kmod_module_new_from_lookup(kmod, wanted[i], &found) || !found) {
			message_error(
				"Linux %s has no %s module, which a guest needs; install all of that kernel's modules, or choose another with --vm=RELEASE",
				release, wanted[i]);
			good = false;
			break;
		}
		module = kmod_module_get_module(found);
		good = archive_add_module(archive, module);
		kmod_module_unref(module);
		kmod_module_unref_list(found);
	}
	kmod_unref(kmod);
	return good;
}

/* Returns the path as the guest will see it, or null. */
static char *program_inside(const char *root, const char *name)
{
	static const char *const folders[] = { SP_GUEST_PROGRAM_FOLDERS };

	for (size_t i = 0; i < G_N_ELEMENTS(folders); i++) {
		g_autofree char *path = g_build_filename(root, folders[i], name, NULL);

		if (!access(path, X_OK))
			return g_build_filename(folders[i], name, NULL);
	}
	return NULL;
}

static char *busybox_find(const char *root)
{
	g_autofree char *inside = root ? program_inside(root, "busybox") : NULL;

	if (!root)
		return g_find_program_in_path("busybox");
	return inside ? g_strconcat(root, inside, NULL) : NULL;
}

static bool archive_fill(struct archive *archive, const char *release)
{
	g_autofree char *busybox = busybox_find(archive->root);
	g_autofree char *runner = archive->root ? program_inside(archive->root, "spile-run") :
						  g_file_read_link("/proc/self/exe", NULL);

	if (!archive_add_elf(archive, "busybox", busybox, true)) {
		message_error(
			"--vm needs a statically linked busybox; install the package busybox-static");
		return false;
	}
	if (!runner && archive->root) {
		message_error("the system in %s needs a spile-run of its own, in /usr/bin",
			      archive->root);
		return false;
	}
	if (!runner) {
		message_error("--vm needs /proc, to find spile-run's own file");
		return false;
	}
	archive_add(archive, "init", guest_init, strlen(guest_init));
	archive_add(archive, "runner", runner, strlen(runner));
	if (archive->root)
		archive_add(archive, "own-system", "", 0);
	if (!archive_add_modules(archive, release))
		return false;
	archive_add(archive, "TRAILER!!!", "", 0);
	return true;
}

bool initramfs_build(GString *bytes, const char *root, const char *release)
{
	g_autoptr(GHashTable) modules =
		g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
	struct archive archive = { .bytes = bytes, .root = root, .modules = modules };

	elf_version(EV_CURRENT);
	return archive_fill(&archive, release);
}
