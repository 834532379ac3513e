# SPDX-License-Identifier: GPL-2.0-or-later
# Included by Makefile.am.

EXTRA_DIST += doc
