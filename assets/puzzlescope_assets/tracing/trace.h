/* Declares the calls that are inserted into a program in C or C++. trace.c has them. */

#ifdef __cplusplus
extern "C" {
#endif
int puzzlescope_enter(int function);
void puzzlescope_leave(int *function);
void puzzlescope_line(int line);
void puzzlescope_end(void);
long long puzzlescope_size(int parameter, long long value);
void puzzlescope_number(int unused, long long value);
void puzzlescope_letter(int unused, char value);
void puzzlescope_text(int unused, const char *value);
void puzzlescope_other(int unused, ...);
#ifdef __cplusplus
}
#endif

#define PUZZLESCOPE_ENTER(function) \
    int puzzlescope_call __attribute__((cleanup(puzzlescope_leave))) = puzzlescope_enter(function)

#ifdef __cplusplus
/* The second argument ranks these: 0 is an int first, and only then a long. */
inline void puzzlescope_value(char value, int) { puzzlescope_letter(0, value); }
inline void puzzlescope_value(const char *value, int) { puzzlescope_text(0, value); }
template <class T> auto puzzlescope_value(const T &value, int) -> decltype(value.c_str(), void()) {
    puzzlescope_text(0, value.c_str());
}
template <class T> auto puzzlescope_value(const T &value, int) -> decltype(value % 2 + 1LL, void()) {
    puzzlescope_number(0, (long long)value);
}
template <class T> void puzzlescope_value(const T &, long) { puzzlescope_other(0); }
#define PUZZLESCOPE_VALUE(name) puzzlescope_value(name, 0)
#else
#define PUZZLESCOPE_VALUE(name) _Generic((name), \
    char: puzzlescope_letter, char *: puzzlescope_text, const char *: puzzlescope_text, \
    short: puzzlescope_number, int: puzzlescope_number, unsigned: puzzlescope_number, \
    long: puzzlescope_number, unsigned long: puzzlescope_number, long long: puzzlescope_number, \
    default: puzzlescope_other)(0, name)
#endif
