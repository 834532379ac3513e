// SPDX-License-Identifier: GPL-2.0-or-later
/* The current task's memory: writing to it, and the size of its words. */
#include <linux/compat.h>
#include <linux/uaccess.h>

#include "core/platform.h"
#include "kernel/processor.h"

sp_bool sp_os_write_user(sp_ulong address, const void *from, sp_ulong size)
{
	u8 byte;

	/*
	 * The page tables in use may be another task's, as in a kernel thread.
	 * Of the kernel's two accessors, only the one that reads checks for that.
	 */
	return current->mm && sp_os_read(SP_USER, &byte, address, sizeof(byte)) &&
	       !copy_to_user_nofault((void __user *)(unsigned long)address, from, size);
}

int sp_user_long_size(void)
{
	return sp_task_is_32() || in_compat_syscall() ? sizeof(u32) : sizeof(long);
}
