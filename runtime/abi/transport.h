/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * How a running script and its runner talk: rings of records that the runner
 * maps, and a few controls on the file /proc/spile.NAME.
 *
 * There is one ring per CPU, and a last one for handlers that run in process
 * context. Each has a single writer. All records of one handler carry the same
 * stamp, and a ring's stamps never decrease.
 */
#ifndef SPILE_ABI_TRANSPORT_H
#define SPILE_ABI_TRANSPORT_H

#include "abi/types.h"

#define SP_CONTROL_PREFIX "spile."

enum sp_record_kind {
	/* Kinds from 0 up are format numbers. Their payload is the raw values. */
	SP_RECORD_PAD = -1,	   /* fills the end of the ring; has no stamp */
	SP_RECORD_TEXT = -2,	   /* a string to print */
	SP_RECORD_HISTOGRAM = -3,  /* struct sp_histogram, then each bucket's count */
	SP_RECORD_WARNING = -4,	   /* a string */
	SP_RECORD_ERROR = -5,	   /* struct sp_error_record, then the message and the advice */
	SP_RECORD_USER_STACK = -6, /* struct sp_stack_record, then its addresses */
	SP_RECORD_MAPPING = -7,	   /* struct sp_mapping_record, then a path; made by the runner */
	SP_RECORD_COMMAND = -8,	   /* a string, for a shell beside the script */
	SP_RECORD_NEXT_FILE = -9,  /* asks for a new output file */
	/* struct sp_stack_record, then a struct sp_level_record for each level, then strings */
	SP_RECORD_USER_LEVELS = -10,
	SP_RECORD_ORIGIN = -11, /* struct sp_origin_record; see abi/views.h */
	SP_RECORD_SCRAPE = -12, /* an enum sp_scrape_mark, as a number */
};

/*
 * In a payload a number takes 8 bytes. A string ends with its NUL and, like
 * the bytes of %m, is padded to a multiple of 8.
 */
struct sp_record {
	sp_u32 size; /* with this header; a multiple of 8 */
	int kind;
	sp_ulong stamp; /* nanoseconds of the raw monotonic clock */
};

#define SP_RECORD_ALIGN(size) (((size) + 7) & ~7ULL)

struct sp_histogram {
	sp_long low, step; /* step is 0 for a logarithmic histogram */
	sp_long buckets;
};

/* Places count from 1 in the metadata's table. 0 is none. */
struct sp_error_record {
	sp_u32 place, user_place;
};

enum sp_naming {
	SP_NAMING_FULL, /* name+offset/size [where] */
	SP_NAMING_BRIEF,
	SP_NAMING_NAME,
	SP_NAMING_FOLDED, /* each name after a semicolon, outermost first */
	SP_NAMING_LINES,  /* name+offset/size at file:line [where] */
};

struct sp_stack_record {
	sp_u32 pid, naming;
	sp_ulong count;
};

enum sp_level_flag {
	SP_LEVEL_RETURN = 1 << 0,    /* the code that counts is just before the address */
	SP_LEVEL_NO_RULES = 1 << 1,  /* the next level was found by a frame pointer */
	SP_LEVEL_AMBIGUOUS = 1 << 2, /* its process has had several files at that address */
};

/* Follow a level that a frame pointer gave, and the address 0 that ends a stack cut short. */
#define SP_INEXACT_MARK " (inexact)"
#define SP_CUT_MARK " (cut short)"

/* The last four are offsets of strings in the payload, or 0. With no path, only the address is known. */
struct sp_level_record {
	sp_ulong address;
	sp_u32 place, flags; /* see abi/tables.h */
	sp_u32 offset, size; /* in and of the symbol */
	sp_ulong line;
	sp_u32 path, build_id, symbol, source;
};

/* With no size, it says that the process began as a copy of its parent. */
struct sp_mapping_record {
	sp_u32 pid, parent;
	sp_ulong start, size, offset;
};

/* Each ring is this page, then its data. The counts of bytes never wrap. */
#define SP_RING_HEADER_SIZE 4096

