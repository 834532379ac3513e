/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * What handlers know of a file of code: its unwind rules, symbols and source lines, as one block
 * of bytes. The runner makes one for each file that the script asks about, and the compiler one
 * for the kernel's lines. A "place" is a link-time address less the file's base.
 */
#ifndef SPILE_ABI_TABLES_H
#define SPILE_ABI_TABLES_H

#include "abi/types.h"

/* What a script needs of the files that processes map. */
enum sp_table_need {
	SP_NEED_FILES = 1 << 0, /* their build ids and segments */
	SP_NEED_FRAMES = 1 << 1,
	SP_NEED_SYMBOLS = 1 << 2,
	SP_NEED_LINES = 1 << 3,
	SP_NEED_DEMANGLED = 1 << 4,
	SP_NEED_EARLY = 1 << 5, /* before the event, since its probe cannot wait for them */
};

enum sp_part_kind {
	SP_PART_SEGMENTS, /* struct sp_segment */
	SP_PART_ENTRIES,  /* struct sp_mark: each FDE in the next part */
	SP_PART_FRAMES,	  /* the bytes of .eh_frame, and then those of .debug_frame */
	SP_PART_SYMBOLS,  /* struct sp_symbol */
	SP_PART_BLOCKS,	  /* struct sp_mark: each block of the next part */
	/*
	 * A block has up to SP_BLOCK_ROWS rows. Each is two LEB128 numbers: how far its place is past
	 * the last, and twice the signed change of line. If that has 1 added, a third names the file.
	 * Line 0 is no line.
	 */
	SP_PART_ROWS,
	SP_PART_STRINGS, /* starts with an empty one */
	SP_PARTS,
};

enum { SP_BLOCK_ROWS = 32 };

struct sp_segment {
	sp_ulong offset; /* in the file */
	sp_u32 place, size;
	sp_ulong is_code;
};

/* Marks and symbols are in the order of their places. */
struct sp_mark {
	sp_u32 place, offset;
};

struct sp_symbol {
	sp_u32 place, size;
	sp_u32 name, demangled;
};

struct sp_tables {
	sp_ulong base;
	sp_ulong eh_frame_address;
	sp_u32 eh_frame_size;
	sp_u32 word; /* 8, or 4 for 32-bit code */
	struct {
		sp_u32 offset, size; /* in bytes; the offset is a multiple of 8 */
	} parts[SP_PARTS];
};

/* The lines of the kernel or a module, built into a script. */
struct sp_kernel_lines {
	const char *module; /* null for the kernel */
	const struct sp_tables *tables;
	sp_long anchor; /* the place of SP_ANCHOR in the kernel */
};

enum { SP_PATH_SIZE = 4096, SP_BUILD_ID_SIZE = 136, SP_VDSO_SIZE = 64 << 10 };

enum sp_request_flag {
	SP_REQUEST_OLD = 1 << 0,    /* the script is starting, and nothing needs the file yet */
	SP_REQUEST_TARGET = 1 << 1, /* it is probed, or mapped by the target or a descendant */
};

struct sp_request {
	sp_u32 needs, flags;
	int fd;	       /* for the runner to close, or a negative error; a vdso's bytes are below */
	int pid;       /* a process that had it mapped, or 0 */
	sp_ulong room; /* larger tables will be refused */
	sp_ulong vdso_size;
	char path[SP_PATH_SIZE];
	char vdso[SP_VDSO_SIZE];
};

struct sp_answer {
	sp_ulong address, size; /* of the tables; no size if the file is not ELF */
	char build_id[SP_BUILD_ID_SIZE];
};

#endif
