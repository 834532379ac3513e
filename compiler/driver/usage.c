// SPDX-License-Identifier: GPL-2.0-or-later
#include "config.h"

#include <stdio.h>

#include "driver/options.h"

/* Wrappers take the first "version X.Y" for the language's. */
void version_print(void)
{
	puts("spile, for the SystemTap language version " LANGUAGE_VERSION
	     " (spile " PACKAGE_VERSION ")\n"
	     "This is free software, under the GNU GPL, release 2 or later.");
}

void usage_print(void)
{
	fputs("Usage: spile [OPTIONS] FILE [ARGUMENTS]       run a script; - is standard input\n"
	      "       spile [OPTIONS] -e SCRIPT [ARGUMENTS]\n"
	      "       spile [OPTIONS] -l PROBE               list probe points; -L adds variables\n"
	      "       spile --dump-probe-types | --dump-probe-aliases | --dump-functions\n"
	      "       spile --doc DIR [-o OUTDIR]            make reference and man pages from tapsets' comments\n"
	      "\n"
	      "Where it runs (by default in this kernel, as root):\n"
	      "  --vm[=RELEASE]     in a throwaway QEMU guest of an installed kernel\n"
	      "  --vm-accel=MODE    kvm, tcg (emulation), mttcg (in parallel) or icount (counting instructions)\n"
	      "  --vm-cpus=N, --vm-memory=MIB, --vm-timeout=S\n"
	      "  --runtime=user     in a process; only begin, end and timer probes\n"
	      "  -r RELEASE|/TREE   build for that kernel\n"
	      "  --sysroot=DIR      find kernels and programs under DIR\n"
	      "  --sysenv=NAME=VALUE  the PATH or LD_LIBRARY_PATH to find programs by\n"
	      "\n"
	      "The run:\n"
	      "  -c COMMAND         run COMMAND as target(), and stop when it ends\n"
	      "  -x PID             set target() to PID\n"
	      "  -T SECONDS         stop after that long\n"
	      "  -G NAME=VALUE      set a global\n"
	      "  -o FILE            write output to FILE, which may hold strftime formats\n"
	      "  -S MIB[,N]         start a new file at that size, and keep the last N\n"
	      "  -b                 write one file for each CPU\n"
	      "  -s MIB             the size of each CPU's buffer\n"
	      "  -F                 leave the script running: in memory, or with -o in the background\n"
	      "  --flame-graph=FILE also draw the output, which is folded stacks, as an SVG\n"
	      "  -t                 report each probe's hits and cycles at the end\n"
	      "  --target-namespaces=PID     the namespaces for ns_pid() and its like\n"
	      "  --suppress-handler-errors   go on after run-time errors, and count them\n"
	      "\n"
	      "The script:\n"
	      "  -E SCRIPT          add another script\n"
	      "  -I DIR             also search DIR for tapsets\n"
	      "  -d FILE.ko         also search a module that is not installed\n"
	      "  -D NAME=VALUE      set a limit, such as MAXACTION, or define a macro for embedded C\n"
	      "  -g                 guru mode: allow embedded C and writes to the kernel\n"
	      "  -u                 keep code whose result is unused\n"
	      "  --ignore-kernel-debuginfo   work as if the kernel's debug package were not installed\n"
	      "  --example          FILE names a script that comes with spile\n"
	      "  --skip-badvars     read a missing or unreadable $variable as 0\n"
	      "  --compatible=V     set systemtap_v; --check-version warns where a script tests it\n"
	      "  --no-global-var-display     do not print unread globals at the end\n"
	      "  --suppress-time-limits      lift the limits on a handler's time; needs -g\n"
	      "\n"
	      "The build:\n"
	      "  -p N               stop after pass N: 1 parse, 2 elaborate, 3 translate, 4 compile\n"
	      "  -m NAME            name the module, and leave NAME.ko here\n"
	      "  -k                 keep the temporary folder; --tmpdir=DIR names it\n"
	      "  -q                 list the library functions that the script uses\n"
	      "  -B NAME=VALUE      pass a setting to kbuild, or a flag to the user runtime's compiler\n"
	      "  -R DIR             take the runtime's source from DIR\n"
	      "  --modinfo NAME=VALUE        add to the module's information\n"
	      "  --sign-module[=KEY,CERTIFICATE]   sign the module, for a kernel that loads only signed ones\n"
	      "  --disable-cache, --poison-cache, --clean-cache\n"
	      "  --rlimit-as=N, --rlimit-cpu=N, --rlimit-fsize=N, --rlimit-nproc=N, --rlimit-stack=N\n"
	      "\n"
	      "Messages:\n"
	      "  -v                 say more; --vp 01020 says more in passes 2 and 4\n"
	      "  -w, -W             hide warnings, or make them errors\n"
	      "  --color=WHEN       never, always or auto\n"
	      "  -h, --help, -V, --version\n"
	      "\n"
	      "Options in $SYSTEMTAP_DIR/rc (~/.systemtap/rc) are read first.\n",
	      stdout);
}
