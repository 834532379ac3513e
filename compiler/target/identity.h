/* SPDX-License-Identifier: GPL-2.0-or-later */
/* How the runtime knows that a file is the one that a script was built for. */
#ifndef SPILE_TARGET_IDENTITY_H
#define SPILE_TARGET_IDENTITY_H

#include "target/binary.h"

/* A digest of the file's build id where it has one, or else of all of it. */
struct file_identity {
	size_t offset, size;
	guint64 digest;
};

/* Of a program or a library. Reports a failure to read it. */
const struct file_identity *binary_identity(const struct binary *binary);

#endif
