// SPDX-License-Identifier: GPL-2.0-or-later
/* The source lines of kernel addresses, from tables that the compiler has built into the script. */
#include <linux/kallsyms.h>
#include <linux/string.h>

#include "abi/kernel.h"
#include "core/file_tables.h"
#include "kernel/stack.h"

/* The loader places a module's sections as it likes, so a place is found by its function. */
static bool module_place(const struct sp_tables *tables, const char *text, sp_u32 *place)
{
	struct sp_reader part = sp_tables_reader(tables, SP_PART_SYMBOLS, 0);
	const struct sp_symbol *symbol = (const void *)part.at, *found = NULL;
	size_t length = strcspn(text, "+");
	sp_u32 offset, size;

	if (sscanf(text + length, "+0x%x/0x%x", &offset, &size) != 2)
		return false;
	for (; (const sp_u8 *)(symbol + 1) <= part.end; symbol++) {
		const char *name = sp_tables_string(tables, symbol->name);

		/* The kernel's size runs on to the next symbol, over any padding. */
		if (symbol->size > size || offset >= symbol->size ||
		    strncmp(name, text, length) != 0 || name[length])
			continue;
		if (found)
			return false;
		found = symbol;
	}
	if (found)
		*place = found->place + offset;
	return found;
}

const char *sp_kernel_source(struct sp_ctx *c, sp_ulong address, sp_u32 *line)
{
	char *text = sp_context_of(c)->symbol, *module;
	sp_u32 place;

	sprint_symbol(text, address);
	if (!strchr(text, '+'))
		return NULL;
	module = strchr(text, '[');
	if (module)
		*strchrnul(++module, ']') = '\0';
	for (const struct sp_kernel_lines *each = sp_script.kernel_lines; each && each->tables;
	     each++) {
		sp_ulong distance = address - sp_kernel_address(0) + each->anchor;

		if (!each->module && !module && distance <= U32_MAX)
			return sp_tables_line(each->tables, distance, line);
		if (each->module && module && !strcmp(each->module, module) &&
		    module_place(each->tables, text, &place))
			return sp_tables_line(each->tables, place, line);
	}
	return NULL;
}

void sp_source_show(char *to, sp_ulong address, const char *file, sp_u32 line,
		    enum sp_detail detail)
{
	sp_long size = sp_script.limits.string_size;

	if (file && detail == SP_DETAIL_FILE)
		sp_str_set(to, file);
	else if (file && detail == SP_DETAIL_LINE)
		snprintf(to, size, "%u", line);
	else if (file && detail == SP_DETAIL_FILE_LINE)
		snprintf(to, size, "%s:%u", file, line);
	else
		snprintf(to, size, "0x%llx", address);
}

void sp_symbol_source(struct sp_ctx *c, char *to, sp_long address, enum sp_detail detail)
{
	sp_u32 line = 0;
	const char *file = sp_kernel_source(c, address, &line);

	sp_source_show(to, address, file, line, detail);
}
