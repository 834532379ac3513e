// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * Raises the semaphores of markers as far as the kernel will lower them. lld ends one segment and
 * starts the next in the same page of the file. As such a file is loaded, the kernel may raise a
 * semaphore in the wrong mapping of its page, or once for several mappings of the marker's. It
 * gets both right once the loader has finished, so a uprobe on the file's first code to run makes
 * up the difference.
 */
#include <linux/sched/task_stack.h>
#include <linux/uaccess.h>

#include "kernel/families.h"
#include "kernel/uprobe.h"

#ifdef CONFIG_UPROBES

static bool semaphores_raise(const struct sp_site **sites, const struct sp_site **end)
{
	bool is_wanted = false;

	for (; sites != end; sites++) {
		sp_long options = (*sites)->args[SP_UPROBE_OPTIONS];
		sp_long distance = options >> SP_UPROBE_OFFSET_SHIFT;
		u8 shortfall = options >> SP_UPROBE_BASE_SHIFT;
		u16 __user *semaphore =
			(u16 __user *)(instruction_pointer(task_pt_regs(current)) + distance);
		u16 count;

		if (!sp_subject_wants((*sites)->subject, current, current->mm))
			continue;
		is_wanted = true;
		if (get_user(count, semaphore) || put_user(count + shortfall, semaphore))
			break;
	}
	return is_wanted;
}

static void semaphores_attach(struct sp_ctx *c, const struct sp_group *group)
{
	sp_uprobes_attach(c, group, semaphores_raise);
}

const struct sp_family sp_family_semaphore = { .attach = semaphores_attach,
					       .detach = sp_uprobes_detach };

#endif
