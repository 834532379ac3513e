// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * Files wait in one queue for the runner, which gets each as an open descriptor. So it needs no
 * path, and reads the right bytes even of a file that is deleted or in another mount namespace.
 * A file is held only until then, so a script keeps no file system busy.
 */
#include "kernel/images.h"

#include <linux/file.h>
#include <linux/hash.h>
#include <linux/slab.h>
#include <linux/uaccess.h>

#include "core/context.h"
#include "core/file_tables.h"
#include "core/session.h"
#include "kernel/compat.h"
#include "kernel/processor.h"

enum { BUCKET_BITS = 12, MEMORY_SHARE = 8 };

/* Tables that have not been used for this long make way for new ones. */
#define IDLE_TIME (10UL * HZ)
#define MEMORY_MOST (512ULL << 20)
#define WAIT_SLICE (HZ / 10)

static struct sp_image **buckets;
static DEFINE_SPINLOCK(lock);
static LIST_HEAD(wanted);
static LIST_HEAD(loaded);
static size_t memory_used, memory_most;
static u64 tickets_given, tickets_done;
static unsigned long first_since; /* when the first of the wanted became the first */
static bool is_served;
static DECLARE_WAIT_QUEUE_HEAD(runner_queue);
static DECLARE_WAIT_QUEUE_HEAD(waiters);
/* Only its holder takes an image out of the queue. */
static DEFINE_MUTEX(answer_mutex);

static struct sp_image **bucket_of(const struct sp_identity *identity)
{
	return &buckets[hash_64(identity->number + identity->seconds + identity->nanoseconds,
				BUCKET_BITS)];
}

struct sp_image *sp_image_find(const struct sp_identity *identity)
{
	/* Pairs with the store in sp_image_want(). */
	struct sp_image *image = smp_load_acquire(bucket_of(identity));

	while (image && memcmp(&image->identity, identity, sizeof(*identity)) != 0)
		image = image->next;
	return image;
}

bool sp_image_is_due(const struct sp_image *image)
{
	if (!READ_ONCE(is_served))
		return false;
	return !image || (!READ_ONCE(image->tables) && !READ_ONCE(image->is_unreadable) &&
			  time_after_eq(jiffies, READ_ONCE(image->retry)));
}

u64 sp_image_want(const struct sp_identity *identity, struct file *file, pid_t pid, u32 flags)
{
	struct sp_image *image = sp_image_find(identity), *fresh;
	u64 ticket = 0;

	if (!sp_image_is_due(image))
		return 0;
	fresh = image ? NULL : kzalloc(sizeof(*fresh), GFP_KERNEL | __GFP_NOWARN);
	spin_lock(&lock);
	image = sp_image_find(identity);
	/* Images are never freed, so they may take only part of the memory. */
	if (!image && fresh && memory_used + sizeof(*fresh) <= memory_most + memory_most / 8) {
		swap(image, fresh);
		memory_used += sizeof(*image);
		image->identity = *identity;
		image->retry = jiffies;
		image->next = *bucket_of(identity);
		smp_store_release(bucket_of(identity), image);
	}
	if (image && !image->ticket && sp_image_is_due(image)) {
		image->ticket = ++tickets_given;
		image->file = file ? get_file(file) : NULL;
		image->pid = pid;
		image->flags = flags;
		if (list_empty(&wanted))
			WRITE_ONCE(first_since, jiffies);
		list_add_tail(&image->node, &wanted);
		wake_up(&runner_queue);
	}
	if (image)
		ticket = image->ticket;
	spin_unlock(&lock);
	kfree(fresh);
	return ticket;
}

bool sp_images_wait(u64 ticket, unsigned long patience, bool *is_done)
{
	long left = READ_ONCE(first_since) + patience - jiffies;

	if (left > 0)
		wait_event_killable_timeout(waiters, READ_ONCE(tickets_done) >= ticket,
					    min_t(long, left, WAIT_SLICE));
	*is_done = READ_ONCE(tickets_done) >= ticket;
	return left > 0;
}

