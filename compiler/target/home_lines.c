// SPDX-License-Identifier: GPL-2.0-or-later
#include "target/home_lines.h"

#include "debuginfo/progress.h"
#include "debuginfo/tables.h"
#include "support/cache.h"
#include "support/diag.h"
#include "support/files.h"
#include "target/home_address.h"
#include "target/image.h"

/* Part of the cache key: raise it when the tables change. */
#define LINES_VERSION "1"
#define LINES_FILE "tables"
#define ANCHOR_FILE "anchor"

static bool lines_save(const char *folder, void *data)
{
	struct binary *binary = data;
	g_autoptr(GString) tables = NULL;
	struct table_writer writer;
	GElf_Addr text = IMAGE_MODULE_START;
	gint64 anchor;

	if (!binary_dwarf(binary)) {
		diag_error(LOC_NONE, "cannot read the source lines of %s", binary->path);
		diag_hint("%s", binary->no_dwarf);
		return false;
	}
	progress_begin("reading the source lines of %s, once",
		       binary->home->module ? binary->home->module : "the kernel");
	if (!binary->home->module)
		text = elf_text_start(binary->elf);
	table_writer_init(&writer, text, sizeof(sp_ulong));
	if (binary->home->module)
		table_writer_add_symbols(&writer, debuginfo_symbols(binary->debug), false);
	table_writer_add_lines(&writer, binary->dwarf);
	tables = table_writer_finish(&writer);
	progress_end();
	anchor = -home_offset(binary, text);
	return file_write(path_join(folder, LINES_FILE), tables->str, tables->len) &&
	       file_write(path_join(folder, ANCHOR_FILE), &anchor, sizeof(anchor));
}

struct home_lines home_lines_get(struct index *home)
{
	struct binary *binary = binary_of_home(home);
	string_list inputs = { 0 };
	const gint64 *anchor;
	const char *folder;
	size_t size = 0;

	vec_push(&inputs, LINES_VERSION);
	vec_push(&inputs, file_stamp(binary->file));
	vec_push(&inputs, binary->build_id);
	folder = cache_entry("lines", cache_key(inputs), lines_save, binary);
	anchor = folder ? (const gint64 *)file_read(path_join(folder, ANCHOR_FILE), &size) : NULL;
	if (anchor && size == sizeof(*anchor))
		return (struct home_lines){ path_join(folder, LINES_FILE), *anchor };
	if (folder)
		cache_report_damage(folder);
	return (struct home_lines){ 0 };
}
