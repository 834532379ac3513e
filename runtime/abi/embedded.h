/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * The helpers that embedded C written for SystemTap commonly calls. A fault
 * fails the handler and leaves the function at once.
 */
#ifndef SPILE_ABI_EMBEDDED_H
#define SPILE_ABI_EMBEDDED_H

#include "abi/script.h"

#define SP_FETCH(space, pointer)                                                   \
	({                                                                         \
		union {                                                            \
			__typeof__(*(pointer)) value;                              \
			char bytes[sizeof(*(pointer))];                            \
		} sp_fetched;                                                      \
		if (!sp_read(CONTEXT, space, sp_fetched.bytes, (sp_long)(pointer), \
			     sizeof(sp_fetched)))                                  \
			goto deref_fault;                                          \
		sp_fetched.value;                                                  \
	})

#define SP_CHECKED(call)                  \
	do {                              \
		call;                     \
		if (CONTEXT->failed)      \
			goto deref_fault; \
	} while (0)

#define SP_LOAD(space, size, address)                                                      \
	({                                                                                 \
		sp_ulong sp_loaded;                                                        \
		SP_CHECKED(sp_loaded = sp_load(CONTEXT, space, (sp_long)(address), size)); \
		sp_loaded;                                                                 \
	})

#define kread(pointer) SP_FETCH(SP_KERNEL, pointer)
#define uread(pointer) SP_FETCH(SP_USER, pointer)
#define kderef(size, address) SP_LOAD(SP_KERNEL, size, address)
#define uderef(size, address) SP_LOAD(SP_USER, size, address)
#define store_kderef(size, address, value)                                                    \
	SP_CHECKED(sp_store_bits(CONTEXT, SP_KERNEL, (sp_long)(address), size, 0, 8 * (size), \
				 (sp_ulong)(value)))
#define kwrite(pointer, value) store_kderef(sizeof(*(pointer)), pointer, value)
#define kderef_string(to, address, size) \
	SP_CHECKED(sp_load_string(CONTEXT, SP_KERNEL, to, (sp_long)(address), (sp_long)(size)-1))
#define kderef_buffer(to, address, size)                                                    \
	SP_CHECKED((to) ? (void)sp_read(CONTEXT, SP_KERNEL, to, (sp_long)(address), size) : \
			  sp_probe_range(CONTEXT, (sp_long)(address), size))

/* Fails unless every page of a range can be read. */
static inline void sp_probe_range(struct sp_ctx *c, sp_long address, sp_long size)
{
	for (sp_long at = address; at < address + size && !c->failed; at = (at | 4095) + 1)
		sp_load(c, SP_KERNEL, at, 1);
}

/* SystemTap's manual teaches strlcpy(), which Linux 6.8 removed and older C libraries lack. */
static inline unsigned long sp_strlcpy(char *to, const char *from, unsigned long size)
{
	unsigned long length = __builtin_strlen(from);

	if (size) {
		unsigned long kept = length < size ? length : size - 1;

		__builtin_memmove(to, from, kept);
		to[kept] = '\0';
	}
	return length;
}

#undef strlcpy
#define strlcpy sp_strlcpy

/* The generated function has its own deref_fault, so this only has to be accepted. */
#define CATCH_DEREF_FAULT() ((void)0)

#define _stp_printf(...) STAP_PRINTF(__VA_ARGS__)
#define _stp_print(text) sp_print_text(CONTEXT, text)
#define _stp_error(...) sp_fail(CONTEXT, __VA_ARGS__)
#define _stp_warn(...) sp_record_c(CONTEXT, SP_RECORD_WARNING, __VA_ARGS__)
#define _stp_exit() sp_exit()
#define _stp_target (sp_session_setup()->target)

#endif
