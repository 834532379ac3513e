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

enum { TRIES = 3, HEIGHT_MOST = 12 };

/* A stale pointer must not lead to a device's registers. */
static bool is_object(const void *pointer)
{
	return pointer && virt_addr_valid(pointer);
}

bool sp_identity_read(const struct inode *inode, struct sp_identity *identity)
{
	struct timespec64 modified;
	struct super_block *super;
	unsigned long number;
	u32 generation;
	umode_t mode;
	dev_t device;
	loff_t size;

	if (!is_object(inode) || get_kernel_nofault(mode, &inode->i_mode) || !S_ISREG(mode) ||
	    get_kernel_nofault(super, &inode->i_sb) || !is_object(super) ||
	    get_kernel_nofault(device, &super->s_dev) ||
	    get_kernel_nofault(number, &inode->i_ino) ||
	    get_kernel_nofault(generation, &inode->i_generation) ||
	    get_kernel_nofault(size, &inode->i_size) ||
	    !sp_inode_modified_nofault(inode, &modified))
		return false;
	*identity = (struct sp_identity){ device, number,	   generation,
					  size,	  modified.tv_sec, modified.tv_nsec };
	return true;
}

bool sp_area_read(const struct mm_struct *mm, const struct vm_area_struct *vma,
		  struct sp_area *area)
{
	unsigned long flags, page;
	struct mm_struct *owner;
	struct inode *inode;
	struct file *file;

	if (!is_object(vma) || get_kernel_nofault(owner, &vma->vm_mm) || owner != mm ||
	    get_kernel_nofault(area->start, &vma->vm_start) ||
	    get_kernel_nofault(area->end, &vma->vm_end) ||
	    get_kernel_nofault(flags, &vma->vm_flags) || get_kernel_nofault(page, &vma->vm_pgoff) ||
	    get_kernel_nofault(file, &vma->vm_file))
		return false;
	area->vma = vma;
	area->is_mapped = true;
	area->is_code = flags & VM_EXEC;
	area->offset = file ? page << PAGE_SHIFT : 0;
	if (file) {
		/* Code that is shared is being written by a compiler in the process. */
		area->has_file = !(flags & VM_MAYSHARE) && is_object(file) &&
				 !get_kernel_nofault(inode, &file->f_inode) &&
				 sp_identity_read(inode, &area->identity);
	} else {
		area->has_file = area->start == (unsigned long)READ_ONCE(mm->context.vdso);
		area->identity = (struct sp_identity){ .number = (unsigned long)READ_ONCE(
							       mm->context.vdso_image) };
	}
	return true;
}

/* Narrows the area to the slot that covers @address. A node that is not full ends with a pivot of 0. */
static unsigned int slot_pick(const unsigned long *pivots, unsigned int count,
			      unsigned long address, struct sp_area *area)
{
	unsigned int slot = 0;

	for (; slot < count && (pivots[slot] || !slot); slot++) {
		if (address <= pivots[slot]) {
			area->end = min(pivots[slot], TASK_SIZE_MAX - 1) + 1;
			break;
		}
		area->start = pivots[slot] + 1;
	}
	return slot;
}

/* Returns false if the tree changed on the way. The address of a node carries its type. */
static bool tree_search(const struct mm_struct *mm, unsigned long address, struct sp_area *area)
{
	unsigned long entry = (unsigned long)rcu_access_pointer(mm->mm_mt.ma_root);

	for (int height = 0; height < HEIGHT_MOST; height++) {
		enum maple_type type = entry >> MAPLE_NODE_TYPE_SHIFT & MAPLE_NODE_TYPE_MASK;
		const struct maple_node *node = (const void *)(entry & ~MAPLE_NODE_MASK);
		bool has_gaps = type == maple_arange_64;
		unsigned int count = (has_gaps ? MAPLE_ARANGE64_SLOTS : MAPLE_RANGE64_SLOTS) - 1;
		unsigned long pivots[MAPLE_RANGE64_SLOTS - 1];
		void __rcu *const *slots;

		if (!is_object(node) ||
		    copy_from_kernel_nofault(pivots, node->mr64.pivot, count * sizeof(*pivots)))
			return false;
		slots = has_gaps ? node->ma64.slot : node->mr64.slot;
		if (copy_from_kernel_nofault(
			    &entry, &slots[slot_pick(pivots, count, address, area)], sizeof(entry)))
			return false;
		if (type == maple_leaf_64)
			return (!entry || sp_area_read(mm, (const void *)entry, area)) &&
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
		if (sp_area_read(mm, memory->vmas[i], &old) && sp_area_has(&old, address))
			*area = old;
}

void sp_area_find(struct sp_area_memory *memory, unsigned long address, struct sp_area *area)
{
	struct mm_struct *mm = address < TASK_SIZE_MAX ? current->mm : NULL;
	bool is_found = false;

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
}