struct sp_ring_header {
	sp_ulong head; /* written by the script */
	sp_ulong apart[15];
	sp_ulong tail; /* written by the runner */
};

/* Why an event was not handled, or its output not delivered. */
enum sp_loss {
	SP_LOSS_REENTRY,
	SP_LOSS_NMI,
	SP_LOSS_IDLE,
	SP_LOSS_LOCK_WAIT,
	SP_LOSS_LONG_REPORT,
	SP_LOSS_RETURN,
	SP_LOSS_RING_FULL,
	SP_LOSS_TABLES,
	SP_LOSS_USER_RETURN,
	SP_LOSS_TASK,
	SP_LOSS_ARMING, /* counts the occasions, since the events are not seen */
	SP_LOSS_STACK,
	SP_LOSS_CAUSES,
	SP_LOSS_SLOTS = 16,
};

enum sp_state {
	SP_STATE_LOADED,
	SP_STATE_STARTING,
	SP_STATE_RUNNING,
	SP_STATE_STOPPING, /* no event is handled; waiting for SP_CONTROL_END */
	SP_STATE_ENDING,
	SP_STATE_DONE,
};

struct sp_setup {
	sp_long target;	    /* the pid that target() gives */
	sp_long namespaces; /* a pid in the namespaces that ns_pid() and its like use */
	sp_long remote_id;
	char remote_uri[128];
	sp_ulong ring_size; /* bytes of data per ring, a power of two; 0 for the default */
};

/* What only the runner knows. It is fixed as the script starts. */
struct sp_surroundings {
	char module[64];
	char zone[64];
	sp_long seconds_west; /* of UTC */
};

struct sp_setting {
	sp_ulong index; /* in the metadata's table of globals */
	sp_long number;
	sp_ulong text, length; /* the address and length of a string's value */
};

struct sp_buffer {
	sp_ulong address, size;
};

struct sp_status {
	sp_u32 state; /* enum sp_state */
	sp_u32 rings;
	sp_ulong ring_size;
	/* No record that sorts before (stamp, ring) is still to come. */
	sp_ulong watermark, watermark_ring;
	sp_ulong errors, suppressed_errors;
	sp_ulong lost[SP_LOSS_SLOTS];
};

/* ioctl numbers */
enum sp_control {
	SP_CONTROL_SETUP = 0x737001, /* takes struct sp_setup; allocates everything */
	SP_CONTROL_SET,		     /* takes struct sp_setting */
	SP_CONTROL_BEGIN,	     /* attaches probes and runs begin handlers in the caller */
	SP_CONTROL_STATUS,	     /* fills struct sp_status */
	SP_CONTROL_STOP,	     /* as exit() does */
	SP_CONTROL_ABORT,	     /* also fails the handler now running in process context */
	SP_CONTROL_END,	     /* detaches probes and runs end or error handlers in the caller */
	SP_CONTROL_DETACH,   /* keeps the script running once the file is closed */
	SP_CONTROL_METADATA, /* takes struct sp_buffer; returns the whole length */
	/* The first modules of version 1 refuse these, and have no use for them. */
	SP_CONTROL_SURROUNDINGS, /* takes struct sp_surroundings */
	SP_CONTROL_INPUT,	 /* takes struct sp_buffer; runs input handlers in the caller */
	SP_CONTROL_SERVE, /* takes null or not: whether the runner will answer requests for tables */
	SP_CONTROL_REQUEST, /* waits for one, and fills struct sp_request; ESHUTDOWN if none will come */
	SP_CONTROL_ANSWER, /* takes struct sp_answer */
	SP_CONTROL_SCRAPE, /* runs the handler for --metrics in the caller */
};

/* A script for the user runtime exports this in place of a file in /proc. */
#define SP_USER_DEVICE "sp_user_device"

struct sp_user_device {
	int (*open)(void); /* returns a descriptor to wait on, or -1 */
	int (*control)(enum sp_control command, void *argument); /* returns 0 or an error number */
	void *(*rings)(void);
	void (*close)(void);
};

#endif
