/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * What a script's own embedded C can count on. Only the kbuild route includes
 * this; the fast route has no kernel header.
 */
#ifndef SPILE_KERNEL_EMBEDDED_H
#define SPILE_KERNEL_EMBEDDED_H

#include <linux/ctype.h>
#include <linux/delay.h>
#include <linux/errno.h>
#include <linux/fs.h>
#include <linux/kernel.h>
#include <linux/mm.h>
#include <linux/module.h>
#include <linux/ptrace.h>
#include <linux/sched.h>
#include <linux/sched/signal.h>
#include <linux/slab.h>
#include <linux/string.h>
#include <linux/uaccess.h>
#include <linux/utsname.h>
#include <linux/version.h>

#include "abi/embedded.h"

#endif
