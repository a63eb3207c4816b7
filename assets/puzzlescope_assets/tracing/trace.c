/* Linked to every program in C or C++. It prints the marks that marks.py reads, keeps the output
   of a program that crashes, and tells a full stack from other faults. */

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { MOST_DEPTH = 1000, MOST_FUNCTIONS = 4096 };

static char mark[1024];
static int length, depth, entered, open_calls[MOST_FUNCTIONS];
static long long resized = -1, old_size, new_size;

#define ADD(...) (length < 900 ? length += snprintf(mark + length, 100, __VA_ARGS__) : 0)

void puzzlescope_end(void) {
    mark[length++] = '\037';
    fwrite(mark, 1, length, stdout);
    length = 0;
}

int puzzlescope_enter(int function) {
    if (++depth > MOST_DEPTH) {
        printf("\036d%d\037", function);
        _exit(1);
    }
    open_calls[entered = function % MOST_FUNCTIONS]++;
    ADD("\036c%d", function);
    return entered;
}

void puzzlescope_leave(int *function) {
    depth--;
    open_calls[*function]--;
    fputs("\036r0\037", stdout);
}

long long puzzlescope_size(int parameter, long long value) {
    return parameter == resized && open_calls[entered] == 1 && value == old_size ? new_size : value;
}

void puzzlescope_line(int line) { ADD("\036l%d", line); }
void puzzlescope_number(int unused, long long value) { ADD("\035%lld", value); }
void puzzlescope_letter(int unused, char value) { ADD("\035'%c'", value < ' ' ? '?' : value); }
void puzzlescope_text(int unused, const char *value) { ADD("\035'%.40s'", value ? value : ""); }
void puzzlescope_other(int unused, ...) { ADD("\035"); }

#ifndef _WIN32
static char *stack_top, spare_stack[1 << 16];

static void on_fault(int signal_number, siginfo_t *fault, void *context) {
    char *address = (char *)fault->si_addr;
    if (address < stack_top && stack_top - address < 1 << 28) {
        fputs("StackOverflowError\n", stderr);
    }
    signal(signal_number, SIG_DFL);
}

static void watch_the_stack(void) {
    stack_t stack;
    struct sigaction action;
    memset(&stack, 0, sizeof stack);
    memset(&action, 0, sizeof action);
    stack_top = (char *)&stack;
    stack.ss_sp = spare_stack;
    stack.ss_size = sizeof spare_stack;
    action.sa_sigaction = on_fault;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK;
    sigaltstack(&stack, NULL);
    sigaction(SIGSEGV, &action, NULL);
}
#else
static void watch_the_stack(void) {}
#endif

__attribute__((constructor)) static void begin(void) {
    const char *resize = getenv("PUZZLESCOPE_RESIZE");
    if (resize) {
        sscanf(resize, "%lld %lld %lld", &resized, &old_size, &new_size);
    }
    setvbuf(stdout, NULL, _IONBF, 0);
    watch_the_stack();
}

#ifdef __cplusplus
}
#endif
