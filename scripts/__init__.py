"""Programs that renew the files which are made from the code. `make generated` runs them."""
