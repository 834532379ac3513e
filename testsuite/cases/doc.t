spile --doc, which makes a reference from tapsets' comments.

=== spile's form of comment
--- t/io/disk.stp
// SPDX-License-Identifier: GPL-2.0-or-later
// Disks and their queues. A second sentence,
// on two lines.
//
// Another paragraph, with a*b, <c>, _d and `e*f`.
//   name: the probe's name

// The size,
// in bytes.
//   disk: a struct gendisk
function disk_size:long(disk:long) { return 1 } // no part of the reference
function disk_size:long() {
	// nor is this

	return 2
}
private function hidden() { }
function _helper() { }
# Stops it. For example:
#
#     disk_stop()
function disk_stop() %{ /* guru */ %}

// A request starts.
//   dev, sector: where, as a|b,
//     and more
//   tag?: only on some
probe disk.start, disk.queue = never,
	// nor this
	begin { }

// It ends.
//   (disk.start)
//   error: 0 if all went well
probe disk.start.return = never { }

probe __disk.inner = never { }
global plain
--- t/io/disk.stpm
// Macros.

// Doubles.
@define twice(x) %( (@x * 2) %)
@define _inner %( 1 %)
--- t/tools/script.stp
function undocumented() { }
$ spile --doc t -o out && find out -type f | sort
out/man/tapset-io-disk-macros.3spile
out/man/tapset-io-disk.3spile
out/man/tapsets.3spile
out/reference/README.md
out/reference/io-disk-macros.md
out/reference/io-disk.md
$ cat out/reference/io-disk.md out/reference/README.md; tail -8 out/reference/io-disk-macros.md
<!-- Made by spile --doc. Edit the tapset's comments. -->
# Disks and their queues

From `io/disk.stp`. The [index](README.md) has the other pages.

A second sentence, on two lines.

Another paragraph, with a\*b, \<c>, \_d and `e*f`.

Every probe on this page has these variables.

| variable | |
|---|---|
| `name` | the probe's name |

## disk_size

```
function disk_size:long (disk:long)
function disk_size:long ()
```

The size, in bytes.

| parameter | |
|---|---|
| `disk` | a struct gendisk |

## disk_stop

```
function disk_stop ()  /* needs -g */
```

Stops it. For example:

```
    disk_stop()
```

## disk.start, disk.queue

```
probe disk.start
probe disk.queue
```

A request starts.

| variable | |
|---|---|
| `dev`, `sector` | where, as a\|b, and more |
| `tag?` | only on some |

## disk.start.return

```
probe disk.start.return
```

It ends.

| variable | |
|---|---|
| `dev`, `sector`, `tag?` | as in disk.start |
| `error` | 0 if all went well |
<!-- Made by spile --doc. Edit the tapset's comments. -->
# Tapset reference

There is a page for each file of the tapset. A variable marked with ? is one that only some kernels have.

## [Disks and their queues](io-disk.md)

disk_size, disk_stop, disk.start, disk.queue, disk.start.return

## [Macros](io-disk-macros.md)

@twice

## @twice

```
@define twice(x)
```

Doubles.
$ groff -man -Tascii -P-cbou -ww out/man/tapset-io-disk.3spile | grep .
tapset-io-disk(3spile)              Tapsets             tapset-io-disk(3spile)
NAME
       tapset-io-disk, disk_size, disk_stop, disk.start, disk.queue,
       disk.start.return - Disks and their queues
DESCRIPTION
       From io/disk.stp. tapsets(3spile) lists the other pages.
       A second sentence, on two lines.
       Another paragraph, with a*b, <c>, _d and e*f.
       Every probe on this page has these variables.
       name   the probe's name
   disk_size
       function disk_size:long (disk:long)
       function disk_size:long ()
       The size, in bytes.
       disk   a struct gendisk
   disk_stop
       function disk_stop ()  /* needs -g */
       Stops it. For example:
           disk_stop()
   disk.start, disk.queue
       probe disk.start
       probe disk.queue
       A request starts.
       dev, sector
              where, as a|b, and more
       tag?   only on some
   disk.start.return
       probe disk.start.return
       It ends.
       dev, sector, tag?
              as in disk.start
       error  0 if all went well
spile                                                   tapset-io-disk(3spile)
$ lexgrog out/man/tapset-io-disk-macros.3spile
out/man/tapset-io-disk-macros.3spile: "tapset-io-disk-macros - Macros"
out/man/tapset-io-disk-macros.3spile: "twice - Macros"

=== kernel-doc's form
--- theirs.stp
// Somebody's tapset

/**
 * sfunction area - The area of a rectangle
 * @w: its width,
 * in metres
 * @h: its height
 *
 * Description: Multiplies
 * the two.
 * Context: any
 */

// Twice as much.
function other_area:long(w, h) { return area(w, h) }
function area:long(w, h) { return w * h }

/** probe shape.drawn - A shape is drawn
 *
 * @sides: how many
 */
probe shape.drawn = never { sides = 3 }
$ spile --doc theirs.stp && tail -n +5 reference/theirs.md

## other_area

```
function other_area:long (w, h)
```

Twice as much.

## area

```
function area:long (w, h)
```

The area of a rectangle

Multiplies the two.

