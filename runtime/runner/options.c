// SPDX-License-Identifier: GPL-2.0-or-later
#include "config.h"

#include "runner/options.h"

#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "abi/builder.h"
#include "debuginfo/progress.h"
#include "runner/message.h"

static const char usage[] =
	"Usage: spile-run [OPTIONS] MODULE [NAME=VALUE...]\n"
	"       spile-run --vm[=RELEASE] -c COMMAND\n"
	"       spile-run --merge [-o FILE] FILE...\n"
	"Runs a script that 'spile -p4' built. NAME=VALUE sets one of its globals.\n"
	"\n"
	"  -c COMMAND     run COMMAND as target(), and stop when it ends\n"
	"  -x PID         set target() to PID\n"
	"  -N PID         take the namespaces of PID for ns_pid() and its like\n"
	"  -o FILE        write output to FILE, which may hold strftime formats\n"
	"  -S SIZE[,N]    start a new file every SIZE MiB, and keep the last N\n"
	"  -b SIZE        use SIZE MiB of buffer for each CPU\n"
	"  -T MS          look for output at least every MS milliseconds\n"
	"  -L             start the script and leave it running\n"
	"  -A             attach to a script that was left running\n"
	"  -d             remove a script that was left running; '*' removes all\n"
	"  -D             run in the background and print the process id; needs -o\n"
	"  -R             give the module a unique name\n"
	"  -r N:URI       set remote_id() and remote_uri()\n"
	"  -C WHEN        colour messages: never, always or auto\n"
	"  -w             hide warnings\n"
	"  -v             say what is being done\n"
	"  -V, --version  print the version\n"
	"  -h, --help     print this text\n"
	"  --format=FORMAT     text, json or trace; the script must have been built for the last two\n"
	"  --metrics=[ADDRESS:]PORT  serve its globals to Prometheus, if it was built for that\n"
	"  --flame-graph=FILE  also draw the output, which is folded stacks, as an SVG\n"
	"  --merge        join the per-CPU files of 'spile -b' in order\n"
	"\n"
	"  --remote=ssh://[USER@]HOST[:PORT]   run there; repeat it for several hosts at once\n"
	"  --remote-prefix           start each line with the host's number\n"
	"  --remote-command=COMMAND  what starts spile-run there, such as 'sudo spile-run'\n"
	"  --remote-timeout=S        give a connection up after S silent seconds (60)\n"
	"\n"
	"  --vm[=RELEASE]     run in a throwaway QEMU guest of an installed kernel\n"
	"  --vm-accel=MODE    kvm, tcg (emulation), mttcg (in parallel) or icount (counting instructions)\n"
	"  --vm-cpus=N        the guest's CPUs (2)\n"
	"  --vm-memory=MIB    the guest's memory (1024)\n"
	"  --vm-timeout=S     call the guest hung after S silent seconds (120)\n"
	"  --vm-image=FILE    boot this image of the kernel\n"
	"  --vm-root=DIR      boot the system in DIR, such as one for another processor\n"
	"  --vm-boot=WORDS    add these to the kernel's command line\n"
	"  --vm-cache=DIR     save the booted guest there, and start from it next time\n";

enum {
	OPT_VM = 256,
	OPT_ACCEL,
	OPT_CPUS,
	OPT_MEMORY,
	OPT_TIMEOUT,
	OPT_IMAGE,
	OPT_ROOT,
	OPT_BOOT,
	OPT_CACHE,
	OPT_MERGE,
	OPT_GUEST,
	OPT_SERVE,
	OPT_REMOTE,
	OPT_REMOTE_PREFIX,
	OPT_REMOTE_COMMAND,
	OPT_REMOTE_TIMEOUT,
	OPT_BUILDER,
	OPT_FORMAT,
	OPT_METRICS,
	OPT_FLAME
};

static const struct option long_options[] = {
	{ "help", no_argument, NULL, 'h' },
	{ "version", no_argument, NULL, 'V' },
	{ "merge", no_argument, NULL, OPT_MERGE },
	{ "guest", no_argument, NULL, OPT_GUEST },
	{ "flame-graph", required_argument, NULL, OPT_FLAME },
	{ "format", required_argument, NULL, OPT_FORMAT },
	{ "metrics", required_argument, NULL, OPT_METRICS },
	{ "serve", no_argument, NULL, OPT_SERVE },
	{ "remote", required_argument, NULL, OPT_REMOTE },
	{ "remote-prefix", no_argument, NULL, OPT_REMOTE_PREFIX },
	{ "remote-command", required_argument, NULL, OPT_REMOTE_COMMAND },
	{ "remote-timeout", required_argument, NULL, OPT_REMOTE_TIMEOUT },
	{ BUILDER_OPTION, required_argument, NULL, OPT_BUILDER },
	{ "vm", optional_argument, NULL, OPT_VM },
	{ "vm-accel", required_argument, NULL, OPT_ACCEL },
	{ "vm-cpus", required_argument, NULL, OPT_CPUS },
	{ "vm-memory", required_argument, NULL, OPT_MEMORY },
	{ "vm-timeout", required_argument, NULL, OPT_TIMEOUT },
	{ "vm-image", required_argument, NULL, OPT_IMAGE },
	{ "vm-root", required_argument, NULL, OPT_ROOT },
	{ "vm-boot", required_argument, NULL, OPT_BOOT },
	{ "vm-cache", required_argument, NULL, OPT_CACHE },
	{ NULL, 0, NULL, 0 },
};

