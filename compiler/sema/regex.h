/* SPDX-License-Identifier: GPL-2.0-or-later */
/* POSIX extended regular expressions, compiled to the runtime's programs. */
#ifndef SPILE_SEMA_REGEX_H
#define SPILE_SEMA_REGEX_H

#include "abi/regex.h"
#include "support/diag.h"

struct byte_set {
	sp_u8 bits[32];
};

struct regex {
	const char *text;
	VEC(struct sp_regex_step) steps;
	VEC(struct byte_set) sets;
	int groups; /* the whole match is the first */
};

/* Sets @problem if the text is malformed or too large. */
struct regex *regex_compile(const char *text, struct loc loc, struct problem **problem);

#endif
