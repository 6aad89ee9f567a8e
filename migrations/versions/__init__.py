"""One file a revision, named `NNNN_what.py` after its four-digit revision id."""
