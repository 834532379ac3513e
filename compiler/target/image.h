/* SPDX-License-Identifier: GPL-2.0-or-later */
/* An ELF file that may be compressed: a kernel image or a module. */
#ifndef SPILE_TARGET_IMAGE_H
#define SPILE_TARGET_IMAGE_H

#include <gelf.h>

#include "support/arena.h"

struct span {
	const guchar *bytes; /* null if there is no such thing */
	size_t size;
	guint64 address;
};

struct image {
	Elf *elf;
	int fd;
	void *unpacked;
	struct span flat; /* all of a kernel that has no ELF form, and so no sections */
};

bool image_open(struct image *image, const char *path);
void image_close(struct image *image);

/* A module's .init sections are placed from here on, and the rest below. */
#define IMAGE_INIT_START (G_GUINT64_CONSTANT(1) << 40)
/* What the offsets in a module's index count from. */
#define IMAGE_MODULE_START 1
/* Returns false if the file is not a module. */
bool image_relocate(struct image *image);

struct span image_whole(const struct image *image);
struct span image_section(const struct image *image, const char *name);
/* The bytes from a link-time address to the end of its section. */
struct span image_at(const struct image *image, guint64 address);
/* These give 0 and null for an address that the file does not hold. */
guint64 image_word(const struct image *image, guint64 address);
const char *image_string(const struct image *image, guint64 address);

#endif
