/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The processor that a script is built for. Each has a file, which fills in one of these. */
#ifndef SPILE_TARGET_PROCESSOR_H
#define SPILE_TARGET_PROCESSOR_H

#include "target/image.h"
#include "target/place.h"

struct processor {
	const char *name;   /* for -a, and in conditionals */
	const char *gnu;    /* as in the names of its compilers */
	const char *kbuild; /* its folder under arch/ */
	const char *debian, *qemu_package;
	const char *boot_image; /* in a build tree */
	int machine, address_relocation;
	const char *call_sites; /* the section of a module that lists ftrace's */
	/* Whether DWARF's locations and the code of programs can be read. */
	bool has_dwarf;
	const char *const *lacks; /* the starts of probe points that it cannot have */

	int result_register;
	int (*register_index)(gint64 dwarf_number);
	struct place *(*parameters)(const struct c_type *function);
	struct place (*result)(const struct c_type *function);
	expr_list (*registers)(void);
	/* Optional. For a kernel's image that is no ELF file, its bytes as they are once loaded. */
	struct span (*flat_image)(guchar *bytes, size_t size);
	/* With that, whether a function's code leaves room for ftrace. */
	bool (*starts_with_call_site)(struct span code);
};

extern const struct processor x86_64_processor, arm64_processor;

/* Reports a name that is unknown. */
void processor_choose(const char *name);
/* This machine's, unless another was chosen. */
const struct processor *processor(void);
bool processor_is_foreign(void);
bool processor_lacks(component_list point);
/* Takes kbuild's CROSS_COMPILE from a NAME=VALUE of -B. */
void processor_note_setting(const char *setting);
/* The command for one of the compiler's programs, such as "ld". */
const char *processor_tool(const char *name);

#endif
