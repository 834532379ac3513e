/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Choosing among installed kernels. */
#ifndef SPILE_DEBUGINFO_RELEASE_H
#define SPILE_DEBUGINFO_RELEASE_H

/* As strcmp(). The better default is the greater: a plain flavour, and then the newer. */
int release_compare(const char *first, const char *second);

#endif
