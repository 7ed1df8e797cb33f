"""From a box in the picture to a velocity for the vehicle."""
