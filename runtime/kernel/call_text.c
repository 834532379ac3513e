// SPDX-License-Identifier: GPL-2.0-or-later
/* Shows the arguments of system calls, by the layouts that abi/calls.h describes. */
#include <linux/bitops.h>
#include <linux/string.h>

#include "core/platform.h"
#include "core/text.h"
#include "kernel/syscall.h"

/* The longest that a quoted string, or its address, may insist on being. */
enum { DEPTH_MOST = 8, QUOTE_LEAST = 20 };

struct painter {
	struct sp_out out;
	const char *const *layouts;
	const sp_ulong *values;
	sp_long most;
	int long_size, time_size, depth;
};

/* A structure in the task's memory, as it is being read. */
struct reader {
	sp_ulong start, offset, size;
	bool failed;
};

/* The value in hand, and the argument that it is or came from. */
struct hand {
	sp_ulong value;
	int size, index;
	struct reader *reader;
};

static void kind_paint(struct painter *painter, sp_ulong kind, struct hand hand);

static sp_ulong narrowed(sp_ulong value, int size)
{
	return sp_bits(value, 0, 8 * size, false);
}

static sp_ulong number_take(const char **at, int base)
{
	sp_ulong value = 0;

	for (int digit; (digit = hex_to_bin(**at)) >= 0; ++*at)
		value = value * base + digit;
	return value;
}

static void number_paint(struct painter *painter, const char *format, sp_long number)
{
	sp_format(&painter->out, format, &(union sp_value){ .number = number });
}

static int size_of(const struct painter *painter, char letter)
{
	switch (letter) {
	case 'c':
		return 1;
	case 'h':
	case 'n':
		return 2;
	case 'i':
		return 4;
	case 'l':
		return painter->long_size;
	case 't':
		return painter->time_size;
	default:
		return letter == 'q' ? 8 : 0;
	}
}

static void member_take(const struct painter *painter, struct hand *hand, char letter)
{
	struct reader *reader = hand->reader;

	hand->value = 0;
	hand->size = size_of(painter, letter);
	/* A 32-bit task aligns 8 bytes to 4, but the structures for 64-bit times are padded. */
	reader->offset = ALIGN(reader->offset,
			       letter == 't' ? hand->size : min(hand->size, painter->long_size));
	reader->failed |=
		reader->offset + hand->size > reader->size ||
		!sp_os_read(SP_USER, &hand->value, reader->start + reader->offset, hand->size);
	reader->offset += hand->size;
	if (letter == 'n')
		hand->value = swab16(hand->value);
}

static void argument_take(const struct painter *painter, struct hand *hand, int step)
{
	hand->index += step;
	hand->value =
		hand->index >= 0 && hand->index < SP_CALL_ARGS ? painter->values[hand->index] : 0;
	hand->size = sizeof(sp_ulong);
}

static void quoted_paint(struct painter *painter, bool is_string, sp_ulong address, sp_ulong size,
			 sp_long most)
{
	struct sp_out *out = &painter->out;
	sp_long room = min_t(sp_long, out->end - out->at, most > 0 ? most : SP_LONG_MAX);

	if (out->end - out->at < QUOTE_LEAST) {
		sp_out_bytes(out, "...", 3);
		out->end = out->at;
		return;
	}
	(is_string ? sp_quote_string : sp_quote_buffer)(SP_USER, out->at, address,
							min_t(sp_ulong, size, room), room);
	out->at += strlen(out->at);
}

static void strings_paint(struct painter *painter, sp_ulong list)
{
	for (sp_ulong at = list; at && painter->out.at != painter->out.end;
	     at += painter->long_size) {
		sp_ulong string = 0;
		bool readable = sp_os_read(SP_USER, &string, at, painter->long_size);

		if (readable && !string)
			return;
		sp_out_bytes(&painter->out, ", ", at == list ? 0 : 2);
		if (!readable) {
			number_paint(painter, "%p", at);
			return;
		}
		quoted_paint(painter, true, string, SP_LONG_MAX, 0);
	}
}

static void bits_paint(struct painter *painter, sp_ulong kind, struct hand hand)
{
	sp_ulong bits = narrowed(hand.value, hand.size);

	for (; bits && painter->out.at != painter->out.end; bits &= bits - 1) {
		hand.value = __ffs64(bits) + 1;
		kind_paint(painter, kind, hand);
		sp_out_repeat(&painter->out, '|', !!(bits & (bits - 1)));
	}
}

/* Returns false if @letter is not one that shows the value. */
static bool value_paint(struct painter *painter, char letter, struct hand hand)
{
	static const char letters[] = "uxo469";
	static const char formats[][8] = { "%u", "%p", "%#o", "%04x", "%06d", "%09d" };
	const char *known = strchr(letters, letter);
	sp_ulong value = narrowed(hand.value, hand.size);
	const struct reader *reader = hand.reader;

	if (known) {
		number_paint(painter, formats[known - letters], value);
	} else if (letter == 'd') {
		number_paint(painter, "%d", sp_bits(value, 0, 8 * hand.size, true));
	} else if (letter == 's' || letter == 'S') {
		quoted_paint(painter, true, value, SP_LONG_MAX, letter == 'S' ? painter->most : 0);
	} else if (letter == 'b' || letter == 'B') {
		argument_take(painter, &hand, 1);
		quoted_paint(painter, letter == 'B', value, hand.value,
			     letter == 'B' ? 0 : painter->most);
	} else if (letter == 'r') {
		quoted_paint(painter, true, reader->start + reader->offset,
			     reader->size - min(reader->offset, reader->size), 0);
	} else if (letter == 'a') {
		strings_paint(painter, value);
	} else {
		return false;
	}
	return true;
}