const char *const output_formats[] = { "text", "json", "trace", NULL };

#define refuse(...) (message_error(__VA_ARGS__), exit(EXIT_FAILURE))

static long number(const char *option, const char *text, long low, long high)
{
	gint64 value;

	if (!g_ascii_string_to_signed(text, 10, low, high, &value, NULL))
		refuse("%s takes a number from %ld to %ld, not '%s'", option, low, high, text);
	return value;
}

static const char *choice(const char *option, const char *text, const char *const *choices)
{
	if (!g_strv_contains(choices, text))
		refuse("%s takes one of %s, not '%s'", option, g_strjoinv(", ", (char **)choices),
		       text);
	return text;
}

static enum output_format format_named(const char *text)
{
	enum output_format format = FORMAT_TEXT;

	choice("--format", text, output_formats);
	while (g_strcmp0(output_formats[format], text))
		format++;
	return format;
}

static void check_views(const struct run_options *options)
{
	bool reads = options->module && (options->mode == RUN_WHOLE || options->mode == RUN_ATTACH);

	/* With -L, spile passes on the options that the script was built for. */
	if ((options->format || options->metrics) && !reads && options->mode != RUN_LOAD)
		refuse("--format and --metrics need a script whose output is being read");
	if (options->metrics && options->mode == RUN_LOAD)
		message_warning("no metrics are served until 'spile-run -A --metrics' attaches");
	if (options->format && options->flame_graph)
		refuse("--flame-graph draws text, so it cannot go with --format=%s",
		       output_formats[options->format]);
	if (options->format == FORMAT_TRACE && options->file_size_mib)
		refuse("-S would cut the timeline anywhere; to start a new file, send SIGUSR2");
}

static void parse_rotation(struct run_options *options, const char *text)
{
	g_auto(GStrv) parts = g_strsplit(text, ",", 2);

	options->file_size_mib = number("-S", parts[0] ? parts[0] : "", 1, G_MAXINT32);
	if (parts[0] && parts[1])
		options->file_count = number("-S", parts[1], 1, G_MAXINT32);
}

static void parse_remote(struct run_options *options, const char *text)
{
	const char *colon = strchr(text, ':');
	g_autofree char *id = NULL;

	if (!colon)
		refuse("-r takes N:URI, not '%s'", text);
	id = g_strndup(text, colon - text);
	options->remote_id = number("-r", id, 0, G_MAXINT32);
	options->remote_uri = colon + 1;
}

static void set_mode(struct run_options *options, enum run_mode mode)
{
	if (options->mode != RUN_WHOLE && options->mode != mode)
		refuse("only one of -L, -A, -d and --merge can be given");
	options->mode = mode;
}

static void parse_vm_option(struct vm_options *vm, int option)
{
	static const char *const accels[] = { "kvm", "tcg", "mttcg", "icount", NULL };

	switch (option) {
	case OPT_VM:
		vm->wanted = true;
		vm->release = optarg;
		break;
	case OPT_ACCEL:
		vm->accel = choice("--vm-accel", optarg, accels);
		break;
	case OPT_CPUS:
		vm->cpus = number("--vm-cpus", optarg, 1, 255);
		break;
	case OPT_MEMORY:
		vm->memory_mib = number("--vm-memory", optarg, 256, 1 << 22);
		break;
	case OPT_TIMEOUT:
		vm->timeout_s = number("--vm-timeout", optarg, 3, 1000000);
		break;
	case OPT_ROOT:
		vm->root = g_canonicalize_filename(optarg, NULL);
		break;
	case OPT_BOOT:
		vm->boot = optarg;
		break;
	case OPT_CACHE:
		vm->cache = optarg;
		break;
	case OPT_IMAGE:
		vm->image = optarg;
		break;
	default:
		refuse("see 'spile-run --help' for the options");
	}
}

static void words_add(char ***words, const char *word)
{
	guint count = *words ? g_strv_length(*words) : 0;

	*words = g_renew(char *, *words, count + 2);
	(*words)[count] = g_strdup(word);
	(*words)[count + 1] = NULL;
}

static bool parse_fleet_option(struct fleet_options *fleet, int option)
{
	if (option == OPT_REMOTE || option == OPT_BUILDER)
		words_add(option == OPT_REMOTE ? &fleet->uris : &fleet->builder, optarg);
	else if (option == OPT_REMOTE_PREFIX)
		fleet->prefix = true;
	else if (option == OPT_REMOTE_COMMAND)
		fleet->command = optarg;
	else if (option == OPT_REMOTE_TIMEOUT)
		fleet->timeout_s = number("--remote-timeout", optarg, 3, 1000000);
	else
		return false;
	return true;
}

