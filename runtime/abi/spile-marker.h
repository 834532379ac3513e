/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * Markers for the authors of kernel modules:
 *
 *	spile_mark(request_done, "id %u status %d name %s", id, status, name);
 *
 * A script sees that as kernel.mark("request_done"), with $arg1 to $arg3. While
 * nothing is attached it is a no-op, and its arguments are not evaluated. It
 * takes up to twelve integers, pointers and strings, and may be anywhere that a
 * tracepoint may. The module needs nothing of spile's to load.
 */
#ifndef SPILE_MARKER_H
#define SPILE_MARKER_H

/*
 * Each marker is a tracepoint called PREFIX name ":" format, with that text in
 * its own section for the compiler to find. The number is the layout's version.
 */
#define SPILE_MARKER_SECTION ".spile.markers"
#define SPILE_MARKER_PREFIX "spile-marker-1:"

#ifdef __KERNEL__
#include <linux/jump_label.h>
#include <linux/preempt.h>
#include <linux/printk.h>
#include <linux/rcupdate.h>
#include <linux/tracepoint.h>

#ifdef CONFIG_HAVE_ARCH_PREL32_RELOCATIONS
#define SPILE_MARKER_POINTER ".balign 4\n.long %c0 - .\n"
#else
#define SPILE_MARKER_POINTER ".balign 8\n.quad %c0\n"
#endif

/* The kernel's tracepoint macros work only at file scope, so this lists its own with the module's. */
#define spile_mark(marker, format, ...)                                                      \
	do {                                                                                 \
		static const char spile_name_[] __used __section(SPILE_MARKER_SECTION) =     \
			SPILE_MARKER_PREFIX #marker ":" format;                              \
		static struct tracepoint spile_point_ = { .name = spile_name_ };             \
		struct tracepoint_func *spile_probe_;                                        \
                                                                                             \
		asm volatile(".pushsection __tracepoints_ptrs, \"a\"\n" SPILE_MARKER_POINTER \
			     ".popsection"                                                   \
			     :                                                               \
			     : "i"(&spile_point_));                                          \
		no_printk(" " format, ##__VA_ARGS__);                                        \
		if (!static_key_false((struct static_key *)&spile_point_.key))               \
			break;                                                               \
		preempt_disable_notrace();                                                   \
		spile_probe_ = rcu_dereference_raw(spile_point_.funcs);                      \
		for (; spile_probe_ && spile_probe_->func; spile_probe_++)                   \
			((void (*)(void *, ...))spile_probe_->func)(spile_probe_->data,      \
								    ##__VA_ARGS__);          \
		preempt_enable_notrace();                                                    \
	} while (0)
#endif

#endif
