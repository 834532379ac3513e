/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * What a built script says about itself, in its ELF section .spile.meta: pairs
 * of NUL-terminated strings, a key and then its value. The first pair is the
 * version. Readers skip keys that they do not know. Repeated keys are tables,
 * numbered from 0 in order.
 */
#ifndef SPILE_ABI_METADATA_H
#define SPILE_ABI_METADATA_H

#define SP_META_SECTION ".spile.meta"

/*
 * One version covers the metadata, the records, the rings and the controls.
 * Users keep built modules, so a runner reads every version up to its own.
 * A module gives the lowest that describes it; abi/views.h has what 2 adds.
 */
#define SP_MODULE_VERSION 2

#define SP_META_VERSION "spile-module"
#define SP_META_RUNTIME "runtime" /* "kernel" or "user" */
#define SP_META_RELEASE "release"
#define SP_META_BUILD_ID "gnu-build-id" /* of the kernel, in hex */
#define SP_META_BULK "bulk"		/* present when output goes to one file per CPU */
#define SP_META_HOOKS "hooks"		/* present when probes need ftrace or kprobes */
#define SP_META_INPUT "input"		/* present when it has probes on standard input */
#define SP_META_USER_NAMES "user-names" /* present when it prints user addresses to be named */
#define SP_META_TABLES "tables"		/* present when it asks for the tables of mapped files */
#define SP_META_FORMAT "format"		/* table: printf formats */
#define SP_META_PLACE "place"		/* table: "file:line:column", then the line and a caret */
#define SP_META_GLOBAL "global" /* table: 'n' or 's' and then the name of a settable global */

/*
 * Older modules have this key instead. In a kernel that can run under Xen it holds Xen's note of
 * the same type, which is alike in all builds. Older runners compare it with that note, so the
 * real id has a key of its own.
 */
#define SP_META_FIRST_NOTE "build-id"
#define SP_XEN_NOTE "00000080ffffffff"

/* The runtime is built under this name, which leaves room for any other. */
#define SP_NAME_PLACEHOLDER "spile_runtime_placeholder_name_to_be_replaced_when_link"
#define SP_NAME_MAX 55

#endif
