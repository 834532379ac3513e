// SPDX-License-Identifier: GPL-2.0-or-later
#include "emit/subjects.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "abi/process.h"
#include "probes/process.h"
#include "support/names.h"

static GHashTable *objects; /* their names, by their fields */

/* Gives the file's build id where it has one, or else all of it. */
static void identity_find(struct binary *binary, size_t *offset, size_t *size)
{
	GElf_Phdr segment;

	for (int i = 0; gelf_getphdr(binary->elf, i, &segment); i++) {
		Elf_Data *notes =
			segment.p_type != PT_NOTE ?
				NULL :
				elf_getdata_rawchunk(
					binary->elf, (int64_t)segment.p_offset, segment.p_filesz,
					segment.p_align == 8 ? ELF_T_NHDR8 : ELF_T_NHDR);
		size_t name, content;
		GElf_Nhdr note;

		for (size_t at = 0;
		     notes && (at = gelf_getnote(notes, at, &note, &name, &content));) {
			if (note.n_type != NT_GNU_BUILD_ID ||
			    note.n_namesz != sizeof(ELF_NOTE_GNU) ||
			    memcmp((char *)notes->d_buf + name, ELF_NOTE_GNU, note.n_namesz) != 0 ||
			    !note.n_descsz)
				continue;
			*offset = segment.p_offset + content;
			*size = note.n_descsz;
			return;
		}
	}
}

/* From the file itself, since libelf changes its own copy as it unpacks sections. */
static sp_ulong digest_read(const struct binary *binary, size_t offset, size_t size)
{
	sp_ulong digest = SP_DIGEST_START;
	static char chunk[64 << 10];
	ssize_t got;

	for (; size; offset += got, size -= got) {
		got = pread(binary->debug->own->fd, chunk, MIN(size, sizeof(chunk)), (off_t)offset);
		if (got <= 0) {
			diag_error(LOC_NONE, "cannot read %s: %s", binary->file,
				   got ? g_strerror(errno) : "it has just become shorter");
			break;
		}
		digest = sp_digest(digest, chunk, got);
	}
	return digest;
}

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
	static GHashTable *identities;
	const char *identity = names_get(identities, binary->file);
	struct program_file file = { binary->path, binary->root };

	if (!identity) {
		size_t offset = 0, size = 0;

		elf_rawfile(binary->elf, &size);
		identity_find(binary, &offset, &size);
		identity = arena_printf("%zu, %zu, %#llxULL", offset, size,
					digest_read(binary, offset, size));
		names_put(&identities, binary->file, identity);
	}
	return object_emit(e, "file",
			   arena_printf("%s, %s, %s", string_literal(program_path_at_run(file)),
					number_literal(pid), identity));
}

const char *subject_emit(struct emitter *e, const struct subject *subject)
{
	const char *code = subject->binary ? code_emit(e, subject->binary, subject->pid) : "0";
	const char *program =
		subject->program ? object_emit(e, "file", string_literal(subject->program)) : "0";

	return object_emit(e, "subject",
			   arena_printf("%s, %s, %s", code, program, number_literal(subject->pid)));
}
