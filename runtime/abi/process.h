/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Sites in user space: the processes and files that they are for, and their arguments. */
#ifndef SPILE_ABI_PROCESS_H
#define SPILE_ABI_PROCESS_H

#include "abi/handler.h"

struct sp_open_file;

/* It is looked for under the root of the process, or else of the target, and then of the runner. */
struct sp_file {
	const char *path;
	sp_long pid;
	/* Bytes that tell it from other builds. With no size, any file will do. */
	sp_ulong offset, size, digest;
	struct sp_open_file *open; /* while sites are attached */
};

/* The processes that a site is for: those of the target's line that pass each test that is given. */
struct sp_subject {
	struct sp_file *code;	 /* they have it mapped */
	struct sp_file *program; /* they run it */
	sp_long pid;		 /* as the runner numbers it */
	/* While sites are attached, the kernel's objects for the last two */
	const void *inode;
	void *process;
};

/* A uprobe's arguments. The address is at link time, and the code is the word that starts there. */
enum {
	SP_UPROBE_ADDRESS,
	SP_UPROBE_OFFSET,
	SP_UPROBE_SEMAPHORE,
	SP_UPROBE_CODE,
	SP_UPROBE_OPTIONS
};
/* With callers, the options also place the return address: an enum sp_register and an offset. */
enum { SP_UPROBE_RETURN = 1, SP_UPROBE_BASE_SHIFT = 8, SP_UPROBE_OFFSET_SHIFT = 16 };
/* A site that raises a semaphore has the amount there instead, and the offset from itself. */
/* The option of a site in an unwinder that is reached as it lands, and not as it starts. */
enum { SP_UPROBE_LANDS = 2 };

/* The first argument of a site on the beginnings and ends of processes. */
enum { SP_LIFE_END = 1, SP_LIFE_THREAD = 2 };

/* FNV-1a */
#define SP_DIGEST_START 0xcbf29ce484222325ULL

static inline sp_ulong sp_digest(sp_ulong digest, const char *bytes, sp_ulong size)
{
	for (sp_ulong i = 0; i < size; i++)
		digest = (digest ^ (sp_u8)bytes[i]) * 0x100000001b3ULL;
	return digest;
}

/* The words that a uprobe gives its handler in place of arguments. */
enum { SP_HIT_BIAS, SP_HIT_REGPARM, SP_HIT_WORDS };

/* In a uprobe, what to add to a link-time address of the site's binary in the current process. */
static inline sp_long sp_site_bias(struct sp_ctx *c)
{
	return (sp_long)c->args[SP_HIT_BIAS];
}

#endif
