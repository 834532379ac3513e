/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * What generated code sees of the runtime while a handler runs: its context,
 * errors, limits, printing and reads that cannot fault.
 */
#ifndef SPILE_ABI_HANDLER_H
#define SPILE_ABI_HANDLER_H

#include "abi/regex.h"
#include "abi/storage.h"

struct sp_site;
struct sp_stripe;

/*
 * One per CPU for event handlers, and one for handlers in process context. The
 * script's shards follow it in memory.
 */
struct sp_ctx {
	sp_bool failed;
	sp_bool direct; /* uses the masters of sharded globals instead of its own shards */
	int depth;
	int shard_lock;
	sp_u32 place, user_place; /* where the handler failed */
	sp_long actions;	  /* left before the runtime takes a look */
	const struct sp_site *site;
	const sp_ulong *regs;
	const sp_ulong *args;
	void *entry;	    /* what @entry saved */
	char *strings;	    /* room for the string variables of all frames */
	char *error_buffer; /* the message; embedded C knows this and the next by name */
	const char *last_error;
	struct sp_chunk *scratch;
	sp_ulong sequence;
	struct sp_stripe *stripe; /* that an event handler has locked */
} __attribute__((__aligned__(64)));

#define SP_SHARDS(c, type) ((type *)((c) + 1))

/* For a function that both writers and readers of a sharded global may call. */
#define SP_PICK(c, master, shard) ((c)->direct ? (master) : (shard))

void sp_fail(struct sp_ctx *c, const char *format, ...) SP_PRINTF(2, 3);
/* Notes a place that an error passed through. Users' places are negative. */
void sp_blame(struct sp_ctx *c, int place);
void sp_catch(struct sp_ctx *c, char *message);

#define SP_CHECK(place, label)                \
	do {                                  \
		if (sp_unlikely(c->failed)) { \
			sp_blame(c, place);   \
			goto label;           \
		}                             \
	} while (0)

void sp_actions_spent(struct sp_ctx *c);

static inline void sp_spend(struct sp_ctx *c, sp_long actions)
{
	c->actions -= actions;
	if (sp_unlikely(c->actions < 0))
		sp_actions_spent(c);
}

/* Enters a function that may be deep in calls. The function decrements depth as it leaves. */
void sp_descend(struct sp_ctx *c);

/* Held by an event handler that writes its shards while a reader may come for them. */
void sp_shard_wait(struct sp_ctx *c);

static inline void sp_shard_lock(struct sp_ctx *c)
{
	if (sp_unlikely(__atomic_exchange_n(&c->shard_lock, 1, __ATOMIC_ACQUIRE)))
		sp_shard_wait(c);
}

static inline void sp_shard_unlock(struct sp_ctx *c)
{
	__atomic_store_n(&c->shard_lock, 0, __ATOMIC_RELEASE);
}

/* Arithmetic that C leaves undefined. Scripts are compiled so that the rest wraps. */

static inline sp_long sp_divide(struct sp_ctx *c, sp_long a, sp_long b)
{
	if (sp_unlikely(!b)) {
		sp_fail(c, "division by 0");
		return 0;
	}
	return b == -1 ? (sp_long)(0 - (sp_ulong)a) : a / b;
}

static inline sp_long sp_modulo(struct sp_ctx *c, sp_long a, sp_long b)
{
	if (sp_unlikely(!b)) {
		sp_fail(c, "division by 0");
		return 0;
	}
	return b == -1 ? 0 : a % b;
}

static inline sp_long sp_divide_unsigned(struct sp_ctx *c, sp_ulong a, sp_ulong b,
					 sp_bool remainder)
{
	return (sp_long)(!b ? (sp_ulong)sp_divide(c, 0, 0) : remainder ? a % b : a / b);
}

static inline sp_long sp_shift_left(sp_long a, sp_long count)
{
	return (sp_long)((sp_ulong)a << (count & 63));
}

