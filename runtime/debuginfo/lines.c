// SPDX-License-Identifier: GPL-2.0-or-later
#include "debuginfo/lines.h"

#include <dwarf.h>

struct unit_range {
	Dwarf_Addr start, end;
	Dwarf_Die unit;
};

static int range_compare(gconstpointer left, gconstpointer right)
{
	const struct unit_range *a = left, *b = right;

	return (a->start > b->start) - (a->start < b->start);
}

GArray *unit_ranges_new(Dwarf *dwarf)
{
	GArray *ranges = g_array_new(FALSE, FALSE, sizeof(struct unit_range));
	struct unit_range range;
	Dwarf_CU *each = NULL;
	Dwarf_Addr base;

	while (dwarf && !dwarf_get_units(dwarf, each, &each, NULL, NULL, &range.unit, NULL))
		for (ptrdiff_t at = 0;
		     (at = dwarf_ranges(&range.unit, at, &base, &range.start, &range.end)) > 0;)
			/* The linker leaves the code that it discards at 0. */
			if (range.start && range.start < range.end)
				g_array_append_val(ranges, range);
	g_array_sort(ranges, range_compare);
	return ranges;
}

char *source_path(Dwarf_Die *unit, const char *name)
{
	Dwarf_Attribute attribute;
	const char *folder = dwarf_formstring(dwarf_attr(unit, DW_AT_comp_dir, &attribute));

	return *name != '/' && folder && *folder == '/' ? g_canonicalize_filename(name, folder) :
							  g_strdup(name);
}

char *source_at(const GArray *ranges, Dwarf_Addr address, int *line)
{
	guint low = 0, high = ranges->len;
	struct unit_range *range;
	const char *name;
	Dwarf_Line *row;

	while (low < high) {
		guint middle = low + (high - low) / 2;

		if (g_array_index(ranges, struct unit_range, middle).start <= address)
			low = middle + 1;
		else
			high = middle;
	}
	range = low ? &g_array_index(ranges, struct unit_range, low - 1) : NULL;
	row = range && address < range->end ? dwarf_getsrc_die(&range->unit, address) : NULL;
	name = row ? dwarf_linesrc(row, NULL, NULL) : NULL;
	return name && !dwarf_lineno(row, line) && *line > 0 ? source_path(&range->unit, name) :
							       NULL;
}
