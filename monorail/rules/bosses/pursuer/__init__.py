"""A boss who follows the train on its own rails and eats it, and the loads that are fed to him."""
