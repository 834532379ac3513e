// SPDX-License-Identifier: GPL-2.0-or-later
/* The memory that the script's module holds. */
#include "kernel/compat.h"
#include "kernel/event.h"

void sp_module_size(char *to)
{
	sp_ulong rings;

	sp_session_rings(&rings);
	snprintf(to, sp_script.limits.string_size, "%udata/%utext/%lluctx/%llunet kb",
		 sp_module_bytes(THIS_MODULE, false) >> 10,
		 sp_module_bytes(THIS_MODULE, true) >> 10,
		 sp_context_size() * sp_context_count >> 10, rings >> 10);
}
