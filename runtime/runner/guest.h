/* SPDX-License-Identifier: GPL-2.0-or-later */
/* spile-run as a guest's first process. The wire to the host is its standard input. */
#ifndef SPILE_RUNNER_GUEST_H
#define SPILE_RUNNER_GUEST_H

int guest_main(void);
/* The same over ssh, on standard input and output. */
int guest_serve(void);

#endif
