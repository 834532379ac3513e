/* SPDX-License-Identifier: GPL-2.0-or-later */
/* What the compiler and the runner both know of a guest. */
#ifndef SPILE_ABI_GUEST_H
#define SPILE_ABI_GUEST_H

/* Where one that has a system of its own sees this machine's files. guest-init.sh mounts them. */
#define SP_GUEST_HOST "/run/host"

#endif
