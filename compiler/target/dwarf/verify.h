/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * libdw gives the same answer for what is absent and what cannot be read, so a walk through damaged
 * DWARF just finds less. Each unit is checked once, as its binary's directory is made.
 */
#ifndef SPILE_TARGET_DWARF_VERIFY_H
#define SPILE_TARGET_DWARF_VERIFY_H

#include "target/binary.h"

/* Reports what is wrong. The members of types are most of a large file, and may be left out. */
bool unit_verify(struct binary *binary, Dwarf_Die *unit, bool with_members);

#endif
