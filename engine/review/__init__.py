"""The review of a lesson, and what is made from many: progress, daily review, exports."""
