/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The processes and files that sites in user space are for. */
#ifndef SPILE_EMIT_SUBJECTS_H
#define SPILE_EMIT_SUBJECTS_H

#include "emit/emitter.h"

/* Defines the subject unless that has been done. Returns its address, as C. */
const char *subject_emit(struct emitter *e, const struct subject *subject);

#endif
