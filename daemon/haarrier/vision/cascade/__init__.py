"""Haar cascades: OpenCV's files and OpenCV's boxes, from a vectorised engine."""

from haarrier.vision.cascade.cascade import Cascade, warm
from haarrier.vision.cascade.files import read_model, write_model
from haarrier.vision.cascade.grouping import Groups, group
from haarrier.vision.cascade.model import CascadeError, Feature, Model, Node, Rect, Stage, Tree
from haarrier.vision.cascade.search import Search, Windows

__all__ = [
    "Cascade",
    "CascadeError",
    "Feature",
    "Groups",
    "Model",
    "Node",
    "Rect",
    "Search",
    "Stage",
    "Tree",
    "Windows",
    "group",
    "read_model",
    "warm",
    "write_model",
]
