/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Differences between kernels. Kbuild detects each by looking for the feature in the headers. */
#ifndef SPILE_KERNEL_COMPAT_H
#define SPILE_KERNEL_COMPAT_H

#include <linux/hrtimer.h>
#include <linux/uaccess.h>

/*
 * Indirect branch tracking, Linux 5.18: a function whose
 * address is taken may start with a 4-byte landing pad, before ftrace's call
 * site. The site itself is a call or a 5-byte no-op.
 */
static inline unsigned long sp_call_site(unsigned long function)
{
	u8 code[4];

	if (!IS_ENABLED(CONFIG_X86_KERNEL_IBT) ||
	    copy_from_kernel_nofault(code, (void *)function, sizeof(code)))
		return function;
	/* endbr64, or the no-op that seals it */
	if (!memcmp(code, "\xf3\x0f\x1e\xfa", 4) || !memcmp(code, "\x66\x0f\x1f\x00", 4) ||
	    !memcmp(code, "\x0f\x1f\x40\xd6", 4))
		return function + sizeof(code);
	return function;
}

/* hrtimer_setup() replaces hrtimer_init(), Linux 6.13 */
static inline void sp_hrtimer_setup(struct hrtimer *timer,
				    enum hrtimer_restart (*fired)(struct hrtimer *))
{
#ifdef SP_HAVE_HRTIMER_SETUP
	hrtimer_setup(timer, fired, CLOCK_MONOTONIC, HRTIMER_MODE_REL_HARD);
#else
	hrtimer_init(timer, CLOCK_MONOTONIC, HRTIMER_MODE_REL_HARD);
	timer->function = fired;
#endif
}

#endif
