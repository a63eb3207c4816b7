"""Lesson → Mark a class: a dialog, with one view for programs and one for a lesson's answers."""
