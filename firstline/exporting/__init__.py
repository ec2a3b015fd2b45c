"""Writing mined scenarios as a Rasa project that needs nothing of Firstline."""

from .files import check_folder, write_project
from .project import Project, build_project

__all__ = ["Project", "build_project", "check_folder", "write_project"]
