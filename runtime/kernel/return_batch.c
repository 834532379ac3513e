// SPDX-License-Identifier: GPL-2.0-or-later
/* Returns through one fprobe, whose functions all share one pool of calls in progress. */
#include "kernel/compat.h"
#include "kernel/return.h"

#if SP_BATCHES_RETURNS
#include <linux/fprobe.h>

enum { POOL_DEFAULT = 16 * SP_RETURNS_ACTIVE };

struct sp_batch {
	struct fprobe probe;
	struct sp_stops *stops;
	bool armed;
};

/* Each site's data is a word that says whether its entry was handled, and then what @entry saved. */
static int batch_entered(struct fprobe *probe, unsigned long ip, unsigned long caller,
			 struct pt_regs *regs, void *data)
{
	const struct sp_stop *stop =
		sp_stops_bucket(container_of(probe, struct sp_batch, probe)->stops, ip);

	if (!sp_is_running())
		return 1;
	if (!sp_event_is_watched(raw_cpu_read(sp_cpu_context)))
		return 1;
	for (; stop; stop = stop->next) {
		sp_long *own = data + stop->offset;

		if (stop->ip == ip)
			*own = !stop->site->entry ||
			       sp_event_with_regs(stop->site, stop->site->entry, regs, own + 1);
	}
	return 0;
}

static void batch_returned(struct fprobe *probe, unsigned long ip, unsigned long caller,
			   struct pt_regs *regs, void *data)
{
	const struct sp_stop *stop =
		sp_stops_bucket(container_of(probe, struct sp_batch, probe)->stops, ip);
	unsigned long trampoline = instruction_pointer(regs);

	/* As a kretprobe does, so that a backtrace starts at the caller. */
	instruction_pointer_set(regs, caller);
	for (; stop; stop = stop->next) {
		sp_long *own = data + stop->offset;

		if (stop->ip == ip && *own)
			sp_event_with_regs(stop->site, stop->site->handler, regs, own + 1);
	}
	instruction_pointer_set(regs, trampoline);
}

struct sp_batch *sp_batch_attach(struct sp_ctx *c, struct sp_stops *stops)
{
	struct sp_batch *batch = sp_os_alloc(sizeof(*batch));
	int error = -ENOMEM;

	if (batch) {
		batch->stops = stops;
		batch->armed = true;
		batch->probe.entry_handler = batch_entered;
		batch->probe.exit_handler = batch_returned;
		batch->probe.entry_data_size = stops->data_size;
		batch->probe.nr_maxactive =
			sp_script.limits.returns_active ?:
							  min_t(int, POOL_DEFAULT,
								SP_RETURN_BUDGET / (SP_RETURN_OVERHEAD + stops->data_size));
		error = register_fprobe_ips(&batch->probe, stops->ips, stops->ip_count);
	}
	if (!error)
		return batch;
	sp_attach_fail(c, stops->all->site, "the kernel refused a batch of return probes", error);
	sp_os_free(batch);
	return NULL;
}

/* Only the way in is switched off, so the calls in progress keep their pool. */
int sp_batch_arm(struct sp_batch *batch)
{
	return sp_stops_arm(batch->stops, &batch->probe.ops, &batch->armed);
}

void sp_batch_detach(struct sp_batch *batch)
{
	/* Or else unregister_fprobe() gives up before it frees the pool. */
	if (!batch->armed)
		register_ftrace_function(&batch->probe.ops);
	unregister_fprobe(&batch->probe);
	/* A return that had already found the handler may still be in it. */
	synchronize_rcu();
	sp_session_lose(SP_LOSS_RETURN, batch->probe.nmissed);
	sp_os_free(batch);
}
#endif
