/* SPDX-License-Identifier: GPL-2.0-or-later */
/* What the compiler and the runner both know of a guest. */
#ifndef SPILE_ABI_GUEST_H
#define SPILE_ABI_GUEST_H

/* Where one that has a system of its own sees this machine's files. guest-init.sh mounts them. */
#define SP_GUEST_HOST "/run/host"
/* Where such a system's busybox and spile-run are looked for. */
#define SP_GUEST_PROGRAM_FOLDERS "/usr/local/bin", "/usr/bin", "/bin"

/* Ends the advice when this kernel cannot take a script. */
#define SP_TRY_A_GUEST "or add --vm to run in a throwaway guest"

#endif
