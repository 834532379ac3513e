// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * A handler cannot take the lock on a memory map, and RCU does not keep the map's parts alive in
 * every kernel. So the tree is searched with reads that cannot fault, and what is found counts
 * only if it belongs to this process and covers the address. No copy of the map can go stale.
 */
#include "kernel/areas.h"

#include <linux/maple_tree.h>
#include <linux/mm.h>
#include <linux/sched.h>

#include "kernel/compat.h"
#include "kernel/processor.h"

enum { TRIES = 3, HEIGHT_MOST = 12 };

/* A stale pointer must not lead to a device's registers. */
static bool is_object(const void *pointer)
{
	return pointer && virt_addr_valid(pointer);
}

/* get_kernel_nofault() is a call of some fifty instructions, and a search makes dozens of reads. */
#define TAKE(to, from) __get_kernel_nofault(&(to), (void __force *)(from), typeof(to), fault)
#define TAKE_POINTER(to, from) TAKE(*(unsigned long *)&(to), from)

/* The callers of these have disabled page faults. */
static bool identity_read(const struct inode *inode, struct sp_identity *identity)
{
	struct timespec64 modified;
	struct super_block *super;
	u32 generation;
	umode_t mode;
	dev_t device;

	if (!is_object(inode))
		return false;
	TAKE(mode, &inode->i_mode);
	TAKE_POINTER(super, &inode->i_sb);
	if (!S_ISREG(mode) || !is_object(super) || !sp_inode_modified_nofault(inode, &modified))
		return false;
	TAKE(device, &super->s_dev);
	TAKE(generation, &inode->i_generation);
	*identity =
		(struct sp_identity){ device, .generation = generation, .seconds = modified.tv_sec,
				      .nanoseconds = modified.tv_nsec };
	TAKE(identity->number, &inode->i_ino);
	TAKE(identity->size, &inode->i_size);
	return true;
fault:
	return false;
}

static bool area_read(const struct mm_struct *mm, const struct vm_area_struct *vma,
		      struct sp_area *area)
{
	unsigned long flags, page;
	struct mm_struct *owner;
	struct inode *inode;
	struct file *file;

	if (!is_object(vma))
		return false;
	TAKE_POINTER(owner, &vma->vm_mm);
	TAKE(flags, &vma->vm_flags);
	TAKE(page, &vma->vm_pgoff);
	TAKE_POINTER(file, &vma->vm_file);
	if (owner != mm || (file && !is_object(file)))
		return false;
	TAKE(area->start, &vma->vm_start);
	TAKE(area->end, &vma->vm_end);
	area->vma = vma;
	area->is_mapped = true;
	area->is_code = flags & VM_EXEC;
	area->offset = file ? page << PAGE_SHIFT : 0;
	if (file) {
		TAKE_POINTER(inode, &file->f_inode);
		/* Code that is shared is being written by a compiler in the process. */
		area->has_file = !(flags & VM_MAYSHARE) && identity_read(inode, &area->identity);
	} else {
		area->has_file = area->start == (unsigned long)READ_ONCE(mm->context.vdso);
		area->identity = (struct sp_identity){ .number = sp_vdso_number(mm) };
	}
	return true;
fault:
	return false;
}

/* Narrows the area to the slot that covers @address. A node that is not full ends with a pivot of 0. */
static bool slot_take(const struct maple_node *node, bool has_gaps, unsigned long address,
		      struct sp_area *area, unsigned long *entry)
{
	unsigned int count = (has_gaps ? MAPLE_ARANGE64_SLOTS : MAPLE_RANGE64_SLOTS) - 1, slot;
	unsigned long pivot;

	for (slot = 0; slot < count; slot++) {
		TAKE(pivot, &node->mr64.pivot[slot]);
		if (address <= pivot)
			area->end = min(pivot, TASK_SIZE_MAX - 1) + 1;
		if (address <= pivot || (slot && !pivot))
			break;
		area->start = pivot + 1;
	}
	TAKE(*entry, has_gaps ? &node->ma64.slot[slot] : &node->mr64.slot[slot]);
	return true;
fault:
	return false;
}

/* Returns false if the tree changed on the way. The address of a node carries its type. */
static bool tree_search(const struct mm_struct *mm, unsigned long address, struct sp_area *area)
{
	unsigned long entry = (unsigned long)rcu_access_pointer(mm->mm_mt.ma_root);

	for (int height = 0; height < HEIGHT_MOST; height++) {
		enum maple_type type = entry >> MAPLE_NODE_TYPE_SHIFT & MAPLE_NODE_TYPE_MASK;
		const struct maple_node *node = (const void *)(entry & ~MAPLE_NODE_MASK);

		if (!is_object(node) ||
		    !slot_take(node, type == maple_arange_64, address, area, &entry))
			return false;
		if (type == maple_leaf_64)
			return (!entry || area_read(mm, (const void *)entry, area)) &&
			       sp_area_has(area, address);
	}
	return false;
}

static void memory_add(struct sp_area_memory *memory, const struct vm_area_struct *vma)
{
	for (int i = 0; i < SP_AREA_MEMORY; i++)
		if (memory->vmas[i] == vma)
			return;
	memory->vmas[memory->next++ % SP_AREA_MEMORY] = vma;
}

/* Linux 6.1 changes the tree in place, so while another thread does, any area may be out of reach. */
static void memory_search(const struct sp_area_memory *memory, struct mm_struct *mm,
			  unsigned long address, struct sp_area *area)
{
	struct sp_area old;

	for (int i = 0; i < SP_AREA_MEMORY && !area->is_mapped; i++)
		if (area_read(mm, memory->vmas[i], &old) && sp_area_has(&old, address))
			*area = old;
}

void sp_area_find(struct sp_area_memory *memory, unsigned long address, struct sp_area *area)
{
	struct mm_struct *mm = address < TASK_SIZE_MAX ? current->mm : NULL;
	bool is_found = false;

	pagefault_disable();
	for (int tries = 0; mm && !is_found && tries < TRIES; tries++) {
		*area = (struct sp_area){ .end = TASK_SIZE_MAX };
		is_found = tree_search(mm, address, area);
	}
	if (!is_found)
		*area = (struct sp_area){ .start = address & PAGE_MASK,
					  .end = (address & PAGE_MASK) + PAGE_SIZE };
	if (area->is_code)
		memory_add(memory, area->vma);
	else if (mm && rwsem_is_locked(&mm->mmap_lock))
		memory_search(memory, mm, address, area);
	pagefault_enable();
}

bool sp_area_read(const struct mm_struct *mm, const struct vm_area_struct *vma,
		  struct sp_area *area)
{
	bool is_read;

	pagefault_disable();
	is_read = area_read(mm, vma, area);
	pagefault_enable();
	return is_read;
}

bool sp_identity_read(const struct inode *inode, struct sp_identity *identity)
{
	bool is_read;

	pagefault_disable();
	is_read = identity_read(inode, identity);
	pagefault_enable();
	return is_read;
}
