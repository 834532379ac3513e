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
#include <linux/stdarg.h>
#include <linux/tracepoint.h>

#ifdef CONFIG_HAVE_ARCH_PREL32_RELOCATIONS
#define SPILE_MARKER_POINTER ".balign 4\n.long %c0 - .\n"
#else
#define SPILE_MARKER_POINTER ".balign 8\n.quad %c0\n"
#endif

#define SPILE_MARKER_PICK(format, a, b, c, d, e, f, g, h, i, j, k, l, count, ...) count
#define SPILE_MARKER_COUNT(...) \
	SPILE_MARKER_PICK(__VA_ARGS__, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0)

/* Passes on twelve words, whatever was given. A script looks only at those that the format has. */
static noinline notrace __maybe_unused void spile_marker_fire(struct tracepoint *point, int count,
							      ...)
{
	struct tracepoint_func *probe;
	long words[12] = { 0 };
	va_list args;

	va_start(args, count);
	for (int i = 0; i < count && i < 12; i++)
		words[i] = va_arg(args, long);
	va_end(args);
	preempt_disable_notrace();
	for (probe = rcu_dereference_raw(point->funcs); probe && probe->func; probe++)
		((void (*)(void *, ...))probe->func)(
			probe->data, words[0], words[1], words[2], words[3], words[4], words[5],
			words[6], words[7], words[8], words[9], words[10], words[11]);
	preempt_enable_notrace();
}

/* The kernel's tracepoint macros work only at file scope, so this lists its own with the module's. */
#define spile_mark(marker, format, ...)                                                      \
	do {                                                                                 \
		static const char spile_name_[] __used __section(SPILE_MARKER_SECTION) =     \
			SPILE_MARKER_PREFIX #marker ":" format;                              \
		static struct tracepoint spile_point_ = { .name = spile_name_ };             \
                                                                                             \
		asm volatile(".pushsection __tracepoints_ptrs, \"a\"\n" SPILE_MARKER_POINTER \
			     ".popsection"                                                   \
			     :                                                               \
			     : "i"(&spile_point_));                                          \
		if (0)                                                                       \
			no_printk(" " format, ##__VA_ARGS__);                                \
		if (static_key_false((struct static_key *)&spile_point_.key))                \
			spile_marker_fire(&spile_point_,                                     \
					  SPILE_MARKER_COUNT(format, ##__VA_ARGS__),         \
					  ##__VA_ARGS__);                                    \
	} while (0)
#endif

#endif
