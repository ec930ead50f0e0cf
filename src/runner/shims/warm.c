/* Linked into a C or C++ program: forks it for each case, before any of its own code has run.
   The protocol is in process/server.rs. Programs define their own `read` and the like, so the
   system is called directly. */
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

#ifdef __APPLE__
#define BYTES_PER_RSS_UNIT 1
#else
#define BYTES_PER_RSS_UNIT 1024
#endif

#ifdef __cplusplus
/* std::locale::classic, if the program has it. Setting that up is most of iostream's start. */
extern "C" __attribute__((weak)) const void *_ZNSt6locale7classicEv(void);
#endif

__attribute__((constructor(101))) static void dpcheck_serve(void) {
    long pipes, requests, starts, ends;
    char line[80];
    if (!getenv("DPCHECK_PIPES")) return;
    pipes = syscall(SYS_openat, AT_FDCWD, getenv("DPCHECK_PIPES"), O_RDONLY);
    requests = syscall(SYS_openat, pipes, "requests", O_RDONLY);
    starts = syscall(SYS_openat, pipes, "starts", O_WRONLY);
    ends = syscall(SYS_openat, pipes, "ends", O_WRONLY);
    syscall(SYS_close, pipes);
    unsetenv("DPCHECK_PIPES");
#ifdef __cplusplus
    if (_ZNSt6locale7classicEv) _ZNSt6locale7classicEv();
#endif

    while (syscall(SYS_read, requests, line, 1) == 1) {
        struct rusage used;
        int status;
        long micros, child = fork();
        if (child < 0) break;
        /* Both make the group, so that it exists before it is named or has members. */
        syscall(SYS_setpgid, child, child);
        if (child == 0) {
            syscall(SYS_close, requests);
            syscall(SYS_close, starts);
            syscall(SYS_close, ends);
            return;
        }
        syscall(SYS_write, starts, line, sprintf(line, "%ld\n", child));
        if (syscall(SYS_wait4, child, &status, 0, &used) < 0) break;
        micros = (used.ru_utime.tv_sec + used.ru_stime.tv_sec) * 1000000L + used.ru_utime.tv_usec + used.ru_stime.tv_usec;
        syscall(SYS_write, ends, line, sprintf(line, "%d %ld %ld\n", status, micros, used.ru_maxrss * BYTES_PER_RSS_UNIT));
    }
    _exit(0);
}
