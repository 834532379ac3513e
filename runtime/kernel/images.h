/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * The files that processes have mapped as code. images.c keeps them and has the runner make their
 * tables; images_watch.c finds them, and holds a process until its files are ready.
 */
#ifndef SPILE_KERNEL_IMAGES_H
#define SPILE_KERNEL_IMAGES_H

#include "abi/script.h"
#include "kernel/areas.h"

/* It lasts as long as the script. Only its tables may go, and come back. */
struct sp_image {
	struct sp_identity identity;
	struct sp_image *next;
	const struct sp_tables *tables;
	const char *path, *build_id; /* set before the first tables are */
	unsigned long used;	     /* in jiffies */
	bool is_unreadable;

	/* Under the lock of images.c */
	struct list_head node; /* among the wanted, or the loaded */
	u64 ticket;	       /* while it is wanted */
	unsigned long retry;   /* once it has found no room */
	size_t size;
	struct file *file;
	pid_t pid;
	u32 flags;
};

/* These work in any context. */
struct sp_image *sp_image_find(const struct sp_identity *identity);
/* Whether asking for its tables would be of use. @image may be null. */
bool sp_image_is_due(const struct sp_image *image);
/* Has the current process's files looked at soon. */
void sp_images_miss(void);

/* The tables, or null, stay until the handler ends. */
static inline const struct sp_tables *sp_image_tables(struct sp_image *image)
{
	if (!image)
		return NULL;
	if (READ_ONCE(image->used) != jiffies)
		WRITE_ONCE(image->used, jiffies);
	/* Pairs with the store in image_finish(). */
	return smp_load_acquire(&image->tables);
}

/* The rest may sleep. This returns a ticket to wait for, or 0. A vdso has no @file. */
u64 sp_image_want(const struct sp_identity *identity, struct file *file, pid_t pid, u32 flags);
/* Returns false if the runner has been on one file for longer than @patience, in jiffies. */
bool sp_images_wait(u64 ticket, unsigned long patience, bool *is_done);
long sp_images_control(enum sp_control command, void __user *argument);
void sp_images_set_served(bool is_served);
bool sp_images_init(void);
void sp_images_exit(void);

void sp_images_follow(bool in_report);
/* After tables have been dropped, or a time with no runner, no process is known to have all of its own. */
void sp_images_unfollow(void);

/* Sleeps until the current process's files have the tables that the script needs, if it needs any. */
static inline void sp_images_await(void)
{
	if (sp_script.tables)
		sp_images_follow(false);
}

#endif
