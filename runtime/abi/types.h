/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * The few types that every side shares. Nothing in abi/ or core/ includes a
 * system header, so the same text compiles in the kernel and in a process.
 */
#ifndef SPILE_ABI_TYPES_H
#define SPILE_ABI_TYPES_H

typedef long long sp_long;
typedef unsigned long long sp_ulong;
typedef unsigned int sp_u32;
typedef unsigned char sp_u8;
typedef _Bool sp_bool;

#define SP_NULL ((void *)0)
#define SP_LONG_MAX 0x7fffffffffffffffLL
#define SP_LONG_MIN (-SP_LONG_MAX - 1)

#define SP_COUNT_OF(array) (sizeof(array) / sizeof(*(array)))
#define sp_likely(x) __builtin_expect(!!(x), 1)
#define sp_unlikely(x) __builtin_expect(!!(x), 0)
#define SP_INLINE inline __attribute__((__always_inline__))
#define SP_PRINTF(format_at, args_at) __attribute__((__format__(__printf__, format_at, args_at)))

/* A script's value. The compiler knows which member is in use. */
union sp_value {
	sp_long number;
	const char *text;
};

#endif