static struct sp_image *first_wanted(void)
{
	struct sp_image *image;

	spin_lock(&lock);
	image = list_first_entry_or_null(&wanted, struct sp_image, node);
	spin_unlock(&lock);
	return image;
}

static void image_finish(struct sp_image *image, const struct sp_tables *tables, size_t size)
{
	struct file *file = image->file;

	spin_lock(&lock);
	list_del(&image->node);
	if (tables) {
		list_add_tail(&image->node, &loaded);
		memory_used += size;
		image->size = size;
		WRITE_ONCE(image->used, jiffies - (image->flags == SP_REQUEST_OLD ? IDLE_TIME : 0));
		smp_store_release(&image->tables, tables);
	}
	WRITE_ONCE(tickets_done, image->ticket);
	WRITE_ONCE(first_since, jiffies);
	image->ticket = 0;
	image->file = NULL;
	spin_unlock(&lock);
	wake_up_all(&waiters);
	if (file)
		fput(file);
}

static bool has_room(size_t size)
{
	return READ_ONCE(memory_used) + size <= memory_most;
}

/* Drops the tables of one idle file. Handlers mask interrupts, and reports hold their lock. */
static bool tables_drop(void)
{
	const struct sp_tables *tables = NULL;
	struct sp_image *image, *chosen = NULL;

	spin_lock(&lock);
	list_for_each_entry(image, &loaded, node)
		if (time_after_eq(jiffies, READ_ONCE(image->used) + IDLE_TIME) &&
		    (!chosen || image->size > chosen->size))
			chosen = image;
	if (chosen) {
		tables = chosen->tables;
		WRITE_ONCE(chosen->tables, NULL);
		list_del(&chosen->node);
		memory_used -= chosen->size;
	}
	spin_unlock(&lock);
	if (!tables)
		return false;
	sp_images_unfollow();
	synchronize_rcu();
	sp_session_hurry();
	sp_os_report_lock();
	sp_os_report_unlock();
	sp_session_unhurry();
	kvfree(tables);
	return true;
}

static bool room_make(const struct sp_image *image, size_t size)
{
	while (size <= memory_most && !has_room(size))
		if (image->flags & SP_REQUEST_OLD || !sp_is_running() || !tables_drop())
			break;
	return size <= memory_most && has_room(size);
}

/* As the caller sees it. The result is in @buffer, of SP_PATH_SIZE bytes. */
static const char *path_make(struct file *file, char *buffer)
{
	char *path = file ? d_path(sp_file_path(file), buffer, SP_PATH_SIZE) : NULL;

	if (IS_ERR_OR_NULL(path))
		return path ? "[unknown]" : "[vdso]";
	if (d_unlinked(sp_file_path(file)->dentry) && strlen(path) > strlen(" (deleted)"))
		path[strlen(path) - strlen(" (deleted)")] = '\0';
	return path;
}

static bool path_note(struct sp_image *image)
{
	char *buffer = image->path ? NULL : kmalloc(SP_PATH_SIZE, GFP_KERNEL);

	if (!buffer)
		return image->path;
	image->path = kstrdup(path_make(image->file, buffer), GFP_KERNEL);
	kfree(buffer);
	spin_lock(&lock);
	memory_used += image->path ? strlen(image->path) + SP_BUILD_ID_SIZE : 0;
	spin_unlock(&lock);
	return image->path;
}

