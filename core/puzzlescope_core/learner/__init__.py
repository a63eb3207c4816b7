"""Runs a learner's program where it can do no harm, records what it does, and judges that.

job       a program with its task, which the marker carries out in a process of its own
order     what to do in one run of the program: the answers to type, the size to give
event     a call beginning, a line about to run, or a call having returned to its caller
record    every event of one run, and all that was printed
verdict   what is to be said of the program
report    a verdict with the record, moves or placements of the run that the stage shows
"""
