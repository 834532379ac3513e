# SPDX-License-Identifier: GPL-2.0-or-later
AC_INIT([spile], [0.1.0])
AC_CONFIG_AUX_DIR([build-aux])
AC_CONFIG_HEADERS([config.h])
AM_INIT_AUTOMAKE([1.16 foreign subdir-objects tar-ustar -Wall -Wno-portability])
AM_SILENT_RULES([yes])

AC_PROG_CC
: "${AR_FLAGS=cr}"
AC_SUBST([ARFLAGS], [$AR_FLAGS])
AC_PROG_RANLIB
AM_PROG_AR
AC_DEFINE([LANGUAGE_VERSION], ["4.8"], [The release of SystemTap whose language this is.])

# Everything is looked for before anything is refused, so that one message names it all.
missing=
AC_DEFUN([SPILE_PROGRAM], [
	AC_CHECK_PROG([$1], [$2], [$2])
	AS_IF([test -z "$$1"], [missing="$missing $3"])])
AC_DEFUN([SPILE_LIBRARY], [
	AC_MSG_CHECKING([for $1])
	AS_IF([test -n "$PKG_CONFIG" && $PKG_CONFIG --exists "$1"],
		[AC_MSG_RESULT([yes])],
		[AC_MSG_RESULT([no]); missing="$missing $2"])])
AC_DEFUN([SPILE_FLAGS], [
	AC_SUBST([$1_CFLAGS], [$($PKG_CONFIG --cflags $2 | sed 's/-I/-isystem /g')])
	AC_SUBST([$1_LIBS], [$($PKG_CONFIG --libs $2)])])

SPILE_PROGRAM([PKG_CONFIG], [pkg-config], [pkg-config])
SPILE_PROGRAM([FLEX], [flex], [flex])
SPILE_PROGRAM([BISON], [bison], [bison])
SPILE_LIBRARY([glib-2.0 >= 2.68], [libglib2.0-dev])
SPILE_LIBRARY([libelf], [libelf-dev])
SPILE_LIBRARY([libdw], [libdw-dev])
SPILE_LIBRARY([libbpf >= 1.0], [libbpf-dev])
SPILE_LIBRARY([libkmod], [libkmod-dev])
SPILE_LIBRARY([libzstd], [libzstd-dev])
SPILE_LIBRARY([json-c >= 0.15], [libjson-c-dev])
SPILE_LIBRARY([zlib], [zlib1g-dev])
AC_CHECK_LIB([iberty], [cplus_demangle], [:], [missing="$missing libiberty-dev"])
# Only their headers: these libraries are slow to start, so each is loaded when it is needed.
AC_CHECK_HEADER([microhttpd.h], [], [missing="$missing libmicrohttpd-dev"])
AC_CHECK_HEADER([elfutils/debuginfod.h], [], [missing="$missing libdebuginfod-dev"])
AS_IF([test -n "$missing"], [AC_MSG_ERROR([these Debian packages are missing:$missing
Install them, or run ./quickstart, which does.])])

SPILE_FLAGS([COMPILER], [glib-2.0 libelf libdw libbpf libzstd zlib])
SPILE_FLAGS([RUNNER], [glib-2.0 libelf libdw libkmod libzstd zlib json-c])
COMPILER_LIBS="$COMPILER_LIBS -liberty"
RUNNER_LIBS="$RUNNER_LIBS -liberty"

SPILE_LIBRARY([cmocka], [libcmocka-dev])
SPILE_PROGRAM([PYTHON], [python3], [python3])
SPILE_PROGRAM([PYTEST], [pytest-3], [python3-pytest])
SPILE_PROGRAM([QEMU], [qemu-system-x86_64], [qemu-system-x86])
SPILE_PROGRAM([BUSYBOX], [busybox], [busybox-static])
AS_IF([test -n "$missing"], [AC_MSG_WARN([the tests and --vm also need these Debian packages:$missing])])

AC_ARG_ENABLE([werror], [AS_HELP_STRING([--enable-werror], [make compiler warnings errors])])
AS_IF([test "$enable_werror" = yes], [WERROR=-Werror])
AC_SUBST([WERROR])

AC_ARG_ENABLE([stap-names],
	[AS_HELP_STRING([--enable-stap-names], [also install the links stap and staprun])])
AM_CONDITIONAL([STAP_NAMES], [test "$enable_stap_names" = yes])

AC_ARG_WITH([systemd-unit-dir],
	[AS_HELP_STRING([--with-systemd-unit-dir=DIR], [where spile@.service goes (PREFIX/lib/systemd/system)])])
AS_CASE([$with_systemd_unit_dir],
	[""|yes], [systemdunitdir='${prefix}/lib/systemd/system'],
	[no], [systemdunitdir=],
	[systemdunitdir=$with_systemd_unit_dir])
AC_SUBST([systemdunitdir])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
