# SPDX-License-Identifier: GPL-2.0-or-later
# Included by Makefile.am. For the kernel, Kbuild finds these files by itself.

core_sources = \
	runtime/core/array.c runtime/core/array.h runtime/core/cfi.c runtime/core/cfi.h \
	runtime/core/context.c runtime/core/context.h runtime/core/cursor.c runtime/core/decimal.c \
	runtime/core/describe.c runtime/core/error.c runtime/core/exchange.c \
	runtime/core/expression.c runtime/core/file_tables.c runtime/core/file_tables.h \
	runtime/core/float.c runtime/core/float.h runtime/core/format.c runtime/core/format.h \
	runtime/core/heap.c runtime/core/heap.h runtime/core/histogram.c runtime/core/input.c \
	runtime/core/intern.c runtime/core/intern.h runtime/core/lifecycle.c runtime/core/lock.c \
	runtime/core/memory.c runtime/core/memory.h runtime/core/overload.c \
	runtime/core/overload.h runtime/core/platform.h runtime/core/print.c runtime/core/quote.c \
	runtime/core/reader.h runtime/core/regex.c runtime/core/resources.c \
	runtime/core/resources.h runtime/core/ring.c runtime/core/ring.h runtime/core/session.c \
	runtime/core/session.h runtime/core/shard.c runtime/core/shard.h runtime/core/sort.c \
	runtime/core/sort.h runtime/core/stat.c runtime/core/stat.h runtime/core/stripe.c \
	runtime/core/stripe.h runtime/core/table.c runtime/core/table.h runtime/core/text.c \
	runtime/core/text.h runtime/core/timer.c runtime/core/timer.h runtime/core/timing.c \
	runtime/core/unicode.c runtime/core/unicode.h runtime/core/views.c runtime/core/walk.c \
	runtime/core/walk.h
