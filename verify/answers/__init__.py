"""What every command returns: a status, findings, and JSON."""
