// SPDX-License-Identifier: GPL-2.0-or-later
#include "kernel/trap.h"

#include <linux/kallsyms.h>
#include <linux/module.h>
#include <linux/mutex.h>
#include <linux/string.h>
#include <linux/uaccess.h>

/*
 * To see whether a kprobe can be a jump, the kernel decodes up to the next symbol, or else to the
 * end of the module's code. An unmapped page may follow that, and the padding may end in what
 * looks like half an instruction. A kprobe on an ftrace call site is never decoded so.
 */
bool sp_trap_overruns(unsigned long address)
{
	static char name[KSYM_SYMBOL_LEN];
	static DEFINE_MUTEX(name_mutex);
	unsigned long offset, size;
	bool is_named;
	u8 code[5];

	mutex_lock(&name_mutex);
	sprint_symbol(name, address);
	is_named = sscanf(strchrnul(name, '+'), "+%lx/%lx", &offset, &size) == 2;
	mutex_unlock(&name_mutex);
	if (!is_named || !copy_from_kernel_nofault(code, (void *)(address - offset + size), 1))
		return false;
	return offset > 4 || copy_from_kernel_nofault(code, (void *)address, sizeof(code)) ||
	       memcmp(code, "\x0f\x1f\x44\x00\x00", sizeof(code)) != 0;
}

bool sp_trap_is_optimised(unsigned long address, const struct module *module)
{
	struct {
		u8 opcode;
		s32 distance;
	} __packed jump;
	unsigned long target;

	if (copy_from_kernel_nofault(&jump, (void *)address, sizeof(jump)) || jump.opcode != 0xe9)
		return false;
	target = address + sizeof(jump) + jump.distance;
	return target >= MODULES_VADDR && !within_module(target, module);
}
