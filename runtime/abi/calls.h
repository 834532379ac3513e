/* SPDX-License-Identifier: GPL-2.0-or-later */
/* System calls: how a site names one, what its handler gets, and how arguments become text. */
#ifndef SPILE_ABI_CALLS_H
#define SPILE_ABI_CALLS_H

#include "abi/handler.h"

enum { SP_CALL_ARGS = 6, SP_CALL_NUMBERS = 600 };

/* A handler's c->args. A 32-bit call's arguments have been put into the form of the 64-bit call's. */
struct sp_call {
	sp_ulong args[SP_CALL_ARGS];
	sp_long number;
	sp_u8 long_size, time_size; /* in the caller's memory */
};

/* A site's arguments: a 64-bit number, up to three 32-bit forms, and options. */
enum { SP_CALL_NUMBER, SP_CALL_FORM, SP_CALL_OPTIONS = 4 };
enum { SP_CALL_FORMS = SP_CALL_OPTIONS - SP_CALL_FORM };
enum { SP_CALL_NONE = -1, SP_CALL_ANY = -2 };
/* Above these options is the index, among the site's layouts, at which the call's own start. */
enum { SP_CALL_RETURN = 1, SP_CALL_WRITES = 2, SP_CALL_SHOWS = 4, SP_CALL_SUBJECT = 8 };
enum { SP_CALL_LAYOUTS_SHIFT = 8 };

/* How a 32-bit call gives an argument. */
enum sp_take {
	SP_TAKE_NOTHING,
	SP_TAKE_UNSIGNED,
	SP_TAKE_SIGNED,
	SP_TAKE_PAIR,	/* this word and the next */
	SP_TAKE_ID,	/* a user or a group in 16 bits */
	SP_TAKE_PAGES,	/* an offset that is to be in bytes */
	SP_TAKE_FIRST,	/* the first word that this one points at */
	SP_TAKE_SECOND, /* and the second, which is signed */
};

enum { SP_TAKE_BITS = 3 };

/* A 32-bit form of a call. All zeros is none. */
union sp_call_form {
	sp_long packed;
	struct {
		sp_ulong exists : 1, number : 10;
		sp_ulong selector : 5; /* of socketcall and ipc, in the first register */
		sp_ulong block : 3;    /* 1 + the register that points at the words, if one does */
		sp_ulong wide_time : 1;
		/* For each argument, from the lowest bits up: which word, and an enum sp_take. */
		sp_ulong words : SP_CALL_ARGS *SP_TAKE_BITS, takes : SP_CALL_ARGS *SP_TAKE_BITS;
	};
};

/*
 * Shows values as text, by the first of @layouts. tapset/linux/syscall/kinds.calls describes the
 * language. Here a layout starts with the letters of its size and its class, <N> is the Nth of
 * @layouts, and each entry of a set is VALUE/MASK=TEXT; in hex.
 */
void sp_call_show(char *to, const char *const *layouts, const sp_ulong *values, sp_long most);
/* That for the call in progress. It needs the pragma "layouts". */
void sp_call_text(struct sp_ctx *c, char *to, sp_long most);
/* The size of a long for the call in progress, or outside a system call's probe for the task. */
sp_long sp_call_long_size(void);

/* The registers of the probe point, and arguments by their numbers from 1. */
sp_bool sp_has_registers(struct sp_ctx *c);
sp_long sp_register(struct sp_ctx *c, const char *name, sp_bool is_signed);
void sp_registers_print(struct sp_ctx *c);
sp_long sp_argument(struct sp_ctx *c, sp_long number);
void sp_argument_set(struct sp_ctx *c, sp_long number, sp_long value);
/* These differ only in 32-bit code, where a long is extended with its sign and 64 bits take two words. */
sp_long sp_argument_long(struct sp_ctx *c, sp_long number);
sp_long sp_argument_64(struct sp_ctx *c, sp_long number);
void sp_argument_set_64(struct sp_ctx *c, sp_long number, sp_long value);
void sp_regparm(struct sp_ctx *c, sp_long count);

#endif
