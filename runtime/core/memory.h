/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Reading a string of unknown length from traced memory. */
#ifndef SPILE_CORE_MEMORY_H
#define SPILE_CORE_MEMORY_H

#include "core/context.h"

enum { SP_PAGE_BYTES = 4096, SP_PIECE_MAX = 64 };

/* How much to read next. A piece stays within a page, since the string may end before a hole. */
static inline sp_long sp_piece_size(sp_long address, sp_long left)
{
	sp_long size = SP_PAGE_BYTES - (sp_long)((sp_ulong)address % SP_PAGE_BYTES);

	if (size > SP_PIECE_MAX)
		size = SP_PIECE_MAX;
	return size < left ? size : left;
}

#endif