static inline sp_long sp_shift_right(sp_long a, sp_long count)
{
	return a >> (count & 63);
}

/* Takes @width bits from bit @shift up, and extends them. */
static inline sp_long sp_bits(sp_ulong value, int shift, int width, sp_bool is_signed)
{
	value <<= 64 - shift - width;
	return is_signed ? (sp_long)value >> (64 - width) : (sp_long)(value >> (64 - width));
}

/* Replaces some bits of a saved register, and returns @value. */
static inline sp_long sp_set_bits(const sp_ulong *word, int shift, int width, sp_long value)
{
	sp_ulong mask = ~0ULL >> (64 - width) << shift;

	*(sp_ulong *)word = (*word & ~mask) | ((sp_ulong)value << shift & mask);
	return value;
}

/* Strings. Every destination holds MAXSTRINGLEN bytes, and what does not fit is cut. */

void sp_str_set(char *to, const char *from);
void sp_str_append(char *to, const char *from);
void sp_str_join(char *to, const char *const *parts, sp_u32 count);
int sp_str_compare(const char *a, const char *b);
sp_bool sp_regex_match(struct sp_ctx *c, const struct sp_regex *regex, const char *text);

/* Printing. A signature has one letter per argument; see sp_conversion_argument(). */

void sp_print(struct sp_ctx *c, int format, const char *signature, const union sp_value *args);
void sp_sprint(struct sp_ctx *c, char *to, const char *format, const union sp_value *args);
void sp_print_text(struct sp_ctx *c, const char *text);
/*
 * A layout is text with fields such as "%d2@64:32;": a kind, the number of a word,
 * '.' for bits of that word or else '@' or '~' for kernel or user memory at it, and
 * their offset and width. The kinds are d, u, p, c, x and X (hex, unsigned and signed),
 * s (a pointer to a string), a (a string in place) and t (the word is a script's
 * string). If a field cannot be read, what stands between "%[" and "%]" around it
 * is "?". With no such part, the whole is "ERROR".
 */
void sp_describe(char *to, const char *layout, const union sp_value *words);

/* Memory. Each fails the handler, and never faults, on a bad address. */

enum sp_space { SP_KERNEL, SP_USER };

sp_bool sp_read(struct sp_ctx *c, enum sp_space space, void *to, sp_long address, sp_ulong size);
sp_ulong sp_load(struct sp_ctx *c, enum sp_space space, sp_long address, int size);
void sp_store_bits(struct sp_ctx *c, enum sp_space space, sp_long address, int size, int shift,
		   int width, sp_ulong value);
/* Reads at most @most bytes of a string. */
void sp_load_string(struct sp_ctx *c, enum sp_space space, char *to, sp_long address, sp_long most);

static inline sp_long sp_entry_value(struct sp_ctx *c, enum sp_space space, sp_long is_read,
				     sp_long value)
{
	if (sp_unlikely(!is_read))
		sp_fail(c, "%s read fault on the function's entry",
			space == SP_USER ? "user" : "kernel");
	return value;
}

/* For embedded C */

#define STAP_NEXT goto sp_next
/* Each function defines SP_RESULT for its own type. */
#define STAP_RETURN(...)                              \
	do {                                          \
		__VA_OPT__(SP_RESULT((__VA_ARGS__));) \
		goto out;                             \
	} while (0)
#define STAP_ERROR(...)                        \
	do {                                   \
		sp_fail(CONTEXT, __VA_ARGS__); \
		goto out;                      \
	} while (0)
#define STAP_PRINTF(...) sp_record_c(CONTEXT, SP_RECORD_TEXT, __VA_ARGS__)

/* Raises the error that embedded C has left in last_error. */
void sp_fail_last(struct sp_ctx *c);
/* Makes a record of the given kind from a C format. */
void sp_record_c(struct sp_ctx *c, int kind, const char *format, ...) SP_PRINTF(3, 4);

#endif
