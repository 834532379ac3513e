/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Where an address in the debug file of the kernel or a module is, once that is loaded. */
#ifndef SPILE_TARGET_HOME_ADDRESS_H
#define SPILE_TARGET_HOME_ADDRESS_H

#include "syntax/tree.h"
#include "target/binary.h"

/* The offset that a symbol at the address has in the index. */
gint64 home_offset(struct binary *binary, Dwarf_Addr address);
/* A per-CPU variable's is its offset in each CPU's area. The result may be a problem. */
struct expr *home_address(struct binary *binary, Dwarf_Addr address, struct loc loc);

#endif