Context: any

| parameter | |
|---|---|
| `w` | its width, in metres |
| `h` | its height |

## shape.drawn

```
probe shape.drawn
```

A shape is drawn

| variable | |
|---|---|
| `sides` | how many |

=== both sides of a conditional count, and so does what a macro declares
--- t/a.stp
@define getter(name) %( function @name:long() { return @from_another_file } %)

// On some kernels.
%( CONFIG_X == "y" %?
function with_x() { %( arch == "arm" %? print(1) %: print(2) %) }
%: %( runtime == "user" %?
function without_x() { }
%) %)

// Made by a macro.
@getter(made)
--- t/b.stpm
// One.
@define from_another_file %( 1 %)
$ spile --doc t && tail -n +5 reference/a.md | grep '^[^`]'
## with_x, without_x
function with_x ()
function without_x ()
On some kernels.
## made
function made:long ()
Made by a macro.

=== what lacks a comment is a warning with its place
--- t/a.stp
// Not directly above.

function bare() { }

// Refers to nothing.
//   (no.such)
probe a.b = never { }

probe a.c = never { }
--- t/a.stpm
@define m %( 1 %)
$ spile --doc t 2>&1 | grep -v '^ *[0-9]* |'; grep -c bare reference/a.md
t/a.stp:3:10: warning: 'bare' is public but has no comment
  hint: describe it directly above, or start its name with _
t/a.stp:6:1: warning: no documented alias is named 'no.such'
t/a.stp:9:7: warning: 'a.c' is public but has no comment
  hint: describe it directly above, or start its name with _
t/a.stpm:1:9: warning: 'm' is public but has no comment
  hint: describe it directly above, or start its name with _
2
$ spile -W --doc t -o strict 2>/dev/null; echo $?; ls
1
man
reference
t

=== bad input writes nothing
--- broken/a.stp
// Unfinished.
function f( {
--- open/a.stp
function f() { } /* never closed
--- twins/a/b.stp
// One.
function f() { }
--- twins/a-b.stp
// Two.
function g() { }
$ mkdir empty; for each in broken open twins empty absent; do spile -w --doc $each 2>&1 | grep error; done; ls
broken/a.stp:2:13: error: expected a name or ')', but found '{'
open/a.stp:1:18: error: the comment is never closed
spile: error: a/b.stp and a-b.stp would both be the page 'a-b'
spile: error: empty has nothing to document
spile: error: cannot read absent: No such file or directory
broken
empty
open
twins
$ spile --doc twins/a out
spile: error: --doc takes one folder; to say where the pages go, write -o out
[1]
$ touch file; spile --doc twins/a -o file
spile: error: cannot make the folder file/reference: Not a directory
[1]

=== troff's own characters, and others, are shown as they were written
--- t/a.stp
// Text.

// .br 'quoted' "too" \n -x ~ ^ µs
function f() { }
$ spile --doc t && groff -man -Tutf8 -P-cbou -ww man/tapset-a.3spile | grep quoted
       .br 'quoted' "too" \n -x ~ ^ µs

=== a letter whose UTF-8 has the byte 0x85 is no end of a line
--- t/a.stp
// Text.

// Ångström, хорошо.
//   n: in Å, not nm
function f(n) { }
/** sfunction g - Å again
 * @n: х too */
function g(n) { }
$ spile --doc t && grep 'Å\|х' reference/a.md
Ångström, хорошо.
| `n` | in Å, not nm |
Å again
| `n` | х too |

=== system calls have a row each
$ spile -w --doc "$SUITE/../tapset" && grep -E '^(#|\| `(arg|ret|syscall.(read|pipe.return)`))' reference/linux-syscall-x86_64.md
# System calls
## syscall.NAME
| `argstr` | the arguments as text |
| `syscall.read` | `fd`, `buf_uaddr` ($buf), `count` |
## syscall.NAME.return
| `retval`, `retstr` | the result, and it as text |
| `syscall.pipe.return` | `fildes_uaddr` ($fildes), `pipe0` (the first number there, or 0), `pipe1` (the second number there, or 0) |
$ lexgrog man/tapset-linux-syscall-x86_64.3spile | sed -n 2p
man/tapset-linux-syscall-x86_64.3spile: "syscall.read - System calls"

=== man finds an installed function or probe by its name
$ make -s -C "$(dirname "$(command -v spile)")/.." install-reference mandir="$PWD/man"
> for name in execname function::execname net.rx.exit probe::net.rx.exit syscall.read tapsets; do
> 	basename "$(man -M "$PWD/man" -w 3spile $name)"; done
tapset-context.3spile
tapset-context.3spile
tapset-linux-net_rx.3spile
tapset-linux-net_rx.3spile
tapset-linux-syscall-x86_64.3spile
tapsets.3spile
$ grep -o '`man [^`]*`' "$SUITE/../doc/tapsets.md" | tr -d '`' | while read -r _ words; do basename "$(man -M "$PWD/man" -w $words)"; done
tapset-linux-fs-vfs.3spile
tapset-linux-task.3spile
tapsets.3spile
$ make -s -C "$(dirname "$(command -v spile)")/.." uninstall-reference mandir="$PWD/man"; find man -type f
