/* SPDX-License-Identifier: GPL-2.0-or-later */
/* spile --doc: a reference to tapsets, made from their comments. */
#ifndef SPILE_DOC_DOC_H
#define SPILE_DOC_DOC_H

#include "support/arena.h"

/*
 * Describes the tapsets in @path, a folder or a file, in @output/reference and
 * @output/man. Macros are also looked for in @library.
 */
bool doc_write(const char *path, string_list library, const char *output);

#endif
