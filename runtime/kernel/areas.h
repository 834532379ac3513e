/* SPDX-License-Identifier: GPL-2.0-or-later */
/* What the current process has mapped, as seen from a handler. */
#ifndef SPILE_KERNEL_AREAS_H
#define SPILE_KERNEL_AREAS_H

#include <linux/mm_types.h>

/* Tells a file from all others and from its own earlier contents, without holding on to it. */
struct sp_identity {
	u64 device, number, generation;
	s64 size, seconds, nanoseconds;
};

struct sp_area {
	const struct vm_area_struct *vma; /* may be freed at any time */
	unsigned long start, end, offset;
	bool is_mapped, is_code;
	bool has_file; /* a plain one that is mapped privately, or a vdso */
	struct sp_identity identity;
};

enum { SP_AREA_MEMORY = 16 };

/* The areas of code that searches found last. It starts zeroed. */
struct sp_area_memory {
	const struct vm_area_struct *vmas[SP_AREA_MEMORY];
	unsigned int next;
};

/* Where nothing is mapped, the area is the gap. These work in any context. */
void sp_area_find(struct sp_area_memory *memory, unsigned long address, struct sp_area *area);
bool sp_area_read(const struct mm_struct *mm, const struct vm_area_struct *vma,
		  struct sp_area *area);
bool sp_identity_read(const struct inode *inode, struct sp_identity *identity);

static inline bool sp_area_has(const struct sp_area *area, unsigned long address)
{
	return address - area->start < area->end - area->start;
}

/* The kernel's trampoline for return probes has a page of no file, which no call can return to. */
static inline bool sp_area_is_trampoline(const struct sp_area *area)
{
	return area->is_code && !area->has_file && area->end == area->start + PAGE_SIZE;
}

#endif
