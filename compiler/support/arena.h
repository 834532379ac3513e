/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * One arena owns the tree and everything derived from it, for the life of the
 * process, so no pass has to free anything.
 */
#ifndef SPILE_SUPPORT_ARENA_H
#define SPILE_SUPPORT_ARENA_H

#include <glib.h>
#include <stdbool.h>

/* Returns zeroed memory. */
void *arena_alloc(size_t size);
void *arena_copy(const void *bytes, size_t size);
char *arena_strndup(const char *text, size_t length);
char *arena_strdup(const char *text);
char *arena_printf(const char *format, ...) G_GNUC_PRINTF(1, 2);
char *arena_vprintf(const char *format, va_list args) G_GNUC_PRINTF(1, 0);
/* Moves a string that GLib allocated into the arena. Null stays null. */
char *arena_take(char *text);
char *arena_finish(GString *text);

struct arena_mark {
	struct block *blocks;
};

/* For a process that outlives many scripts, such as a fuzzer: frees all that came after the mark. */
struct arena_mark arena_mark(void);
void arena_release(struct arena_mark mark);

#define arena_new(type, ...) ((type *)arena_copy(&(type){ __VA_ARGS__ }, sizeof(type)))

/* A growing list in the arena. All zeros is empty. */
#define VEC(type)          \
	struct {           \
		type *at;  \
		int count; \
	}

void *vec_grow(void *at, int count, size_t size);

#define vec_push(vec, item)                                                     \
	do {                                                                    \
		__typeof__(*(vec)->at) pushed_ = (item);                        \
		(vec)->at = vec_grow((vec)->at, (vec)->count, sizeof(pushed_)); \
		(vec)->at[(vec)->count++] = pushed_;                            \
	} while (0)

/*
 * Declares @item as each element in turn, and @item##_at as its index. @vec is evaluated at every
 * step, so elements added meanwhile are visited too.
 */
// NOLINTBEGIN(bugprone-macro-parentheses): @item is being declared
#define vec_each(item, vec)                                                    \
	for (int item##_at = 0, item##_more = 1; item##_more; item##_more = 0) \
		for (__typeof__(*(vec).at) item;                               \
		     item##_at < (vec).count && ((item) = (vec).at[item##_at], 1); item##_at++)
// NOLINTEND(bugprone-macro-parentheses)

typedef VEC(const char *) string_list;

#endif
