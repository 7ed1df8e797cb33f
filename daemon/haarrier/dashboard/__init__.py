"""The operator's view: a web page, and video for a ground station."""
