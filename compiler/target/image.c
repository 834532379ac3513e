// SPDX-License-Identifier: GPL-2.0-or-later
#define _GNU_SOURCE
#include "target/image.h"

#include <elfutils/libdwelf.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>
#include <zstd.h>

#include "debuginfo/consult.h"
#include "debuginfo/elf_file.h"
#include "target/processor.h"

/* Fields of the x86 boot protocol's header */
enum { BOOT_SECTORS = 0x1f1, BOOT_MAGIC = 0x202, BOOT_PAYLOAD = 0x248, BOOT_HEADER_END = 0x250 };

static struct span boot_payload(const guchar *bytes, size_t size)
{
	guint32 place[2];
	size_t start;

	if (size < BOOT_HEADER_END || memcmp(bytes + BOOT_MAGIC, "HdrS", 4) != 0)
		return (struct span){ bytes, size, 0 };
	memcpy(place, bytes + BOOT_PAYLOAD, sizeof(place));
	start = (bytes[BOOT_SECTORS] + 1UL) * 512 + place[0];
	if (!range_fits(size, start, place[1]))
		return (struct span){ NULL, 0, 0 };
	return (struct span){ bytes + start, place[1], 0 };
}

/* libdw unpacks xz, gzip and bzip2 itself, but not a kernel's zstd. */
static Elf *zstd_open(struct image *image)
{
	g_autoptr(GMappedFile) file = g_mapped_file_new_from_fd(image->fd, FALSE, NULL);
	struct span payload = { NULL, 0, 0 };
	ZSTD_outBuffer out = { NULL, 0, 0 };
	ZSTD_DStream *stream = ZSTD_createDStream();
	ZSTD_inBuffer in;
	size_t left = 1;

	if (file)
		payload = boot_payload((guchar *)g_mapped_file_get_contents(file),
				       g_mapped_file_get_length(file));
	in = (ZSTD_inBuffer){ payload.bytes, payload.size, 0 };
	while (left && !ZSTD_isError(left) &&
	       (in.pos < in.size || (out.size && out.pos == out.size))) {
		out.size += 8 * in.size;
		out.dst = g_realloc(out.dst, out.size);
		left = ZSTD_decompressStream(stream, &out, &in);
	}
	ZSTD_freeDStream(stream);
	image->unpacked = out.dst;
	return left ? NULL : elf_memory(out.dst, out.pos);
}

static bool flat_open(struct image *image, const char *path)
{
	gsize size = 0;
	char *bytes;

	if (!processor()->flat_image || !g_file_get_contents(path, &bytes, &size, NULL))
		return false;
	g_free(image->unpacked);
	image->unpacked = bytes;
	image->flat = processor()->flat_image((guchar *)bytes, size);
	return image->flat.bytes;
}

bool image_open(struct image *image, const char *path)
{
	consult_file(path);
	*image = (struct image){ .fd = open(path, O_RDONLY | O_CLOEXEC) };
	if (image->fd < 0)
		return false;
	elf_version(EV_CURRENT);
	image->elf = zstd_open(image);
	if (!image->elf)
		image->elf = dwelf_elf_begin(image->fd);
	if (elf_kind(image->elf) == ELF_K_ELF || flat_open(image, path))
		return true;
	image_close(image);
	return false;
}

void image_close(struct image *image)
{
	elf_end(image->elf);
	g_free(image->unpacked);
	close(image->fd);
}

struct span image_whole(const struct image *image)
{
	struct span span = { NULL, 0, 0 };

	span.bytes = (const guchar *)elf_rawfile(image->elf, &span.size);
	return span;
}

static struct span section_span(const struct image *image, const GElf_Shdr *header)
{
	struct span whole = image_whole(image);

	if (header->sh_type == SHT_NOBITS ||
	    !range_fits(whole.size, header->sh_offset, header->sh_size))
		return (struct span){ NULL, 0, 0 };
	return (struct span){ whole.bytes + header->sh_offset, header->sh_size, header->sh_addr };
}

struct span image_section(const struct image *image, const char *name)
{
	GElf_Shdr header;

	return elf_section_header(image->elf, name, &header) ? section_span(image, &header) :
							       (struct span){ NULL, 0, 0 };
}

static struct span span_from(struct span span, guint64 address)
{
	guint64 skipped = address - span.address;

	return skipped < span.size ?
		       (struct span){ span.bytes + skipped, span.size - skipped, address } :
		       (struct span){ NULL, 0, 0 };
}

struct span image_at(const struct image *image, guint64 address)
{
	GElf_Shdr header;

	if (image->flat.bytes)
		return span_from(image->flat, address);
	for (Elf_Scn *section = NULL; (section = elf_nextscn(image->elf, section));) {
		struct span span;

		if (!gelf_getshdr(section, &header) || !header.sh_addr)
			continue;
		span = span_from(section_span(image, &header), address);
		if (span.bytes)
			return span;
	}
	return (struct span){ NULL, 0, 0 };
}

guint64 image_word(const struct image *image, guint64 address)
{
	struct span span = image_at(image, address);
	guint64 word = 0;

	if (span.size >= sizeof(word))
		memcpy(&word, span.bytes, sizeof(word));
	return word;
}

const char *image_string(const struct image *image, guint64 address)
{
	struct span span = image_at(image, address);

	return span.bytes && memchr(span.bytes, 0, span.size) ? arena_strdup((char *)span.bytes) :
								NULL;
}
