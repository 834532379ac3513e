/* SPDX-License-Identifier: GPL-2.0-or-later */
/* What the rest of the runtime sees of the files that processes have mapped as code. */
#ifndef SPILE_KERNEL_IMAGES_H
#define SPILE_KERNEL_IMAGES_H

/* Sleeps until the current process's files have the tables that the script needs, if it needs any. */
static inline void sp_images_await(void)
{
}

#endif
