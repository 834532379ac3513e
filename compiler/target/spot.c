// SPDX-License-Identifier: GPL-2.0-or-later
#include "target/spot.h"

#include "target/dwarf/routine.h"

struct spot *spot_at(struct binary *binary, Dwarf_Addr address)
{
	const struct routine *routine = binary_dwarf(binary) ? routine_at(binary, address) : NULL;
	const struct binary_symbol *symbol;
	struct statement statement;
	struct spot *spot;

	/* A function may start with another that is inlined in it, but a call is to the function. */
	if (routine && address == routine->host->entry)
		return routine_spot(routine->host, address);
	if (routine) {
		spot = routine_spot(routine, address);
		if (routine_line_at(routine, address, &statement)) {
			spot->file = statement.file;
			spot->line = statement.line;
		}
		return spot;
	}
	symbol = binary_symbol_at(binary, address);
	return arena_new(struct spot, binary, address, symbol ? symbol->name : "",
			 .starts_function =
				 symbol && symbol->is_function && symbol->address == address);
}
