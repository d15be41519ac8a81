"""A level as the rules see it, and the classes that a designer can use in one."""
