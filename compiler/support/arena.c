// SPDX-License-Identifier: GPL-2.0-or-later
#include "support/arena.h"

#include <string.h>

enum { BLOCK_SIZE = 256 * 1024, ALIGNMENT = 8 };

/* A sanitizer sees an overrun only of something that has a block to itself. */
#ifdef FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION
enum { SHARED_MOST = 0 };
#else
enum { SHARED_MOST = BLOCK_SIZE / 4 };
#endif

struct block {
	struct block *previous;
	char bytes[];
};

static struct block *blocks;
static char *spare, *spare_end;

static char *block_new(size_t size)
{
	struct block *block = g_malloc0(sizeof(*block) + size);

	block->previous = blocks;
	blocks = block;
	return block->bytes;
}

void *arena_alloc(size_t size)
{
	if (size > SHARED_MOST)
		return block_new(size);
	size = (size + ALIGNMENT - 1) & ~(size_t)(ALIGNMENT - 1);
	if (!spare || (size_t)(spare_end - spare) < size) {
		spare = block_new(BLOCK_SIZE);
		spare_end = spare + BLOCK_SIZE;
	}
	spare += size;
	return spare - size;
}

struct arena_mark arena_mark(void)
{
	spare = NULL;
	return (struct arena_mark){ blocks };
}

void arena_release(struct arena_mark mark)
{
	while (blocks != mark.blocks) {
		struct block *block = blocks;

		blocks = block->previous;
		g_free(block);
	}
	spare = NULL;
}

void *arena_copy(const void *bytes, size_t size)
{
	return memcpy(arena_alloc(size), bytes, size);
}

char *arena_strndup(const char *text, size_t length)
{
	return memcpy(arena_alloc(length + 1), text, length);
}

char *arena_strdup(const char *text)
{
	return arena_strndup(text, strlen(text));
}

char *arena_take(char *text)
{
	char *copy = text ? arena_strdup(text) : NULL;

	g_free(text);
	return copy;
}

char *arena_finish(GString *text)
{
	return arena_take(g_string_free(text, FALSE));
}

char *arena_vprintf(const char *format, va_list args)
{
	return arena_take(g_strdup_vprintf(format, args));
}

char *arena_printf(const char *format, ...)
{
	va_list args;
	char *text;

	va_start(args, format);
	text = arena_vprintf(format, args);
	va_end(args);
	return text;
}

/* The room is always the next power of two, so it need not be stored. */
void *vec_grow(void *at, int count, size_t size)
{
	void *larger;

	if (count & (count - 1))
		return at;
	larger = arena_alloc((count ? 2UL * count : 1) * size);
	return count ? memcpy(larger, at, count * size) : larger;
}
