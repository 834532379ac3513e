// SPDX-License-Identifier: GPL-2.0-or-later
#define _GNU_SOURCE
#include "runner/module.h"

#include <string.h>
#include <sys/utsname.h>
#include <unistd.h>

#include "abi/metadata.h"
#include "debuginfo/elf_file.h"
#include "runner/message.h"
#include "runner/signature.h"

static char *section_find(const struct module *module, Elf *elf, const char *wanted, size_t *size)
{
	GElf_Shdr header;

	if (!gelf_getshdr(elf_section(elf, wanted), &header) ||
	    !range_fits(module->size, header.sh_offset, header.sh_size))
		return NULL;
	*size = header.sh_size;
	return module->bytes + header.sh_offset;
}

/* Finds @text in a section, with room for the longest name @skip bytes into it. */
static char *name_find(const struct module *module, Elf *elf, const char *section, const char *text,
		       size_t length, size_t skip)
{
	size_t size = 0;
	char *start = section_find(module, elf, section, &size);
	char *found = start ? memmem(start, size, text, length) : NULL;

	if (!found || found + skip + SP_NAME_MAX >= start + size || found[skip + SP_NAME_MAX])
		return NULL;
	return found + skip;
}

static bool module_inspect(struct module *module, Elf *elf)
{
	static const char key[] = "\0name=";
	size_t size = 0;
	const char *meta = section_find(module, elf, SP_META_SECTION, &size);

	if (!meta) {
		message_error(
			"%s is not a script that spile built, or is damaged; build one with 'spile -p4 -m NAME'",
			module->path);
		return false;
	}
	if (!metadata_parse(&module->meta, module->path, meta, size))
		return false;
	if (module->meta.user)
		return true;
	module->name = name_find(module, elf, ".modinfo", key, sizeof(key) - 1, sizeof(key) - 1);
	if (module->name)
		module->struct_name = name_find(module, elf, ".gnu.linkonce.this_module",
						module->name, strlen(module->name) + 1, 0);
	if (!module->struct_name)
		message_error("%s is damaged: the module has no name", module->path);
	return module->struct_name;
}

bool module_adopt(struct module *module, const char *path, char *bytes, size_t size)
{
	bool good;
	Elf *elf;

	*module = (struct module){ .path = g_strdup(path), .bytes = bytes, .size = size };
	elf_version(EV_CURRENT);
	elf = elf_memory(bytes, size);
	good = module_inspect(module, elf);
	elf_end(elf);
	return good;
}

bool module_read(struct module *module, const char *path)
{
	g_autoptr(GError) error = NULL;
	g_autofree char *installed = NULL;
	struct utsname system;
	char *bytes;
	size_t size;

	if (!strchr(path, '/') && access(path, F_OK) != 0 && !uname(&system)) {
		installed = g_strdup_printf("/lib/modules/%s/systemtap/%s%s", system.release, path,
					    g_str_has_suffix(path, ".ko") ? "" : ".ko");
		if (access(installed, F_OK) == 0)
			path = installed;
	}
	if (!g_file_get_contents(path, &bytes, &size, &error)) {
		message_error("%s", error->message);
		return false;
	}
	return module_adopt(module, path, bytes, size);
}

void module_make_name_unique(struct module *module)
{
	char name[SP_NAME_MAX + 1] = "";

	if (module_is_signed(module)) {
		message_warning(
			"the module keeps the name %s, since another would break its signature",
			module->name);
		return;
	}
	g_snprintf(name, sizeof(name), "%.36s_%d_%04x", module->name, getpid(),
		   g_random_int() & 0xffff);
	memcpy(module->name, name, sizeof(name));
	memcpy(module->struct_name, name, sizeof(name));
}

void module_clear(struct module *module)
{
	metadata_clear(&module->meta);
	g_clear_pointer(&module->bytes, g_free);
	g_clear_pointer(&module->path, g_free);
}

char *module_name_of(const char *path)
{
	char *name = g_path_get_basename(path);

	if (g_str_has_suffix(name, ".ko"))
		name[strlen(name) - strlen(".ko")] = '\0';
	return g_strdelimit(name, "-", '_');
}
