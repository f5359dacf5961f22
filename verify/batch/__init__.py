"""`check`: many gadgets and kits at once, each as a task for a worker."""
