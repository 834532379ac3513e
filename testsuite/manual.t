What the manual's examples name and do not show. Each case comes before the blocks of the page that it is named for.

=== examples/markers with SPILE_FULL
--- mine.c
#include <linux/module.h>
#include "head.h"
void request_end(unsigned int id, int status, const char *name);
void request_end(unsigned int id, int status, const char *name)
{
#include "body.h"
}
MODULE_DESCRIPTION("The manual's marker");
MODULE_LICENSE("GPL");
--- Kbuild
obj-m := mine.o
$ grep '^#' block0.c >head.h; grep -v '^#' block0.c >body.h; cp "$SUITE/../runtime/abi/spile-marker.h" .
> make -s -C "/lib/modules/$SYSTEMTAP_RELEASE/build" M="$PWD" CONFIG_DEBUG_INFO_BTF_MODULES= modules

=== running with SPILE_FULL
$ echo 'global threshold probe vfs.read { if (bytes_to_read > threshold) println(pathname) }' >reads.stp

=== shipping
$ echo 'probe reads = kernel.function("no_such_read") !, kernel.function("vfs_read") !, syscall.read { }' >disk.stp

=== shipping with SPILE_FULL
--- tapset/disk.stp
// Disks.

// A request ends.
//   sector: where it was
probe disk.end = kernel.trace("block:block_rq_complete") { sector = $rq->__sector }
--- tapset/sizes.stp
// Sizes on a disk.

// The bytes in some sectors.
function disk_bytes(sectors) { return 512 * sectors }
$ mkdir tests; echo 'probe oneshot { println(disk_bytes(2)) }' >tests/sizes.stp; echo 1024 >tests/sizes.out

=== source with SPILE_FULL
--- server.c
int parse(const char *text)
{
	if (!*text)
		goto bad_input;
	return 0;
bad_input:
	return -1;
}
int main(int argc, char **argv) { return parse(argv[0]); }
$ gcc -g -o server server.c

=== stacks
$ stacks-build chain gcc chain.c -O0

=== variables
--- server.c
struct request { const char *path; struct part { long size; } *parts[2]; };
long serve(const struct request *request, int i)
{
#line 125
	return request->parts[i]->size;
}
int main(void) { }
$ gcc -g -o server server.c
