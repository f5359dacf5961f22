"""Building one flat board from parts that are joined port to port."""