/* Goes up to the end of the layout, or of an entry of a set. */
static void text_paint(struct painter *painter, const char *at, struct hand given)
{
	struct hand hand = given;

	while (*at && *at != ';' && !hand.reader->failed) {
		char letter = *at++;

		if (letter == '<') {
			kind_paint(painter, number_take(&at, 10), hand);
			at++;
			continue;
		}
		if (letter != '%' || !*at) {
			sp_out_bytes(&painter->out, &letter, 1);
			continue;
		}
		letter = *at++;
		if (letter == '+' || letter == '-') {
			argument_take(painter, &hand, letter == '+' ? 1 : -1);
		} else if (letter == '{') {
			sp_ulong mask = number_take(&at, 16);

			hand.value = mask ? (given.value & mask) >> __ffs64(mask) : given.value;
			at += !!*at;
		} else if (letter == '[') {
			hand.reader->size = narrowed(hand.value, sizeof(int));
		} else if (letter == '^') {
			hand.reader->offset = ALIGN(hand.reader->offset, painter->long_size);
		} else if (letter == 'm' && *at == '<') {
			at++;
			bits_paint(painter, number_take(&at, 10), hand);
			at++;
		} else if (size_of(painter, letter)) {
			member_take(painter, &hand, letter);
		} else if (!value_paint(painter, letter, hand)) {
			sp_out_bytes(&painter->out, letter == '_' ? " " : &letter, 1);
		}
	}
}

struct entry {
	sp_ulong value, mask;
	bool is_any;
	const char *text;
};

static bool entry_take(const char **at, struct entry *entry, int size)
{
	if (!**at)
		return false;
	entry->is_any = **at == '/';
	entry->value = narrowed(number_take(at, 16), size);
	entry->mask = narrowed(**at == '/' ? (++*at, number_take(at, 16)) : ~0ULL, size);
	entry->text = *at + 1;
	*at = strchr(*at, ';') + 1;
	return true;
}

static void choice_paint(struct painter *painter, const char *at, struct hand hand)
{
	for (struct entry entry; entry_take(&at, &entry, hand.size);) {
		if ((hand.value & entry.mask) == entry.value) {
			text_paint(painter, entry.text, hand);
			return;
		}
	}
	number_paint(painter, "%p", hand.value);
}

/* Each bit is named once, by the first entry that has it. */
static void flags_paint(struct painter *painter, const char *at, struct hand hand)
{
	sp_ulong whole = hand.value, named = 0;
	int count = 0;

	for (struct entry entry; entry_take(&at, &entry, hand.size);) {
		hand.value = whole & entry.mask;
		if (named & entry.mask || (entry.is_any ? !hand.value : hand.value != entry.value))
			continue;
		sp_out_repeat(&painter->out, '|', count++ > 0);
		text_paint(painter, entry.text, hand);
		named |= entry.mask;
	}
	if (whole & ~named || !count)
		number_paint(painter, count ? "|%p" : "%p", whole & ~named);
}

static void structure_paint(struct painter *painter, const char *at, struct hand hand, bool quiet)
{
	struct reader reader = { .start = hand.value, .size = SP_LONG_MAX };
	char *start = painter->out.at;

	hand.reader = &reader;
	if (hand.value)
		text_paint(painter, at, hand);
	if (hand.value && !reader.failed)
		return;
	painter->out.at = start;
	if (!quiet)
		number_paint(painter, hand.value ? "%p" : "NULL", hand.value);
}

static void kind_paint(struct painter *painter, sp_ulong kind, struct hand hand)
{
	const char *layout = painter->layouts[kind], *body = layout + 2;

	if (painter->depth == DEPTH_MOST)
		return;
	painter->depth++;
	hand.size = size_of(painter, layout[0]);
	hand.value = narrowed(hand.value, hand.size);
	if (layout[1] == '=')
		choice_paint(painter, body, hand);
	else if (layout[1] == '|')
		flags_paint(painter, body, hand);
	else if (layout[1] == ' ')
		text_paint(painter, body, hand);
	else
		structure_paint(painter, body, hand, layout[1] == '?');
	painter->depth--;
}

void sp_call_show(char *to, const char *const *layouts, const sp_ulong *values, sp_long most)
{
	const struct sp_call *call = this_cpu_read(sp_call_now);
	struct painter painter = { sp_text_out(to), layouts, values, most, sp_call_long_size() };
	struct reader nothing = {};

	painter.time_size = call ? call->time_size : painter.long_size;
	kind_paint(&painter, 0, (struct hand){ .value = values[0], .reader = &nothing });
	*painter.out.at = '\0';
}

void sp_call_text(struct sp_ctx *c, char *to, sp_long most)
{
	sp_long options = c->site->args[SP_CALL_OPTIONS];

	if (this_cpu_read(sp_call_now) && options & SP_CALL_SHOWS)
		sp_call_show(to, c->site->layouts + (options >> SP_CALL_LAYOUTS_SHIFT), c->args,
			     most);
	else
		sp_fail(c, "only a probe on a named system call has its arguments as text");
}
