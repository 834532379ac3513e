// SPDX-License-Identifier: GPL-2.0-or-later
#include "target/identity.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "abi/process.h"
#include "support/diag.h"
#include "support/names.h"

static void build_id_locate(const struct binary *binary, size_t *offset, size_t *size)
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

const struct file_identity *binary_identity(const struct binary *binary)
{
	static GHashTable *identities;
	struct file_identity *identity = names_get(identities, binary->file);

	if (identity)
		return identity;
	identity = arena_alloc(sizeof(*identity));
	elf_rawfile(binary->elf, &identity->size);
	build_id_locate(binary, &identity->offset, &identity->size);
	identity->digest = digest_read(binary, identity->offset, identity->size);
	names_put(&identities, binary->file, identity);
	return identity;
}
