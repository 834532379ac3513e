// SPDX-License-Identifier: GPL-2.0-or-later
/* printf records its raw values for the runner to format. sprintf formats in place. */
#include "core/text.h"

static sp_ulong memory_size(const union sp_value *address)
{
	sp_long size = address[-1].number;

	return size < 0 ? 0 : size > SP_FIELD_MAX ? SP_FIELD_MAX : size;
}

void sp_print(struct sp_ctx *c, int format, const char *signature, const union sp_value *args)
{
	sp_ulong size = 0;
	char *at;

	for (int i = 0; signature[i]; i++) {
		if (signature[i] == 'n')
			size += sizeof(sp_long);
		else if (signature[i] == 's')
			size += SP_RECORD_ALIGN(sp_str_length(args[i].text) + 1);
		else
			size += SP_RECORD_ALIGN(memory_size(&args[i]));
	}
	at = sp_record_add(c, format, size);
	for (; at && *signature; signature++, args++) {
		if (*signature == 'n') {
			*(sp_long *)at = args->number;
			size = sizeof(sp_long);
		} else if (*signature == 's') {
			size = 0;
			do
				at[size] = args->text[size];
			while (args->text[size++]);
		} else {
			size = memory_size(args);
			if (!sp_read(c, *signature == 'u' ? SP_USER : SP_KERNEL, at, args->number,
				     size)) {
				sp_record_cancel(c);
				return;
			}
		}
		at += SP_RECORD_ALIGN(size);
	}
}

void sp_print_text(struct sp_ctx *c, const char *text)
{
	sp_record_text(c, SP_RECORD_TEXT, text);
}

void sp_system(struct sp_ctx *c, const char *command)
{
	sp_record_text(c, SP_RECORD_COMMAND, command);
}

void sp_switch_file(struct sp_ctx *c)
{
	sp_record_add(c, SP_RECORD_NEXT_FILE, 0);
}

void sp_record_c(struct sp_ctx *c, int kind, const char *format, ...)
{
	__builtin_va_list args;
	char *payload;
	int length;

	__builtin_va_start(args, format);
	length = sp_os_vsnprintf(SP_NULL, 0, format, args);
	__builtin_va_end(args);
	payload = length < 0 ? SP_NULL : sp_record_add(c, kind, length + 1);
	if (!payload)
		return;
	__builtin_va_start(args, format);
	sp_os_vsnprintf(payload, length + 1, format, args);
	__builtin_va_end(args);
}

static sp_bool sprint_read(struct sp_out *out, sp_bool user, void *to, sp_long address,
			   sp_ulong size)
{
	return sp_read(out->owner, user ? SP_USER : SP_KERNEL, to, address, size);
}

void sp_sprint(struct sp_ctx *c, char *to, const char *format, const union sp_value *args)
{
	struct sp_out out = sp_text_out(to);

	out.read = sprint_read;
	out.owner = c;
	sp_format(&out, format, args);
	*out.at = '\0';
}
