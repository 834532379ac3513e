/* SPDX-License-Identifier: GPL-2.0-or-later */
/* How spile-run has spile build for a remote machine, once it knows that machine's kernel. */
#ifndef SPILE_ABI_BUILDER_H
#define SPILE_ABI_BUILDER_H

/* Each gives one word of the command, which is the one that the user gave. */
#define BUILDER_OPTION "remote-builder"
/* With this set to "RELEASE on PROCESSOR", that command writes the module to standard output. */
#define BUILDER_KERNEL "SPILE_REMOTE_KERNEL"

#endif
