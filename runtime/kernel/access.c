// SPDX-License-Identifier: GPL-2.0-or-later
/* Reads and writes at an address that a script has given, which may be anything. */
#include <linux/mm.h>
#include <linux/uaccess.h>

#include "core/platform.h"
#include "kernel/processor.h"

static bool page_is_memory(unsigned long address)
{
	struct sp_mask mask = sp_os_mask();
	bool is_memory = sp_page_is_memory(address);

	sp_os_unmask(mask);
	return is_memory;
}

/* Merely reading a register can change a device, or hang the machine. */
static noinline bool range_is_memory(unsigned long address, unsigned long size)
{
	unsigned long last = address + size - 1, stack = (unsigned long)current->stack;

	if (last < address)
		return false;
	if (sp_range_is_image(address, last) || (address >= stack && last < stack + THREAD_SIZE))
		return true;
	for (unsigned long page = address >> PAGE_SHIFT; page <= last >> PAGE_SHIFT; page++)
		if (!page_is_memory(page << PAGE_SHIFT))
			return false;
	return true;
}

/* Interrupts stay masked, so no other thread can finish changing a page between the look and the read. */
static bool user_read(void *to, unsigned long address, unsigned long size)
{
	unsigned long first = untagged_addr(address), last = first + size - 1;
	bool is_read = current->mm && last >= first && last < TASK_SIZE_MAX;
	struct sp_mask mask = sp_os_mask();

	for (unsigned long page = first & PAGE_MASK; is_read && page <= last; page += PAGE_SIZE)
		is_read = sp_user_page_is_memory(page);
	is_read = is_read && !copy_from_user_nofault(to, (const void __user *)address, size);
	sp_os_unmask(mask);
	return is_read;
}

sp_bool sp_os_read(enum sp_space space, void *to, sp_ulong address, sp_ulong size)
{
	if (space == SP_USER)
		return !size || user_read(to, address, size);
	/* Below these is the map of all memory, which holds nothing else, and then a gap. */
	if (address >= VMALLOC_START - PMD_SIZE && !range_is_memory(address, size))
		return false;
	return !copy_from_kernel_nofault(to, (const void *)(unsigned long)address, size);
}

/* copy_to_kernel_nofault() is not exported. */
sp_bool sp_os_write(sp_ulong address, const void *from, sp_ulong size)
{
	void *to = (void *)(unsigned long)address;

	if (address < TASK_SIZE_MAX)
		return false;
	pagefault_disable();
	if (size == sizeof(u64))
		__put_kernel_nofault(to, from, u64, fault);
	else if (size == sizeof(u32))
		__put_kernel_nofault(to, from, u32, fault);
	else if (size == sizeof(u16))
		__put_kernel_nofault(to, from, u16, fault);
	else
		__put_kernel_nofault(to, from, u8, fault);
	pagefault_enable();
	return true;
fault:
	pagefault_enable();
	return false;
}

sp_bool sp_os_write_user(sp_ulong address, const void *from, sp_ulong size)
{
	u8 byte;

	/*
	 * The page tables in use may be another task's, as in a kernel thread.
	 * Of the kernel's two accessors, only the one that reads checks for that.
	 */
	return sp_os_read(SP_USER, &byte, address, sizeof(byte)) &&
	       !copy_to_user_nofault((void __user *)(unsigned long)address, from, size);
}
