"""Java, C, C++ and JavaScript, run with the user's own tools.

Each program is built twice: as it is, and with calls inserted that print marks among its output.
The plain one decides the verdict. The marks become a record only if both printed the same.

table       what must be known of a language; java, c, cpp and javascript each fill in one row
inserting   puts the calls into the source, by tree-sitter
building    compiles both
process     runs one command within limits, and types its answers
sandbox     keeps that command from the user's files, on Linux
marks       reads the marks into a record
"""
