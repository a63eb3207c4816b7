"""Lessons, a learner's answers, and their files.

state    all that the window shows of a puzzle
stop     a state with a caption, and perhaps a task
lesson   a list of stops
attempt  one answer to a task, as the solver marked it
"""
