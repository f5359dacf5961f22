"""Proofs that can be checked without trusting the rest of this program. See docs/reference/certificates.md."""
