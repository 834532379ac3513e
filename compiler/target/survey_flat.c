// SPDX-License-Identifier: GPL-2.0-or-later
/* An image with no sections may also have no symbols for data, so its tables are found by shape. */
#define _GNU_SOURCE
#include <string.h>

#include "target/processor.h"
#include "target/survey.h"

enum { BTF_HEADER = 24, BTF_STRINGS_AT = 16, BUILD_ID_NOTE = 36 };

struct span flat_types(const struct image *image)
{
	static const guchar start[] = { 0x9f, 0xeb, 1, 0, BTF_HEADER, 0, 0, 0 };
	const guchar *end = image->flat.bytes + image->flat.size, *at = image->flat.bytes;
	struct span best = { NULL, 0, 0 };

	/* The programs that a kernel has built in may have small ones of their own. */
	for (; (at = memmem(at, end - at, start, sizeof(start))) && end - at > BTF_HEADER; at++) {
		guint32 strings[2];
		size_t size;

		memcpy(strings, at + BTF_STRINGS_AT, sizeof(strings));
		size = (size_t)BTF_HEADER + strings[0] + strings[1];
		if (size > best.size && size <= (size_t)(end - at))
			best = (struct span){ at, size, 0 };
	}
	return best;
}

/* The kernel's notes are just before its types, and those of its vdsos earlier. */
struct span flat_notes(const struct image *image, struct span types)
{
	static const guchar start[] = { 4, 0, 0, 0,   20,  0,	0, 0, NT_GNU_BUILD_ID,
					0, 0, 0, 'G', 'N', 'U', 0 };

	for (const guchar *at = types.bytes; at - image->flat.bytes >= BUILD_ID_NOTE; at--)
		if (!memcmp(at - BUILD_ID_NOTE, start, sizeof(start)))
			return (struct span){ at - BUILD_ID_NOTE, BUILD_ID_NOTE, 0 };
	return (struct span){ NULL, 0, 0 };
}

void flat_call_sites(struct survey *survey, const struct image *image)
{
	for (guint i = 0; i < survey->symbols->len; i++) {
		guint64 address = g_array_index(survey->symbols, struct raw_symbol, i).address;

		if (processor()->starts_with_call_site(image_at(image, address)))
			g_array_append_val(survey->call_sites, address);
	}
}

/* A tracepoint's event points to a class, which points to the function that they all register by. */
void flat_events(const struct survey *survey, const struct image *image, const struct btf *btf,
		 GArray *calls)
{
	const struct c_type *call = btf_find_type(btf, "trace_event_call"),
			    *class = btf_find_type(btf, "trace_event_class");
	guint64 registers = survey_address(survey, "trace_event_reg");
	struct c_member to_class, to_function;

	if (!registers || !call || !class || !c_type_member(call, "class", &to_class) ||
	    !c_type_member(class, "reg", &to_function))
		return;
	for (guint64 at = image->flat.address; at - image->flat.address < image->flat.size;
	     at += sizeof(at)) {
		guint64 pointer = image_word(image, at + to_class.bit_offset / 8);

		if (pointer - image->flat.address < image->flat.size &&
		    image_word(image, pointer + to_function.bit_offset / 8) == registers)
			g_array_append_val(calls, at);
	}
}
