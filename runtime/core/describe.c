// SPDX-License-Identifier: GPL-2.0-or-later
/* Fills in a layout, which shows values of the traced program as text. */
#include "abi/conversion.h"
#include "core/memory.h"
#include "core/text.h"

struct field {
	char kind;
	sp_bool in_memory;
	enum sp_space space;
	sp_ulong word, width;
	sp_long offset;
};

static sp_ulong number_take(const char **at)
{
	sp_ulong value = 0;

	for (; **at >= '0' && **at <= '9'; ++*at)
		value = value * 10 + (**at - '0');
	++*at;
	return value;
}

static sp_bool field_read(struct field field, sp_long *value)
{
	sp_ulong bits = field.word, shift = (sp_ulong)field.offset;

	if (field.in_memory) {
		bits = 0;
		shift %= 8;
		if (!sp_os_read(field.space, &bits, field.word + (field.offset >> 3),
				(shift + field.width + 7) / 8))
			return 0;
	}
	*value =
		sp_bits(bits, (int)shift, (int)field.width, field.kind == 'd' || field.kind == 'X');
	return 1;
}

/* Returns whether the string goes on after these bytes. */
static sp_bool piece_show(struct sp_out *out, const sp_u8 *bytes, sp_long size)
{
	char spelling[4];

	for (; size && *bytes; size--, bytes++) {
		int length = sp_escape_byte(spelling, *bytes);

		sp_out_bytes(out, spelling, length ? length : *bytes == '"');
		sp_out_repeat(out, (char)*bytes, !length);
	}
	return !size && out->at != out->end;
}

/* A pointer to characters may lead to either side's memory, or to neither. */
static void string_show(struct sp_out *out, sp_ulong address, sp_long most)
{
	enum sp_space space = (sp_long)address < 0 ? SP_KERNEL : SP_USER;
	sp_long size = sp_piece_size((sp_long)address, most);
	sp_u8 piece[SP_PIECE_MAX];

	if (!sp_os_read(space, piece, address, size ? size : 1)) {
		sp_format(out, "\"<unknown>\"", SP_NULL);
		return;
	}
	sp_out_repeat(out, '"', 1);
	while (piece_show(out, piece, size) && size < most) {
		address += size;
		most -= size;
		size = sp_piece_size((sp_long)address, most);
		if (!sp_os_read(space, piece, address, size))
			break;
	}
	sp_out_repeat(out, '"', 1);
}

static sp_bool field_show(struct sp_out *out, struct field field)
{
	union sp_value value;

	if (field.kind == 't') {
		value.number = (sp_long)field.word;
		sp_format(out, "%s", &value);
		return 1;
	}
	if (field.kind == 'a') {
		string_show(out, field.word + (field.offset >> 3), (sp_long)(field.width / 8));
		return 1;
	}
	if (!field_read(field, &value.number))
		return 0;
	if (field.kind == 's')
		string_show(out, value.number, SP_LONG_MAX);
	else if (field.kind == 'x' || field.kind == 'X')
		sp_format(out, "%#x", &value);
	else
		sp_format(out, field.kind == 'c' ? "'%#c'" : (const char[]){ '%', field.kind, 0 },
			  &value);
	return 1;
}

void sp_describe(char *to, const char *layout, const union sp_value *words)
{
	struct sp_out out = sp_text_out(to);
	char *part = SP_NULL;

	while (*layout && out.at != out.end) {
		struct field field;
		sp_bool is_below;

		if (*layout++ != '%') {
			*out.at++ = layout[-1];
			continue;
		}
		field.kind = *layout++;
		if (field.kind == '[' || field.kind == ']') {
			part = field.kind == '[' ? out.at : SP_NULL;
			continue;
		}
		field.word = words[number_take(&layout)].number;
		field.in_memory = layout[-1] != '.';
		field.space = layout[-1] == '~' ? SP_USER : SP_KERNEL;
		is_below = *layout == '-';
		layout += is_below;
		field.offset = (sp_long)number_take(&layout) * (is_below ? -1 : 1);
		field.width = number_take(&layout);
		if (field_show(&out, field))
			continue;
		if (!part) {
			sp_str_set(to, "ERROR");
			return;
		}
		out.at = part;
		*out.at++ = '?';
		while (layout[0] != '%' || layout[1] != ']')
			layout++;
	}
	*out.at = '\0';
}
