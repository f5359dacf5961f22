"""What long work needs around it: deadlines, interrupts, workers and output folders."""
