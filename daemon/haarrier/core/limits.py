"""Limits on input, for those that must know them before OpenCV is loaded."""

MOST_PIXELS = 130_000_000  # in a picture or frame; a phone's 108 megapixels fit
MOST_JOBS = 1024  # processes or threads, on one computer