static long request_give(struct sp_image *image, struct sp_request __user *request)
{
	sp_ulong vdso_size;
	const void *vdso = sp_vdso_bytes(image->file ? 0 : image->identity.number, &vdso_size);
	struct file *file;
	int fd;

	if (vdso_size > SP_VDSO_SIZE)
		vdso_size = 0;
	if (!path_note(image))
		return -ENOMEM;
	file = image->file ? sp_file_share(image->file) : ERR_PTR(-ENOENT);
	fd = IS_ERR(file) ? PTR_ERR(file) : get_unused_fd_flags(O_CLOEXEC);
	if (fd < 0 && !IS_ERR(file))
		fput(file);
	if (put_user(sp_script.tables, &request->needs) ||
	    put_user(image->flags, &request->flags) || put_user(fd, &request->fd) ||
	    put_user(memory_most, &request->room) || put_user(image->pid, &request->pid) ||
	    put_user(vdso_size, &request->vdso_size) ||
	    copy_to_user(request->path, image->path, strlen(image->path) + 1) ||
	    (vdso_size && copy_to_user(request->vdso, vdso, vdso_size))) {
		if (fd >= 0) {
			put_unused_fd(fd);
			fput(file);
		}
		return -EFAULT;
	}
	if (fd >= 0)
		fd_install(fd, file);
	return 0;
}

/* Whatever the answer, the file leaves the queue. */
static long answer_take(struct sp_image *image, const struct sp_answer __user *argument)
{
	struct sp_tables *tables = NULL;
	struct sp_answer answer = {};
	long error = copy_from_user(&answer, argument, sizeof(answer)) ? -EFAULT : 0;

	if (!error && answer.size) {
		if (!image->build_id)
			image->build_id =
				kstrndup(answer.build_id, sizeof(answer.build_id) - 1, GFP_KERNEL);
		if (image->path && image->build_id && room_make(image, answer.size))
			tables = sp_os_alloc(answer.size);
		if (!tables)
			error = -ENOMEM;
		else if (copy_from_user(tables, u64_to_user_ptr(answer.address), answer.size))
			error = -EFAULT;
		else if (!sp_tables_check(tables, answer.size))
			error = -EINVAL;
	}
	if (error) {
		kvfree(tables);
		WRITE_ONCE(image->retry, jiffies + (image->flags & SP_REQUEST_OLD ? 0 : IDLE_TIME));
	}
	WRITE_ONCE(image->is_unreadable, !error && !answer.size);
	image_finish(image, error ? NULL : tables, answer.size);
	return error;
}

void sp_images_set_served(bool served)
{
	spin_lock(&lock);
	WRITE_ONCE(is_served, served && buckets);
	spin_unlock(&lock);
	if (served)
		sp_images_unfollow();
	wake_up(&runner_queue);
	mutex_lock(&answer_mutex);
	for (struct sp_image *image; !served && (image = first_wanted());)
		image_finish(image, NULL, 0);
	mutex_unlock(&answer_mutex);
}

long sp_images_control(enum sp_control command, void __user *argument)
{
	struct sp_image *image;
	long result = -ESHUTDOWN;

	if (command == SP_CONTROL_SERVE) {
		sp_images_set_served(argument);
		return 0;
	}
	if (command == SP_CONTROL_REQUEST &&
	    wait_event_interruptible(runner_queue, !READ_ONCE(is_served) || !list_empty(&wanted)))
		return -EINTR;
	mutex_lock(&answer_mutex);
	image = first_wanted();
	if (image)
		result = command == SP_CONTROL_REQUEST ? request_give(image, argument) :
							 answer_take(image, argument);
	mutex_unlock(&answer_mutex);
	return result;
}

bool sp_images_init(void)
{
	memory_most = sp_script.limits.tables_kib * 1024;
	if (!memory_most)
		memory_most = min(sp_os_memory() / MEMORY_SHARE, MEMORY_MOST);
	buckets = sp_script.tables ? sp_os_alloc(sizeof(struct sp_image *) << BUCKET_BITS) : NULL;
	return buckets || !sp_script.tables;
}

void sp_images_exit(void)
{
	for (unsigned int i = 0; buckets && i < 1U << BUCKET_BITS; i++) {
		for (struct sp_image *image = buckets[i], *next; image; image = next) {
			next = image->next;
			kvfree(image->tables);
			kfree(image->path);
			kfree(image->build_id);
			kfree(image);
		}
	}
	sp_os_free(buckets);
}
