// Preloaded by system.rs. It makes locks mandatory, as on Windows and SMB shares, and damages the
// scratch file whose number is in $DAMAGE. For 0, it damages them all at the first message.
// With $SHARE, it refuses the sync that the standard library asks for, as an SMB share does on a Mac.
// With $MEANWHILE, it runs that command just before the first lock is taken.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#define REAL(name) ((__typeof__(&name))dlsym(RTLD_NEXT, #name))

static int scratch[256], count;

// Whether another handle's lock bars the use that this kind of lock stands for.
static int is_barred(int file, int kind) {
    char text[512] = {0};
    struct stat about;
    if (fstat(file, &about) || !S_ISREG(about.st_mode)) return 0;
    sprintf(text, "/proc/self/fdinfo/%d", file);
    int info = open(text, O_RDONLY);
    pread(info, text, sizeof text - 1, 0);
    close(info);
    if (strstr(text, "lock:")) return 0;
    if (!REAL(flock)(file, kind | LOCK_NB)) return REAL(flock)(file, LOCK_UN);
    return errno = EACCES;
}

static void damage(int file) {
    char junk[4096];
    memset(junk, 0xff, sizeof junk);
    off_t size = lseek(file, 0, SEEK_END);
    for (off_t at = 0; at < size; at += sizeof junk) pwrite(file, junk, sizeof junk, at);
}

ssize_t read(int file, void *bytes, size_t length) {
    return is_barred(file, LOCK_SH) ? -1 : REAL(read)(file, bytes, length);
}

ssize_t write(int file, const void *bytes, size_t length) {
    if (file == 2 && count && atoi(getenv("DAMAGE")) == 0)
        while (count) damage(scratch[--count]);
    return is_barred(file, LOCK_EX) ? -1 : REAL(write)(file, bytes, length);
}

int flock(int file, int kind) {
    char *command = getenv("MEANWHILE");
    if (command && !unsetenv("MEANWHILE")) system(command);
    return REAL(flock)(file, kind);
}

int fsync(int file) {
    if (!getenv("SHARE")) return REAL(fsync)(file);
    fputs("sync refused\n", stderr);
    errno = ENOTSUP;
    return -1;
}

void *mmap64(void *start, size_t length, int access, int flags, int file, off64_t offset) {
    if (file >= 0 && getenv("DAMAGE")) {
        int has_hole = lseek(file, 0, SEEK_HOLE) < lseek(file, 0, SEEK_END);
        fputs(has_hole ? "mapped, with a hole\n" : "mapped\n", stderr);
        scratch[count++] = dup(file);
        if (count == atoi(getenv("DAMAGE"))) damage(file);
    }
    return REAL(mmap64)(start, length, access, flags, file, offset);
}
