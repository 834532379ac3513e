// SPDX-License-Identifier: GPL-2.0-or-later
#include "emit/subjects.h"

#include "probes/process.h"
#include "support/names.h"
#include "target/identity.h"

static GHashTable *objects; /* their names, by their fields */

/* Equal objects are written once. Returns the address of this one, as C. */
static const char *object_emit(struct emitter *e, const char *type, const char *fields)
{
	const char *name = names_get(objects, fields);

	if (name)
		return name;
	name = arena_printf("&%s%u", type, objects ? g_hash_table_size(objects) : 0);
	emit_line(e, "static struct sp_%s %s = { %s };", type, name + 1, fields);
	names_put(&objects, fields, name);
	return name;
}

static const char *code_emit(struct emitter *e, struct binary *binary, gint64 pid)
{
	const struct file_identity *identity = binary_identity(binary);
	struct program_file file = { binary->path, binary->root };

	return object_emit(e, "file",
			   arena_printf("%s, %s, %zu, %zu, %#llxULL",
					string_literal(program_path_at_run(file)),
					number_literal(pid), identity->offset, identity->size,
					(sp_ulong)identity->digest));
}

const char *subject_emit(struct emitter *e, const struct subject *subject)
{
	const char *code = subject->binary ? code_emit(e, subject->binary, subject->pid) : "0";
	const char *program =
		subject->program ? object_emit(e, "file", string_literal(subject->program)) : "0";

	return object_emit(e, "subject",
			   arena_printf("%s, %s, %s", code, program, number_literal(subject->pid)));
}