static void check_fleet(const struct run_options *options)
{
	const struct fleet_options *fleet = &options->fleet;

	if (fleet->prefix && !fleet->uris)
		refuse("--remote-prefix needs --remote");
	if (fleet->uris && (options->vm.wanted || options->mode != RUN_WHOLE || options->daemon))
		refuse("a remote script ends with its connection, so --remote cannot go with --vm, -L, -A, -d, -D or -F");
	if (fleet_joins_lines(fleet) && (options->format == FORMAT_TRACE || options->metrics))
		refuse("%s is of one machine, so it takes one --remote and no prefix",
		       options->metrics ? "--metrics" : "--format=trace");
}

static void check_together(const struct run_options *options)
{
	bool plain_guest = options->vm.wanted && options->command;

	if (!options->module && !plain_guest && options->mode != RUN_GUEST &&
	    options->mode != RUN_SERVE)
		refuse("no file is named; see 'spile-run --help'");
	if (options->command && options->target)
		refuse("-c and -x both set target(); give only one");
	if (options->command && (options->mode != RUN_WHOLE || options->daemon))
		refuse("-c needs spile-run to stay with the script, so it cannot go with -L, -A, -d or -D");
	if (options->daemon && !options->output)
		refuse("-D needs -o FILE for the output");
	if (options->daemon && options->mode != RUN_WHOLE && options->mode != RUN_ATTACH)
		refuse("-D cannot go with -L or -d");
	if (options->file_size_mib && !options->output)
		refuse("-S needs -o FILE");
	if (options->vm.wanted && (options->mode != RUN_WHOLE || options->daemon))
		refuse("a guest ends with its run, so --vm cannot go with -L, -A, -d, -D or -F");
}

void run_options_parse(struct run_options *options, int argc, char **argv)
{
	static const char *const whens[] = { "never", "always", "auto", NULL };
	const char *colour = "auto";
	int verbosity = 0, option;

	*options = (struct run_options){
		.poll_ms = 50,
		.remote_id = -1,
		.remote_uri = "",
		.vm = { .memory_mib = 1024, .timeout_s = 120 },
		.fleet = { .command = "spile-run", .timeout_s = 60 },
		.argv = g_strdupv(argv),
	};
	optind = 0;
	while ((option = getopt_long(argc, argv, "hVvwuc:x:N:o:b:LAdDRC:M:r:S:T:", long_options,
				     NULL)) != -1) {
		switch (option) {
		case 'h':
			fputs(usage, stdout);
			exit(EXIT_SUCCESS);
		case 'V':
			puts("spile-run, for the SystemTap language version " LANGUAGE_VERSION
			     " (spile " PACKAGE_VERSION ")");
			exit(EXIT_SUCCESS);
		case 'v':
			verbosity++;
			break;
		case 'w':
			options->quiet = true;
			break;
		case 'u': /* asks for uprobes.ko, which has long been part of the kernel */
			break;
		case 'c':
			options->command = optarg;
			break;
		case 'x':
			options->target = number("-x", optarg, 1, G_MAXINT32);
			break;
		case 'N':
			options->namespaces = number("-N", optarg, 1, G_MAXINT32);
			break;
		case 'o':
			options->output = optarg;
			break;
		case 'b':
			options->buffer_mib = number("-b", optarg, 1, 4095);
			break;
		case 'L':
			set_mode(options, RUN_LOAD);
			break;
		case 'A':
			set_mode(options, RUN_ATTACH);
			break;
		case 'd':
			set_mode(options, RUN_DELETE);
			break;
		case OPT_MERGE:
			set_mode(options, RUN_MERGE);
			break;
		case OPT_GUEST:
			set_mode(options, RUN_GUEST);
			break;
		case OPT_SERVE:
			set_mode(options, RUN_SERVE);
			break;
		case OPT_FLAME:
			options->flame_graph = optarg;
			break;
		case OPT_FORMAT:
			options->format = format_named(optarg);
			break;
		case OPT_METRICS:
			options->metrics = optarg;
			break;
		case 'D':
			options->daemon = true;
			break;
		case 'R':
			options->rename = true;
			break;
		case 'C':
			colour = choice("-C", optarg, whens);
			break;
		case 'M':
			refuse("-M is not supported: spile has no monitor mode, and none is planned");
		case 'r':
			parse_remote(options, optarg);
			break;
		case 'S':
			parse_rotation(options, optarg);
			break;
		case 'T':
			options->poll_ms = number("-T", optarg, 1, G_MAXINT32);
			break;
		default:
			if (!parse_fleet_option(&options->fleet, option))
				parse_vm_option(&options->vm, option);
		}
	}
	options->module = argv[optind];
	options->settings = argv + optind + (argv[optind] && options->mode != RUN_MERGE);
	message_configure(colour_is_wanted(colour, g_getenv("NO_COLOR")), !options->quiet,
			  verbosity);
	check_together(options);
	check_views(options);
	check_fleet(options);
}
