"""The gang's behaviour (enemy AI), one breed to a file. The base class is entities/bad_guy.py."""
