"""Proofs that can be checked without trusting the rest of this program. docs/certificates.md has the format."""
